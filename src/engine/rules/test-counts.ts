// Where per-test detail is missing, as in a fresh clone, the history's counts still show what must have happened.
import { totalOf } from '../model/results.js';
import type { RuleId } from '../model/settings.js';
import type { Facts } from './rule.js';

/** The fewest tests of each kind that can explain the counts. */
export interface CountedChanges {
  removed: number;
  broken: number;
  skipped: number;
  /** The further failures, which may be those of new tests. */
  newlyFailing: number;
}

const NONE: CountedChanges = { removed: 0, broken: 0, skipped: 0, newlyFailing: 0 };

export const BY_COUNTS = "The baseline's tests are not here by name, so this goes by its counts.";

export function countedChanges({ baseline, current, comparison }: Facts, rule: RuleId): CountedChanges {
  const [before, after] = [baseline?.checkpoint.tests, current.checkpoint.tests];
  if (comparison || !before || !after || totalOf(after) === 0) return NONE;
  // A run whose own detail is missing was judged with it when it was recorded.
  if (!current.detail && current.checkpoint.errors?.includes(rule) === false) return NONE;

  const moreFailed = Math.max(0, after.failed - before.failed);
  if (current.checkpoint.partial) return { ...NONE, newlyFailing: moreFailed };
  const growth = totalOf(after) - totalOf(before);
  const broken = Math.min(moreFailed, Math.max(0, before.passed - after.passed));
  return {
    removed: Math.max(0, -growth),
    broken,
    skipped: Math.max(0, after.skipped - before.skipped - Math.max(0, growth)),
    newlyFailing: moreFailed - broken,
  };
}
