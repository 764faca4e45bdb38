import { fallOf, worseBy } from '../measures/compare.js';
import { exceeds } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { peakOf } from '../measures/peak.js';
import { namedMetricsOf } from '../measures/table.js';
import type { Facts, Observation, Rule } from './rule.js';

export const metricWorse: Rule = {
  id: 'metric-worse',
  level: 'error',
  observe(facts) {
    const { checkpoint } = facts.current;
    if (checkpoint.backfilled) return [];
    return namedMetricsOf([checkpoint], facts.settings.metrics).flatMap((metric) =>
      observeMetric(metric, facts),
    );
  },
  unchecked({ current: { checkpoint, detail }, baseline, checkpoints, settings }) {
    if (checkpoint.partial) return [];
    const isExpected = ({ label, valueOf }: Measure): boolean =>
      Object.hasOwn(settings.metrics ?? {}, label) ||
      (baseline !== null && valueOf(baseline.checkpoint) !== null);
    // Where its command failed, measuring has said why.
    const isExplained = ({ label }: Measure): boolean =>
      detail?.unchecked?.some(({ rule, cause }) => rule === 'metric-worse' && cause.includes(label)) ?? false;
    return namedMetricsOf([...checkpoints, baseline?.checkpoint ?? checkpoint], settings.metrics)
      .filter((metric) => metric.valueOf(checkpoint) === null && isExpected(metric) && !isExplained(metric))
      .map(({ label }) => ({
        cause: `The metric ${label} was measured before, and this run has no value for it.`,
      }));
  },
};

function observeMetric(metric: Measure, facts: Facts): Observation[] {
  const { checkpoint } = facts.current;
  const [value, peak] = [metric.valueOf(checkpoint), peakOf(metric, facts.checkpoints)];
  if (value === null || peak === null) return [];
  const earlier = facts.best[metric.label] ?? peak;
  const best = worseBy(metric, earlier, peak) > 0 ? earlier : peak;
  const { tolerance = 0 } = facts.settings.metrics?.[metric.label] ?? {};
  const allowed = typeof tolerance === 'number' ? tolerance : (Math.abs(best) * parseFloat(tolerance)) / 100;
  const gap = worseBy(metric, best, value);
  // Noise is judged by the size of the values, which may be tiny or huge.
  if (!exceeds((gap - allowed) / (Math.abs(best) || Math.abs(value) || 1), 0)) return [];

  const start = facts.origin ?? facts.baseline?.checkpoint;
  const { label, show, better } = metric;
  const limit =
    allowed === 0 ? '' : `; the tolerance is ${typeof tolerance === 'number' ? show(tolerance) : tolerance}`;
  return [
    {
      subject: metric.id,
      inherited: start !== undefined && (fallOf(metric, start, checkpoint) ?? 1) <= 0,
      message: `The metric ${label} is ${show(value)}, ${show(gap)} ${better === 'lower' ? 'above' : 'below'} its best of ${show(best)}${limit}.`,
      advice: `Bring it back to ${show(better === 'lower' ? best + allowed : best - allowed)} or ${better === 'lower' ? 'less' : 'more'}.`,
    },
  ];
}
