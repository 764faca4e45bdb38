import { percent, points } from '../../base/wording.js';
import { levelsOf } from '../measures/compare.js';
import { coverage } from '../measures/coverage.js';
import { exceeds, highest } from '../measures/figures.js';
import { heldReadings, onlyEditsProse, wasAlreadyLow } from './figure-fall.js';
import type { Rule } from './rule.js';

const SPAN = 10;

export const drift: Rule = {
  id: 'drift',
  level: 'warning',
  observe(facts) {
    // One high value is a spike; the first, or two in a row, is a level.
    const values = levelsOf(coverage, heldReadings(coverage, facts).slice(-SPAN));
    const earlier = values.slice(0, -2);
    const level = highest(earlier.map((value, index) => Math.min(value, earlier[index - 1] ?? value)));
    const now = values.at(-1);
    if (now === undefined || !exceeds(level - highest(values.slice(-2)), facts.settings.warnThreshold))
      return [];

    return [
      {
        subject: coverage.id,
        inherited: wasAlreadyLow(coverage, facts) || onlyEditsProse(facts),
        message: `Coverage has slid to ${percent(now)}, ${points(level - now)} below the ${percent(level)} that it recently held.`,
        advice: 'Add tests for the code of the last few changes.',
      },
    ];
  },
};
