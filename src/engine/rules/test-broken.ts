import type { LostSuite, Succession } from '../comparison.js';
import { testId } from '../results.js';
import type { Evidence } from '../verdict.js';
import { counted } from '../wording.js';
import { aboutTests, evidenceOf, type Observation, type Rule } from './rule.js';

export const testBroken: Rule = {
  id: 'test-broken',
  level: 'error',
  observe({ comparison, flaky }) {
    if (!comparison) return [];
    const isFlaky = ({ after }: Succession): boolean => flaky.has(testId(after));
    return [
      ...aboutTests(comparison.broken.filter((pair) => !isFlaky(pair)).map(failureOf), (count) => ({
        message: `${counted(count, 'test')} that passed at the baseline now ${count === 1 ? 'fails' : 'fail'}.`,
        advice: 'Restore the behaviour that the tests check.',
      })),
      ...observeUnloadable(comparison.lostSuites.filter(({ entry }) => entry.outcome === 'failed')),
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

function observeUnloadable(suites: LostSuite[]): Observation[] {
  const lost = suites.reduce((sum, suite) => sum + suite.lost.length, 0);
  const cost = lost === 0 ? '' : `, so ${counted(lost, 'test')} did not run`;
  return aboutTests(
    suites.map(({ entry }) => evidenceOf(entry)),
    (count) => ({
      message: `${counted(count, 'test file')} no longer ${count === 1 ? 'loads' : 'load'}${cost}.`,
      advice: 'Fix the import, syntax or set-up error.',
    }),
  );
}
