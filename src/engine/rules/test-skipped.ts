import { groupBy } from '../../base/group.js';
import { counted } from '../../base/wording.js';
import type { TestResult } from '../model/results.js';
import { liesIn } from '../tests/places.js';
import { aboutTests, evidenceOf, type Facts, type Observation, type Rule } from './rule.js';
import { BY_COUNTS, countedChanges } from './test-counts.js';
import { mayBeOthersWork, OTHERS_WORK_ADVICE } from './test-files.js';

const CAUSES = {
  work: { advice: 'Take the skip out and make the tests pass.' },
  others: { level: 'warning', advice: OTHERS_WORK_ADVICE },
  filter: { level: 'warning', advice: 'A name filter also reports tests as skipped; a full run will tell.' },
} satisfies Record<string, Omit<Observation, 'message'>>;

export const testSkipped: Rule = {
  id: 'test-skipped',
  level: 'error',
  observe(facts) {
    if (!facts.comparison) return byCounts(facts);
    const { skipped, lostSuites } = facts.comparison;
    const tests = [
      ...skipped.map(({ after }) => after),
      ...lostSuites.flatMap(({ entry, lost }) =>
        entry.outcome === 'skipped' ? lost.filter((test) => test.outcome !== 'skipped') : [],
      ),
    ];
    const isOthers = mayBeOthersWork(facts);
    const isFiltered = mayBeFilteredOut(facts);
    const causes = groupBy(tests, (test) =>
      isOthers(test) ? 'others' : isFiltered(test) ? 'filter' : 'work',
    );
    return [...causes].flatMap(([cause, group]) =>
      aboutTests(
        group.map((test) => evidenceOf(test)),
        (count) => ({
          ...CAUSES[cause],
          message: `${counted(count, 'test')} that ran at the baseline ${count === 1 ? 'is' : 'are'} now skipped.`,
        }),
      ),
    );
  },
};

function byCounts(facts: Facts): Observation[] {
  const { skipped } = countedChanges(facts, 'test-skipped');
  if (skipped === 0) return [];
  const message = `${counted(skipped, 'more test')} ${skipped === 1 ? 'is' : 'are'} skipped than at the baseline. ${BY_COUNTS}`;
  return [{ ...CAUSES[mayBeOthersWork(facts)({}) ? 'others' : 'work'], message }];
}

/** Jest, Vitest and Node report what `-t` leaves out as skipped. pytest and Go do not report it at all. */
function mayBeFilteredOut({ current, change, shards }: Facts): (test: TestResult) => boolean {
  if (!current.checkpoint.partial || shards) return () => false;
  const hasNewMarker = liesIn(change?.weakenings.map(({ file }) => file) ?? []);
  return (test) => !/\.(py|go)$/.test(test.file ?? test.suite) && !hasNewMarker(test);
}
