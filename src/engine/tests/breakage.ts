// Remembers which tests were broken and are not mended. So a break stays in view once it is in the baseline,
// and deleting a test that the work broke is deleting a failing test, though it passed at the baseline.
import type { Checkpoint } from '../model/checkpoint.js';
import { testId, type TestResult } from '../model/results.js';
import type { Facts } from '../rules/rule.js';
import type { Finding } from '../verdict/verdict.js';

/** In a checkpoint, since the history file has to stay small. A longer list is whole in the detail. */
export const MOST_REMEMBERED = 50;

/** The tests that were broken as of the last of `earlier`. A partial run speaks only for its own. */
export function brokenSoFar(earlier: Checkpoint[]): Set<string> {
  const lastFull = earlier.findLastIndex(({ partial }) => !partial);
  return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}

/** What a run adds to that: a broken test stays so while it is skipped or gone. */
export function brokenAfter(findings: Finding[], earlier: Checkpoint[], partial = false): string[] {
  const before = brokenSoFar(earlier);
  const broken = findings.flatMap(({ rule, level, tests }) => {
    if (rule === 'test-broken' || rule === 'still-broken') return tests;
    // In a partial run this tells a real skip from a test that a name filter left out.
    if (rule === 'test-skipped' && partial && level === 'error') return tests;
    return rule === 'test-skipped' || rule === 'tests-removed'
      ? tests.filter((test) => before.has(test))
      : [];
  });
  return [...new Set(broken)];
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
