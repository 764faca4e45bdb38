import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checksAndTests
} from "./chunk-UNAJ6VK7.js";
import {
  detectRunner,
  isChosen,
  readPackage,
  surveyScript
} from "./chunk-XCDGG37I.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-ZIX62FP4.js";
import "./chunk-UMF5U3RQ.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/measuring/suite-steps.ts
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
var RUNNER_SETTINGS = /^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;
var MANIFEST_WITH_MEMBERS = /^(pnpm-workspace\.yaml|go\.work)$/;
async function suiteSteps(dir) {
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
  const steps = [];
  const untested = [];
  for (const [project, { run, checks }] of projects) {
    const folder = join(dir, project);
    const found = run ? [{ name: "test", command: run, isSuite: true }] : await ownSteps(folder, project);
    if (found.length === 0) untested.push(folder);
    const all = checks && project !== "." ? await checksAndTests(folder, checks, found) : found;
    steps.push(...all.map((step) => ({ ...inFolder(step, project), project })));
  }
  const atRoot = projects.has(".") ? [] : (await suiteSteps(dir)).filter(({ folder }) => !folder);
  if (atRoot.some(({ withoutHandOver }) => withoutHandOver) || !steps.some(({ isSuite }) => isSuite))
    return [...atRoot, ...steps];
  const isPackage = (folder) => existsSync(join(folder, "package.json"));
  const rootTestsThem = atRoot.some((step) => "runner" in step && /^(vitest|jest|node)$/.test(step.runner));
  if (!rootTestsThem || !untested.some(isPackage)) return steps;
  return [
    ...atRoot,
    ...steps.filter(({ isSuite, folder = "" }) => !isSuite || !isPackage(join(dir, folder)))
  ];
}
async function ownSteps(folder, project) {
  const found = await suiteSteps(folder);
  if (project === ".") return found.filter((step) => !step.folder);
  const script = (await readPackage(folder))?.scripts.test;
  return found.length === 0 && script ? [{ name: "test", script: "test", isSuite: true }] : found;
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
  projectSteps,
  suiteSteps
};
