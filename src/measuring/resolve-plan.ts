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

export type PlanConfig = Pick<Config, 'run' | 'checks' | 'metrics' | 'tests' | 'coverage' | 'lint'>;

/** Refuses a request to run tests where there are none to be found. */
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

  const metrics = { ...config.metrics, ...request.metrics };
  const suite: Step | undefined = request.run
    ? { name: 'test', command: request.run, folder, isSuite: true }
    : await suiteOf(dir, config);
  if (purpose === 'guard')
    return { steps: await guardSteps(dir, config, suite), reports, metrics, keepExitCode: true };
  if (suite) return { steps: [suite], reports, metrics };
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test or go test project in ${dir}. ` +
      'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.',
  );
}

async function suiteOf(dir: string, { run }: PlanConfig): Promise<Step | undefined> {
  if (run) return { name: 'test', command: run, isSuite: true };
  const { detectRunner } = await import('./runners/detect.js');
  const runner = await detectRunner(dir);
  return runner ? { name: 'test', runner: runner.id, isSuite: true } : undefined;
}

async function guardSteps(dir: string, { checks }: PlanConfig, suite: Step | undefined): Promise<Step[]> {
  if (checks) {
    return Object.entries(checks).map(([name, command]) => ({
      name,
      command,
      isCheck: true,
      isSuite: name === 'test',
    }));
  }
  const { readPackage } = await import('./runners/javascript/package.js');
  const project = await readPackage(dir);
  const typecheck: Step = { name: 'typecheck', script: 'typecheck', isCheck: true };
  const script: Step = { name: 'test', script: 'test', isCheck: true, isSuite: true };
  if (project?.scripts.test || !suite) return [typecheck, script];
  return [...(project ? [typecheck] : []), { ...suite, isCheck: true }];
}
