import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readReports
} from "./chunk-7HCE6OXL.js";
import {
  rebased
} from "./chunk-WDEGOYWI.js";
import {
  findReports
} from "./chunk-SGKZWQYC.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/step-run.ts
function noResults(...notices) {
  return { tests: null, coverage: null, sources: [], notices };
}
function combine(runs, ...others) {
  const readings = [...runs, ...others];
  const all = readings.map(({ results }) => results);
  const checks = runs.filter(({ step }) => step.isCheck);
  const suites = runs.filter(({ step }) => step.isSuite);
  const exitCodes = suites.flatMap(({ exitCode }) => exitCode ?? []);
  return {
    tests: all.some(({ tests }) => tests) ? all.flatMap(({ tests }) => tests ?? []) : null,
    coverage: all.find(({ coverage }) => coverage)?.coverage ?? null,
    lint: all.some(({ lint }) => lint) ? all.flatMap(({ lint }) => lint ?? []) : void 0,
    sources: all.flatMap(({ sources }) => sources),
    notices: [...new Set(all.flatMap(({ notices }) => notices))],
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
    checks: checks.length > 0 ? Object.fromEntries(checks.map(({ step, outcome }) => [step.name, outcome])) : void 0,
    exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0],
    unreadable: readings.find(({ unreadable }) => unreadable)?.unreadable,
    timedOut: suites.some(({ timedOut }) => timedOut),
    runs
  };
}
function withRuns(measured, again) {
  const runs = measured.runs.map((run) => again.find(({ step }) => step.name === run.step.name) ?? run);
  const { tests, coverage, checks, exitCode, timedOut } = combine(runs);
  return { ...measured, tests, coverage, checks, exitCode, timedOut, runs };
}

// src/measuring/read.ts
import { resolve } from "node:path";
async function readFiles(files, place) {
  if (files.length === 0) return { results: noResults() };
  try {
    return { results: await readReports(files, place) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { results: noResults(error.message), unreadable: error.message };
  }
}
function withNotices(reading, notices) {
  return { ...reading, results: { ...reading.results, notices: [...notices, ...reading.results.notices] } };
}
async function readExisting(site, plan, folders) {
  const cwd = resolve(site.dir, plan.ranIn ?? "");
  const globs = rebased(plan.reports, site.dir, cwd);
  const found = await Promise.all((folders ?? [cwd]).map((folder) => findReports({ cwd: folder, ...globs })));
  const notices = (found[0]?.unmatched ?? []).filter((pattern) => pattern !== "." && found.every(({ unmatched }) => unmatched.includes(pattern))).map((pattern) => `"${pattern}" matches no file. Check the path, and that the tests wrote it.`);
  const files = found.flatMap((each) => each.files);
  return withNotices(await readFiles(files, { root: site.root, cwd }), notices);
}

export {
  noResults,
  combine,
  withRuns,
  readFiles,
  withNotices,
  readExisting
};
