import type { Checkpoint } from '../checkpoint.js';
import {
  comparable,
  coverageLevels,
  exceeds,
  highest,
  levelled,
  mean,
  METRIC_NAMES,
  METRICS,
  onlyAddsTests,
  staysBelowPeak,
  valuesOf,
  type Metric,
} from '../figures.js';
import { counted, percent, points } from '../wording.js';
import { RESTORE } from './drop.js';
import { excusedPassRate } from './excused-pass-rate.js';
import { wasAlreadyLow, type Facts, type Observation, type Rule } from './rule.js';

export const trend: Rule = {
  id: 'trend',
  level: 'error',
  observe: (facts) => METRICS.flatMap((metric) => observeTrend(metric, facts)),
};

function observeTrend(metric: Metric, facts: Facts): Observation[] {
  const { window, threshold } = facts.settings;
  const latest = facts.current.checkpoint;
  const series = comparable(facts.checkpoints, metric, latest);
  if (series.at(-1) !== latest) return [];

  const values = metric === 'coverage' ? coverageLevels(series) : valuesOf(series, metric);
  const [recent, peak] = [values.slice(-window), highest(values)];
  if (!staysBelowPeak(recent, peak, threshold)) return [];

  const aside = exceeds(highest(valuesOf(series, metric)), peak) ? ' (deleted code aside)' : '';
  const message =
    `${METRIC_NAMES[metric]} averages ${percent(mean(recent))} over the last ${counted(recent.length, 'checkpoint')}, ` +
    `${points(peak - mean(recent))} below its peak of ${percent(peak)}${aside}`;
  const common = { inherited: wasAlreadyLow(metric, facts), advice: RESTORE[metric] };
  if (metric === 'test_pass_rate' && fellThroughNewTests(series, facts)) {
    return [{ ...common, level: 'warning', message: `${message}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}

function fellThroughNewTests(series: Checkpoint[], facts: Facts): boolean {
  const { window, threshold } = facts.settings;
  const values = levelled(series, 'test_pass_rate', onlyAddsTests);
  const peak = highest(values);
  return (
    !staysBelowPeak(values.slice(-window), peak, threshold) ||
    !exceeds(peak - (excusedPassRate(facts) ?? 0), threshold)
  );
}
