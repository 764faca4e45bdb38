// Flags, configuration and detection, resolved into a plan for one folder.
import { join } from 'node:path';
import { causeOf, Refusal } from '../base/refusal.js';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import type { Config } from '../config/parse.js';
import type { ProjectPlace } from '../ecosystems/ecosystem.js';
import {
  isOfPackage,
  REST,
  runsTests,
  type Plan,
  type ReportGlobs,
  type Step,
} from '../engine/model/plan.js';
import { rebased } from './globs.js';
import { foldersWithFiles, projectFolders } from './projects.js';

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
  /** Where `run` and the globs were given, from the project's folder. */
  from?: string;
  /** The steps from when the work began. They stay while their folders do, and only new packages add any. */
  startingSteps?: Step[];
}

export type Commands = Pick<
  Config,
  'run' | 'build' | 'setup' | 'sandbox' | 'projects' | 'checks' | 'metrics' | 'tests' | 'coverage' | 'lint'
>;

export class NothingToMeasure extends Refusal {}

/** `commandsIn` gives a project's own, by its folder. */
export async function resolvePlan(
  site: ProjectPlace,
  config: Commands,
  request: PlanRequest = {},
  commandsIn: (folder: string) => Promise<Commands> = (folder) =>
    loadConfig(join(site.dir, folder, CONFIG_FILE)),
): Promise<Plan> {
  const { dir } = site;
  const { purpose = 'test', from = '', projects: listed = config.projects } = request;
  const onlyReads = purpose === 'read';
  // The work may have broken a manifest. The steps that it began with then run, and fail.
  const orNothing = (error: unknown): undefined => {
    if (!request.startingSteps || !causeOf(error)) throw error;
  };
  let configs = await projectConfigs(dir, listed, commandsIn).catch(orNothing);
  let steps = onlyReads
    ? []
    : ((await stepsOf(site, { ...config, configs }, request).catch(orNothing)) ?? []);
  if (request.startingSteps) {
    steps = await withStartingSteps(dir, steps, request.startingSteps);
    if (listed?.length) configs ??= new Map();
    for (const { project } of steps)
      if (project && project !== REST && !configs?.has(project))
        configs?.set(project, await commandsIn(project));
  }
  const named = rebased(request, join(dir, from), dir);
  // Where no tests run, any report of theirs that was not asked for is an old one.
  const asked = steps.length === 0 && !onlyReads ? { ...named, tests: [], coverage: [] } : named;
  const commandsOf = ({ metrics, build }: Commands): Pick<Plan, 'metrics' | 'build'> =>
    onlyReads ? {} : { metrics, build };
  const reports = firstGlobs(asked, config);
  const metrics = { ...commandsOf(config).metrics, ...request.metrics };
  if (purpose === 'test' && [...steps, ...(reports.lint ?? []), ...Object.keys(metrics)].length === 0) {
    const { RUNNER_NAMES } = await import('../ecosystems/detect.js');
    const advice = await (await import('./advice.js')).setupAdvice(dir);
    throw new NothingToMeasure(
      `Found no ${RUNNER_NAMES.join(', ').replace(/, (?=[^,]*$)/, ' or ')} project in ${dir}. ` +
        (advice ??
          'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.'),
    );
  }
  const projects = [...(configs ?? [])].map(
    ([folder, own]) => [folder, { ...firstGlobs(asked, own, config), ...commandsOf(own) }] as const,
  );
  return {
    steps,
    reports,
    ranIn: (onlyReads && from) || undefined,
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
  site: ProjectPlace,
  { run, checks, configs }: Commands & { configs?: Map<string, Commands> },
  request: PlanRequest,
): Promise<Step[]> {
  const { checkSteps, checksAndTests, commandStep, projectSteps, testSteps, usualChecks } =
    await import('./find-steps.js');
  const { dir } = site;
  const command = request.run ?? run;
  const found = command
    ? [commandStep(command, (request.run && request.from) || undefined)]
    : await (configs ? projectSteps(site, configs) : testSteps(dir));
  if (request.purpose === 'guard') return checks ? checkSteps(dir, checks, found) : usualChecks(dir, found);
  return checks ? checksAndTests(dir, checks, found) : found;
}

async function withStartingSteps(dir: string, found: Step[], starting: Step[]): Promise<Step[]> {
  const placeOf = (step: Step): string => `${step.folder ?? ''} ${String(runsTests(step))}`;
  const [places, startingPlaces] = [new Set(found.map(placeOf)), new Set(starting.map(placeOf))];
  const added = found.filter((step) => !startingPlaces.has(placeOf(step)));
  const lost = starting.flatMap((step) => (places.has(placeOf(step)) ? [] : (step.folder ?? [])));
  const stillThere = new Set(lost.length > 0 ? await foldersWithFiles(dir, lost) : []);
  // A single project that has become a workspace leaves its tests to the packages.
  const isSplitUp = !starting.some(isOfPackage) && added.some(isOfPackage);
  const stays = (step: Step): boolean =>
    places.has(placeOf(step)) ||
    (step.folder ? stillThere.has(step.folder) : !(isSplitUp && runsTests(step)));
  return [...starting.filter(stays), ...added];
}

/** Of each kind, the globs of the first that names any. */
function firstGlobs(...all: ReportGlobs[]): ReportGlobs {
  const first = (kind: keyof ReportGlobs): string[] | undefined => all.find((globs) => globs[kind])?.[kind];
  return { tests: first('tests'), coverage: first('coverage'), lint: first('lint') };
}

/** By each project's folder. The root's commands are the plan's already. */
async function projectConfigs(
  dir: string,
  projects: string[] | undefined,
  commandsIn: (folder: string) => Promise<Commands>,
): Promise<Map<string, Commands> | undefined> {
  if (!projects?.length) return undefined;
  const configs = new Map<string, Commands>();
  for (const folder of await projectFolders(dir, projects))
    configs.set(folder, folder === REST ? {} : await commandsIn(folder));
  if (configs.size > 0) return configs;
  throw new NothingToMeasure(
    `"projects" is ${projects.join(', ')}, which names no folder in ${dir}. Give folders or globs, or auto at the root of a workspace.`,
  );
}
