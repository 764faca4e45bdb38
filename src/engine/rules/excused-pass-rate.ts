import { passRate } from '../measures/pass-rate.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { countTests, testId, totalOf } from '../model/results.js';
import type { Facts } from './rule.js';

/** Whether the counts show tests that were added, with as many passing as before. */
export function onlyAddsTests(before: Checkpoint, after: Checkpoint): boolean {
  if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith('test-'))) return false;
  return after.tests.passed >= before.tests.passed && totalOf(after.tests) > totalOf(before.tests);
}

/** The pass rate as it would be without new tests and without failures of tests known to be flaky. */
export function excusedPassRate({ current: { checkpoint }, baseline, comparison, flaky }: Facts): number {
  const { tests } = checkpoint;
  const actual = passRate.valueOf(checkpoint) ?? 0;
  if (!tests || !baseline) return actual;
  if (!comparison)
    return onlyAddsTests(baseline.checkpoint, checkpoint)
      ? (passRate.valueOf(baseline.checkpoint) ?? 0)
      : actual;

  const added = countTests(comparison.added);
  const flakes = comparison.broken.filter(({ after }) => flaky.has(testId(after))).length;
  const total = totalOf(tests) - totalOf(added);
  return total === 0
    ? actual
    : ((tests.passed - added.passed + flakes + comparison.failingParents) * 100) / total;
}
