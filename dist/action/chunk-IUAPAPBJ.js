import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  GATED_MEASURES,
  coverage,
  exceeds,
  fallOf,
  highest,
  levelled,
  levelsOf,
  mean,
  passRate,
  readingsOf,
  staysBelowPeak,
  worseBy
} from "./chunk-B76T56ZU.js";
import {
  counted,
  points
} from "./chunk-NZBBR4ZO.js";
import {
  isProse
} from "./chunk-AHIOAPCW.js";
import {
  countTests,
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
  require_mod,
  peakOf,
  runningPeaks,
  sinceInstalled,
  heldReadings,
  wasAlreadyLow,
  onlyEditsProse,
  drop,
  describeDrop,
  trend,
  describeTrend
};
