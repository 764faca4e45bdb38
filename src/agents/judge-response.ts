// Measures what a response left, and records the verdict. A break is looked for first where it is quickest to find.
import type { Assessment } from '../assess/assess.js';
import { failingAgain, newFailures, withFlakesMarked } from '../assess/flakes.js';
import { Refusal } from '../base/refusal.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { onlySteps, onlyTests, type Plan } from '../measuring/plan.js';
import { withRuns, type Measured, type StepRun } from '../measuring/step-run.js';
import { affectedSteps } from '../measuring/workspaces/affected.js';
import { lastPackageRuns, rememberRun } from '../pipeline/last-run.js';
import { detailLoader } from '../workspace/local-series.js';
import { recordRun } from '../workspace/record.js';
import { treeOf } from '../workspace/work-tree.js';
import { refuseIfNotRun, type Look } from './current-look.js';
import { openErrorsOf, shortKey, warningsOf } from './open-errors.js';

/** A smaller suite is mostly the runner's start, which a first run would only double. */
const FEWEST_FILES = 8;
/** A change that affects most tests is not worth a run of its own, so that run gets this share of a full one. */
const FIRST_RUN_SHARE = 0.5;
const FIRST_RUN_LEAST_MS = 5_000;

export async function judgeResponse(look: Look, plan: Plan): Promise<void> {
  const { workspace } = look;
  const { baseline, quickPlan } = look.watch;
  const before = (baseline?.detail && (await detailLoader(workspace)(baseline.detail))?.tests) || [];

  const { broken, flakes = [] } = quickPlan ? {} : await runAffected(look, plan, before);
  if (broken) await record(look, broken, { partial: true });
  // A rule that is off, or a test known to be flaky, makes that break no error.
  if (broken && look.watch.open) return;

  const began = Date.now();
  const first = await (quickPlan ? look.measure(quickPlan, { lenient: true }) : measurePackages(look, plan));
  refuseIfNotRun(first);
  if (quickPlan && first.exitCode === 0 && !first.tests)
    throw new Refusal(`hook.run wrote no test report, so nothing was judged. ${first.notices.join(' ')}`);
  look.apply({ type: 'timed', took: Date.now() - began });
  const measured = await withoutFlakes(
    look,
    quickPlan ?? plan,
    withRuns(first, marked(flakes, first)),
    before,
  );
  const { checkpoint } = await record(look, measured, { partial: quickPlan !== undefined, plan });
  if (!quickPlan && look.request.moment === 'stop')
    await rememberRun(workspace, checkpoint, await treeOf(workspace), { plan, runs: measured.runs });
}

/** Runs the whole plan, but for packages that no change has reached: those give what they gave last time. */
async function measurePackages(look: Look, plan: Plan): Promise<Measured> {
  const last = await lastPackageRuns(look.workspace, plan);
  const edits = last && (await look.edits(last.tree, look.tree));
  const affected = edits && (await affectedSteps(look.workspace, plan, edits));
  const kept = (affected && last.runs.filter(({ step }) => !affected.includes(step.name))) ?? [];
  const steps = plan.steps.filter(({ name }) => !kept.some(({ step }) => step.name === name));
  // A plan with no steps would read old reports.
  const reports = steps.length > 0 ? plan.reports : { ...plan.reports, tests: [], coverage: [] };
  return withRuns(await look.measure({ ...plan, steps, reports }, { lenient: true }), kept);
}

/** Runs the tests that the change can affect, and those that fail once more. `flakes` then passed. */
async function runAffected(
  look: Look,
  plan: Plan,
  before: TestResult[],
): Promise<{ broken?: Measured; flakes?: TestResult[] }> {
  const { watch } = look;
  // Only a full run can say what has become of the errors that are open.
  if (watch.open || new Set(before.map(({ file, suite }) => file ?? suite)).size < FEWEST_FILES) return {};
  const affectedBy = await look.edits(watch.baseline?.tree, look.tree);
  if (!affectedBy) return {};
  const reached = await affectedSteps(look.workspace, onlyTests(plan), affectedBy);
  const affected = await look.measure(onlySteps(onlyTests(plan), reached), {
    affectedBy,
    // A test that already failed would stop the run before it got to the break.
    failFast: !watch.baseline?.tests?.failed,
    coverage: false,
    lenient: true,
    timeoutMs: watch.took && Math.max(FIRST_RUN_LEAST_MS, Math.round(watch.took * FIRST_RUN_SHARE)),
  });
  const failures = newFailures(before, affected.tests ?? [], true);
  const again = failures.length > 0 ? await runAgain(look, plan, failures) : null;
  if (!again?.tests) return {};
  const confirmed = failingAgain(failures, again.tests);
  if (confirmed.length < failures.length)
    return { flakes: failures.filter((test) => !confirmed.includes(test)) };
  // The second run holds the whole of those files, where the first stopped at a failure.
  return { broken: { ...again, tests: again.tests.filter(({ outcome }) => outcome !== 'skipped') } };
}

/** Runs newly failing tests once more, and marks those that were flakes. */
async function withoutFlakes(
  look: Look,
  plan: Plan,
  first: Measured,
  before: TestResult[],
): Promise<Measured> {
  const confirmed = new Set(look.watch.open?.subjects);
  const failures = newFailures(before, first.tests ?? [], plan === look.watch.quickPlan).filter(
    (test) => !confirmed.has(shortKey(testId(test))),
  );
  // A block that is not confirmed is better than running out of time, which is no answer at all.
  if (failures.length === 0 || look.millisecondsLeft < 2 * (look.watch.took ?? 0)) return first;
  const alone = await runAgain(look, plan, failures);
  if (alone && failingAgain(failures, alone.tests).length === failures.length) return first;

  // A test that passes alone may still be broken by another that runs before it, so all of them run again.
  const failed = first.runs.filter(({ step, results }) => step.isSuite && hasFailure(results.tests));
  const names = failed.map(({ step }) => step.name);
  const second = await look.measure(onlySteps(plan, names), { lenient: true });
  return withRuns(first, marked(first.tests ?? [], second));
}

/** The steps of `later` that have tests, with the flakes that an `earlier` run of the same code shows. */
function marked(earlier: TestResult[], later: Measured): StepRun[] {
  return (earlier.length > 0 ? later.runs : []).flatMap((run) => {
    const tests = run.results.tests && withFlakesMarked(earlier, run.results.tests);
    return tests ? { ...run, results: { ...run.results, tests } } : [];
  });
}

function hasFailure(tests: TestResult[] | null): boolean {
  return tests?.some(({ outcome }) => outcome === 'failed') ?? false;
}

/** Runs just the files of `tests`. `null` where that cannot be done. */
async function runAgain(look: Look, plan: Plan, tests: TestResult[]): Promise<Measured | null> {
  const files = tests.flatMap(({ file }) => file ?? []);
  const suites = onlyTests(plan);
  if (files.length < tests.length || suites.steps.some((step) => 'command' in step)) return null;
  return look.measure(suites, { only: [...new Set(files)], coverage: false, lenient: true });
}

async function record(
  look: Look,
  results: Measured,
  how: { partial: boolean; plan?: Plan },
): Promise<Assessment> {
  const { workspace } = look;
  const { baseline, origin } = look.watch;
  const assessment = await recordRun(workspace, {
    results,
    store: 'local',
    tree: look.tree,
    baseline,
    origin,
    probes: look.request.moment === 'stop',
    // Probes that run out of time say so, where a hook that the agent ends says nothing.
    budget: Math.floor(look.millisecondsLeft / 1000),
    ...look.place,
    ...how,
  });
  const { checkpoint, verdict } = assessment;
  const warnings = warningsOf(verdict, 'agent');
  look.apply({ type: 'judged', checkpoint, open: openErrorsOf(verdict), warnings });
  look.tell(warningsOf(verdict, 'person'));
  return assessment;
}
