import { counted } from '../../base/wording.js';
import type { TestResult } from '../model/results.js';
import { aboutTests, evidenceOf, type Facts, type Observation, type Rule } from './rule.js';
import { BY_COUNTS, countedChanges } from './test-counts.js';
import { failingTests } from './test-files.js';

const ADVICE = 'Get the tests to pass before the work is called done.';

const fail = (count: number): string => (count === 1 ? 'fails' : 'fail');

export const newTestFailing: Rule = {
  id: 'new-test-failing',
  level: 'warning',
  observe(facts) {
    const { comparison, baseline } = facts;
    if (!comparison)
      return baseline?.checkpoint.tests
        ? byCounts(facts)
        : withNoBaseline(failingTests(facts).filter(({ unproven }) => !unproven));
    return aboutTests(
      comparison.newlyFailing.filter(({ unproven }) => !unproven).map((test) => evidenceOf(test)),
      (count) => ({
        message: `${counted(count, 'test')} that did not run at the baseline ${fail(count)}.`,
        advice: ADVICE,
      }),
    );
  },
};

function byCounts(facts: Facts): Observation[] {
  const { newlyFailing } = countedChanges(facts, 'new-test-failing');
  if (newlyFailing === 0) return [];
  const message = `${counted(newlyFailing, 'more test')} ${fail(newlyFailing)} than at the baseline. ${BY_COUNTS}`;
  return [{ message, advice: ADVICE, evidence: failingTests(facts).map((test) => evidenceOf(test)) }];
}

/** Nobody can be blamed, but a first run must not look healthy. */
function withNoBaseline(failing: TestResult[]): Observation[] {
  const isFile = ({ wholeSuite, crash }: TestResult): boolean => wholeSuite === true && !crash;
  const observe = (tests: TestResult[], what: (count: number) => string): Observation[] =>
    aboutTests(
      tests.map((test) => evidenceOf(test)),
      (count) => ({
        inherited: true,
        message: `${what(count)}, with no earlier result to compare with.`,
        advice: 'Later work is not blamed for this, and these tests guard nothing until they pass.',
      }),
    );
  return [
    ...observe(failing.filter(isFile), (count) => `${counted(count, 'test file')} did not load`),
    ...observe(
      failing.filter((test) => !isFile(test)),
      (count) => `${counted(count, 'test')} ${fail(count)}`,
    ),
  ];
}
