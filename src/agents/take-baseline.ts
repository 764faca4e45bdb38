// Measures the tree that is due to be the baseline: where it lies if that is the working tree, else in a scratch copy.
import { measureAt, type Base } from '../assess/measure-at.js';
import { Refusal } from '../base/refusal.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import { isAuthored } from '../engine/model/paths.js';
import { environmentStamp } from '../measuring/environment.js';
import type { Plan } from '../measuring/plan.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import type { Measured } from '../measuring/step-run.js';
import { rememberRun, reuseLastRun } from '../pipeline/last-run.js';
import { recordRun } from '../workspace/record.js';
import { treeOf } from '../workspace/work-tree.js';
import { firstTime } from './conversation.js';
import { refuseIfNotRun, type Look } from './current-look.js';
import { openErrorsOf, warningsOf } from './open-errors.js';

/** What tests write, besides reports and logs, in a project that does not ignore it. */
const TESTS_WRITE = /(^|\/)(\.coverage[^/]*$|coverage\/|quality-reports\/)/;

interface Taken {
  tree: string;
  measured: Measurement & Partial<Measured>;
  inPlace: boolean;
}

export async function takeBaseline(look: Look, due: string): Promise<void> {
  const { workspace, watch } = look;
  const plan = watch.plan ?? (await resolvePlan(workspace, workspace.config));
  const run = workspace.config.hook?.run;
  const quickPlan = run === undefined ? undefined : await resolvePlan(workspace, workspace.config, { run });
  look.apply({ type: 'planned', plan, quickPlan });

  const reused = await reuseLastRun(workspace, { tree: due, plan, ...look.place });
  const checkpoint = reused ?? (await record(look, plan, await measureTree(look, plan, due)));
  look.apply({ type: 'baseline-taken', checkpoint, environment: environmentStamp(workspace, plan) });
}

/** Whether somebody edited the working tree since the look began. Not every agent waits for the start's reply. */
export async function wasEditedMeanwhile(look: Look, now: string): Promise<boolean> {
  const edits = await look.edits(look.tree, now);
  return edits?.some((path) => isAuthored(path) && !TESTS_WRITE.test(path)) ?? true;
}

async function measureTree(look: Look, plan: Plan, tree: string): Promise<Taken> {
  const { workspace, watch } = look;
  const inPlace = async (measuredTree: string): Promise<Taken> => {
    const measured = await look.measure(plan);
    refuseIfNotRun(measured);
    if (!measured.tests && !measured.coverage && !measured.checks)
      throw new Refusal(`no baseline could be taken. ${measured.notices.join(' ')}`);
    return { tree: measuredTree, measured, inPlace: true };
  };

  if ((await look.edits(tree, look.tree))?.length === 0) {
    const attempt = inPlace(tree);
    await attempt.catch(() => undefined);
    if (look.request.moment === 'stop' || !(await wasEditedMeanwhile(look, await treeOf(workspace))))
      return attempt;
  }
  const copy = await measureCopy(look, plan, tree);
  if ('measurement' in copy) return { tree, measured: copy.measurement, inPlace: false };
  if (watch.due?.again) throw new Refusal(`the baseline could not be measured again: ${copy.cause}`);
  const instead = await inPlace(await treeOf(workspace));
  look.request.toPerson.push(
    `The project as it was before the agent's work could not be measured, so that work is part of the baseline and was not judged. ${copy.cause}`,
  );
  return instead;
}

function measureCopy(look: Look, plan: Plan, tree: string): Promise<Base | { cause: string }> {
  return look.inTime((options) => measureAt({ site: look.workspace, plan, revision: tree, options }));
}

async function record(look: Look, plan: Plan, { tree, measured, inPlace }: Taken): Promise<Checkpoint> {
  const { workspace, watch } = look;
  const { checkpoint, verdict } = await recordRun(workspace, {
    results: measured,
    store: 'local',
    baseline: watch.baseline,
    tree,
    ...look.place,
  });
  if (inPlace)
    await rememberRun(workspace, checkpoint, await treeOf(workspace), { plan, runs: measured.runs ?? [] });
  const cameIn = watch.baseline && !watch.due?.again && openErrorsOf(verdict);
  // A suite that does not even start would otherwise be watched in silence.
  if (!checkpoint.tests?.passed) look.tell(warningsOf(verdict, 'person'));
  if (cameIn) look.request.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
  look.request.toPerson.push(...measured.notices.filter((notice) => firstTime(look.conversation, notice)));
  return checkpoint;
}
