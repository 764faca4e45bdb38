// Every figure. Rules, stats, the comment, the terminal and the page loop over these.
import type { MetricSettings } from '../model/settings.js';
import { coverage } from './coverage.js';
import { lintTotal } from './lint-total.js';
import type { Measure, Measured, StoredFigures } from './measure.js';
import { namedMetric } from './named-metric.js';
import { passRate } from './pass-rate.js';
import { testCount } from './test-count.js';
import { testTime } from './test-time.js';

/** In the order in which they are shown. */
export const MEASURES: Measure[] = [coverage, passRate, testCount, lintTotal, testTime];

/** Those that `drop` and `trend` watch. */
export const GATED_MEASURES = MEASURES.filter(({ gate }) => gate);

type MetricsSettings = Record<string, MetricSettings> | undefined;

/** The measures to show for these points: the table's, then the named metrics. */
export function measuresOf(points: Measured[], settings: MetricsSettings): Measure[] {
  const isListed = ({ alwaysListed, valueOf }: Measure): boolean =>
    alwaysListed ?? points.some((point) => valueOf(point) !== null);
  return [...MEASURES.filter(isListed), ...namedMetricsOf(points, settings)];
}

export function namedMetricsOf(points: Measured[], settings: MetricsSettings): Measure[] {
  const names = new Set(points.flatMap(({ metrics }) => Object.keys(metrics ?? {})));
  return [...names].map((name) => namedMetric(name, settings?.[name]));
}

/** The figures of several projects taken as one. */
export function poolFigures(parts: StoredFigures[]): StoredFigures {
  return Object.assign({}, ...MEASURES.map(({ pool }) => pool(parts))) as StoredFigures;
}
