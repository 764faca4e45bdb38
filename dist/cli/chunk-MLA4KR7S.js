import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  comparable,
  highest
} from "./chunk-HVCE6KNY.js";
import {
  totalOf
} from "./chunk-EXWYAK54.js";

// src/engine/overview.ts
var TREND_LENGTH = 30;
function figuresOf(checkpoint) {
  return {
    timestamp: checkpoint.timestamp,
    commit: checkpoint.commit ?? null,
    coverage: checkpoint.coverage,
    coverage_unit: checkpoint.coverage_counts?.unit ?? null,
    test_pass_rate: checkpoint.test_pass_rate,
    tests: checkpoint.tests ?? null
  };
}
function trendOf(checkpoints) {
  return pointsOf(checkpoints).slice(-TREND_LENGTH);
}
function peakOf(checkpoints) {
  const points = pointsOf(checkpoints);
  const best = (figure) => {
    const values = points.flatMap((point) => point[figure] ?? []);
    return values.length > 0 ? highest(values) : null;
  };
  return {
    coverage: best("coverage"),
    test_pass_rate: best("test_pass_rate"),
    test_count: best("test_count")
  };
}
function pointsOf(checkpoints) {
  const full = checkpoints.filter(({ partial }) => !partial);
  const reference = full.findLast(({ coverage }) => coverage !== null);
  const inUnit = new Set(reference && comparable(full, "coverage", reference));
  return full.map((checkpoint) => ({
    commit: checkpoint.commit ?? null,
    coverage: inUnit.has(checkpoint) ? checkpoint.coverage : null,
    test_pass_rate: checkpoint.test_pass_rate,
    test_count: checkpoint.tests ? totalOf(checkpoint.tests) : null
  }));
}

export {
  figuresOf,
  trendOf,
  peakOf,
  pointsOf
};
