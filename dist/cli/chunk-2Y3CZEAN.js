import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  combine,
  noResults,
  readExisting
} from "./chunk-Z7DN5PLS.js";

// src/measuring/measure.ts
async function measure(site, plan, options = {}) {
  if (site.revision === void 0 && !site.overlay) return measureFolder(site, plan, options);
  const { withCopy } = await import("./copy-USJMR3S5.js");
  return withCopy(site, (copy) => measureFolder(copy, plan, options), options);
}
async function measureFolder(site, plan, options) {
  if (plan.steps.length === 0) return combine([], await readExisting(site, plan, options.readFrom));
  const { runStep } = await import("./run-step-QGUXHDTF.js");
  const runs = [];
  for (const step of plan.steps) {
    const run = await runStep(step, { site, plan, options });
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && step.isSuite && run.outcome === "fail") break;
  }
  return combine(runs, { results: noResults(...site.notices ?? []) });
}

export {
  measure
};
