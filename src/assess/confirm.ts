// The one retry: a new failure, or a test that became slow, is run once more before it is blamed on the work.
import { lintTotal } from '../engine/lint/report.js';
import { withTests } from '../engine/model/measurement.js';
import { onlySteps, onlyTests, runsTests, type Plan } from '../engine/model/plan.js';
import { testId, type Results, type TestResult } from '../engine/model/results.js';
import { slowerTests } from '../engine/rules/test-slower.js';
import { brokenSoFar } from '../engine/tests/breakage.js';
import { failuresIn, filesOf } from '../engine/tests/failures.js';
import { failingAgain, newFailures, withFlakesMarked } from '../engine/tests/retries.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import { withRuns, type PlanRun, type StepRun } from '../measuring/plan-run.js';
import type { Site } from '../measuring/site.js';
import { baselineTestsOf, type Member, type Work } from './against.js';
import { runStage, type Running } from './running.js';

/** The measurement, with the second run of each step whose failure did not hold when run alone. */
export async function confirmFailures(
  { site, plan, measurement: first, place }: Work,
  projects: Member[],
  running: Running,
): Promise<Work['measurement']> {
  if (!('runs' in first) || running.mayRetry === false) return first;
  const known = new Set(projects.flatMap(({ standing }) => [...brokenSoFar(standing.series.checkpoints)]));
  const all = newFailures(baselineTestsOf(projects) ?? [], first.tests ?? [], place.partial === true);
  const failures = all.filter((test) => !known.has(testId(test)));
  const checksBefore = new Map(
    projects.flatMap(({ baseline }) => Object.entries(baseline?.checkpoint.checks ?? {})),
  );
  const hadTests = projects.some(({ baseline }) => baseline?.checkpoint.tests?.passed);
  const unexplained = first.runs.filter(({ step, outcome, command, exceeded, isBuildFailure, results }) => {
    // What could not start, build or finish, and a linter's findings, will be the same again.
    if (outcome !== 'fail' || command === null || exceeded || isBuildFailure || lintTotal(results.lint))
      return false;
    if (failuresIn(results.tests).size > 0) return false;
    return checksBefore.get(step.name) === 'pass' || (runsTests(step) && hadTests && !results.tests);
  });
  if (failures.length + unexplained.length === 0) return first;

  running.say?.('Running what failed once more');
  const options = { ...running.options, lenient: true };
  return runStage(running, 'working tree', async () => {
    const alone = await runAlone({ site, plan, first }, failures, options);
    // A test that passes alone may still be broken by another that runs before it, so its whole step runs again.
    const doubted = new Set(
      failingAgain(failures, alone?.tests ?? null).length < failures.length ? failures.map(testId) : [],
    );
    const holdsDoubted = ({ results, isBuildFailure }: StepRun): boolean =>
      !isBuildFailure && [...failuresIn(results.tests).keys()].some((id) => doubted.has(id));
    const names = [...unexplained, ...first.runs.filter(holdsDoubted)].map(({ step }) => step.name);
    if (names.length === 0) return first;
    const second = await measure(site, asBuilt(onlySteps(plan, names)), options);
    // A second run that gave less says nothing of the first.
    const runs = second.runs.filter(
      ({ step, exceeded, results }) =>
        !exceeded && (results.tests ?? unexplained.some((run) => run.step.name === step.name)),
    );
    return withRuns(first, withFlakes(runs, first.tests ?? []));
  });
}

/** The measurement, with the shorter of two times for each test that seemed to have become slow. */
export async function confirmSlowness(
  { site, plan, measurement, place }: Work,
  projects: Member[],
  running: Running,
): Promise<Work['measurement']> {
  const isWatched = projects.some(({ settings }) => settings.rules['test-slower'] !== 'off');
  if (!isWatched || place.partial || running.mayRetry === false) return measurement;
  const slow = slowerTests(baselineTestsOf(projects) ?? [], measurement.tests ?? []).map(({ test }) => test);
  if (slow.length === 0) return measurement;
  running.say?.('Running what was slow once more');
  // The baseline's times are with coverage too.
  const options = { ...running.options, only: filesOf(slow), lenient: true };
  const { tests } = await runStage(running, 'working tree', () =>
    measure(site, asBuilt(onlyTests(plan)), options),
  );
  const ids = new Set(slow.map(testId));
  const times = new Map(
    tests?.flatMap((test) =>
      test.outcome === 'passed' && ids.has(testId(test)) ? [[testId(test), test.duration]] : [],
    ),
  );
  return withTests(measurement, (test) => {
    const duration = times.get(testId(test)) ?? Infinity;
    return duration < (test.duration ?? 0) ? { ...test, duration } : test;
  });
}

/** Runs just the files of `tests`, after `first` has built the project. `null` where that cannot be done. */
export async function runAlone(
  { site, plan, first }: { site: Site; plan: Plan; first: PlanRun },
  tests: TestResult[],
  options: MeasureOptions,
): Promise<PlanRun | null> {
  const only = filesOf(tests);
  const steps = first.runs.filter(({ results }) => failuresIn(results.tests).size > 0);
  if (!only?.length || steps.some(({ can }) => can?.select !== 'file')) return null;
  const narrowed = {
    ...onlySteps(
      plan,
      steps.map(({ step }) => step.name),
    ),
    testsOnly: true,
  };
  return measure(site, asBuilt(narrowed), { ...options, only, coverage: false, lenient: true });
}

/** The runs, with the flakes that an `earlier` run of the same code shows. */
export function withFlakes(runs: StepRun[], earlier: TestResult[]): StepRun[] {
  const marked = <Own extends Results>(results: Own): Own => ({
    ...results,
    tests: results.tests && withFlakesMarked(earlier, results.tests),
  });
  return runs.map((run) => ({
    ...run,
    results: marked(run.results),
    shares:
      run.shares &&
      Object.fromEntries(Object.entries(run.shares).map(([folder, share]) => [folder, marked(share)])),
  }));
}

function asBuilt(plan: Plan): Plan {
  const projects = Object.entries(plan.projects ?? {}).map(
    ([folder, own]) => [folder, { ...own, build: undefined }] as const,
  );
  return { ...plan, build: undefined, projects: plan.projects && Object.fromEntries(projects) };
}
