import { groupBy } from '../../base/group.js';
import { counted } from '../../base/wording.js';
import { testId } from '../model/results.js';
import { brokenSince, stillBrokenTests } from '../tests/breakage.js';
import { aboutTests, evidenceOf, type Rule } from './rule.js';

export const stillBroken: Rule = {
  id: 'still-broken',
  level: 'error',
  observe(facts) {
    const { checkpoints, baseline, origin, audit, flaky } = facts;
    const upToBaseline = checkpoints.slice(
      0,
      checkpoints.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1,
    );
    const byCommit = groupBy(
      stillBrokenTests(facts),
      (test) => brokenSince(testId(test), upToBaseline)[0]?.commit,
    );
    return [...byCommit].flatMap(([commit, tests]) =>
      aboutTests(
        tests.map((test) => evidenceOf(test)),
        (count) => ({
          subject: commit,
          level: audit && tests.some((test) => !flaky.has(testId(test))) ? undefined : 'warning',
          inherited: origin !== undefined,
          message: `${counted(count, 'test')} that broke ${commitName(commit)} still ${count === 1 ? 'does' : 'do'} not pass.`,
          advice: 'Mend what that change broke, or revert it.',
        }),
      ),
    );
  },
};

/** A message holds no users' text, and a history can be written by hand. */
export function commitName(commit = ''): string {
  return /^[0-9a-f]{7}/.test(commit) ? `at commit ${commit.slice(0, 7)}` : 'earlier';
}
