import { extname } from 'node:path/posix';
import type { Change, LineRange, PatchCoverage } from '../engine/model/change.js';
import type { Diff } from '../engine/model/diff.js';
import { isTestFile, isTestSupport, isTooling } from '../engine/model/paths.js';
import { LINE_HIT, LINE_MISSED, type Coverage } from '../engine/model/results.js';
import { isSetAside } from './edits.js';
import { languageOf } from './languages/table.js';
import type { SourceFile } from './source-file.js';
import type { FileEdit } from './text-file.js';
import { changedLinesOf } from './white-space.js';

/** Coverage of the added and edited lines that the report counts as code. */
export function patchCoverage(diff: Diff, coverage: Coverage | null): PatchCoverage | null {
  const hitsByPath = new Map(coverage?.files.flatMap(({ path, hits }) => (hits ? [[path, hits]] : [])));
  if (hitsByPath.size === 0) return null;
  const patch: PatchCoverage = { covered: 0, total: 0, uncovered: [] };
  for (const file of diff.files) {
    const hits = file.after && hitsByPath.get(file.after.path);
    if (!file.after || !hits) continue;
    const ranges: LineRange[] = [];
    // A range runs on over blank lines and comments, up to the next line that ran or did not change.
    let open: LineRange | undefined;
    changedLinesOf(file).forEach((line, index, lines) => {
      if (hits[line] === LINE_HIT || lines[index - 1] !== line - 1) open = undefined;
      if (hits[line] === LINE_HIT) patch.covered++;
      else if (hits[line] !== LINE_MISSED) return;
      else if (open) open[1] = line;
      else ranges.push((open = [line, line]));
      patch.total++;
    });
    if (ranges.length > 0) patch.uncovered.push({ file: file.after.path, ranges });
  }
  return patch;
}

/** Changed source that patch coverage says nothing about. Only the languages that the report measures count. */
export function unmeasuredSource(
  diff: Diff,
  sources: FileEdit<SourceFile>[],
  coverage: Coverage | null,
): Change['unmeasured'] {
  const kindOf = (path: string): unknown => languageOf(path) ?? extname(path);
  const reported = new Set(coverage?.files.map(({ path }) => path));
  const kinds = new Set([...reported].map(kindOf));
  const parsed = new Map(sources.map(({ after }) => [after?.path, after]));
  return diff.files.flatMap((file) => {
    const { before, after } = file;
    if (!after || !kinds.has(kindOf(after.path)) || isSetAside(after)) return [];
    if ([isTestFile, isTestSupport, isTooling].some((is) => is(after.path))) return [];
    if (after.tooLarge ?? before?.tooLarge) return { file: after.path, cause: 'size' };
    if (reported.has(after.path)) return [];
    const changed = new Set(changedLinesOf(file));
    const source = changed.size > 0 ? parsed.get(after.path) : undefined;
    const runs = source
      ? source
          .runningTokensOf(source.root, (node) => node.read(source.language.uncounted ?? {}).length > 0)
          .some(({ line, kind }) => kind !== 'other' && changed.has(line))
      : changed.size > 0;
    return runs ? { file: after.path, cause: 'path' } : [];
  });
}
