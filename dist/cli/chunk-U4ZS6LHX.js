import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isProse
} from "./chunk-AHIOAPCW.js";
import {
  amount,
  counted,
  grouped,
  percent,
  points
} from "./chunk-NZBBR4ZO.js";
import {
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-ESAQEWV2.js";
import {
  __commonJS
} from "./chunk-OVRNMJZG.js";

// ../../../../work/main/node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "../../../../work/main/node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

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

// src/engine/measures/peak.ts
function peakOf(measure, checkpoints) {
  return runningPeaks(measure, readingsOf(measure, sinceInstalled(checkpoints))).at(-1) ?? null;
}
function runningPeaks(measure, readings) {
  if (measure.better === null) return [];
  const isAsGood = (before, after) => measure.isAsGood?.(before.checkpoint, after.checkpoint) ?? false;
  let peak;
  return readings.map((reading, index) => {
    const previous = readings[index - 1];
    if (peak && previous && worseBy(measure, previous.value, reading.value) > 0 && isAsGood(previous, reading))
      peak = { ...peak, value: peak.value + reading.value - previous.value };
    if (!peak || worseBy(measure, peak.value, reading.value) <= 0 || isAsGood(peak, reading)) peak = reading;
    return peak.value;
  });
}
function sinceInstalled(checkpoints) {
  const first = checkpoints.findIndex(({ backfilled, partial }) => !backfilled && !partial);
  const last = checkpoints.findLastIndex(({ backfilled }, index) => backfilled && index < first);
  if (last < 0) return checkpoints;
  return checkpoints.slice(checkpoints[first]?.baseline === checkpoints[last]?.id ? last : last + 1);
}

// src/engine/rules/excused-pass-rate.ts
function onlyAddsTests(before, after) {
  if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith("test-"))) return false;
  return after.tests.passed >= before.tests.passed && totalOf(after.tests) > totalOf(before.tests);
}
function excusedPassRate({ current: { checkpoint }, baseline, comparison, flaky }) {
  const { tests } = checkpoint;
  const actual = passRate.valueOf(checkpoint) ?? 0;
  if (!tests || !baseline) return actual;
  if (!comparison)
    return onlyAddsTests(baseline.checkpoint, checkpoint) ? passRate.valueOf(baseline.checkpoint) ?? 0 : actual;
  const added = countTests(comparison.added);
  const flakes = comparison.broken.filter(({ after }) => flaky.has(testId(after))).length;
  const total = totalOf(tests) - totalOf(added);
  return total === 0 ? actual : (tests.passed - added.passed + flakes + comparison.failingParents) * 100 / total;
}

// src/engine/rules/figure-fall.ts
var INHERITED_WITHIN = 0.5;
function heldReadings(measure, { checkpoints, current: { checkpoint } }) {
  const readings = checkpoint.backfilled ? [] : readingsOf(measure, sinceInstalled(checkpoints));
  return readings.at(-1)?.checkpoint === checkpoint ? readings : [];
}
function wasAlreadyLow(measure, { origin, current }) {
  const fall = origin ? fallOf(measure, origin, current.checkpoint) : null;
  return fall !== null && !exceeds(fall, INHERITED_WITHIN);
}
function onlyEditsProse({ change }) {
  return change?.codeUnchanged === true && change.touched.some(isProse);
}
function adviceFor(measure, facts) {
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const notPassing = ({ tests }) => tests ? tests.failed + tests.skipped : 0;
  if (measure === coverage && before?.tests && after.tests) {
    if (notPassing(after) > notPassing(before))
      return "Get the tests to pass first: one that fails or is skipped leaves code unreached.";
    if (after.tests.passed < before.tests.passed)
      return "Restore the tests that went, or cover their code with others.";
  }
  if (measure === coverage && onlyEditsProse(facts))
    return "No code changed, so look at how coverage is measured, and at what the tests depend on.";
  return measure.gate?.advice ?? "";
}

// src/engine/rules/drop.ts
var drop = {
  id: "drop",
  level: "error",
  observe: (facts) => GATED_MEASURES.flatMap((measure) => observeDrop(measure, facts))
};
function describeDrop(measure, before, after) {
  const [was, is] = [measure.valueOf(before) ?? 0, measure.valueOf(after) ?? 0];
  return `${measure.gate?.noun ?? ""} fell ${points(was - is)}, from ${measure.show(was)} to ${measure.show(is)}`;
}
function observeDrop(measure, facts) {
  const { threshold, warnThreshold } = facts.settings;
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const fall = before && !after.partial ? fallOf(measure, before, after) : null;
  if (!before || fall === null) return [];
  const fell = describeDrop(measure, before, after);
  const common = { subject: measure.id, advice: adviceFor(measure, facts) };
  if (!exceeds(fall, threshold)) {
    const worthAWord = measure !== passRate && exceeds(fall, warnThreshold) && !onlyEditsProse(facts);
    return worthAWord ? [{ ...common, level: "warning", message: `${fell}.` }] : [];
  }
  if (measure === passRate && !exceeds((passRate.valueOf(before) ?? 0) - excusedPassRate(facts), threshold)) {
    return [{ ...common, level: "warning", message: `${fell}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${fell}; the limit is ${threshold}.` }];
}

// src/engine/rules/trend.ts
var trend = {
  id: "trend",
  level: "error",
  observe: (facts) => GATED_MEASURES.flatMap((measure) => observeTrend(measure, facts))
};
function describeTrend({ gate, show }, recent, peak) {
  return `${gate?.noun ?? ""} averages ${show(mean(recent))} over the last ${counted(recent.length, "checkpoint")}, ${points(peak - mean(recent))} below its peak of ${show(peak)}`;
}
function observeTrend(measure, facts) {
  const { window, threshold } = facts.settings;
  const readings = heldReadings(measure, facts);
  const [recent, peak] = [
    levelsOf(measure, readings.slice(-window)),
    peakOf(measure, facts.checkpoints) ?? 0
  ];
  if (readings.length === 0 || !staysBelowPeak(recent, peak, threshold)) return [];
  const wasLowered = readings.some(({ value }) => exceeds(value, peak));
  const message = describeTrend(measure, recent, peak) + (wasLowered ? " (deleted code aside)" : "");
  const common = {
    subject: measure.id,
    inherited: wasAlreadyLow(measure, facts),
    advice: adviceFor(measure, facts)
  };
  if (measure === passRate && fellThroughNewTests(readings, facts)) {
    return [{ ...common, level: "warning", message: `${message}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}
function fellThroughNewTests(readings, facts) {
  const { window, threshold } = facts.settings;
  const values = levelled(readings, onlyAddsTests);
  const peak = highest(values);
  return !staysBelowPeak(values.slice(-window), peak, threshold) || !exceeds(peak - excusedPassRate(facts), threshold);
}

export {
  RULE_IDS,
  LEVELS,
  DEFAULT_SETTINGS,
  DEFAULT_NAME,
  nameOf,
  timeOf,
  precedes,
  require_mod,
  haveSameScale,
  changeOf,
  worseBy,
  fallOf,
  readingsOf,
  levelsOf,
  peakOf,
  runningPeaks,
  sinceInstalled,
  coverage,
  passRate,
  testTime,
  MEASURES,
  GATED_MEASURES,
  measuresOf,
  namedMetricsOf,
  poolFigures,
  exceeds,
  mean,
  highest,
  staysBelowPeak,
  heldReadings,
  wasAlreadyLow,
  onlyEditsProse,
  drop,
  describeDrop,
  trend,
  describeTrend
};
