// What one step gave, and how the steps of a plan add up.
import type { CheckOutcome } from '../engine/checkpoint.js';
import type { Measurement } from '../engine/measurement.js';
import type { Results } from '../engine/results.js';
import { joinResults } from './join-results.js';
import type { Ending } from './launch.js';
import type { Step } from './plan.js';

export { noResults } from './join-results.js';

export interface Reading {
  /** Reports in a temporary folder, which `sources` may name, are already deleted. */
  results: Results;
  /** Why a report that is there could not be read. `results` then lacks it. */
  unreadable?: string;
}

export interface StepRun extends Ending, Reading {
  step: Step;
  /** `skip` where its script or runner is not there, or it had no test to run. */
  outcome: CheckOutcome;
  /** As a person knows it. `null` for a step that was skipped or could not start. */
  command: string | null;
}

/** What was measured apart from any step: reports that were there, and metrics. */
export interface Rest extends Reading, Pick<Measurement, 'metrics'> {
  /** Names a metric whose command printed something else. It is among the `unchecked`, too. */
  notANumber?: string;
}

/** A measurement, and how it came about. */
export interface Measured extends Measurement, Pick<Reading, 'unreadable'> {
  runs: StepRun[];
  rest: Rest;
  /** A step that runs the tests was stopped, so they were not measured. */
  timedOut: boolean;
}

export function combine(runs: StepRun[], rest: Rest): Measured {
  const checks = runs.filter(({ step }) => step.isCheck);
  const suites = runs.filter(({ step }) => step.isSuite);
  const exitCodes = suites.flatMap(({ exitCode }) => exitCode ?? []);
  return {
    ...joinResults([...runs, rest].map(({ results }) => results)),
    checks:
      checks.length > 0
        ? Object.fromEntries(checks.map(({ step, outcome }) => [step.name, outcome]))
        : undefined,
    metrics: rest.metrics,
    exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0],
    unreadable: [...runs, rest].find(({ unreadable }) => unreadable)?.unreadable,
    timedOut: suites.some(({ timedOut }) => timedOut),
    runs,
    rest,
  };
}

/** The measurement with some steps' runs replaced or added, as after running them again. */
export function withRuns({ runs, rest }: Measured, others: StepRun[]): Measured {
  return combine([...new Map([...runs, ...others].map((run) => [run.step.name, run])).values()], rest);
}
