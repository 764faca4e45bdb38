// Tells a test that the work broke from one that only failed by chance.
import { testId, type TestResult } from '../model/results.js';
import { compareTests } from './comparison.js';
import { failuresIn } from './failures.js';

/** The failures that would be held against the work: tests that passed, and files that loaded. */
export function newFailures(baseline: TestResult[], tests: TestResult[], partial: boolean): TestResult[] {
  if (!tests.some(({ outcome }) => outcome === 'failed')) return [];
  const { broken, lostSuites } = compareTests(baseline, tests, { partial });
  const unloadable = lostSuites.map(({ entry }) => entry).filter(({ outcome }) => outcome === 'failed');
  return [...broken.map(({ after }) => after), ...unloadable];
}

/** Those of `failures` that fail in `again` too. */
export function failingAgain(failures: TestResult[], again: TestResult[] | null): TestResult[] {
  const failing = failuresIn(again);
  return failures.filter((test) => failing.has(testId(test)));
}

/** The tests of the second run of the same code. One that failed in only one of the two passed on a retry. */
export function withFlakesMarked(first: TestResult[], second: TestResult[]): TestResult[] {
  const [failedFirst, failedSecond] = [failuresIn(first), failuresIn(second)];
  const passedFirst = new Map(
    first.flatMap((test) => (test.outcome === 'passed' ? [[testId(test), test]] : [])),
  );
  return second.map((test) => {
    const id = testId(test);
    if (failedFirst.has(id) === failedSecond.has(id)) return test;
    const pass = test.outcome === 'passed' ? test : passedFirst.get(id);
    return pass ? { ...pass, retries: 1 } : test;
  });
}
