import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/measuring/resolve-plan.ts
async function resolvePlan({ dir }, config, request = {}) {
  const { purpose = "test", from = dir } = request;
  const named = rebased(request, from, dir);
  const reports = {
    tests: named.tests ?? config.tests,
    coverage: named.coverage ?? config.coverage,
    lint: named.lint ?? config.lint
  };
  const folder = pathBetween(dir, from) || void 0;
  if (purpose === "read") return { steps: [], reports, ranIn: folder, metrics: request.metrics };
  const metrics = { ...config.metrics, ...request.metrics };
  const suite = request.run ? { name: "test", command: request.run, folder, isSuite: true } : await suiteOf(dir, config);
  if (purpose === "guard")
    return { steps: await guardSteps(dir, config, suite), reports, metrics, keepExitCode: true };
  if (suite) return { steps: [suite], reports, metrics };
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test or go test project in ${dir}. Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.`
  );
}
async function suiteOf(dir, { run }) {
  if (run) return { name: "test", command: run, isSuite: true };
  const { detectRunner } = await import("./detect-6DFPC3NE.js");
  const runner = await detectRunner(dir);
  return runner ? { name: "test", runner: runner.id, isSuite: true } : void 0;
}
async function guardSteps(dir, { checks }, suite) {
  if (checks) {
    return Object.entries(checks).map(([name, command]) => ({
      name,
      command,
      isCheck: true,
      isSuite: name === "test"
    }));
  }
  const { readPackage } = await import("./package-DNLQO3IE.js");
  const project = await readPackage(dir);
  const typecheck = { name: "typecheck", script: "typecheck", isCheck: true };
  const script = { name: "test", script: "test", isCheck: true, isSuite: true };
  if (project?.scripts.test || !suite) return [typecheck, script];
  return [...project ? [typecheck] : [], { ...suite, isCheck: true }];
}

export {
  resolvePlan
};
