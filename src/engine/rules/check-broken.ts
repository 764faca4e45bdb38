import type { CheckOutcome } from '../checkpoint.js';
import type { Evidence } from '../verdict.js';
import { counted } from '../wording.js';
import type { Observation, Rule } from './rule.js';

export const checkBroken: Rule = {
  id: 'check-broken',
  level: 'error',
  observe({ baseline, current }) {
    if (!current.checkpoint.checks) return [];
    const now = new Map(Object.entries(current.checkpoint.checks));
    const wentFromPassTo = (outcome: CheckOutcome): Evidence[] =>
      Object.entries(baseline?.checkpoint.checks ?? {})
        .filter(([name, was]) => was === 'pass' && (now.get(name) ?? 'skip') === outcome)
        .map(([label]) => ({ label }));

    const [failed, skipped] = [wentFromPassTo('fail'), wentFromPassTo('skip')];
    const observations: Observation[] = [
      {
        message: `${counted(failed.length, 'check')} went from pass to fail.`,
        advice: "Fix what the check's output reports.",
        evidence: failed,
      },
      {
        level: 'warning',
        message: `${counted(skipped.length, 'check')} that passed at the baseline did not run.`,
        advice: 'Make sure that each check still runs.',
        evidence: skipped,
      },
    ];
    return observations.filter(({ evidence }) => evidence?.length);
  },
};
