import { counted } from '../../base/wording.js';
import { haveSameScale } from '../measures/compare.js';
import { coverage } from '../measures/coverage.js';
import type { LineRange } from '../model/change.js';
import type { FileDetail } from '../model/detail.js';
import { isTestFile } from '../model/paths.js';
import { breaksTests } from './figure-fall.js';
import type { Rule } from './rule.js';

export const coverageLost: Rule = {
  id: 'coverage-lost',
  level: 'warning',
  observe(facts) {
    const { baseline, current, change, baselineIsExact } = facts;
    const [before, after] = [baseline?.detail?.files, current.detail?.files];
    if (!baseline || !before || !after || !change || current.checkpoint.partial) return [];
    if (change.codeUnchanged || breaksTests(facts)) return [];
    if (!haveSameScale(coverage, baseline.checkpoint, current.checkpoint)) return [];

    const touched = new Set(change.touched);
    const files = new Map(after.map((file) => [file.path, file]));
    const losses = before
      // A test file loses lines when one of its tests is skipped, and that test is already named.
      .filter((was) => !touched.has(was.path) && !isTestFile(was.path))
      .map((was) => ({ was, is: files.get(was.path) }))
      // With an older baseline, a file that left the report may have been deleted by someone else.
      .filter(({ is }) => is ?? baselineIsExact)
      .map(({ was, is }) => ({ was, is, lost: linesLost(was, is) }))
      .filter(({ lost }) => lost > 0)
      .sort((a, b) => b.lost - a.lost);
    if (losses.length === 0) return [];

    const lost = losses.reduce((sum, loss) => sum + loss.lost, 0);
    return [
      {
        message: `${counted(losses.length, 'file')} that the change did not touch lost ${counted(lost, 'covered line')}.`,
        advice: 'Find the test or the call that used to reach them.',
        evidence: losses.map(({ was, is, lost }) => {
          const [line, end_line] = (is && firstNewlyMissed(was, is)) ?? [];
          const message = is
            ? `${counted(lost, 'line')} no longer covered`
            : 'no longer in the coverage report';
          return { label: was.path, message, file: was.path, line, end_line };
        }),
      },
    ];
  },
};

/** Lines that stop counting as code, as after an upgrade of the coverage tool, are not lost. */
function linesLost(was: FileDetail, is: FileDetail | undefined): number {
  if (!is) return was.covered;
  return Math.min(was.covered - is.covered, is.total - is.covered - (was.total - was.covered));
}

function firstNewlyMissed(was: FileDetail, is: FileDetail): LineRange | undefined {
  return is.missed?.find(([first, last]) => !was.missed?.some(([from, to]) => from <= first && last <= to));
}
