// From one run's results to what is kept of them.
import { lintTotal } from '../lint/report.js';
import { withCarriedFindings } from '../lint/sources.js';
import type { Change, LineRange } from '../model/change.js';
import type { Checkpoint } from '../model/checkpoint.js';
import type { Detail } from '../model/detail.js';
import type { Measurement } from '../model/measurement.js';
import {
  countTests,
  LINE_HIT,
  LINE_MISSED,
  percentOf,
  totalOf,
  type Results,
  type TestResult,
} from '../model/results.js';
import type { Unchecked } from '../model/unchecked.js';
import { stoppedAtFailure } from '../tests/fail-fast.js';
import { isGoSubtest } from '../tests/names.js';

type RunSummary = Pick<
  Checkpoint,
  'test_pass_rate' | 'coverage' | 'tests' | 'coverageCounts' | 'lint' | 'duration'
>;

const STOPPED_EARLY: Unchecked = {
  rule: 'tests-removed',
  cause:
    'The run stopped before every test had run, so only those that ran were judged. Turn off fail-fast options, such as -x or --bail.',
};

export function summaryOf({ tests, coverage, lint }: Results): RunSummary {
  const counts = tests ? countTests(tests) : undefined;
  const percent = coverage && percentOf(coverage.headline);
  const total = lintTotal(lint);
  return {
    test_pass_rate: counts ? (percentOf({ covered: counts.passed, total: totalOf(counts) }) ?? 0) : null,
    coverage: percent,
    tests: counts,
    coverageCounts: percent === null ? undefined : coverage?.headline,
    lint: total === null ? undefined : { total },
    duration: durationOf(tests ?? []),
  };
}

function durationOf(tests: TestResult[]): number | undefined {
  let sum: number | undefined;
  // A Go test's time includes its subtests'.
  for (const { duration, name } of tests)
    if (duration !== undefined && !isGoSubtest(name)) sum = (sum ?? 0) + duration;
  return sum && Math.round(sum);
}

/** `baseline` shows where a run stopped short, and lends its lint findings to a tool that crashed. */
export function detailOf(measurement: Measurement, change: Change | null, baseline?: Detail | null): Detail {
  const { tests, coverage } = measurement;
  const files = coverage?.files.map(({ path, lines, hits }) => ({
    path,
    ...lines,
    missed: hits && missedRanges(hits),
  }));
  const lint = withCarriedFindings(measurement, baseline?.lint ?? [], change?.lint);
  const stoppedEarly =
    measurement.stoppedEarly || stoppedAtFailure(baseline?.tests ?? [], tests ?? [], change);
  const unchecked = [...(measurement.unchecked ?? []), ...(stoppedEarly ? [STOPPED_EARLY] : [])];
  return {
    tests,
    // An empty report, as Go leaves after a build error, is no report and not the loss of each file.
    files: files?.length ? files : null,
    change,
    ...(lint.length > 0 && { lint }),
    ...(stoppedEarly && { stoppedEarly }),
    ...(measurement.inCopy && { inCopy: true }),
    ...(unchecked.length > 0 && { unchecked }),
  };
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
