import { counted, points } from '../../base/wording.js';
import { levelled, levelsOf, type Reading } from '../measures/compare.js';
import { exceeds, highest, mean, staysBelowPeak } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { passRate } from '../measures/pass-rate.js';
import { peakOf } from '../measures/peak.js';
import { GATED_MEASURES } from '../measures/table.js';
import { excusedPassRate, onlyAddsTests } from './excused-pass-rate.js';
import { adviceFor, heldReadings, wasAlreadyLow } from './figure-fall.js';
import type { Facts, Observation, Rule } from './rule.js';

export const trend: Rule = {
  id: 'trend',
  level: 'error',
  observe: (facts) => GATED_MEASURES.flatMap((measure) => observeTrend(measure, facts)),
};

/** With no full stop. */
export function describeTrend({ gate, show }: Measure, recent: number[], peak: number): string {
  return (
    `${gate?.noun ?? ''} averages ${show(mean(recent))} over the last ${counted(recent.length, 'checkpoint')}, ` +
    `${points(peak - mean(recent))} below its peak of ${show(peak)}`
  );
}

function observeTrend(measure: Measure, facts: Facts): Observation[] {
  const { window, threshold } = facts.settings;
  const readings = heldReadings(measure, facts);
  const [recent, peak] = [
    levelsOf(measure, readings.slice(-window)),
    peakOf(measure, facts.checkpoints) ?? 0,
  ];
  if (readings.length === 0 || !staysBelowPeak(recent, peak, threshold)) return [];

  const wasLowered = readings.some(({ value }) => exceeds(value, peak));
  const message = describeTrend(measure, recent, peak) + (wasLowered ? ' (deleted code aside)' : '');
  const common = {
    subject: measure.id,
    inherited: wasAlreadyLow(measure, facts),
    advice: adviceFor(measure, facts),
  };
  if (measure === passRate && fellThroughNewTests(readings, facts)) {
    return [{ ...common, level: 'warning', message: `${message}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}

function fellThroughNewTests(readings: Reading[], facts: Facts): boolean {
  const { window, threshold } = facts.settings;
  const values = levelled(readings, onlyAddsTests);
  const peak = highest(values);
  return (
    !staysBelowPeak(values.slice(-window), peak, threshold) ||
    !exceeds(peak - excusedPassRate(facts), threshold)
  );
}
