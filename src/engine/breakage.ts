// Remembers which tests this work broke, so that deleting one later is deleting a failing test,
// though it passed at the baseline.
import type { Checkpoint } from './checkpoint.js';
import type { Finding } from './verdict.js';

// The ids go in the history file, which has to stay small.
const MOST_REMEMBERED = 50;

/** The tests that were broken as of the last of `earlier`. A partial run speaks only for its own. */
export function brokenSoFar(earlier: Checkpoint[]): Set<string> {
  const lastFull = earlier.findLastIndex(({ partial }) => !partial);
  return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}

/** What a run adds to that: a broken test stays so while it is skipped or gone. */
export function brokenAfter(findings: Finding[], earlier: Checkpoint[]): string[] {
  const before = brokenSoFar(earlier);
  const broken = findings.flatMap(({ rule, tests }) => {
    if (rule === 'test-broken') return tests;
    return rule === 'test-skipped' || rule === 'tests-removed'
      ? tests.filter((test) => before.has(test))
      : [];
  });
  return broken.slice(0, MOST_REMEMBERED);
}
