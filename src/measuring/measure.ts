// The one way in which the CLI, the guard, the hook, the action and the probes measure a project.
import { hasBuild, metricsOf, REST, runsTests, type Plan } from '../engine/model/plan.js';
import type { FailedBuild } from './build.js';
import { noteFiles } from './fresh-reports.js';
import type { MeasureOptions } from './options.js';
import { combine, type PlanRun, type StepRun } from './plan-run.js';
import { projectPaths } from './projects.js';
import { findIn, readExisting, withResults } from './read.js';
import type { StepContext } from './run-step.js';
import type { Site } from './site.js';

/** Failing tests, a crash, a timeout and an unreadable report are results. What cannot start is refused. */
export async function measure(site: Site, plan: Plan, options: MeasureOptions = {}): Promise<PlanRun> {
  // A scratch copy also holds today's ignored files, whose lint reports say nothing of its revision.
  const search = { site, cwd: site.dir, globs: plan.reports, projects: plan.projects };
  const isOld = site.scratch
    ? noteFiles((await findIn(search, { tests: [], coverage: [] })).lint)
    : undefined;
  const afterBuild = options.aroundBuild?.();
  const failedBuilds =
    hasBuild(plan) && !options.isBuilt
      ? await (await import('./build.js')).runBuilds(site, plan, options)
      : [];
  afterBuild?.();
  const runs = await runSteps({ site, plan, options }, failedBuilds);
  const existing = await readExisting(site, plan, { folders: options.readFrom, isOld });
  const {
    values: metrics,
    unchecked,
    notANumber,
  } = metricsOf(plan).length > 0
    ? await (await import('./run-metric.js')).runMetrics(site, plan, options, failedBuilds)
    : { values: {}, unchecked: [] };
  const projects = plan.projects && projectPaths(site, Object.keys(plan.projects));
  return combine(runs, { ...withResults(existing, { unchecked }), projects, metrics, notANumber });
}

async function runSteps(context: StepContext, failedBuilds: FailedBuild[]): Promise<StepRun[]> {
  const { plan, options } = context;
  const runs: StepRun[] = [];
  for (const step of plan.steps) {
    if (step.role === 'fallback' && runs.some((run) => run.step.role !== 'fallback' && run.results.tests))
      continue;
    const { runStep, afterFailedBuild } = await import('./run-step.js');
    const build = failedBuilds.find(({ project }) => project === REST || project === step.project);
    const run =
      build && runsTests(step) ? afterFailedBuild(step, build, context.site) : await runStep(step, context);
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && runsTests(step) && run.outcome === 'fail') break;
  }
  return runs;
}
