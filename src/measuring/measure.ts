// The one way in which the CLI, the guard, the hook, the action and the probes measure a project.
import type { MeasureOptions } from './options.js';
import type { Plan } from './plan.js';
import { readExisting } from './read.js';
import type { FolderSite, Site } from './site.js';
import { combine, noResults, type Measured, type StepRun } from './step-run.js';

/** Failing tests, a crash, a timeout and an unreadable report are results. What cannot start is refused. */
export async function measure(site: Site, plan: Plan, options: MeasureOptions = {}): Promise<Measured> {
  if (site.revision === undefined && !site.overlay) return measureFolder(site, plan, options);
  const { withCopy } = await import('./scratch/copy.js');
  return withCopy(site, (copy) => measureFolder(copy, plan, options), options);
}

async function measureFolder(site: FolderSite, plan: Plan, options: MeasureOptions): Promise<Measured> {
  if (plan.steps.length === 0) return combine([], await readExisting(site, plan, options.readFrom));
  const { runStep } = await import('./run-step.js');
  const runs: StepRun[] = [];
  for (const step of plan.steps) {
    const run = await runStep(step, { site, plan, options });
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && step.isSuite && run.outcome === 'fail') break;
  }
  return combine(runs, { results: noResults(...(site.notices ?? [])) });
}
