import type { Checkpoint } from '../model/checkpoint.js';
import type { Snapshot } from '../model/detail.js';
import type { RuleId } from '../model/settings.js';
import type { Facts, Rule } from './rule.js';

const NEED_DETAIL: RuleId[] = [
  'test-broken',
  'test-skipped',
  'tests-removed',
  'new-test-failing',
  'coverage-lost',
];

export const detailMissing: Rule = {
  id: 'detail-missing',
  level: 'warning',
  observe(facts) {
    const absent = withoutDetail(facts);
    if (!absent) return [];
    return [
      {
        message: `The per-test detail of the ${absent === facts.baseline ? 'baseline' : 'latest checkpoint'} is not here, so ${NEED_DETAIL.join(', ')} could not run by name, and only counts were compared.`,
        advice:
          'Detail is not committed. Tests are compared by name again once a checkpoint made here is the baseline.',
      },
    ];
  },
  // The finding above already says it, but for the rules that a project insists on.
  unchecked: (facts) =>
    NEED_DETAIL.filter((rule) => withoutDetail(facts) && facts.settings.rules[rule] === 'error').map(
      (rule) => ({
        rule,
        cause: 'Per-test detail is missing.',
      }),
    ),
};

function withoutDetail({ baseline, current }: Facts): Snapshot | undefined {
  if (!baseline || baseline.checkpoint === current.checkpoint) return undefined;
  return [baseline, current].find(({ checkpoint, detail }) => hadDetail(checkpoint) && !detail);
}

/** The root of a monorepo often has nothing of its own to compare. */
function hadDetail({ detail, tests, coverage, lint }: Checkpoint): boolean {
  return detail !== undefined && (tests ?? coverage ?? lint) !== undefined;
}
