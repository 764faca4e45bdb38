import type { Checkpoint } from './checkpoint.js';
import { testId, type TestResult } from './results.js';

/** For how many checkpoints a test stays known as flaky. */
export const FLAKY_MEMORY = 20;
// The ids go in the history file, which has to stay small. More than this at once is an outage, not flakiness.
const MOST_AT_ONCE = 50;

/** The tests that pass now but needed a retry, or failed in one of `sameCode`: earlier runs of this very code. */
export function findFlaky(tests: TestResult[], sameCode: TestResult[][]): string[] {
  const failing = (run: TestResult[]): TestResult[] => run.filter(({ outcome }) => outcome === 'failed');
  const failures = sameCode.flatMap(failing);
  const failedEarlier = new Set(failures.map(testId));
  // A namesake that fails in both runs says nothing about the one that passes.
  for (const test of failing(tests)) failedEarlier.delete(testId(test));
  // Names are checked first, as building every test's id is slow.
  const names = new Set(failures.map(({ name }) => name));
  const recovered = (test: TestResult): boolean =>
    failedEarlier.size > 0 && names.has(test.name) && failedEarlier.has(testId(test));
  const flaky = tests.filter(
    (test) => test.outcome === 'passed' && (Boolean(test.retries) || recovered(test)),
  );
  return [...new Set(flaky.map(testId))].slice(0, MOST_AT_ONCE);
}

export function knownFlaky(checkpoints: Checkpoint[]): Set<string> {
  return new Set(checkpoints.slice(-FLAKY_MEMORY).flatMap(({ flaky }) => flaky ?? []));
}
