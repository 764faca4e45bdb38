import { points } from '../../base/wording.js';
import { fallOf } from '../measures/compare.js';
import { coverage } from '../measures/coverage.js';
import { exceeds } from '../measures/figures.js';
import type { Measure, Measured } from '../measures/measure.js';
import { passRate } from '../measures/pass-rate.js';
import { GATED_MEASURES } from '../measures/table.js';
import { excusedPassRate } from './excused-pass-rate.js';
import { adviceFor, breaksTests, excusedPoints, onlyEditsProse } from './figure-fall.js';
import type { Facts, Observation, Rule } from './rule.js';

export const drop: Rule = {
  id: 'drop',
  level: 'error',
  observe: (facts) => GATED_MEASURES.flatMap((measure) => observeDrop(measure, facts)),
};

/** With no full stop. */
export function describeDrop(measure: Measure, before: Measured, after: Measured): string {
  const [was, is] = [measure.valueOf(before) ?? 0, measure.valueOf(after) ?? 0];
  return `${measure.gate?.noun ?? ''} fell ${points(was - is)}, from ${measure.show(was)} to ${measure.show(is)}`;
}

function observeDrop(measure: Measure, facts: Facts): Observation[] {
  const { threshold, warnThreshold } = facts.settings;
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const measured = before && !after.partial ? fallOf(measure, before, after) : null;
  if (!before || measured === null) return [];
  const fall = measured - (measure === coverage ? excusedPoints(facts) : 0);

  const fell = describeDrop(measure, before, after);
  const common = { subject: measure.id, advice: adviceFor(measure, facts) };
  if (!exceeds(fall, threshold)) {
    // A small fall of the pass rate is told by the rules that name the tests.
    const isExplained = measure === passRate || onlyEditsProse(facts) || breaksTests(facts);
    const worthAWord = exceeds(fall, warnThreshold) && !isExplained;
    return worthAWord ? [{ ...common, level: 'warning', message: `${fell}.` }] : [];
  }
  if (measure === passRate && !exceeds((passRate.valueOf(before) ?? 0) - excusedPassRate(facts), threshold)) {
    return [{ ...common, level: 'warning', message: `${fell}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${fell}; the limit is ${threshold}.` }];
}
