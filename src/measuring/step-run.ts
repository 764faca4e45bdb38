// What one step gave, and how the steps of a plan add up.
import type { CheckOutcome } from '../engine/checkpoint.js';
import type { Measurement } from '../engine/measurement.js';
import type { Results } from '../engine/results.js';
import type { Ending } from './launch.js';
import type { Step } from './plan.js';

export interface Reading {
  /** Reports in a temporary folder, which `sources` may name, are already deleted. */
  results: Results;
  /** Why a report that is there could not be read. `results` is then empty. */
  unreadable?: string;
}

export interface StepRun extends Ending, Reading {
  step: Step;
  /** `skip` where its script or runner is not there, or it had no test to run. */
  outcome: CheckOutcome;
  /** As a person knows it. `null` for a step that was skipped or could not start. */
  command: string | null;
}

/** A measurement, and how it came about. */
export interface Measured extends Measurement, Pick<Reading, 'unreadable'> {
  runs: StepRun[];
  /** A step that runs the tests was stopped, so they were not measured. */
  timedOut: boolean;
}

export function noResults(...notices: string[]): Results {
  return { tests: null, coverage: null, sources: [], notices };
}

/** Adds up steps, and what was read apart from any step. */
export function combine(runs: StepRun[], ...others: Reading[]): Measured {
  const readings = [...runs, ...others];
  const all = readings.map(({ results }) => results);
  const checks = runs.filter(({ step }) => step.isCheck);
  const suites = runs.filter(({ step }) => step.isSuite);
  const exitCodes = suites.flatMap(({ exitCode }) => exitCode ?? []);
  return {
    tests: all.some(({ tests }) => tests) ? all.flatMap(({ tests }) => tests ?? []) : null,
    coverage: all.find(({ coverage }) => coverage)?.coverage ?? null,
    lint: all.some(({ lint }) => lint) ? all.flatMap(({ lint }) => lint ?? []) : undefined,
    sources: all.flatMap(({ sources }) => sources),
    notices: [...new Set(all.flatMap(({ notices }) => notices))],
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
    checks:
      checks.length > 0
        ? Object.fromEntries(checks.map(({ step, outcome }) => [step.name, outcome]))
        : undefined,
    exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0],
    unreadable: readings.find(({ unreadable }) => unreadable)?.unreadable,
    timedOut: suites.some(({ timedOut }) => timedOut),
    runs,
  };
}

/** The measurement with some of its steps' runs replaced, as after running them again. */
export function withRuns(measured: Measured, again: StepRun[]): Measured {
  const runs = measured.runs.map((run) => again.find(({ step }) => step.name === run.step.name) ?? run);
  const { tests, coverage, checks, exitCode, timedOut } = combine(runs);
  return { ...measured, tests, coverage, checks, exitCode, timedOut, runs };
}
