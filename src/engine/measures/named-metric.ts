import { amount } from '../../base/wording.js';
import type { MetricSettings } from '../model/settings.js';
import type { Measure, Measured } from './measure.js';

/** The measure for a number that the project names itself. */
export function namedMetric(name: string, { better = 'lower', unit = '' }: MetricSettings = {}): Measure {
  const show = (value: number): string => `${amount(value)}${unit && unit !== '%' ? ' ' : ''}${unit}`;
  return {
    id: `metrics.${name}`,
    label: name,
    better,
    unit,
    rules: [],
    needsGoodRun: true,
    valueOf: ({ metrics }: Measured) =>
      metrics && Object.hasOwn(metrics, name) ? (metrics[name] ?? null) : null,
    // Nothing says that such a number can be summed, so each project keeps its own.
    pool: () => ({}),
    show,
    praise: (size) => `${name} ${better === 'lower' ? 'down' : 'up'} ${show(size)}`,
  };
}
