import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  ROOT_PROJECT,
  findIn,
  joinResults,
  noResults,
  noteFiles,
  projectPaths,
  readExisting,
  splitResults,
  supervisionOf,
  withResults
} from "./chunk-XKYVKKJ2.js";

// src/measuring/measure.ts
import { join } from "node:path";

// src/measuring/step-run.ts
function combine(runs, rest) {
  const readings = [...runs, rest];
  return {
    ...joinResults(readings.map(({ results }) => results)),
    ...endingsOf(runs),
    metrics: rest.metrics?.[ROOT_PROJECT],
    projects: rest.projects && projectsOf(runs, rest, rest.projects),
    unreadable: readings.find(({ unreadable }) => unreadable)?.unreadable,
    timedOut: runs.some(({ step, timedOut }) => step.isSuite && timedOut),
    runs,
    rest
  };
}
function endingsOf(runs) {
  const checks = runs.filter(({ step }) => step.isCheck).map(({ step, outcome }) => [step.name, outcome]);
  const exitCodes = runs.flatMap(({ step, exitCode }) => step.isSuite ? exitCode ?? [] : []);
  return {
    checks: checks.length > 0 ? Object.fromEntries(checks) : void 0,
    exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0]
  };
}
function projectsOf(runs, rest, paths) {
  const runsOf = (folder) => runs.filter(({ step }) => (step.project ?? ROOT_PROJECT) === folder);
  const ofRoot = [...runs.filter(({ step }) => step.project === void 0), rest];
  const sharesOf = (folder) => ofRoot.map(({ results, shares = { [ROOT_PROJECT]: results } }) => shares[folder] ?? noResults());
  const split = splitResults(joinResults(sharesOf(ROOT_PROJECT)), paths);
  const isExplained = ofRoot.some(
    ({ results }) => results.tests?.some(({ outcome }) => outcome === "failed")
  );
  return Object.fromEntries(
    [...split].map(([folder, fromRoot]) => {
      const isRoot = folder === ROOT_PROJECT;
      const own = runs.filter(({ step }) => step.project === folder).map(({ results: results2 }) => results2);
      const results = joinResults([...own, ...isRoot ? [] : sharesOf(folder), fromRoot]);
      const { checks, exitCode } = endingsOf(runsOf(folder));
      const tellsOfOthers = isRoot && (isExplained || exitCode === 0 && !results.tests);
      return [
        folder,
        {
          ...results,
          checks,
          exitCode: tellsOfOthers ? void 0 : exitCode,
          metrics: rest.metrics?.[folder]
        }
      ];
    })
  );
}
function withRuns({ runs, rest }, others) {
  return combine([...new Map([...runs, ...others].map((run) => [run.step.name, run])).values()], rest);
}

// src/measuring/measure.ts
async function measure(site, plan, options = {}) {
  if (site.revision === void 0 && !site.overlay) return measureFolder(site, plan, options);
  const { withCopy } = await import("./copy-M7XLW3KW.js");
  return withCopy(site, (copy) => measureFolder(copy, plan, options), { setup: plan.setup, ...options });
}
async function measureFolder(site, plan, options) {
  const search = { site, cwd: site.dir, globs: plan.reports, projects: plan.projects };
  const isOld = site.original ? noteFiles((await findIn(search, { tests: [], coverage: [] })).lint) : void 0;
  const runs = await runSteps(site, plan, options);
  const existing = withResults(await readExisting(site, plan, { folders: options.readFrom, isOld }), {
    notices: site.notices ?? []
  });
  const projects = plan.projects && projectPaths(site, plan.projects);
  return combine(runs, await withMetrics({ ...existing, projects }, { site, plan, options }));
}
async function withMetrics(start, { site, plan, options }) {
  let rest = start;
  for (const [folder, { metrics = {} }] of [
    [ROOT_PROJECT, plan],
    ...Object.entries(plan.projects ?? {})
  ]) {
    const supervision = { ...supervisionOf(site, options), cwd: join(site.dir, folder) };
    for (const [name, source] of Object.entries(metrics)) {
      const run = typeof source === "number" ? { value: source } : await (await import("./run-metric-JI6J6KDA.js")).runMetric(name, source, supervision);
      if ("value" in run)
        rest.metrics = { ...rest.metrics, [folder]: { ...rest.metrics?.[folder], [name]: run.value } };
      else
        rest = {
          ...rest,
          ...withResults(rest, { unchecked: [run.unchecked] }),
          notANumber: rest.notANumber ?? run.refusal
        };
    }
  }
  return rest;
}
async function runSteps(site, plan, options) {
  const runs = [];
  for (const step of plan.steps) {
    if (step.isFallback && runs.some((run2) => !run2.step.isFallback && run2.results.tests)) continue;
    const { runStep } = await import("./run-step-3NKO3U2F.js");
    const run = await runStep(step, { site, plan, options });
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && step.isSuite && run.outcome === "fail") break;
  }
  return runs;
}

export {
  combine,
  withRuns,
  measure
};
