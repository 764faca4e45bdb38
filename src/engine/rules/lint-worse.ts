import { counted } from '../../base/wording.js';
import { lintEvidence } from './lint-added.js';
import type { Rule } from './rule.js';

export const lintWorse: Rule = {
  id: 'lint-worse',
  level: 'warning',
  observe({ lint }) {
    if (!lint?.worse.length) return [];
    return [
      {
        message: `${counted(lint.worse.length, 'lint finding')} went further over the limit.`,
        advice: 'Put the new code somewhere else, or split up what is already too large.',
        evidence: lint.worse.map(({ finding, was }) => ({
          ...lintEvidence(finding),
          message: `${finding.message} (was ${was})`,
        })),
      },
    ];
  },
};
