import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/measuring/plan.ts
function onlySteps(plan, names) {
  const steps = plan.steps.filter(({ name }) => names.includes(name));
  const narrowed = ({ tests, coverage }) => steps.length > 0 ? { tests, coverage } : { tests: [], coverage: [] };
  const projects = plan.projects && Object.entries(plan.projects).map(([folder, own]) => [folder, narrowed(own)]);
  return {
    ...plan,
    steps,
    reports: narrowed(plan.reports),
    metrics: void 0,
    projects: projects && Object.fromEntries(projects)
  };
}
function onlyTests(plan) {
  const fallbacks = plan.steps.filter(({ isFallback }) => isFallback);
  const suites = fallbacks.length > 0 ? fallbacks : plan.steps.filter(({ isSuite }) => isSuite);
  return {
    ...onlySteps(
      plan,
      suites.map(({ name }) => name)
    ),
    testsOnly: true
  };
}

export {
  onlySteps,
  onlyTests
};
