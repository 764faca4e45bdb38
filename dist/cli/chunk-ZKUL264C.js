import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  sinceStart
} from "./chunk-DUFZE6GB.js";
import {
  measuresOf,
  peakOf,
  readingsOf
} from "./chunk-U4ZS6LHX.js";

// src/engine/overview.ts
var TREND_LENGTH = 30;
function figuresOf(checkpoint) {
  const {
    timestamp,
    commit = null,
    coverage,
    test_pass_rate,
    tests = null,
    lint,
    duration,
    metrics
  } = checkpoint;
  const coverage_unit = checkpoint.coverage_counts?.unit ?? null;
  return { timestamp, commit, coverage, coverage_unit, test_pass_rate, tests, lint, duration, metrics };
}
function overviewOf(series, { metrics }) {
  const measures = measuresOf(series.checkpoints.slice(-1), metrics);
  const held = sinceStart(series);
  const peaked = measures.filter(({ better }) => better !== null);
  return {
    peak: valuesBy(peaked, (measure) => peakOf(measure, held)),
    trend: pointsOf(series.checkpoints, measures).slice(-TREND_LENGTH),
    metric_settings: metricSettingsOf(metrics)
  };
}
function metricSettingsOf(metrics) {
  return metrics && Object.fromEntries(Object.entries(metrics).map(([name, { better, unit }]) => [name, { better, unit }]));
}
function valuesBy(measures, valueOf) {
  return Object.fromEntries(measures.map((measure) => [measure.id, valueOf(measure)]));
}
function pointsOf(checkpoints, measures) {
  const comparable = new Map(
    measures.map((measure) => [
      measure,
      new Set(readingsOf(measure, checkpoints).map(({ checkpoint }) => checkpoint))
    ])
  );
  return checkpoints.filter(({ partial }) => !partial).map(
    (point) => Object.assign(
      { commit: point.commit ?? null },
      valuesBy(
        measures,
        (measure) => comparable.get(measure)?.has(point) ? measure.valueOf(point) : null
      )
    )
  );
}

export {
  figuresOf,
  overviewOf,
  pointsOf
};
