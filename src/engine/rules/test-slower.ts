import { groupBy } from '../../base/group.js';
import { counted } from '../../base/wording.js';
import { testId, type TestResult } from '../model/results.js';
import { parentsOf } from '../tests/names.js';
import { aboutTests, evidenceOf, type Rule } from './rule.js';

const TIMES_SLOWER = 3;
const MS_SLOWER = 1000;
/** Shorter durations are mostly rounding, and say little about the machine. */
const MEASURABLE_MS = 10;

interface Timing {
  test: TestResult;
  was: number;
  is: number;
}

export const testSlower: Rule = {
  id: 'test-slower',
  level: 'warning',
  observe({ baseline, current }) {
    const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
    // A shared fixture's time goes to whichever test needs it first, which in a partial run is another.
    if (current.checkpoint.partial || !before || !after) return [];
    return aboutTests(
      slowerTests(before, after).map(({ test, was, is }) =>
        evidenceOf(test, `took ${seconds(is)}, and ${seconds(was)} at the baseline`),
      ),
      (count) => ({
        message: `${counted(count, 'test')} became several times slower, beyond what the rest of the run did.`,
        advice: 'Look for a new wait, a network call or repeated work.',
      }),
    );
  },
};

/** The worst first. */
export function slowerTests(before: TestResult[], after: TestResult[]): Timing[] {
  if (!after.some(({ duration = 0 }) => duration > MS_SLOWER)) return [];
  const timings = timingsOf(before, after);
  const paceWithout = paceOfRest(timings);
  const relieved = timings.filter(({ was, is }) => was >= is * TIMES_SLOWER && was - is > MS_SLOWER / 2);
  const tookOver = ({ was, is }: Timing): boolean =>
    relieved.some((other) => (other.was - other.is) * 2 > is - was);
  const slower = timings.filter((timing) => {
    const allowed = timing.is > MS_SLOWER ? timing.was * paceWithout(timing) : Infinity;
    return timing.is >= allowed * TIMES_SLOWER && timing.is - allowed > MS_SLOWER && !tookOver(timing);
  });
  // A Go test's time includes its subtests'.
  const parents = new Set(
    slower.flatMap(({ test: { suite, name } }) =>
      parentsOf(name).map((parent) => testId({ suite, name: parent })),
    ),
  );
  return slower
    .filter(({ test }) => !parents.has(testId(test)))
    .sort((a, b) => b.is - b.was - (a.is - a.was));
}

/** Tests with a name of their own that passed at the first attempt in both runs. */
function timingsOf(before: TestResult[], after: TestResult[]): Timing[] {
  const earlier = groupBy(before, testId);
  return after.flatMap((test) => {
    const [predecessor, namesake] = earlier.get(testId(test)) ?? [];
    const [was, is] = [predecessor?.duration, test.duration];
    const comparable =
      !namesake && !test.retries && test.outcome === 'passed' && predecessor?.outcome === 'passed';
    return comparable && was !== undefined && is !== undefined ? { test, was, is } : [];
  });
}

/** How many times longer the other tests took: their median, and never less than 1. */
function paceOfRest(timings: Timing[]): (timing: Timing) => number {
  const ratioOf = ({ was, is }: Timing): number => is / Math.max(was, 1);
  const measurable = timings
    .filter(({ was }) => was >= MEASURABLE_MS)
    .sort((a, b) => ratioOf(a) - ratioOf(b));
  const ranks = new Map(measurable.map((timing, rank) => [timing, rank]));
  return (timing) => {
    const rank = ranks.get(timing) ?? Infinity;
    const middle = (measurable.length - Number(ranks.has(timing))) >> 1;
    const median = measurable[middle < rank ? middle : middle + 1];
    return median ? Math.max(1, ratioOf(median)) : 1;
  };
}

function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1)} s`;
}
