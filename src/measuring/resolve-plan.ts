// Flags, configuration and detection, resolved once into a plan.
import { join } from 'node:path';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import type { Config } from '../config/parse.js';
import { Refusal } from '../engine/refusal.js';
import { pathBetween, rebased } from './globs.js';
import type { Metrics, Plan, ReportGlobs, Step } from './plan.js';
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
  projects?: string[];
  /** Gives a project's configuration, by its absolute folder, in place of the file that is there. */
  configOf?: (folder: string) => Promise<PlanConfig | undefined>;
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
  const folder = pathBetween(dir, from) || undefined;
  const configs = await projectConfigs(dir, request.projects ?? config.projects, request.configOf);
  const plan = (steps: Step[]): Plan => {
    // Where no tests run, any report of theirs that was not asked for is an old one.
    const asked = steps.length === 0 && purpose !== 'read' ? { ...named, tests: [], coverage: [] } : named;
    const metricsOf = (own: PlanConfig): Metrics | undefined =>
      purpose === 'read' ? undefined : own.metrics;
    const projects = [...(configs ?? [])].map(
      ([name, own]) => [name, { ...firstGlobs(asked, own, config), metrics: metricsOf(own) }] as const,
    );
    return {
      steps,
      reports: firstGlobs(asked, config),
      metrics: { ...metricsOf(config), ...request.metrics },
      projects: configs && Object.fromEntries(projects),
      setup: config.setup,
    };
  };
  if (purpose === 'read') return { ...plan([]), ranIn: folder };

  const { checks } = config;
  const run = request.run ?? config.run;
  const found: Step[] = run
    ? [{ name: 'test', command: run, folder: request.run && folder, isSuite: true }]
    : await import('./suite-steps.js').then(({ projectSteps, suiteSteps }) =>
        configs ? projectSteps(dir, configs) : suiteSteps(dir),
      );
  if (purpose === 'guard') {
    const { checkSteps, usualChecks } = await import('./check-steps.js');
    return {
      ...plan(await (checks ? checkSteps(dir, checks, found) : usualChecks(dir, found))),
      keepExitCode: true,
    };
  }

  const result = plan(
    checks ? await (await import('./check-steps.js')).checksAndTests(dir, checks, found) : found,
  );
  if ([result.steps, result.reports.lint ?? [], Object.keys(result.metrics ?? {})].flat().length > 0)
    return result;
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test, Go or Cargo project in ${dir}. ` +
      'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.',
  );
}

/** Of each kind, the globs of the first that names any. */
function firstGlobs(...all: ReportGlobs[]): ReportGlobs {
  const first = (kind: keyof ReportGlobs): string[] | undefined => all.find((globs) => globs[kind])?.[kind];
  return { tests: first('tests'), coverage: first('coverage'), lint: first('lint') };
}

/** Each project's own configuration, by its folder. The root's is the plan's already. */
async function projectConfigs(
  dir: string,
  projects: string[] | undefined,
  configOf: PlanRequest['configOf'] = (folder) => loadConfig(join(folder, CONFIG_FILE)),
): Promise<Map<string, PlanConfig> | undefined> {
  if (!projects?.length) return undefined;
  const { projectFolders } = await import('./workspaces/members.js');
  const configs = new Map<string, PlanConfig>();
  for (const folder of await projectFolders(dir, projects))
    configs.set(folder, folder === '.' ? {} : ((await configOf(join(dir, folder))) ?? {}));
  if (configs.size > 0) return configs;
  throw new Refusal(
    `"projects" is ${projects.join(', ')}, which names no folder in ${dir}. Give folders or globs, or auto at the root of an npm, pnpm, Yarn, uv, Cargo or Go workspace.`,
  );
}
