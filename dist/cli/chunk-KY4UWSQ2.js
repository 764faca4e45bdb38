import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  combine,
  measure
} from "./chunk-X4K5FNHX.js";
import {
  noResults
} from "./chunk-XKYVKKJ2.js";
import {
  Interruption
} from "./chunk-EYS7HJCE.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/probes/past-revision.ts
async function measureRevision(copy, revision, plan, options) {
  try {
    await copy.moveTo(revision);
    return await measure(copy, plan, options);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return combine([], { results: noResults(error.message) });
  }
}
function whyNotBuilt(measured) {
  const { tests, coverage, exitCode, timedOut, unreadable, notices, runs } = measured;
  if (unreadable) return unreadable;
  const hasNoSuite = !tests && !runs.some(({ step }) => step.isSuite);
  if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics)) return null;
  if (timedOut || !tests?.length)
    return coverage && exitCode === 0 && !timedOut ? null : notices[0] ?? "No test ran.";
  const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === "failed");
  const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
  if (unloaded.length < loaded.size) return null;
  const [first] = unloaded;
  return first ? `${first.suite} did not load: ${first.message ?? "no reason given"}` : "No test ran.";
}

export {
  measureRevision,
  whyNotBuilt
};
