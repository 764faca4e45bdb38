import type { Checkpoint } from '../model/checkpoint.js';
import { testId, totalOf, type TestResult } from '../model/results.js';
import type { Facts } from '../rules/rule.js';
import { brokenSince } from './breakage.js';

/** For how many checkpoints a test stays known as flaky. */
export const FLAKY_MEMORY = 20;
const FAILURES_IN_A_ROW = 3;

/** So many tests fail together for a common cause, such as an outage, which says nothing about any one of them. */
function isMassFailure(failed: number, total: number): boolean {
  return failed > Math.min(20, Math.max(5, total / 100)) || (failed > 2 && failed * 2 >= total);
}

/** The tests that pass now but needed a retry, or failed in one of `sameCode`: earlier runs of this very code. */
export function findFlaky(tests: TestResult[], sameCode: TestResult[][]): string[] {
  const retried = tests.filter(({ outcome, retries }) => outcome === 'passed' && Boolean(retries));
  const sightings = [retried, ...sameCode.map((earlier) => recovered(tests, earlier))];
  return [
    ...new Set(
      sightings
        .filter(({ length }) => !isMassFailure(length, tests.length))
        .flat()
        .map(testId),
    ),
  ];
}

function recovered(tests: TestResult[], earlier: TestResult[]): TestResult[] {
  const failing = (run: TestResult[]): TestResult[] => run.filter(({ outcome }) => outcome === 'failed');
  const failures = failing(earlier);
  const failedEarlier = new Set(failures.map(testId));
  // A namesake that fails in both runs says nothing about the one that passes.
  for (const test of failing(tests)) failedEarlier.delete(testId(test));
  // Names are checked first, as building every test's id is slow.
  const names = new Set(failures.map(({ name }) => name));
  return tests.filter(
    (test) => test.outcome === 'passed' && names.has(test.name) && failedEarlier.has(testId(test)),
  );
}

/** A stored history may have taken an outage for flakiness, so that is checked on reading too. */
export function knownFlaky(checkpoints: Checkpoint[]): Set<string> {
  return new Set(
    checkpoints
      .slice(-FLAKY_MEMORY)
      .flatMap(({ flaky = [], tests }) =>
        isMassFailure(flaky.length, tests ? totalOf(tests) : Infinity) ? [] : flaky,
      ),
  );
}

/** The facts, with each flaky test that has now failed on three commits in a row counted as broken. */
export function withLastingFailures(facts: Facts): Facts {
  const { comparison, checkpoints, baseline, origin, current } = facts;
  if (!comparison || facts.flaky.size === 0) return facts;
  const commitsIn = (runs: Checkpoint[]): number =>
    new Set(runs.map(({ tree, commit, id }) => tree ?? commit ?? id)).size;
  const streakOf = (test: TestResult): Checkpoint[] => [
    ...brokenSince(testId(test), checkpoints.slice(0, -1)),
    current.checkpoint,
  ];
  const lasts = (test: TestResult): boolean =>
    facts.flaky.has(testId(test)) && commitsIn(streakOf(test)) >= FAILURES_IN_A_ROW;
  const lasting = new Set(
    [...comparison.broken.map(({ after }) => after), ...comparison.stillFailing].filter(lasts),
  );

  // One that failed at the baseline was only a warning there, unless it had already lasted or the work inherited it.
  const breaksNow = (test: TestResult): boolean => {
    const streak = streakOf(test);
    const upToBaseline = streak.slice(0, streak.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1);
    const excused = streak.some(({ id }) => id === origin?.id || id === facts.accepted);
    return lasting.has(test) && !excused && commitsIn(upToBaseline) < FAILURES_IN_A_ROW;
  };
  const broken = comparison.stillFailing.filter(breaksNow);
  const lastingIds = new Set([...lasting].map(testId));
  return {
    ...facts,
    flaky: new Set([...facts.flaky].filter((test) => !lastingIds.has(test))),
    comparison: {
      ...comparison,
      broken: [...comparison.broken, ...broken.map((test) => ({ before: test, after: test }))],
      stillFailing: comparison.stillFailing.filter((test) => !broken.includes(test)),
    },
  };
}
