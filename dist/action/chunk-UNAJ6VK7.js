import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readPackage,
  runnerCalledBy
} from "./chunk-XCDGG37I.js";

// src/measuring/check-steps.ts
var TEST_SCRIPT = /^(npm|pnpm|yarn) (run )?test$|^bun run test$/;
async function checkSteps(dir, checks, found) {
  const steps = [];
  for (const [name, command] of Object.entries(checks)) {
    const same = found.find((step) => "command" in step && step.command === command);
    const handsOver = TEST_SCRIPT.test(command) && found.some((step) => step.project ?? (step.folder && !("command" in step)));
    if (handsOver) {
      steps.push(
        ...found.map((step) => ({ ...step, name: step.name.replace(/^test\b/, () => name), isCheck: true }))
      );
    } else {
      const isSuite = !!same || /^tests?$/.test(name) || await runnerCalledBy(command, dir) !== null;
      steps.push({ name, command, isCheck: true, isSuite, asItIs: same && true });
    }
  }
  return steps;
}
async function checksAndTests(dir, checks, found) {
  const steps = await checkSteps(dir, checks, found);
  const suites = steps.filter(({ isSuite }) => isSuite);
  if (suites.length === 0 || suites.some(({ asItIs }) => asItIs))
    return suites.length === 0 ? [...steps, ...found] : steps.filter(({ isSuite, asItIs }) => !isSuite || asItIs);
  if (found.some((step) => "command" in step && !step.folder))
    return [...steps.filter(({ isSuite }) => !isSuite), ...found];
  for (const step of suites)
    if (!("command" in step) || await runnerCalledBy(step.command, dir)) return steps;
  return [
    ...steps,
    ...found.map((step) => ({ ...step, name: `${step.name}, for its report`, isFallback: true }))
  ];
}
async function usualChecks(dir, found) {
  const project = await readPackage(dir);
  const typecheck = { name: "typecheck", script: "typecheck", isCheck: true };
  const isWorkspace = found.some(({ folder }) => folder);
  if (found.length === 0 || project?.scripts.test && !isWorkspace)
    return [typecheck, { name: "test", script: "test", isCheck: true, isSuite: true }];
  return [...project ? [typecheck] : [], ...found.map((step) => ({ ...step, isCheck: true }))];
}

export {
  checkSteps,
  checksAndTests,
  usualChecks
};
