import { coverage } from '../measures/coverage.js';
import type { Rule } from './rule.js';

export const unitChanged: Rule = {
  id: 'unit-changed',
  level: 'warning',
  observe({ baseline, current }) {
    const [was, is] = [baseline?.checkpoint.coverageCounts?.unit, current.checkpoint.coverageCounts?.unit];
    if (!was || !is || was === is || current.checkpoint.partial) return [];
    return [
      {
        subject: coverage.id,
        message: `Coverage was not compared: its unit was ${was} at the baseline and is ${is} now.`,
        advice: 'Go back to the earlier report, or carry on: later runs are compared in the new unit.',
      },
    ];
  },
};
