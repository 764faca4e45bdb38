import type { Rule } from './rule.js';

const NEED_DETAIL = 'test-broken, test-skipped, tests-removed, new-test-failing and coverage-lost';

export const detailMissing: Rule = {
  id: 'detail-missing',
  level: 'warning',
  observe({ baseline, current }) {
    if (!baseline || baseline.checkpoint === current.checkpoint) return [];
    const absent = [baseline, current].find(
      ({ checkpoint, detail }) => checkpoint.detail !== undefined && !detail,
    );
    if (!absent) return [];
    return [
      {
        message: `The per-test detail of the ${absent === baseline ? 'baseline' : 'latest checkpoint'} is not here, so ${NEED_DETAIL} could not run.`,
        advice: 'Detail is not committed. These rules run again once a checkpoint made here is the baseline.',
      },
    ];
  },
};
