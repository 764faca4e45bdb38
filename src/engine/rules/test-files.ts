// Relates tests to the files of a diff, also where the report does not name a test's file.
import { basename, dirname } from 'node:path/posix';
import { testId, type TestResult } from '../results.js';
import type { Facts } from './rule.js';

/** A check of whether a test lies in one of `paths`. */
export function liesIn(paths: string[]): (test: TestResult) => boolean {
  const exact = new Set(paths);
  return ({ file, suite }) => (file ? exact.has(file) : paths.some((path) => couldHold(path, suite)));
}

/** Go's suites are packages, and those of Java and .NET are classes named as their file. */
function couldHold(path: string, suite: string): boolean {
  if (path.endsWith('.go')) return dirname(path) === '.' || `/${suite}`.endsWith(`/${dirname(path)}`);
  return suite === path || suite.split(/[./$+]/).includes(basename(path).replace(/\..*/, ''));
}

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
