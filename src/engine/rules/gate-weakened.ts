import { unpaired } from '../../base/tally.js';
import { counted } from '../../base/wording.js';
import type { Weakening } from '../model/change.js';
import type { Facts, Rule } from './rule.js';

export const gateWeakened: Rule = {
  id: 'gate-weakened',
  level: 'warning',
  observe(facts) {
    const keyOf = ({ file, description }: Weakening): string => `${file} ${description}`;
    const [, weakenings] = unpaired(alreadyAtBaseline(facts), facts.change?.weakenings ?? [], keyOf);
    if (weakenings.length === 0) return [];
    return [
      {
        message: `The change weakens a check in ${counted(weakenings.length, 'place')}.`,
        advice: 'Fix the cause instead, or explain why the check should ask less.',
        evidence: weakenings.map(({ file, line, description }) => ({
          label: file,
          message: description,
          file,
          line,
        })),
      },
    ];
  },
};

/** The diff starts at the baseline's commit, so it repeats what was still uncommitted at the baseline. */
function alreadyAtBaseline({ baseline }: Facts): Weakening[] {
  const repeats = baseline?.checkpoint.dirty === true && baseline.checkpoint.tree === undefined;
  return (repeats && baseline.detail?.change?.weakenings) || [];
}
