// The figures that a verdict shows beside its findings.
import { readingsOf } from '../measures/compare.js';
import type { Measure, StoredFigures, Values } from '../measures/measure.js';
import { peakOf } from '../measures/peak.js';
import { measuresOf } from '../measures/table.js';
import type { Checkpoint, History } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { sinceStart } from '../series/series.js';
import type { Figures, TrendPoint, Verdict } from './verdict.js';

const TREND_LENGTH = 30;

export function figuresOf(checkpoint: StoredFigures & Pick<Checkpoint, 'timestamp' | 'commit'>): Figures {
  const {
    timestamp,
    commit = null,
    coverage,
    test_pass_rate,
    tests = null,
    lint,
    duration,
    metrics,
  } = checkpoint;
  const coverage_unit = checkpoint.coverageCounts?.unit ?? null;
  return { timestamp, commit, coverage, coverage_unit, test_pass_rate, tests, lint, duration, metrics };
}

/** What a verdict tells of its series, which ends with the run that was judged. */
export function overviewOf(
  series: History,
  { metrics }: Pick<Settings, 'metrics'>,
): Pick<Verdict, 'peak' | 'trend' | 'metric_settings'> {
  const measures = measuresOf(series.checkpoints.slice(-1), metrics);
  const held = sinceStart(series);
  const peaked = measures.filter(({ better }) => better !== null);
  return {
    peak: valuesBy(peaked, (measure) => peakOf(measure, held)),
    trend: trendOf(series.checkpoints, measures),
    metric_settings: metricSettingsOf(metrics),
  };
}

/** What it takes to show the named metrics. Their commands are left out. */
function metricSettingsOf(metrics: Settings['metrics']): Verdict['metric_settings'] {
  return (
    metrics &&
    Object.fromEntries(Object.entries(metrics).map(([name, { better, unit }]) => [name, { better, unit }]))
  );
}

function valuesBy(measures: Measure[], valueOf: (measure: Measure) => number | null): Values {
  return Object.fromEntries(measures.map((measure) => [measure.id, valueOf(measure)]));
}

/** The latest full runs, with a figure left out where its scale is not the latest one. */
export function trendOf(checkpoints: Checkpoint[], measures: Measure[]): TrendPoint[] {
  const runs = checkpoints.filter(({ partial }) => !partial).slice(-TREND_LENGTH);
  const readings = new Map(measures.map((measure) => [measure, readingsOf(measure, runs)]));
  const valueAt = (run: Checkpoint, measure: Measure): number | null =>
    readings.get(measure)?.find(({ checkpoint }) => checkpoint === run)?.value ?? null;
  return runs.map((run) =>
    Object.assign(
      { commit: run.commit ?? null },
      valuesBy(measures, (measure) => valueAt(run, measure)),
    ),
  );
}
