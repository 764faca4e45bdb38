// Flags, configuration and detection, resolved once into a plan.
import { join } from 'node:path';
import { pathBetween } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import type { Config } from '../config/parse.js';
import { rebased } from './globs.js';
import type { Plan, ReportGlobs, Step } from './plan.js';
import type { Site } from './site.js';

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
  'run' | 'build' | 'setup' | 'sandbox' | 'projects' | 'checks' | 'metrics' | 'tests' | 'coverage' | 'lint'
>;

/** Refuses a request to run tests where there is nothing at all to measure. */
export async function resolvePlan(
  { dir }: Pick<Site, 'dir'>,
  config: PlanConfig,
  request: PlanRequest = {},
): Promise<Plan> {
  const { purpose = 'test', from = dir } = request;
  const configs = await projectConfigs(dir, request.projects ?? config.projects, request.configOf);
  const onlyReads = purpose === 'read';
  const steps = onlyReads ? [] : await stepsOf(dir, { ...config, configs }, request);

  const named = rebased(request, from, dir);
  // Where no tests run, any report of theirs that was not asked for is an old one.
  const asked = steps.length === 0 && !onlyReads ? { ...named, tests: [], coverage: [] } : named;
  const commandsOf = ({ metrics, build }: PlanConfig): Pick<Plan, 'metrics' | 'build'> =>
    onlyReads ? {} : { metrics, build };
  const reports = firstGlobs(asked, config);
  const metrics = { ...commandsOf(config).metrics, ...request.metrics };
  if (purpose === 'test' && [...steps, ...(reports.lint ?? []), ...Object.keys(metrics)].length === 0) {
    throw new Refusal(
      `Found no pytest, Vitest, Jest, node --test, Go or Cargo project in ${dir}. ` +
        'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.',
    );
  }
  const projects = [...(configs ?? [])].map(
    ([folder, own]) => [folder, { ...firstGlobs(asked, own, config), ...commandsOf(own) }] as const,
  );
  return {
    steps,
    reports,
    ranIn: (onlyReads && pathBetween(dir, from)) || undefined,
    metrics,
    projects: configs && Object.fromEntries(projects),
    build: commandsOf(config).build,
    setup: config.setup,
    sandbox: config.sandbox,
    keepExitCode: purpose === 'guard' || undefined,
  };
}

/** Detection is loaded only here, so that a run which only reads starts quickly. */
async function stepsOf(
  dir: string,
  { run, checks, configs }: PlanConfig & { configs?: Map<string, PlanConfig> },
  request: PlanRequest,
): Promise<Step[]> {
  const { projectSteps, suiteSteps } = await import('./suite-steps.js');
  const { checkSteps, checksAndTests, usualChecks } = await import('./check-steps.js');
  const command = request.run ?? run;
  const folder = (request.run && pathBetween(dir, request.from ?? dir)) || undefined;
  const found: Step[] = command
    ? [{ name: 'test', command, folder, isSuite: true }]
    : await (configs ? projectSteps(dir, configs) : suiteSteps(dir));
  if (request.purpose === 'guard') return checks ? checkSteps(dir, checks, found) : usualChecks(dir, found);
  return checks ? checksAndTests(dir, checks, found) : found;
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
