// Remembers which tests were broken and are not mended. So a break stays in view once it is in the baseline,
// and deleting a test that the work broke is deleting a failing test, though it passed at the baseline.
import type { Checkpoint } from '../model/checkpoint.js';
import type { Snapshot } from '../model/detail.js';
import { testId, type TestResult } from '../model/results.js';
import type { Facts } from '../rules/rule.js';
import type { Finding } from '../verdict/verdict.js';
import { compareTests } from './comparison.js';

/** In a checkpoint, since the history file has to stay small. A longer list is whole in the detail. */
export const MOST_REMEMBERED = 50;
/** Fewer, since tests that always fail are repeated in every checkpoint. */
const MOST_FAILING = 10;

/** The tests that were broken as of the last of `earlier`. A partial run speaks only for its own. */
export function brokenSoFar(earlier: Checkpoint[]): Set<string> {
  const lastFull = earlier.findLastIndex(({ partial }) => !partial);
  return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}

/**
 * What a run adds to that: a broken test stays so while it is skipped or gone. `justBroke` passed in the run before.
 * It is all that shows the break of a test that was added after the baseline.
 */
export function brokenAfter(
  findings: Finding[],
  earlier: Checkpoint[],
  partial = false,
  justBroke: ReadonlySet<string> = new Set(),
): string[] {
  const before = brokenSoFar(earlier);
  const broken = findings.flatMap(({ rule, level, tests }) => {
    if (rule === 'test-broken' || rule === 'still-broken') return tests;
    if (rule === 'new-test-failing') return tests.filter((test) => justBroke.has(test) || before.has(test));
    // In a partial run this tells a real skip from a test that a name filter left out.
    if (rule === 'test-skipped' && partial && level === 'error') return tests;
    return rule === 'test-skipped' || rule === 'tests-removed'
      ? tests.filter((test) => before.has(test))
      : [];
  });
  return [...new Set(broken)];
}

/** The tests that passed in `previous` and now fail, and the files that no longer load. */
export function brokenBetween(previous: TestResult[], current: TestResult[]): string[] {
  const { broken, lostSuites } = compareTests(previous, current, { partial: false });
  return [...broken.map(({ after }) => after), ...lostSuites.map(({ entry }) => entry)]
    .filter(({ outcome }) => outcome === 'failed')
    .map(testId);
}

/** What a checkpoint keeps of its `broken` and failing tests. */
export function rememberedTests(
  broken: string[],
  { checkpoint, detail }: Snapshot,
  justBroke: ReadonlySet<string> | undefined,
): Pick<Checkpoint, 'broken' | 'newlyBroken' | 'failing'> {
  const first =
    broken.length > MOST_REMEMBERED && justBroke ? broken.filter((test) => justBroke.has(test)) : undefined;
  const failing = checkpoint.partial
    ? []
    : (detail?.tests?.filter(({ outcome }) => outcome === 'failed') ?? []);
  return {
    broken:
      broken.length > 0 ? [...new Set([...(first ?? []), ...broken])].slice(0, MOST_REMEMBERED) : undefined,
    newlyBroken: first?.length,
    failing: failing.length > 0 && failing.length <= MOST_FAILING ? failing.map(testId) : undefined,
  };
}

/** The unbroken stretch of full runs, at the end of `checkpoints`, in which a test was broken. */
export function brokenSince(test: string, checkpoints: Checkpoint[]): Checkpoint[] {
  const full = checkpoints.filter(({ partial }) => !partial);
  const mayHold = ({ broken = [] }: Checkpoint): boolean =>
    broken.length >= MOST_REMEMBERED || broken.includes(test);
  return full.slice(full.findLastIndex((point) => !mayHold(point)) + 1);
}

/** The tests that were already broken at the baseline and still do not pass, unless a person accepted that. */
export function stillBrokenTests({ current, baseline, comparison, accepted }: Facts): TestResult[] {
  const before = new Set(baseline?.detail?.broken ?? baseline?.checkpoint.broken);
  // What broke before the ratchet was installed is inherited, like anything else that it found failing.
  const isStart = baseline?.checkpoint.id === accepted || baseline?.checkpoint.backfilled;
  if (before.size === 0 || isStart) return [];
  // Another rule names these. And what a partial run reports as skipped may only be filtered out.
  const named = new Set(
    [...(comparison?.broken ?? []), ...(comparison?.skipped ?? [])].map(({ after }) => after),
  );
  const counts = ({ outcome }: TestResult): boolean =>
    outcome === 'failed' || (outcome === 'skipped' && !current.checkpoint.partial);
  return (
    current.detail?.tests?.filter((test) => counts(test) && before.has(testId(test)) && !named.has(test)) ??
    []
  );
}
