// The one way in which the CLI, the guard, the hook, the action and the probes measure a project.
import { join } from 'node:path';
import { REST } from '../engine/projects.js';
import { noteFiles } from './fresh-reports.js';
import { supervisionOf, type MeasureOptions } from './options.js';
import type { Plan } from './plan.js';
import { projectPaths } from './projects.js';
import { findIn, readExisting, withResults } from './read.js';
import type { StepContext } from './run-step.js';
import type { FolderSite, Site } from './site.js';
import { combine, type Measured, type Rest, type StepRun } from './step-run.js';

/** Failing tests, a crash, a timeout and an unreadable report are results. What cannot start is refused. */
export async function measure(site: Site, plan: Plan, options: MeasureOptions = {}): Promise<Measured> {
  if (site.revision === undefined && !site.overlay) return measureFolder(site, plan, options);
  const { withCopy } = await import('./scratch/copy.js');
  return withCopy(site, (copy) => measureFolder(copy, plan, options), { setup: plan.setup, ...options });
}

async function measureFolder(site: FolderSite, plan: Plan, options: MeasureOptions): Promise<Measured> {
  // A scratch copy also holds today's ignored files, whose lint reports say nothing of its revision.
  const search = { site, cwd: site.dir, globs: plan.reports, projects: plan.projects };
  const isOld = site.original
    ? noteFiles((await findIn(search, { tests: [], coverage: [] })).lint)
    : undefined;
  const runs = await runSteps(site, plan, options);
  const existing = withResults(await readExisting(site, plan, { folders: options.readFrom, isOld }), {
    notices: site.notices ?? [],
  });
  const projects = plan.projects && projectPaths(site, Object.keys(plan.projects));
  return combine(runs, await withMetrics({ ...existing, projects }, { site, plan, options }));
}

async function withMetrics(start: Rest, { site, plan, options }: StepContext): Promise<Rest> {
  let rest = start;
  for (const [folder, { metrics = {} }] of [[REST, plan] as const, ...Object.entries(plan.projects ?? {})]) {
    const supervision = { ...supervisionOf(site, options), cwd: join(site.dir, folder) };
    for (const [name, source] of Object.entries(metrics)) {
      const run =
        typeof source === 'number'
          ? { value: source }
          : await (await import('./run-metric.js')).runMetric(name, source, supervision);
      if ('value' in run)
        rest.metrics = { ...rest.metrics, [folder]: { ...rest.metrics?.[folder], [name]: run.value } };
      else
        rest = {
          ...rest,
          ...withResults(rest, { unchecked: [run.unchecked] }),
          notANumber: rest.notANumber ?? run.refusal,
        };
    }
  }
  return rest;
}

async function runSteps(site: FolderSite, plan: Plan, options: MeasureOptions): Promise<StepRun[]> {
  const runs: StepRun[] = [];
  for (const step of plan.steps) {
    if (step.isFallback && runs.some((run) => !run.step.isFallback && run.results.tests)) continue;
    const { runStep } = await import('./run-step.js');
    const run = await runStep(step, { site, plan, options });
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && step.isSuite && run.outcome === 'fail') break;
  }
  return runs;
}
