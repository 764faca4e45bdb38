import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  brokenSince
} from "./chunk-7RLUMI2X.js";
import {
  testId,
  totalOf
} from "./chunk-EXWYAK54.js";

// src/engine/flakiness.ts
var FLAKY_MEMORY = 20;
var FAILURES_IN_A_ROW = 3;
function isMassFailure(failed, total) {
  return failed > Math.min(20, Math.max(5, total / 100)) || failed > 2 && failed * 2 >= total;
}
function findFlaky(tests, sameCode) {
  const retried = tests.filter(({ outcome, retries }) => outcome === "passed" && Boolean(retries));
  const sightings = [retried, ...sameCode.map((earlier) => recovered(tests, earlier))];
  return [
    ...new Set(
      sightings.filter(({ length }) => !isMassFailure(length, tests.length)).flat().map(testId)
    )
  ];
}
function recovered(tests, earlier) {
  const failing = (run) => run.filter(({ outcome }) => outcome === "failed");
  const failures = failing(earlier);
  const failedEarlier = new Set(failures.map(testId));
  for (const test of failing(tests)) failedEarlier.delete(testId(test));
  const names = new Set(failures.map(({ name }) => name));
  return tests.filter(
    (test) => test.outcome === "passed" && names.has(test.name) && failedEarlier.has(testId(test))
  );
}
function knownFlaky(checkpoints) {
  return new Set(
    checkpoints.slice(-FLAKY_MEMORY).flatMap(
      ({ flaky = [], tests }) => isMassFailure(flaky.length, tests ? totalOf(tests) : Infinity) ? [] : flaky
    )
  );
}
function withLastingFailures(facts) {
  const { comparison, checkpoints, baseline, origin, current } = facts;
  if (!comparison || facts.flaky.size === 0) return facts;
  const commitsIn = (runs) => new Set(runs.map(({ tree, commit, id }) => tree ?? commit ?? id)).size;
  const streakOf = (test) => [
    ...brokenSince(testId(test), checkpoints.slice(0, -1)),
    current.checkpoint
  ];
  const lasts = (test) => facts.flaky.has(testId(test)) && commitsIn(streakOf(test)) >= FAILURES_IN_A_ROW;
  const lasting = new Set(
    [...comparison.broken.map(({ after }) => after), ...comparison.stillFailing].filter(lasts)
  );
  const breaksNow = (test) => {
    const streak = streakOf(test);
    const upToBaseline = streak.slice(0, streak.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1);
    const excused = streak.some(({ id }) => id === origin?.id || id === facts.accepted);
    return lasting.has(test) && !excused && commitsIn(upToBaseline) < FAILURES_IN_A_ROW;
  };
  const broken = comparison.stillFailing.filter(breaksNow);
  const lastingIds = new Set([...lasting].map(testId));
  return {
    ...facts,
    flaky: new Set([...facts.flaky].filter((test) => !lastingIds.has(test))),
    comparison: {
      ...comparison,
      broken: [...comparison.broken, ...broken.map((test) => ({ before: test, after: test }))],
      stillFailing: comparison.stillFailing.filter((test) => !broken.includes(test))
    }
  };
}

export {
  FLAKY_MEMORY,
  findFlaky,
  knownFlaky,
  withLastingFailures
};
