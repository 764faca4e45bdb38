// What one step gave, and how the steps of a plan add up.
import type { Session } from '../ecosystems/runner.js';
import type { CheckOutcome } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import { isCheck, REST, runsTests, type Step } from '../engine/model/plan.js';
import type { Reach } from '../engine/model/reach.js';
import type { Results } from '../engine/model/results.js';
import type { Ending } from '../processes/launch.js';
import { joinResults, noResults } from './join-results.js';
import type { ReportsRead } from './read.js';
import { splitResults } from './split-results.js';

export interface StepRun extends Ending, ReportsRead {
  step: Step;
  /** `skip` where its script or runner is not there, or it had no test to run. */
  outcome: CheckOutcome;
  /** As a person knows it. `null` for a step that was skipped or could not start. */
  command: string | null;
  can?: Session['can'];
  reach?: Reach[];
  /** Its tests did not run, and the rest of this tells of the build. */
  isBuildFailure?: boolean;
}

/** What was measured apart from any step: reports that were there, and metrics. */
export interface OutsideSteps extends ReportsRead {
  /** By project. */
  metrics?: MetricValues;
  /** In a monorepo, each project's path from the root, by its folder. */
  projects?: Record<string, string>;
  /** Names a metric whose command printed something else. It is among the `unchecked`, too. */
  notANumber?: string;
}

/** A measurement, and how it came about. */
export interface PlanRun extends Measurement, Pick<ReportsRead, 'unreadable'> {
  runs: StepRun[];
  rest: OutsideSteps;
}

/** By project, and then by name. */
export type MetricValues = Record<string, Record<string, number>>;

export function combine(runs: StepRun[], rest: OutsideSteps): PlanRun {
  const readings = [...runs, rest];
  return {
    ...joinResults(readings.map(({ results }) => results)),
    ...endingsOf(runs),
    reach: runs.flatMap(({ reach = [] }) => reach),
    metrics: rest.metrics?.[REST],
    projects: rest.projects && projectsOf(runs, rest, rest.projects),
    unreadable: readings.find(({ unreadable }) => unreadable)?.unreadable,

    runs,
    rest,
  };
}

function endingsOf(runs: StepRun[]): Pick<Measurement, 'checks' | 'exitCode'> {
  const checks = runs
    .filter(({ step }) => isCheck(step))
    .map(({ step, outcome }) => [step.name, outcome] as const);
  const exitCodes = runs.flatMap(({ step, exitCode }) => (runsTests(step) ? (exitCode ?? []) : []));
  return {
    checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
    exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0],
  };
}

function projectsOf(
  runs: StepRun[],
  rest: OutsideSteps,
  paths: Record<string, string>,
): Record<string, Measurement> {
  const runsOf = (folder: string): StepRun[] => runs.filter(({ step }) => (step.project ?? REST) === folder);
  const ofRoot = [...runs.filter(({ step }) => step.project === undefined), rest];
  const sharesOf = (folder: string): Results[] =>
    ofRoot.map(({ results, shares = { [REST]: results } }) => shares[folder] ?? noResults());
  const split = splitResults(joinResults(sharesOf(REST)), paths);
  // The root's command also fails for a project's test, which says nothing of the root's own.
  const isExplained = ofRoot.some(({ results }) =>
    results.tests?.some(({ outcome }) => outcome === 'failed'),
  );

  return Object.fromEntries(
    [...split].map(([folder, fromRoot]) => {
      const isRoot = folder === REST;
      // What the root's own tests cover of a project is not the root's to count.
      const own = runs
        .filter(({ step }) => step.project === folder)
        .map(({ results }) =>
          isRoot && !(REST in paths) ? (splitResults(results, paths).get(REST) ?? results) : results,
        );
      const results = joinResults([...own, ...(isRoot ? [] : sharesOf(folder)), fromRoot]);
      const { checks, exitCode } = endingsOf(runsOf(folder));
      const tellsOfOthers = isRoot && own.length === 0 && (isExplained || (exitCode === 0 && !results.tests));
      return [
        folder,
        {
          ...results,
          checks,
          exitCode: tellsOfOthers ? undefined : exitCode,
          metrics: rest.metrics?.[folder],
        },
      ];
    }),
  );
}

/** The measurement with some steps' runs replaced or added, as after running them again. */
export function withRuns({ runs, rest }: PlanRun, others: StepRun[]): PlanRun {
  return combine([...new Map([...runs, ...others].map((run) => [run.step.name, run])).values()], rest);
}
