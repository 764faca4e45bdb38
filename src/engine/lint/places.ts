// Follows a finding's line through a diff.
import type { Hunk } from '../model/diff.js';
import { ANY_MODULE, isAcrossModules } from './across-modules.js';
import type { LineMoves, LintEdits } from './edits.js';
import type { LintFinding } from './report.js';

/** Where a finding stands, in terms of the files as they are now. */
export interface FindingPlace {
  finding: LintFinding;
  file: string;
  /** Set where the diff shows that its line was left alone. */
  line?: number;
  /** Set where its line was changed. */
  hunk?: Hunk;
  /** No diff tells what became of its line. */
  unknown?: boolean;
}

export function placesOf(
  findings: LintFinding[],
  side: 'before' | 'after',
  edits?: LintEdits,
): FindingPlace[] {
  const byPath = new Map(edits?.files.map((edit) => [edit[side], edit]));
  return findings.map((finding) => {
    if (isAcrossModules(finding)) return { finding, file: ANY_MODULE, unknown: true };
    return edits
      ? placeOf(finding, side, byPath.get(finding.file))
      : { finding, file: finding.file, unknown: true };
  });
}

function placeOf(finding: LintFinding, side: 'before' | 'after', edit: LineMoves | undefined): FindingPlace {
  const { line } = finding;
  const file = edit?.after ?? finding.file;
  if (!edit || line === undefined) return { finding, file, line };
  if (!edit.hunks) return { finding, file, unknown: true };

  const hunk = lastHunkUpTo(line, edit.hunks, side);
  if (!hunk) return { finding, file, line };
  const end = endOf(hunk, side);
  if (line <= end) return { finding, file, hunk };
  return { finding, file, line: line - end + endOf(hunk, 'after') };
}

/** The hunk's last line on one side, or the line before its gap. */
function endOf({ removed, added }: Hunk, side: 'before' | 'after'): number {
  const { start, count } = side === 'before' ? removed : added;
  return count === 0 ? start : start + count - 1;
}

/** A search by halves: a reformatted file has as many hunks as findings. */
function lastHunkUpTo(line: number, hunks: Hunk[], side: 'before' | 'after'): Hunk | undefined {
  let [low, high] = [0, hunks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const span = hunks[middle]?.[side === 'before' ? 'removed' : 'added'];
    if (span && span.start + Number(span.count === 0) <= line) low = middle + 1;
    else high = middle;
  }
  return hunks[low - 1];
}
