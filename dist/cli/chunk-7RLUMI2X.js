import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  testId
} from "./chunk-EXWYAK54.js";

// src/engine/breakage.ts
var MOST_REMEMBERED = 50;
function brokenSoFar(earlier) {
  const lastFull = earlier.findLastIndex(({ partial }) => !partial);
  return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}
function brokenAfter(findings, earlier, partial = false) {
  const before = brokenSoFar(earlier);
  const broken = findings.flatMap(({ rule, level, tests }) => {
    if (rule === "test-broken" || rule === "still-broken") return tests;
    if (rule === "test-skipped" && partial && level === "error") return tests;
    return rule === "test-skipped" || rule === "tests-removed" ? tests.filter((test) => before.has(test)) : [];
  });
  return [...new Set(broken)];
}
function brokenSince(test, checkpoints) {
  const full = checkpoints.filter(({ partial }) => !partial);
  const mayHold = ({ broken = [] }) => broken.length >= MOST_REMEMBERED || broken.includes(test);
  return full.slice(full.findLastIndex((point) => !mayHold(point)) + 1);
}
function stillBrokenTests({ current, baseline, comparison, accepted }) {
  const before = new Set(baseline?.detail?.broken ?? baseline?.checkpoint.broken);
  const isStart = baseline?.checkpoint.id === accepted || baseline?.checkpoint.backfilled;
  if (before.size === 0 || isStart) return [];
  const named = new Set(
    [...comparison?.broken ?? [], ...comparison?.skipped ?? []].map(({ after }) => after)
  );
  const counts = ({ outcome }) => outcome === "failed" || outcome === "skipped" && !current.checkpoint.partial;
  return current.detail?.tests?.filter((test) => counts(test) && before.has(testId(test)) && !named.has(test)) ?? [];
}

export {
  MOST_REMEMBERED,
  brokenSoFar,
  brokenAfter,
  brokenSince,
  stillBrokenTests
};
