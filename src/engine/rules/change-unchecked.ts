import { counted } from '../../base/wording.js';
import type { Rule } from './rule.js';

export const changeUnchecked: Rule = {
  id: 'change-unchecked',
  level: 'warning',
  observe({ probes }) {
    const functions = probes?.untestedFunctions ?? [];
    if (functions.length === 0) return [];
    return [
      {
        message: `No test notices damage to ${counted(functions.length, 'function')} that this work adds or changes.`,
        advice: 'Write a test that fails when the changed lines are wrong.',
        evidence: functions.map(({ file, line, name, damage, neverRun }) => ({
          label: name,
          message: !damage
            ? 'No test runs its changed lines.'
            : neverRun
              ? `No test runs its changed lines, so ${damage} went unnoticed.`
              : `The tests still pass after ${damage}.`,
          file,
          line,
        })),
      },
    ];
  },
};
