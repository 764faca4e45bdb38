// Measures what a response left, and records the verdict. A break is looked for first where it is quickest to find,
// but only a run of everything is ground for `ok`.
import { runAlone, withFlakes } from '../assess/confirm.js';
import { planFor } from '../assess/gate.js';
import { Refusal } from '../base/refusal.js';
import type { Measurement } from '../engine/model/measurement.js';
import { onlySteps, onlyTests, type Plan } from '../engine/model/plan.js';
import type { TestResult } from '../engine/model/results.js';
import { failingAgain, newFailures } from '../engine/tests/retries.js';
import { affectedSteps } from '../measuring/affected.js';
import { withRuns } from '../measuring/plan-run.js';
import type { Budget } from '../probes/probe.js';
import { recordRun, rememberRun, type Recording } from '../workspace/record.js';
import { detailedSeries, readAllSeries, type SeriesNamed } from '../workspace/series.js';
import { refuseIfNotRun, type HookRun } from './hook-run.js';
import { openErrorsOf, warningsOf } from './open-errors.js';

/** A smaller suite is mostly the runner's start, which a first run would only double. */
const FEWEST_FILES = 8;
/** A change that affects most tests is not worth a run of its own, so that run gets this share of a full one. */
const FIRST_RUN_SHARE = 0.5;
const FIRST_RUN_LEAST_MS = 5_000;

export async function judgeResponse(hook: HookRun, plan: Plan): Promise<void> {
  const { workspace, gate } = hook;
  const quickRun = gate.config.hook?.run;
  let seriesNamed: SeriesNamed | undefined = await readAllSeries(workspace);
  const { broken, flakes = [] } = quickRun === undefined ? await runAffected(hook, plan, seriesNamed) : {};
  if (broken) {
    await record(hook, { gate, plan, measurement: broken, partial: true, seriesNamed }, false);
    // A rule that is off, or a test known to be flaky, makes that break no error.
    if (hook.project.open) return;
    seriesNamed = undefined;
  }

  const began = Date.now();
  const planned =
    quickRun === undefined ? plan : await planFor(workspace, { ...gate, request: { run: quickRun } });
  const first = await hook.measure(planned, { lenient: true });
  refuseIfNotRun(first);
  if (quickRun !== undefined && first.exitCode === 0 && !first.tests)
    throw new Refusal(`hook.run wrote no test report, so nothing was judged. ${first.notices.join(' ')}`);
  const took = Date.now() - began;
  hook.apply({ type: 'timed', took });

  const run = {
    gate,
    plan: planned,
    measurement: flakes.length > 0 ? withRuns(first, withFlakes(first.runs, flakes)) : first,
  };
  // A block that is not confirmed is better than running out of time, which is no answer at all.
  await record(
    hook,
    { ...run, partial: quickRun !== undefined, seriesNamed },
    hook.millisecondsLeft >= 2 * took,
  );
  if (quickRun === undefined && hook.request.phase === 'stop') await rememberRun(workspace, run, hook.tree);
}

/** Runs the tests that the change can affect, and those that fail once more. `flakes` then passed. */
async function runAffected(
  hook: HookRun,
  plan: Plan,
  seriesNamed: SeriesNamed,
): Promise<{ broken?: Measurement; flakes?: TestResult[] }> {
  const { project, workspace } = hook;
  // Only a full run can say what has become of the errors that are open.
  if (project.open || !project.baseline) return {};
  const before = (await detailedSeries(workspace, seriesNamed).detailOf(project.baseline))?.tests ?? [];
  if (new Set(before.map(({ file, suite }) => file ?? suite)).size < FEWEST_FILES) return {};
  const affectedBy = await hook.edits(project.baseline.tree, hook.tree);
  if (!affectedBy) return {};
  const reached = await affectedSteps(workspace, onlyTests(plan), affectedBy);
  const first = await hook.measure(onlySteps(onlyTests(plan), reached), {
    affectedBy,
    // A test that already failed would stop the run before it got to the break.
    failFast: !project.baseline.tests?.failed,
    coverage: false,
    lenient: true,
    timeoutMs: project.took && Math.max(FIRST_RUN_LEAST_MS, Math.round(project.took * FIRST_RUN_SHARE)),
  });
  const failures = newFailures(before, first.tests ?? [], true);
  const { again } = await hook.inTime(async (options) => ({
    again: await runAlone({ site: workspace, plan, first }, failures, options),
  }));
  if (!again?.tests) return {};
  const confirmed = failingAgain(failures, again.tests);
  if (confirmed.length < failures.length)
    return { flakes: failures.filter((test) => !confirmed.includes(test)) };
  // The second run holds the whole of those files, where the first stopped at a failure.
  const ran = (tests: TestResult[] | null): TestResult[] | null =>
    tests?.filter(({ outcome }) => outcome !== 'skipped') ?? null;
  return {
    broken: withRuns(
      again,
      again.runs.map((run) => ({ ...run, results: { ...run.results, tests: ran(run.results.tests) } })),
    ),
  };
}

async function record(hook: HookRun, run: Omit<Recording, 'store'>, mayRetry: boolean): Promise<void> {
  const { baseline, origin, config } = hook.project;
  const { log, phase } = hook.request;
  // Probes that run out of time say so, where a hook that the agent ends says nothing.
  const budget = (): Budget => {
    const [seconds, left] = [config.verify?.budget ?? 0, Math.floor(hook.millisecondsLeft / 1000)];
    const cure =
      'That was all that the hook had left. Raise its limit, "hook": { "timeout": SECONDS }, and run init again.';
    return seconds <= left ? { seconds } : { seconds: left, cure };
  };
  const running = {
    options: { log, timeoutMs: Math.max(1, hook.millisecondsLeft / 2) },
    mayRetry,
    budget: config.verify && phase === 'stop' ? budget : undefined,
  };
  const recording = { ...run, store: 'local', tree: hook.tree, baseline, origin, ...hook.place } as const;
  const { checkpoint, verdict } = await recordRun(hook.workspace, recording, running);
  hook.apply({
    type: 'judged',
    checkpoint,
    open: openErrorsOf(verdict),
    warnings: warningsOf(verdict, 'agent'),
  });
  hook.tell(warningsOf(verdict, 'person'));
}
