import { counted } from '../../base/wording.js';
import { testId } from '../model/results.js';
import type { LostSuite, Succession } from '../tests/comparison.js';
import type { Evidence } from '../verdict/verdict.js';
import { aboutTests, evidenceOf, type Facts, type Observation, type Rule } from './rule.js';
import { BY_COUNTS, countedChanges } from './test-counts.js';
import { failingTests } from './test-files.js';

const RESTORE = 'Restore the behaviour that the tests check.';

export const testBroken: Rule = {
  id: 'test-broken',
  level: 'error',
  observe(facts) {
    const { comparison, flaky } = facts;
    if (!comparison) return byCounts(facts);
    const failedSuites = comparison.lostSuites.filter(({ entry }) => entry.outcome === 'failed');
    const isFlaky = ({ after }: Succession): boolean => flaky.has(testId(after));
    return [
      ...aboutTests(comparison.broken.filter((pair) => !isFlaky(pair)).map(failureOf), (count) => ({
        message: `${counted(count, 'test')} that passed at the baseline now ${count === 1 ? 'fails' : 'fail'}.`,
        advice: RESTORE,
      })),
      ...aboutLostSuites(
        failedSuites.filter(({ entry }) => !entry.crash),
        (count) => `${counted(count, 'test file')} no longer ${count === 1 ? 'loads' : 'load'}`,
        'Fix the import, syntax or set-up error.',
      ),
      ...aboutLostSuites(
        failedSuites.filter(({ entry }) => entry.crash),
        (count) => `The run has ${counted(count, 'new error')} outside any test`,
        'Fix the crash or unhandled error: it fails the run, whatever the tests say.',
      ),
      ...aboutTests(comparison.broken.filter(isFlaky).map(failureOf), (count) => ({
        level: 'warning',
        message: `${counted(count, 'test')} known to be flaky failed.`,
        advice: 'Run the tests again; a failure that stays is real.',
      })),
    ];
  },
};

function failureOf({ before, after }: Succession): Evidence {
  if (before.name === after.name) return evidenceOf(after);
  return evidenceOf(after, `(was "${before.name}") ${after.message ?? ''}`.trim());
}

function aboutLostSuites(
  suites: LostSuite[],
  what: (count: number) => string,
  advice: string,
): Observation[] {
  const lost = suites.reduce((sum, suite) => sum + suite.lost.length, 0);
  const cost = lost === 0 ? '' : `, so ${counted(lost, 'test')} did not run`;
  return aboutTests(
    suites.map(({ entry }) => evidenceOf(entry)),
    (count) => ({ message: `${what(count)}${cost}.`, advice }),
  );
}

function byCounts(facts: Facts): Observation[] {
  const { broken } = countedChanges(facts, 'test-broken');
  if (broken === 0) return [];
  const failing = failingTests(facts);
  const isFlake = failing.length > 0 && failing.every((test) => facts.flaky.has(testId(test)));
  return [
    {
      level: isFlake ? 'warning' : undefined,
      message: `${counted(broken, 'more test')} ${broken === 1 ? 'fails' : 'fail'} than at the baseline, and fewer pass. ${BY_COUNTS}`,
      advice: RESTORE,
      // Otherwise some of them may have failed before.
      tests: facts.baseline?.checkpoint.tests?.failed === 0 ? failing.map(testId) : [],
      evidence: failing.map((test) => evidenceOf(test)),
    },
  ];
}
