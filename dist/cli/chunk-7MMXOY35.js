import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isGoSubtest,
  lintTotal,
  withCarriedFindings
} from "./chunk-RJBKYR57.js";
import {
  LINE_HIT,
  LINE_MISSED,
  countTests,
  percentOf,
  totalOf
} from "./chunk-EXWYAK54.js";

// src/engine/declared-tests.ts
var PLACEHOLDER = /%[sdifjop#$]|\$\{[^}]*\}|\$[\w.#]+/;
var BEFORE_NAME = /(^|[\s:./])$/;
var AFTER_NAME = /^($|[[(/]| > |::)/;
function isResultOf(names) {
  const [own = "", ...groups] = names.map(spaced).reverse();
  const [first = "", ...rest] = own.split(PLACEHOLDER);
  return (result) => {
    const name = spaced(result.name);
    if (!own || !groups.every((group) => isAmong(group, name) || !name.includes(" > "))) return false;
    if (rest.length > 0) return isAmong(own, name);
    for (let at = name.indexOf(first); at >= 0; at = name.indexOf(first, at + 1)) {
      const startsName = BEFORE_NAME.test(result.name.slice(0, at));
      if (startsName && AFTER_NAME.test(name.slice(at + first.length))) return true;
    }
    return false;
  };
}
function spaced(name) {
  return name.replaceAll("_", " ");
}
function isAmong(declared, name) {
  let at = 0;
  return declared.split(PLACEHOLDER).every((piece) => {
    const found = name.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}

// src/engine/identity/fail-fast.ts
function stoppedAtFailure(baseline, current, change) {
  const last = current.at(-1);
  if (last?.outcome !== "failed" || last.wholeSuite || /^panic: /m.test(last.message ?? "")) return false;
  const isLast = ({ suite, name }) => suite === last.suite && name === last.name;
  if (baseline.find(isLast)?.outcome === "failed") return false;
  const names = new Set(current.map(({ name }) => name));
  const suites = new Set(current.map(({ suite }) => suite));
  const reached = baseline.findLastIndex(({ suite, name }) => suites.has(suite) && names.has(name));
  const rest = baseline.slice(reached + (baseline[reached] && isLast(baseline[reached]) ? 1 : 2));
  const touched = new Set(change?.touched);
  const wasRemoved = (test) => touched.has(test.file ?? "") && (!change?.removedTests || change.removedTests.some(({ names: declared }) => isResultOf(declared)(test)));
  return rest.some((test) => !test.wholeSuite && !names.has(test.name) && !wasRemoved(test));
}

// src/engine/run-summary.ts
var STOPPED_EARLY = {
  rule: "tests-removed",
  cause: "The run stopped before every test had run, so only those that ran were judged. Turn off fail-fast options, such as -x or --bail."
};
function summaryOf({ tests, coverage, lint }) {
  const counts = tests ? countTests(tests) : void 0;
  const percent = coverage && percentOf(coverage.headline);
  const total = lintTotal(lint);
  return {
    test_pass_rate: counts ? percentOf({ covered: counts.passed, total: totalOf(counts) }) ?? 0 : null,
    coverage: percent,
    tests: counts,
    coverage_counts: percent === null ? void 0 : coverage?.headline,
    lint: total === null ? void 0 : { total },
    duration: durationOf(tests ?? [])
  };
}
function durationOf(tests) {
  let sum;
  for (const { duration, name } of tests)
    if (duration !== void 0 && !isGoSubtest(name)) sum = (sum ?? 0) + duration;
  return sum && Math.round(sum);
}
function detailOf(measurement, change, baseline) {
  const { tests, coverage } = measurement;
  const files = coverage?.files.map(({ path, lines, hits }) => ({
    path,
    ...lines,
    missed: hits && missedRanges(hits)
  }));
  const lint = withCarriedFindings(measurement, baseline?.lint ?? [], change?.lint);
  const stoppedEarly = measurement.stoppedEarly || stoppedAtFailure(baseline?.tests ?? [], tests ?? [], change);
  const unchecked = [...measurement.unchecked ?? [], ...stoppedEarly ? [STOPPED_EARLY] : []];
  return {
    tests,
    // An empty report, as Go leaves after a build error, is no report and not the loss of each file.
    files: files?.length ? files : null,
    change,
    ...lint.length > 0 && { lint },
    ...stoppedEarly && { stoppedEarly },
    ...unchecked.length > 0 && { unchecked }
  };
}
function missedRanges(hits) {
  const ranges = [];
  let open;
  for (let line = 1; line < hits.length; line++) {
    if (hits[line] === LINE_HIT) open = void 0;
    else if (hits[line] !== LINE_MISSED) continue;
    else if (open) open[1] = line;
    else ranges.push(open = [line, line]);
  }
  return ranges;
}

export {
  summaryOf,
  detailOf
};
