import type { LineRange, PatchCoverage } from '../engine/change.js';
import { LINE_HIT, LINE_MISSED, type Coverage } from '../engine/results.js';
import type { Diff } from '../engine/diff.js';

/** Coverage of the added and edited lines that the report counts as code. */
export function patchCoverage(diff: Diff, coverage: Coverage | null): PatchCoverage | null {
  const hitsByPath = new Map(coverage?.files.flatMap(({ path, hits }) => (hits ? [[path, hits]] : [])));
  if (hitsByPath.size === 0) return null;
  const patch: PatchCoverage = { covered: 0, total: 0, uncovered: [] };
  for (const { after, hunks } of diff.files) {
    const hits = after && hitsByPath.get(after.path);
    if (!hits) continue;
    const ranges: LineRange[] = [];
    for (const { added } of hunks) {
      // A range runs on over blank lines and comments, up to the next line that ran.
      let open: LineRange | undefined;
      for (let line = added.start; line < added.start + added.count; line++) {
        if (hits[line] === LINE_HIT) {
          patch.covered++;
          patch.total++;
          open = undefined;
        } else if (hits[line] === LINE_MISSED) {
          patch.total++;
          if (open) open[1] = line;
          else ranges.push((open = [line, line]));
        }
      }
    }
    if (ranges.length > 0) patch.uncovered.push({ file: after.path, ranges });
  }
  return patch;
}
