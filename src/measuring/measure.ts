// The one way in which the CLI, the guard, the hook, the action and the probes measure a project.
import { supervisionOf, type MeasureOptions } from './options.js';
import type { Plan } from './plan.js';
import { readExisting, withNotices } from './read.js';
import type { FolderSite, Site } from './site.js';
import { combine, type Measured, type Rest, type StepRun } from './step-run.js';

/** Failing tests, a crash, a timeout and an unreadable report are results. What cannot start is refused. */
export async function measure(site: Site, plan: Plan, options: MeasureOptions = {}): Promise<Measured> {
  if (site.revision === undefined && !site.overlay) return measureFolder(site, plan, options);
  const { withCopy } = await import('./scratch/copy.js');
  return withCopy(site, (copy) => measureFolder(copy, plan, options), { setup: plan.setup, ...options });
}

async function measureFolder(site: FolderSite, plan: Plan, options: MeasureOptions): Promise<Measured> {
  const runs = await runSteps(site, plan, options);
  // Steps read their own reports. Lint reports may be a step's work or an earlier command's, and are read last.
  const reports = plan.steps.length > 0 ? { tests: [], coverage: [], lint: plan.reports.lint } : plan.reports;
  const existing = await readExisting(site, { ...plan, reports }, options.readFrom);
  const rest: Rest = withNotices(existing, site.notices ?? []);

  for (const [name, source] of Object.entries(plan.metrics ?? {})) {
    const run =
      typeof source === 'number'
        ? { value: source }
        : await (await import('./run-metric.js')).runMetric(name, source, supervisionOf(site, options));
    if ('value' in run) rest.metrics = { ...rest.metrics, [name]: run.value };
    else {
      (rest.results.unchecked ??= []).push(run.unchecked);
      rest.notANumber ??= run.refusal;
    }
  }
  return combine(runs, rest);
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
