import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/measuring/plan.ts
function onlySteps(plan, names) {
  const steps = plan.steps.filter(({ name }) => names.includes(name));
  return { ...plan, steps, reports: { ...plan.reports, lint: void 0 }, metrics: void 0 };
}
function onlyTests(plan) {
  const steps = plan.steps.filter(({ isSuite }) => isSuite).map((step) => ({ ...step, isCheck: false }));
  return { ...onlySteps(plan, []), steps, testsOnly: true };
}

export {
  onlySteps,
  onlyTests
};
