// The one way in which the CLI, the guard, the hook, the action and the probes measure a project.
import { REST } from '../engine/verdict/projects.js';
import type { FailedBuild } from './build.js';
import { noteFiles } from './fresh-reports.js';
import type { MeasureOptions } from './options.js';
import { hasBuild, type Plan } from './plan.js';
import { projectPaths } from './projects.js';
import { findIn, readExisting, withResults } from './read.js';
import { runMetrics } from './run-metric.js';
import type { StepContext } from './run-step.js';
import type { Site } from './site.js';
import { combine, type Measured, type StepRun } from './step-run.js';

/** Failing tests, a crash, a timeout and an unreadable report are results. What cannot start is refused. */
export async function measure(site: Site, plan: Plan, options: MeasureOptions = {}): Promise<Measured> {
  // A scratch copy also holds today's ignored files, whose lint reports say nothing of its revision.
  const search = { site, cwd: site.dir, globs: plan.reports, projects: plan.projects };
  const isOld = site.scratch
    ? noteFiles((await findIn(search, { tests: [], coverage: [] })).lint)
    : undefined;
  const failedBuilds = hasBuild(plan)
    ? await (await import('./build.js')).runBuilds(site, plan, options)
    : [];
  const runs = await runSteps({ site, plan, options }, failedBuilds);
  const existing = await readExisting(site, plan, { folders: options.readFrom, isOld });
  const { values: metrics, unchecked, notANumber } = await runMetrics(site, plan, options, failedBuilds);
  const projects = plan.projects && projectPaths(site, Object.keys(plan.projects));
  return combine(runs, { ...withResults(existing, { unchecked }), projects, metrics, notANumber });
}

async function runSteps(context: StepContext, failedBuilds: FailedBuild[]): Promise<StepRun[]> {
  const { plan, options } = context;
  const runs: StepRun[] = [];
  for (const step of plan.steps) {
    if (step.isFallback && runs.some((run) => !run.step.isFallback && run.results.tests)) continue;
    const { runStep, afterFailedBuild } = await import('./run-step.js');
    const build = failedBuilds.find(({ project }) => project === REST || project === step.project);
    const run =
      build && step.isSuite ? afterFailedBuild(step, build, context.site) : await runStep(step, context);
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && step.isSuite && run.outcome === 'fail') break;
  }
  return runs;
}
