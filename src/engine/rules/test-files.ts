// What several rules ask about a run's tests.
import { testId, type TestResult } from '../model/results.js';
import type { Facts } from './rule.js';

/** A check of whether a test may have been changed by the commits between the baseline and the base. */
export function mayBeOthersWork({
  baselineIsExact,
  change,
}: Facts): (test: Pick<TestResult, 'file'>) => boolean {
  if (baselineIsExact || !change) return () => false;
  const touched = new Set(change.touched);
  const touchesTests = change.touched.some((path) => /test|spec/i.test(path));
  return ({ file }) => (file ? !touched.has(file) : !touchesTests);
}

export const OTHERS_WORK_ADVICE =
  'The baseline is older than the base and this change does not touch their files, so an earlier commit may be the cause.';

export function failingTests({ current }: Facts): TestResult[] {
  return current.detail?.tests?.filter(({ outcome }) => outcome === 'failed') ?? [];
}

/** The Go packages that a new panic ended, before their other tests ran and their coverage was written. */
export function panickedSuites({ current, baseline }: Facts): Set<string> {
  const panicsOf = (tests?: TestResult[] | null): TestResult[] =>
    tests?.filter(({ outcome, message = '' }) => outcome === 'failed' && /^panic: /m.test(message)) ?? [];
  const inherited = new Set(panicsOf(baseline?.detail?.tests).map(testId));
  return new Set(
    panicsOf(current.detail?.tests).flatMap((test) => (inherited.has(testId(test)) ? [] : test.suite)),
  );
}
