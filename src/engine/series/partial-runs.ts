// A partial run clears only the errors of the tests that it ran. What it leaves open is found by laying it,
// and the partial runs before it, over the last full run.
import { groupBy } from '../../base/group.js';
import type { Checkpoint, History } from '../model/checkpoint.js';
import type { Snapshot } from '../model/detail.js';
import { testId, type TestResult } from '../model/results.js';
import { summaryOf } from './run-summary.js';
import { lastAccept } from './series.js';

/** The last full run from the baseline on and the partial ones after it, or none if they left no error open. */
export function runsWithOpenErrors(series: Checkpoint[], baseline: Checkpoint | undefined): Checkpoint[] {
  const start = series.findIndex(({ id }) => id === baseline?.id);
  const judged = series.slice(start).filter(({ unjudged }) => unjudged === undefined);
  if (start < 0 || judged.length < 2 || !judged.at(-1)?.errors?.length) return [];
  return judged.slice(
    Math.max(
      0,
      judged.findLastIndex(({ partial }) => !partial),
    ),
  );
}

/** The full run as it would have been with the partial runs' results. */
export function overlay(full: Snapshot, partial: Snapshot, baseline: Snapshot | null): Snapshot {
  const { checkpoint, detail } = full;
  const tests = detail?.tests ? overlayTests(detail.tests, partial, baseline?.detail?.tests ?? []) : null;
  const { tests: counts, test_pass_rate: passRate } = summaryOf({
    tests,
    coverage: null,
    sources: [],
    notices: [],
  });
  const { checks, metrics, lint } = partial.checkpoint;
  return {
    checkpoint: {
      ...checkpoint,
      ...(tests && { tests: counts, test_pass_rate: passRate }),
      ...(checks && { checks: { ...checkpoint.checks, ...checks } }),
      ...(metrics && { metrics: { ...checkpoint.metrics, ...metrics } }),
      lint: lint ?? checkpoint.lint,
    },
    // A lint report covers the whole project even in a partial run, whose own findings then stand.
    detail: detail && { ...detail, tests },
  };
}

function overlayTests(
  tests: TestResult[],
  { checkpoint, detail }: Snapshot,
  atBaseline: TestResult[],
): TestResult[] {
  const reallySkipped = new Set(checkpoint.broken);
  const ran = (detail?.tests ?? []).filter(
    (test) => test.outcome !== 'skipped' || reallySkipped.has(testId(test)),
  );
  const [suites, before] = [groupBy(tests, ({ suite }) => suite), groupBy(atBaseline, ({ suite }) => suite)];
  for (const [suite, results] of groupBy(ran, (test) => test.suite)) {
    const ids = new Set(results.map(testId));
    const earlier = suites.get(suite) ?? [];
    // A file that loads again has its other tests back, as they were when it last loaded.
    const rest = earlier.some(({ wholeSuite }) => wholeSuite) ? (before.get(suite) ?? []) : earlier;
    const kept = results.some(({ wholeSuite }) => wholeSuite) ? [] : rest;
    suites.set(suite, [...kept.filter((test) => !test.wholeSuite && !ids.has(testId(test))), ...results]);
  }
  return [...suites.values()].flat();
}

/** A run that leaves out the checks or a metric does not mend them: it repeats the values that were in error. */
export function withOpenValues(checkpoint: Checkpoint, series: History): Checkpoint {
  const last = series.checkpoints.findLast(({ partial }) => !partial);
  if (!last || last.run || checkpoint.partial || lastAccept(series)?.checkpoint === last.id)
    return checkpoint;
  return {
    ...checkpoint,
    ...(last.errors?.includes('check-broken') && { checks: checkpoint.checks ?? last.checks }),
    ...(last.errors?.includes('metric-worse') && { metrics: { ...last.metrics, ...checkpoint.metrics } }),
  };
}
