import { comparable, coverageLevels, exceeds, highest } from '../figures.js';
import { percent, points } from '../wording.js';
import { wasAlreadyLow, type Rule } from './rule.js';

const SPAN = 10;

export const drift: Rule = {
  id: 'drift',
  level: 'warning',
  observe(facts) {
    const latest = facts.current.checkpoint;
    const series = comparable(facts.checkpoints, 'coverage', latest).slice(-SPAN);
    if (series.at(-1) !== latest) return [];

    // One high value is a spike; the first, or two in a row, is a level.
    const values = coverageLevels(series);
    const earlier = values.slice(0, -2);
    const level = highest(earlier.map((value, index) => Math.min(value, earlier[index - 1] ?? value)));
    if (!exceeds(level - highest(values.slice(-2)), facts.settings.warnThreshold)) return [];

    const now = latest.coverage ?? 0;
    return [
      {
        inherited: wasAlreadyLow('coverage', facts),
        message: `Coverage has slid to ${percent(now)}, ${points(level - now)} below the ${percent(level)} that it recently held.`,
        advice: 'Add tests for the code of the last few changes.',
      },
    ];
  },
};
