import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/results.ts
var LINE_MISSED = 1;
var LINE_HIT = 2;
function countTests(tests) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const test of tests) counts[test.outcome]++;
  return counts;
}
function totalOf(counts) {
  return counts.passed + counts.failed + counts.skipped;
}
function percentOf({ covered, total }) {
  return total === 0 ? null : covered * 100 / total;
}
function testId({ suite, name }) {
  if (!suite || !name) return suite || name || "(the whole run)";
  return suite.endsWith(".py") ? `${suite}::${name}` : `${suite} > ${name}`;
}

export {
  LINE_MISSED,
  LINE_HIT,
  countTests,
  totalOf,
  percentOf,
  testId
};
