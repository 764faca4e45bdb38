// What to run and what to read. It is plain JSON, so that it can be kept from where the work began.
import type { RunnerId } from './runners/runner.js';

/** A script of package.json, the test runner of a folder, or a line for the shell. */
export type Action = { script: string } | { runner: RunnerId } | { command: string };

export type Step = Action & {
  /** Unique in its plan. */
  name: string;
  /** Where it runs, from the project's folder. */
  folder?: string;
  /** Whether it passes is recorded under its name. */
  isCheck?: boolean;
  /** It runs the project's tests. */
  isSuite?: boolean;
};

/** Paths or globs. Tests and coverage that are left out are looked for in the usual places; lint never is. */
export interface ReportGlobs {
  tests?: string[];
  coverage?: string[];
  lint?: string[];
}

export interface Plan {
  /** In the order in which they run. With none, reports that are already there are read. */
  steps: Step[];
  /** From the project's folder. */
  reports: ReportGlobs;
  /** Where the tests ran whose reports are only read, from the project's folder. */
  ranIn?: string;
  /** By name: the command that prints a metric, or its value. */
  metrics?: Record<string, string | number>;
  /** Adds no coverage to a package.json script, so that its exit code is the one that a person gets. */
  keepExitCode?: boolean;
  /** Leaves out the linters that a test script also calls. */
  testsOnly?: boolean;
}

/** The plan with only these steps, as for running them again. */
export function onlySteps(plan: Plan, names: string[]): Plan {
  const steps = plan.steps.filter(({ name }) => names.includes(name));
  return { ...plan, steps, reports: { ...plan.reports, lint: undefined }, metrics: undefined };
}

/** The plan without its checks, lint and metrics. */
export function onlyTests(plan: Plan): Plan {
  const steps = plan.steps.filter(({ isSuite }) => isSuite).map((step) => ({ ...step, isCheck: false }));
  return { ...onlySteps(plan, []), steps, testsOnly: true };
}
