import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  totalOf
} from "./chunk-EXWYAK54.js";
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

// src/engine/group.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

// src/engine/figures.ts
var METRICS = ["coverage", "test_pass_rate"];
var METRIC_NAMES = { coverage: "Coverage", test_pass_rate: "The pass rate" };
var NOISE = 1e-9;
function exceeds(amount, limit) {
  return amount > limit + NOISE;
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
function haveSameUnit(first, second) {
  const [a, b] = [first.coverage_counts?.unit, second.coverage_counts?.unit];
  return a === void 0 || b === void 0 || a === b;
}
function comparable(checkpoints, metric, reference) {
  return checkpoints.filter(
    (point) => !point.partial && point[metric] !== null && (metric !== "coverage" || haveSameUnit(point, reference))
  );
}
function valuesOf(checkpoints, metric) {
  return checkpoints.flatMap((point) => point[metric] ?? []);
}
function leavesNoMoreUncovered(before, after) {
  const [was, is] = [before.coverage_counts, after.coverage_counts];
  return was !== void 0 && is !== void 0 && is.total - is.covered <= was.total - was.covered;
}
function onlyAddsTests(before, after) {
  if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith("test-"))) return false;
  return after.tests.passed >= before.tests.passed && totalOf(after.tests) > totalOf(before.tests);
}
function fallOf(metric, before, after) {
  const [was, is] = [before[metric], after[metric]];
  if (was === null || is === null) return null;
  if (metric === "test_pass_rate") return was - is;
  if (!haveSameUnit(before, after)) return null;
  return leavesNoMoreUncovered(before, after) ? Math.min(0, was - is) : was - is;
}
function levelled(checkpoints, metric, isExcused) {
  const values = valuesOf(checkpoints, metric);
  const result = [...values];
  let excused = 0;
  for (let index = values.length - 2; index >= 0; index--) {
    const [before, after] = [checkpoints[index], checkpoints[index + 1]];
    const [was = 0, is = 0] = [values[index], values[index + 1]];
    if (before && after && was > is && isExcused(before, after)) excused += was - is;
    result[index] = was - excused;
  }
  return result;
}
function coverageLevels(checkpoints) {
  const latest = checkpoints.at(-1);
  return levelled(checkpoints, "coverage", leavesNoMoreUncovered).map((value, index) => {
    const point = checkpoints[index];
    return point && latest && leavesNoMoreUncovered(point, latest) ? Math.min(value, latest.coverage ?? value) : value;
  });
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
  "not-checked",
  "detail-missing",
  "unit-changed",
  "flaky",
  "long-conversation"
];
var LEVELS = ["error", "warning", "note"];
var DEFAULT_SETTINGS = {
  threshold: 10,
  warnThreshold: 2,
  window: 3,
  maxResponses: 20,
  rules: {}
};

export {
  DEFAULT_NAME,
  nameOf,
  timeOf,
  precedes,
  groupBy,
  METRICS,
  METRIC_NAMES,
  exceeds,
  mean,
  highest,
  staysBelowPeak,
  haveSameUnit,
  comparable,
  valuesOf,
  onlyAddsTests,
  fallOf,
  levelled,
  coverageLevels,
  require_mod,
  RULE_IDS,
  LEVELS,
  DEFAULT_SETTINGS
};
