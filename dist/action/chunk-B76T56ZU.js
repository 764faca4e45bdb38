import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  amount,
  counted,
  grouped,
  percent,
  points
} from "./chunk-NZBBR4ZO.js";
import {
  percentOf,
  totalOf
} from "./chunk-ESAQEWV2.js";

// src/engine/settings.ts
var RULE_IDS = [
  "report-missing",
  "check-broken",
  "test-broken",
  "test-skipped",
  "tests-removed",
  "still-broken",
  "lint-added",
  "metric-worse",
  "drop",
  "trend",
  "patch-coverage",
  "new-test-failing",
  "gate-weakened",
  "expectation-changed",
  "change-unchecked",
  "answer-hard-coded",
  "lint-worse",
  "test-slower",
  "coverage-lost",
  "drift",
  "detail-missing",
  "unit-changed",
  "flaky",
  "long-conversation",
  "not-checked"
];
var LEVELS = ["error", "warning", "note"];
var DEFAULT_SETTINGS = {
  threshold: 10,
  warnThreshold: 2,
  window: 3,
  maxResponses: 20,
  rules: {}
};

// src/engine/checkpoint.ts
var DEFAULT_NAME = "default";
function nameOf(placement) {
  return placement.name ?? DEFAULT_NAME;
}
function timeOf({ timestamp }) {
  return Date.parse(
    /\d:\d\d(\.\d+)?$/.test(timestamp) && !/[+-]\d\d:\d\d$/.test(timestamp) ? `${timestamp}Z` : timestamp
  );
}
function precedes(first, second) {
  if (first.run && second.run && first.run.id !== second.run.id) return first.run.id < second.run.id;
  return timeOf(first) <= timeOf(second);
}

// src/engine/figures.ts
var NOISE = 1e-9;
function exceeds(amount2, limit) {
  return amount2 > limit + NOISE;
}
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
function highest(values) {
  return values.reduce((best, value) => Math.max(best, value), -Infinity);
}
function staysBelowPeak(recent, peak, threshold) {
  return exceeds(peak - mean(recent), threshold) && exceeds(peak - (recent.at(-1) ?? peak), threshold);
}

// src/engine/measures/measure.ts
function sumOf(parts, amountOf) {
  const amounts = parts.flatMap((part) => amountOf(part) ?? []);
  return amounts.length > 0 ? amounts.reduce((sum, amount2) => sum + amount2) : void 0;
}

// src/engine/measures/coverage.ts
var coverage = {
  id: "coverage",
  label: "Coverage",
  better: "higher",
  unit: "%",
  alwaysListed: true,
  gate: { noun: "Coverage", advice: "Add tests for the code that is not covered." },
  rules: ["patch-coverage", "coverage-lost", "drift", "unit-changed"],
  valueOf: (point) => point.coverage,
  scaleOf: (point) => point.coverage_counts?.unit ?? point.coverage_unit ?? void 0,
  // With no more uncovered than before, any fall comes from deleting covered code.
  isAsGood: ({ coverage_counts: was }, { coverage_counts: is }) => was !== void 0 && is !== void 0 && is.total - is.covered <= was.total - was.covered,
  pool(parts) {
    const counts = parts.flatMap((part) => part.coverage_counts ?? []);
    const [unit, ...otherUnits] = new Set(counts.map((count) => count.unit));
    const covered = sumOf(counts, (count) => count.covered) ?? 0;
    const total = sumOf(counts, (count) => count.total) ?? 0;
    return {
      coverage: percentOf({ covered, total }),
      coverage_counts: unit && otherUnits.length === 0 ? { covered, total, unit } : void 0
    };
  },
  show: percent,
  showChange: (size) => size.toFixed(1),
  praise: (size) => `coverage up ${points(size)}`
};

// src/engine/measures/lint-total.ts
var lintTotal = {
  id: "lint_total",
  label: "Lint findings",
  better: "lower",
  unit: "",
  rules: ["lint-added", "lint-worse"],
  valueOf: ({ lint }) => lint?.total ?? null,
  pool(parts) {
    const total = sumOf(parts, ({ lint }) => lint?.total);
    return total === void 0 ? {} : { lint: { total } };
  },
  show: (count) => grouped(Math.round(count))
};

// src/engine/measures/named-metric.ts
function namedMetric(name, { better = "lower", unit = "" } = {}) {
  const show = (value) => `${amount(value)}${unit && unit !== "%" ? " " : ""}${unit}`;
  return {
    id: `metrics.${name}`,
    label: name,
    better,
    unit,
    rules: [],
    valueOf: ({ metrics }) => metrics && Object.hasOwn(metrics, name) ? metrics[name] ?? null : null,
    // Nothing says that such a number can be summed, so each project keeps its own.
    pool: () => ({}),
    show,
    praise: (size) => `${name} ${better === "lower" ? "down" : "up"} ${show(size)}`
  };
}

// src/engine/measures/pass-rate.ts
var passRate = {
  id: "test_pass_rate",
  label: "Pass rate",
  better: "higher",
  unit: "%",
  alwaysListed: true,
  gate: { noun: "The pass rate", advice: "Get the failing and skipped tests to pass." },
  rules: ["test-broken", "test-skipped", "still-broken", "new-test-failing"],
  valueOf: (point) => point.test_pass_rate,
  pool(parts) {
    const covered = sumOf(parts, ({ tests }) => tests?.passed);
    const total = sumOf(parts, ({ tests }) => tests && totalOf(tests)) ?? 0;
    return { test_pass_rate: covered === void 0 ? null : percentOf({ covered, total }) ?? 0 };
  },
  show: percent,
  showChange: (size) => size.toFixed(1)
};

// src/engine/measures/test-count.ts
var testCount = {
  id: "test_count",
  label: "Tests",
  better: "higher",
  unit: "",
  alwaysListed: true,
  rules: ["tests-removed", "new-test-failing"],
  valueOf: ({ tests }) => tests ? totalOf(tests) : null,
  pool(parts) {
    if (!parts.some(({ tests }) => tests)) return {};
    const sum = (outcome) => sumOf(parts, ({ tests }) => tests?.[outcome]) ?? 0;
    return { tests: { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") } };
  },
  show: (count) => grouped(Math.round(count)),
  praise: (size) => counted(size, "more test")
};

// src/engine/measures/test-time.ts
var testTime = {
  id: "test_time",
  label: "Test time",
  better: null,
  unit: "s",
  rules: ["test-slower"],
  valueOf: ({ duration }) => duration === void 0 ? null : duration / 1e3,
  pool: (parts) => ({ duration: sumOf(parts, ({ duration }) => duration) }),
  show(seconds) {
    if (seconds < 0.9995) return `${Math.round(seconds * 1e3)} ms`;
    return seconds < 120 ? `${seconds.toFixed(1)} s` : `${(seconds / 60).toFixed(1)} min`;
  }
};

// src/engine/measures/table.ts
var MEASURES = [coverage, passRate, testCount, lintTotal, testTime];
var GATED_MEASURES = MEASURES.filter(({ gate }) => gate);
function measuresOf(points2, settings) {
  const isListed = ({ alwaysListed, valueOf }) => alwaysListed ?? points2.some((point) => valueOf(point) !== null);
  return [...MEASURES.filter(isListed), ...namedMetricsOf(points2, settings)];
}
function namedMetricsOf(points2, settings) {
  const names = new Set(points2.flatMap(({ metrics }) => Object.keys(metrics ?? {})));
  return [...names].map((name) => namedMetric(name, settings?.[name]));
}
function poolFigures(parts) {
  return Object.assign({}, ...MEASURES.map(({ pool }) => pool(parts)));
}

// src/engine/measures/compare.ts
function haveSameScale({ scaleOf }, first, second) {
  const [a, b] = [scaleOf?.(first), scaleOf?.(second)];
  return a === void 0 || b === void 0 || a === b;
}
function changeOf(measure, before, after) {
  const [was, is] = [measure.valueOf(before), measure.valueOf(after)];
  return was === null || is === null || !haveSameScale(measure, before, after) ? null : is - was;
}
function worseBy({ better }, was, is) {
  return better === "lower" ? is - was : was - is;
}
function fallOf(measure, before, after) {
  const change = changeOf(measure, before, after);
  if (change === null) return null;
  const fall = worseBy(measure, 0, change);
  return measure.isAsGood?.(before, after) ? Math.min(0, fall) : fall;
}
function readingsOf(measure, checkpoints) {
  const readings = checkpoints.flatMap((checkpoint) => {
    const value = checkpoint.partial ? null : measure.valueOf(checkpoint);
    return value === null ? [] : { checkpoint, value };
  });
  const latest = readings.at(-1)?.checkpoint;
  return readings.filter(({ checkpoint }) => latest && haveSameScale(measure, checkpoint, latest));
}
function levelled(readings, isExcused = () => false) {
  let excused = 0;
  const levels = readings.toReversed().map(({ checkpoint, value }, back) => {
    const next = readings[readings.length - back];
    if (next && value > next.value && isExcused(checkpoint, next.checkpoint)) excused += value - next.value;
    return value - excused;
  });
  return levels.reverse();
}
function levelsOf({ isAsGood }, readings) {
  const latest = readings.at(-1);
  return levelled(readings, isAsGood).map((level, index) => {
    const reading = readings[index];
    return reading && latest && isAsGood?.(reading.checkpoint, latest.checkpoint) ? Math.min(level, latest.value) : level;
  });
}

export {
  RULE_IDS,
  LEVELS,
  DEFAULT_SETTINGS,
  DEFAULT_NAME,
  nameOf,
  timeOf,
  precedes,
  exceeds,
  mean,
  highest,
  staysBelowPeak,
  haveSameScale,
  changeOf,
  worseBy,
  fallOf,
  readingsOf,
  levelled,
  levelsOf,
  coverage,
  passRate,
  testTime,
  MEASURES,
  GATED_MEASURES,
  measuresOf,
  namedMetricsOf,
  poolFigures
};
