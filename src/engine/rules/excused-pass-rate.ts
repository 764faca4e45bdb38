import { onlyAddsTests } from '../figures.js';
import { countTests, testId, totalOf } from '../results.js';
import type { Facts } from './rule.js';

/** The pass rate as it would be without new tests and without failures of tests known to be flaky. */
export function excusedPassRate({ current, baseline, comparison, flaky }: Facts): number | null {
  const { tests, test_pass_rate: actual } = current.checkpoint;
  if (!tests || !baseline) return actual;
  if (!comparison)
    return onlyAddsTests(baseline.checkpoint, current.checkpoint)
      ? baseline.checkpoint.test_pass_rate
      : actual;

  const added = countTests(comparison.added);
  const flakes = comparison.broken.filter(({ after }) => flaky.has(testId(after))).length;
  const total = totalOf(tests) - totalOf(added);
  return total === 0
    ? actual
    : ((tests.passed - added.passed + flakes + comparison.failingParents) * 100) / total;
}
