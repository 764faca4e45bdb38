import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CONFIG_FILE,
  loadConfig
} from "./chunk-DUFZE6GB.js";
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/resolve-plan.ts
import { join } from "node:path";
async function resolvePlan({ dir }, config, request = {}) {
  const { purpose = "test", from = dir } = request;
  const named = rebased(request, from, dir);
  const folder = pathBetween(dir, from) || void 0;
  const configs = await projectConfigs(dir, request.projects ?? config.projects, request.configOf);
  const plan = (steps) => {
    const asked = steps.length === 0 && purpose !== "read" ? { ...named, tests: [], coverage: [] } : named;
    const metricsOf = (own) => purpose === "read" ? void 0 : own.metrics;
    const projects = [...configs ?? []].map(
      ([name, own]) => [name, { ...firstGlobs(asked, own, config), metrics: metricsOf(own) }]
    );
    return {
      steps,
      reports: firstGlobs(asked, config),
      metrics: { ...metricsOf(config), ...request.metrics },
      projects: configs && Object.fromEntries(projects),
      setup: config.setup
    };
  };
  if (purpose === "read") return { ...plan([]), ranIn: folder };
  const { checks } = config;
  const run = request.run ?? config.run;
  const found = run ? [{ name: "test", command: run, folder: request.run && folder, isSuite: true }] : await import("./suite-steps-U7QAJSHA.js").then(
    ({ projectSteps, suiteSteps }) => configs ? projectSteps(dir, configs) : suiteSteps(dir)
  );
  if (purpose === "guard") {
    const { checkSteps, usualChecks } = await import("./check-steps-GMWK7EYW.js");
    return {
      ...plan(await (checks ? checkSteps(dir, checks, found) : usualChecks(dir, found))),
      keepExitCode: true
    };
  }
  const result = plan(
    checks ? await (await import("./check-steps-GMWK7EYW.js")).checksAndTests(dir, checks, found) : found
  );
  if ([result.steps, result.reports.lint ?? [], Object.keys(result.metrics ?? {})].flat().length > 0)
    return result;
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test, Go or Cargo project in ${dir}. Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.`
  );
}
function firstGlobs(...all) {
  const first = (kind) => all.find((globs) => globs[kind])?.[kind];
  return { tests: first("tests"), coverage: first("coverage"), lint: first("lint") };
}
async function projectConfigs(dir, projects, configOf = (folder) => loadConfig(join(folder, CONFIG_FILE))) {
  if (!projects?.length) return void 0;
  const { projectFolders } = await import("./members-DVM7PLRT.js");
  const configs = /* @__PURE__ */ new Map();
  for (const folder of await projectFolders(dir, projects))
    configs.set(folder, folder === "." ? {} : await configOf(join(dir, folder)) ?? {});
  if (configs.size > 0) return configs;
  throw new Refusal(
    `"projects" is ${projects.join(", ")}, which names no folder in ${dir}. Give folders or globs, or auto at the root of an npm, pnpm, Yarn, uv, Cargo or Go workspace.`
  );
}

export {
  resolvePlan
};
