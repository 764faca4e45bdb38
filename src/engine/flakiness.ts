import type { Checkpoint } from './checkpoint.js';
import { groupBy } from './group.js';
import { testId, type TestResult } from './results.js';

/** For how many checkpoints a test stays known as flaky. */
export const FLAKY_MEMORY = 20;
// The ids go in the history file, which has to stay small. More than this at once is an outage, not flakiness.
const MOST_AT_ONCE = 50;

/** The tests that pass now but needed a retry, or failed in one of `sameCode`: earlier runs of this very code. */
export function findFlaky(tests: TestResult[], sameCode: TestResult[][]): string[] {
  const failing = (run: TestResult[]): Map<string, TestResult[]> =>
    groupBy(
      run.filter(({ outcome }) => outcome === 'failed'),
      testId,
    );
  const failedEarlier = new Set(sameCode.flatMap((run) => [...failing(run).keys()]));
  // A namesake that fails in both runs says nothing about the one that passes.
  for (const id of failing(tests).keys()) failedEarlier.delete(id);
  const flaky = tests.filter(
    (test) =>
      test.outcome === 'passed' &&
      (Boolean(test.retries) || (failedEarlier.size > 0 && failedEarlier.has(testId(test)))),
  );
  return [...new Set(flaky.map(testId))].slice(0, MOST_AT_ONCE);
}

export function knownFlaky(checkpoints: Checkpoint[]): Set<string> {
  return new Set(checkpoints.slice(-FLAKY_MEMORY).flatMap(({ flaky }) => flaky ?? []));
}
