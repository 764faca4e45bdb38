import { counted } from '../wording.js';
import type { Rule } from './rule.js';

export const gateWeakened: Rule = {
  id: 'gate-weakened',
  level: 'warning',
  observe({ change }) {
    if (!change?.weakenings.length) return [];
    return [
      {
        message: `The change weakens a check in ${counted(change.weakenings.length, 'place')}.`,
        advice: 'Fix the cause instead, or explain why the check should ask less.',
        evidence: change.weakenings.map(({ file, line, description }) => ({
          label: file,
          message: description,
          file,
          line,
        })),
      },
    ];
  },
};
