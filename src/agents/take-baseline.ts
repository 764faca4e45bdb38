// Measures the tree that is due to be the baseline: where it lies if that is the working tree, else in a scratch copy.
import { planFor } from '../assess/gate.js';
import { measureAt } from '../assess/measure-at.js';
import { cachedMeasurement } from '../assess/measurement-cache.js';
import { Refusal } from '../base/refusal.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import { isAuthored } from '../engine/model/paths.js';
import type { Plan } from '../engine/model/plan.js';
import { environmentStamp } from '../measuring/environment.js';
import { recordRun, rememberRun } from '../workspace/record.js';
import { treeOf } from '../workspace/work-tree.js';
import { firstTime } from './conversation.js';
import { refuseIfNotRun, type HookRun } from './hook-run.js';
import { openErrorsOf, warningsOf } from './open-errors.js';

/** What tests write, besides reports and logs, in a project that does not ignore it. */
const TESTS_WRITE = /(^|\/)(\.coverage[^/]*$|coverage\/|quality-reports\/)/;

interface Taken {
  tree: string;
  measured: Measurement;
}

export async function takeBaseline(hook: HookRun, due: string): Promise<void> {
  const { workspace, gate } = hook;
  const plan = await planFor(workspace, gate);
  hook.apply({ type: 'planned', steps: hook.project.steps ?? plan.steps });
  const cached = await cachedMeasurement({ site: workspace, gate, plan, tree: due });
  const checkpoint = await record(
    hook,
    plan,
    cached ? { tree: due, measured: cached } : await measureTree(hook, plan, due),
  );
  hook.apply({ type: 'baseline-taken', checkpoint, environment: environmentStamp(workspace, plan) });
}

/** Whether somebody edited the working tree since this run began. Not every agent waits for the start's reply. */
export async function wasEditedMeanwhile(hook: HookRun, now: string): Promise<boolean> {
  const edits = await hook.edits(hook.tree, now);
  return edits?.some((path) => isAuthored(path) && !TESTS_WRITE.test(path)) ?? true;
}

async function measureTree(hook: HookRun, plan: Plan, tree: string): Promise<Taken> {
  const { workspace, project } = hook;
  const inPlace = async (measuredTree: string): Promise<Taken> => {
    const measured = await hook.measure(plan);
    refuseIfNotRun(measured);
    if (!measured.tests && !measured.coverage && !measured.checks)
      throw new Refusal(`no baseline could be taken. ${measured.notices.join(' ')}`);
    return { tree: measuredTree, measured };
  };

  if ((await hook.edits(tree, hook.tree))?.length === 0) {
    const attempt = inPlace(tree);
    await attempt.catch(() => undefined);
    if (hook.request.phase === 'stop' || !(await wasEditedMeanwhile(hook, await treeOf(workspace))))
      return attempt;
  }
  const copy = await hook.inTime((options) =>
    measureAt({ site: workspace, gate: hook.gate, plan, revision: tree, options }),
  );
  if ('measurement' in copy) return { tree, measured: copy.measurement };
  if (project.due?.again) throw new Refusal(`the baseline could not be measured again: ${copy.cause}`);
  const instead = await inPlace(await treeOf(workspace));
  hook.request.toPerson.push(
    `The project as it was before the agent's work could not be measured, so that work is part of the baseline and was not judged. ${copy.cause}`,
  );
  return instead;
}

async function record(hook: HookRun, plan: Plan, { tree, measured }: Taken): Promise<Checkpoint> {
  const { workspace, project, gate } = hook;
  const run = { gate, plan, measurement: measured };
  const { checkpoint, verdict } = await recordRun(workspace, {
    ...run,
    store: 'local',
    baseline: project.baseline,
    tree,
    ...hook.place,
  });
  await rememberRun(workspace, run, tree);
  const cameIn = project.baseline && !project.due?.again && openErrorsOf(verdict);
  // A suite that does not even start would otherwise be watched in silence.
  if (!checkpoint.tests?.passed) hook.tell(warningsOf(verdict, 'person'));
  if (cameIn) hook.request.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
  hook.request.toPerson.push(...measured.notices.filter((notice) => firstTime(hook.conversation, notice)));
  return checkpoint;
}
