// Flags, configuration and detection, resolved once into a plan.
import type { Config } from '../config/parse.js';
import { Refusal } from '../engine/refusal.js';
import { pathBetween, rebased } from './globs.js';
import type { Plan, ReportGlobs, Step } from './plan.js';
import type { FolderSite } from './site.js';

/** What flags or inputs ask for. It outranks the configuration. */
export interface PlanRequest extends ReportGlobs {
  /**
   * `read` runs nothing. `test`, the default, runs the tests and the configured checks.
   * `guard` runs checks alone, and without configured ones takes the type check and the tests for them.
   */
  purpose?: 'read' | 'test' | 'guard';
  /** A line for the shell that runs the tests. */
  run?: string;
  metrics?: Record<string, number>;
  /** The folder that `run` and the globs were given in, if not the project's. */
  from?: string;
}

export type PlanConfig = Pick<
  Config,
  'run' | 'setup' | 'projects' | 'checks' | 'metrics' | 'tests' | 'coverage' | 'lint'
>;

/** Refuses a request to run tests where there is nothing at all to measure. */
export async function resolvePlan(
  { dir }: Pick<FolderSite, 'dir'>,
  config: PlanConfig,
  request: PlanRequest = {},
): Promise<Plan> {
  const { purpose = 'test', from = dir } = request;
  const named = rebased(request, from, dir);
  const reports = {
    tests: named.tests ?? config.tests,
    coverage: named.coverage ?? config.coverage,
    lint: named.lint ?? config.lint,
  };
  const folder = pathBetween(dir, from) || undefined;
  if (purpose === 'read') return { steps: [], reports, ranIn: folder, metrics: request.metrics };

  const { checks, projects, setup } = config;
  const metrics = { ...config.metrics, ...request.metrics };
  const run = request.run ?? config.run;
  const found: Step[] = run
    ? [{ name: 'test', command: run, folder: request.run && folder, isSuite: true }]
    : await (await import('./suite-steps.js')).suiteSteps(dir, projects);

  if (purpose === 'guard') {
    const { checkSteps, usualChecks } = await import('./check-steps.js');
    const steps = await (checks ? checkSteps(dir, checks, found) : usualChecks(dir, found));
    return {
      steps,
      reports: steps.length > 0 ? reports : unsearched(reports),
      metrics,
      setup,
      keepExitCode: true,
    };
  }
  const steps = checks ? await (await import('./check-steps.js')).checksAndTests(dir, checks, found) : found;
  if (steps.length > 0) return { steps, reports, metrics, setup };
  if (reports.lint?.length || Object.keys(metrics).length > 0)
    return { steps, reports: unsearched(reports), metrics, setup };
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test or go test project in ${dir}. ` +
      'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.',
  );
}

/** Where no tests run, any report of theirs is an old one. */
function unsearched({ lint }: ReportGlobs): ReportGlobs {
  return { tests: [], coverage: [], lint };
}
