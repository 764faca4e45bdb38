// What to run and what to read.

/** The project of all that belongs to no other. */
export const REST = '.';

export type Action =
  /** The test runner of a folder. */
  | { kind: 'runner'; runner: string }
  /** A script of the folder's manifest. The rest of one is what it does not hand over to packages with their own steps. */
  | { kind: 'script' | 'rest-of-script'; script: string }
  /** A line for the shell. A `command` runs as it is written; in a `check-command` a runner may be recognised. */
  | { kind: 'command' | 'check-command'; command: string };

/**
 * Whether a check passes is recorded under its name. A `test-check` is a check that runs the tests. A `fallback` runs
 * them only if the steps before it reported none.
 */
export type Role = 'tests' | 'check' | 'test-check' | 'fallback';

export type Step = Action & {
  /** Unique in its plan. */
  name: string;
  role: Role;
  /** Where it runs, from the project's folder. */
  folder?: string;
  /** The project of a monorepo that it belongs to. */
  project?: string;
};

export function runsTests({ role }: Step): boolean {
  return role !== 'check';
}

export function isCheck({ role }: Step): boolean {
  return role === 'check' || role === 'test-check';
}

/** Paths or globs. Tests and coverage that are left out are looked for in the usual places; lint never is. */
export interface ReportGlobs {
  tests?: string[];
  coverage?: string[];
  lint?: string[];
}

/** By name: the command that prints a metric, or its value. */
export type Metrics = Record<string, string | number>;

export interface Plan {
  /** In the order in which they run. With none, reports that are already there are read. */
  steps: Step[];
  /** From the project's folder. */
  reports: ReportGlobs;
  /** Where the tests ran whose reports are only read, from the project's folder. */
  ranIn?: string;
  metrics?: Metrics;
  /** A monorepo's projects, by their folders. Their globs start there, and their metrics' commands run there. */
  projects?: Record<string, ReportGlobs & Pick<Plan, 'metrics' | 'build'>>;
  /** Runs before the steps and the metrics. */
  build?: string;
  /** Installs another revision's dependencies in a scratch copy. */
  setup?: string;
  /** What tests in a scratch copy may do besides the usual. */
  sandbox?: { network?: boolean; write?: string[] };
  /** Adds no coverage to a package.json script, so that its exit code is the one that a person gets. */
  keepExitCode?: boolean;
  /** Leaves out the linters that a test script also calls. */
  testsOnly?: boolean;
}

/** What the root and each project build and count, by their folders. */
export function partsOf(plan: Plan): [string, Pick<Plan, 'metrics' | 'build'>][] {
  return [[REST, plan], ...Object.entries(plan.projects ?? {})];
}

export function hasBuild(plan: Plan): boolean {
  return partsOf(plan).some(([, { build }]) => build);
}

export function metricsOf(plan: Plan): { folder: string; name: string; source: string | number }[] {
  return partsOf(plan).flatMap(([folder, { metrics = {} }]) =>
    Object.entries(metrics).map(([name, source]) => ({ folder, name, source })),
  );
}

export function hasMetricCommands(plan: Plan): boolean {
  return metricsOf(plan).some(({ source }) => typeof source === 'string');
}

/** Whether a step is that of one package among several. A command has a folder also where it was typed. */
export function isOfPackage(step: Step): boolean {
  return step.project !== undefined || (step.folder !== undefined && !('command' in step));
}

/** The plan with only these steps, as for running them again. */
export function onlySteps(plan: Plan, names: string[]): Plan {
  const steps = plan.steps.filter(({ name }) => names.includes(name));
  // With no step left, old reports would be read in their place.
  const narrowed = ({ tests, coverage }: ReportGlobs): ReportGlobs =>
    steps.length > 0 ? { tests, coverage } : { tests: [], coverage: [] };
  const projects =
    plan.projects &&
    Object.entries(plan.projects).map(
      ([folder, own]) => [folder, { ...narrowed(own), build: own.build }] as const,
    );
  return {
    ...plan,
    steps,
    reports: narrowed(plan.reports),
    metrics: undefined,
    projects: projects && Object.fromEntries(projects),
  };
}

/** The plan without its checks, lint and metrics. */
export function onlyTests(plan: Plan): Plan {
  const fallbacks = plan.steps.filter(({ role }) => role === 'fallback');
  const suites = fallbacks.length > 0 ? fallbacks : plan.steps.filter(runsTests);
  return {
    ...onlySteps(
      plan,
      suites.map(({ name }) => name),
    ),
    testsOnly: true,
  };
}
