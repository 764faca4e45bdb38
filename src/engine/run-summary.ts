// From one run's results to what is kept of them.
import type { Change, LineRange } from './change.js';
import type { Checkpoint } from './checkpoint.js';
import type { Detail } from './detail.js';
import { countTests, LINE_HIT, LINE_MISSED, percentOf, totalOf, type Results } from './results.js';

type RunSummary = Pick<Checkpoint, 'test_pass_rate' | 'coverage' | 'tests' | 'coverage_counts'>;

export function summaryOf({ tests, coverage }: Results): RunSummary {
  const counts = tests ? countTests(tests) : undefined;
  const percent = coverage && percentOf(coverage.headline);
  return {
    test_pass_rate: counts ? (percentOf({ covered: counts.passed, total: totalOf(counts) }) ?? 0) : null,
    coverage: percent,
    tests: counts,
    coverage_counts: percent === null ? undefined : coverage?.headline,
  };
}

export function detailOf({ tests, coverage }: Results, change: Change | null): Detail {
  const files = coverage?.files.map(({ path, lines, hits }) => ({
    path,
    ...lines,
    missed: hits && missedRanges(hits),
  }));
  // An empty report, as Go leaves after a build error, is no report and not the loss of each file.
  return { tests, files: files?.length ? files : null, change };
}

/** A range runs on over lines that hold no code. */
function missedRanges(hits: Uint8Array): LineRange[] {
  const ranges: LineRange[] = [];
  let open: LineRange | undefined;
  for (let line = 1; line < hits.length; line++) {
    if (hits[line] === LINE_HIT) open = undefined;
    else if (hits[line] !== LINE_MISSED) continue;
    else if (open) open[1] = line;
    else ranges.push((open = [line, line]));
  }
  return ranges;
}
