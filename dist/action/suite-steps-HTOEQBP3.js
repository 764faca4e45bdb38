import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  detectRunner,
  isChosen,
  readPackage,
  surveyScript
} from "./chunk-ODV5KXGY.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-3R7SRI4K.js";
import "./chunk-ZIX62FP4.js";
import {
  CONFIG_FILE,
  loadConfig
} from "./chunk-T3DPLU5J.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-YGV5AAJG.js";
import "./chunk-JR4AIPRQ.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/measuring/suite-steps.ts
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
var RUNNER_SETTINGS = /^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;
var MANIFEST_WITH_MEMBERS = /^(pnpm-workspace\.yaml|go\.work)$/;
async function suiteSteps(dir, projects) {
  if (projects) return projectSteps(dir, projects);
  const packages = await packageSteps(dir);
  if (packages.length > 0) return packages;
  const runner = await detectRunner(dir);
  return runner ? [{ name: "test", runner: runner.id, isSuite: true }] : [];
}
function inFolder(step, folder) {
  const path = posix.join(folder, step.folder ?? "");
  return path === "." ? step : { ...step, name: `${step.name.replace(/ \(.*/, "")} (${path})`, folder: path };
}
async function projectSteps(dir, projects) {
  const { projectFolders } = await import("./members-LGPQDJ43.js");
  const steps = [];
  for (const folder of await projectFolders(dir, projects)) {
    const { run, tests, coverage } = await loadConfig(join(dir, folder, CONFIG_FILE));
    const script = (await readPackage(join(dir, folder)))?.scripts.test;
    const found = run ? [{ name: "test", command: run, isSuite: true }] : await suiteSteps(join(dir, folder));
    if (found.length === 0 && script) found.push({ name: "test", script: "test", isSuite: true });
    steps.push(...found.map((step) => inFolder({ ...step, reports: { tests, coverage } }, folder)));
  }
  return [...new Map(steps.map((step) => [step.name, step])).values()];
}
async function packageSteps(dir) {
  const root = await readPackage(dir);
  const files = readdirSync(dir);
  if (!root?.hasWorkspaces && !files.some((file) => MANIFEST_WITH_MEMBERS.test(file))) return [];
  const { workspaceFolders } = await import("./members-LGPQDJ43.js");
  const { handOvers, doesMore } = root?.scripts.test ? surveyScript(root, "test") : {
    handOvers: files.some((file) => RUNNER_SETTINGS.test(file)) ? [] : [{ scripts: ["test"], filters: [] }],
    doesMore: false
  };
  const steps = [];
  for (const folder of await workspaceFolders(dir, ["javascript"])) {
    const member = folder === "." ? null : await readPackage(join(dir, folder));
    for (const script of member ? scriptsOf(member, folder, handOvers) : [])
      steps.push(inFolder({ name: script, script, isSuite: true }, folder));
  }
  if (steps.length > 0)
    return doesMore ? [{ name: "test", script: "test", isSuite: true, withoutHandOver: true }, ...steps] : steps;
  if (root?.scripts.test || !existsSync(join(dir, "go.work"))) return [];
  const modules = await workspaceFolders(dir, ["go"]);
  return modules.map((folder) => inFolder({ name: "test", runner: "go", isSuite: true }, folder));
}
function scriptsOf({ name, scripts }, folder, handOvers) {
  const asked = handOvers.flatMap(
    (handOver) => isChosen(handOver, { folder, name }) ? handOver.scripts : []
  );
  return new Set(asked.filter((script) => Object.hasOwn(scripts, script)));
}
export {
  suiteSteps
};
