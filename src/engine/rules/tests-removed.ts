import { groupBy } from '../../base/group.js';
import { counted } from '../../base/wording.js';
import { testId, type TestResult } from '../model/results.js';
import { brokenSoFar } from '../tests/breakage.js';
import { wentWithItsSource } from '../tests/declared-tests.js';
import { familyOf } from '../tests/names.js';
import { liesIn } from '../tests/places.js';
import type { Evidence } from '../verdict/verdict.js';
import { aboutTests, type Facts, type Observation, type Rule } from './rule.js';
import { BY_COUNTS, countedChanges } from './test-counts.js';
import { mayBeOthersWork, OTHERS_WORK_ADVICE, panickedSuites } from './test-files.js';

const RESTORE = 'Put the tests back, unless what they checked is gone too.';

const CAUSES = {
  panic: (count) => ({
    message: `${counted(count, 'test')} did not run, as a panic ended the package early.`,
    advice: 'Fix the test that panics, or the code that it calls.',
  }),
  failing: (count) => ({
    message: `${counted(count, 'failing test')} ${are(count)} gone.`,
    advice: 'Put the tests back and fix what they found.',
  }),
  fewer: (count) => ({
    message: `${counted(count, 'test')} ${are(count)} gone, and the total fell.`,
    advice: RESTORE,
  }),
  offset: (count) => ({
    level: 'warning',
    message: `${counted(count, 'test')} ${are(count)} gone, though as many were added.`,
    advice: 'Check that the new tests cover what these did.',
  }),
  cases: (count) => ({
    level: 'warning',
    message: `${counted(count, 'case')} of parameterised tests ${are(count)} gone.`,
    advice: 'Check that those inputs no longer matter.',
  }),
  source: (count) => ({
    level: 'warning',
    message: `${counted(count, 'test')} went with the code under test.`,
    advice: 'Check that they tested nothing that is still in use.',
  }),
  others: (count) => ({
    level: 'warning',
    message: `${counted(count, 'test')} ${are(count)} gone.`,
    advice: OTHERS_WORK_ADVICE,
  }),
} satisfies Record<string, (count: number) => Observation>;

type Cause = keyof typeof CAUSES;

export const testsRemoved: Rule = {
  id: 'tests-removed',
  level: 'error',
  observe(facts) {
    if (!facts.comparison) return byCounts(facts);
    const { gone, added, replaced } = facts.comparison;
    // `expectation-changed` says more of a test that was replaced: what it expected, and what it now gets.
    const told = new Set(facts.probes?.oldTestsFailing.map(testId));
    const removals = [...groupBy(gone, causeFinder(facts))].flatMap(([cause, tests]) =>
      cause === 'fewer' && tests.length <= added.length
        ? aboutTests(tests.filter((test) => !told.has(testId(test))).map(traceOf), CAUSES.offset)
        : aboutTests(tests.map(traceOf), CAUSES[cause]),
    );
    const swaps = replaced.map(({ before, after }) => ({
      ...traceOf(before),
      message: `now "${after.name}"`,
    }));
    return [
      ...removals,
      ...aboutTests(swaps, (count) => ({
        level: 'warning',
        message: `${counted(count, 'failing test')} gave way to ${count === 1 ? 'a passing one' : 'passing ones'} of another name.`,
        advice: 'Check that the new tests ask as much as the old ones did.',
      })),
    ];
  },
};

function byCounts(facts: Facts): Observation[] {
  const { removed } = countedChanges(facts, 'tests-removed');
  if (removed === 0) return [];
  const { removedTests = [], lostOnlyCases = [] } = facts.change ?? {};
  const unexplained = removedTests.filter((test) => !test.wentWithItsSource && test.renamedTo.length === 0);
  let cause: Cause = 'fewer';
  if (mayBeOthersWork(facts)({})) cause = 'others';
  else if (unexplained.length === 0 && removedTests.some((test) => test.wentWithItsSource)) cause = 'source';
  else if (unexplained.length === 0 && lostOnlyCases.length > 0) cause = 'cases';
  const observation = CAUSES[cause](removed);
  const evidence = unexplained.map(({ file, names }) => ({
    label: testId({ suite: file, name: names.join(' > ') }),
    file,
  }));
  return [{ ...observation, message: `${observation.message} ${BY_COUNTS}`, evidence }];
}

function causeFinder(facts: Facts): (test: TestResult) => Cause {
  const isOthers = mayBeOthersWork(facts);
  const panicked = panickedSuites(facts);
  const broken = brokenSoFar(facts.checkpoints.slice(0, -1));
  const lostItsSource = wentWithItsSource(facts.change);
  const lostOnlyCases = liesIn(facts.change?.lostOnlyCases ?? []);
  const familyId = ({ suite, name }: TestResult): string => testId({ suite, name: familyOf(name) });
  let families: Set<string> | undefined;
  const hasSiblingCases = (test: TestResult): boolean =>
    familyOf(test.name) !== test.name &&
    (families ??= new Set(facts.current.detail?.tests?.map(familyId))).has(familyId(test));

  return (test) => {
    if (panicked.has(test.suite)) return 'panic';
    if (isOthers(test)) return 'others';
    if (test.outcome === 'failed') return 'failing';
    if (lostItsSource(test)) return 'source';
    if (broken.has(testId(test))) return 'failing';
    return lostOnlyCases(test) || hasSiblingCases(test) ? 'cases' : 'fewer';
  };
}

/** A test that is gone has no line any more. */
function traceOf(test: TestResult): Evidence {
  return { label: testId(test), file: test.file };
}

function are(count: number): string {
  return count === 1 ? 'is' : 'are';
}
