// A full look at the project: what happened to the gate and to HEAD, and, if the tree changed, the tests.
import { readSeries } from '../pipeline/local-series.js';
import { openWorkspace, type Workspace, type WorkspaceOptions } from '../pipeline/workspace.js';
import { haveSameWork, treeOf } from '../pipeline/work-tree.js';
import { loadConfig } from '../config/load.js';
import type { Checkpoint } from '../engine/checkpoint.js';
import { Refusal } from '../engine/refusal.js';
import { lastAccept } from '../engine/series.js';
import type { Conversation, Watch } from './conversation.js';
import { followHead, isMerging } from './foreign-commits.js';
import { judgeResponse, takeBaseline, type Scene } from './measure.js';
import { describeGateChanges, inspectGate } from './oversight.js';

/** How many good responses back an undo is recognised. Each costs a call of git. */
const MOST_UNDONE = 10;

export interface Occasion {
  cwd: string;
  options: WorkspaceOptions;
  /** At the start of a context only a missing baseline makes the tests run. */
  starting: boolean;
  /** Messages for the person are added here, so that they survive a failure later on. */
  toPerson: string[];
}

/** Returns false if a change is still to be judged, at the end of the next response. */
export async function look(
  conversation: Conversation,
  { cwd, options, starting, toPerson }: Occasion,
): Promise<boolean> {
  const last = conversation.watch;
  const frozen = last?.baseline && last.config;
  const workspace = await openWorkspace(last?.dir ?? cwd, options, frozen);
  const { repository, local } = workspace;
  if (!repository || !local) throw new Refusal('the hook needs a git repository.');
  conversation.glance = { fingerprint: '', files: [workspace.configPath, workspace.shared.path, local.path] };

  if (isMerging(repository))
    throw new Refusal('a merge or rebase is under way, so nothing is judged until it is over.');

  const { head, foreign, leftWork } = await followHead(repository, last?.head);
  const changes = await inspectGate(workspace, last?.gate);
  const watch: Watch = { ...last, dir: workspace.dir, config: workspace.config, head, gate: changes.gate };
  conversation.watch = watch;
  const scene: Scene = { conversation, watch, workspace, tree: await treeOf(workspace), toPerson };
  const { baseline } = watch;
  const wasReset = baseline !== undefined && (await isForgotten(workspace, watch));
  // The history travels with the commits, so its changes are then not this conversation's.
  const own = {
    accepts: foreign ? [] : changes.accepts,
    historyEdited: changes.historyEdited && !foreign && !wasReset,
  };
  toPerson.push(...describeGateChanges(workspace, { ...changes, ...own }, frozen !== undefined && !foreign));

  if (wasReset) toPerson.push('The history was reset during this conversation, so a new baseline is taken.');
  if (foreign && baseline) {
    toPerson.push('A checkout, pull or rebase brought in other commits, so a new baseline is taken.');
    if (watch.open) toPerson.push(`Still open before that: ${watch.open.summary}`);
    watch.config = workspace.config = await loadConfig(workspace.configPath).catch(() => watch.config);
  }
  if (wasReset || foreign)
    Object.assign(watch, { origin: undefined, baseline: undefined, open: undefined, tree: undefined });
  else if (own.accepts.length > 0) await startFromAccepted(workspace, watch);
  else if (leftWork) watch.baseline = watch.origin;

  const changed = !watch.tree || !(await haveSameWork(workspace, watch.tree, scene.tree));
  if (watch.baseline) {
    if (changed && starting) return false;
    if (changed) {
      watch.baseline = (await baselineReturnedTo(scene)) ?? watch.baseline;
      await judgeResponse(scene);
    }
  } else if (starting || changes.configEdited || (changed && !watch.tooSlow)) {
    await takeBaseline(scene, foreign ? baseline : undefined);
    if (!starting && !baseline)
      toPerson.push('There was no baseline yet, so this response is the baseline and was not judged.');
  }
  return true;
}

/** The first checkpoint is in the local history, which only `reset` empties. */
async function isForgotten({ local }: Workspace, { origin }: Watch): Promise<boolean> {
  const ids = (await local?.read())?.checkpoints.map(({ id }) => id) ?? [];
  return !ids.some((id) => id === origin?.id);
}

/** Undoing or stashing work takes its new tests along, and that is no removal. */
async function baselineReturnedTo({ workspace, watch, tree }: Scene): Promise<Checkpoint | undefined> {
  const checkpoints = (await workspace.local?.read())?.checkpoints ?? [];
  const earlier: (Checkpoint | undefined)[] = [];
  let point = watch.baseline;
  while (point && point.id !== watch.origin?.id && earlier.length < MOST_UNDONE) {
    const previous = point.baseline;
    earlier.push((point = checkpoints.findLast(({ id }) => id === previous)));
  }
  for (const candidate of [...earlier, watch.origin])
    if (candidate?.tree && (await haveSameWork(workspace, candidate.tree, tree))) return candidate;
  return undefined;
}

async function startFromAccepted(workspace: Workspace, watch: Watch): Promise<void> {
  const series = await readSeries(workspace);
  const accepted = series.checkpoints.find(({ id }) => id === lastAccept(series)?.checkpoint);
  if (accepted && watch.baseline) Object.assign(watch, { baseline: accepted, open: undefined });
}
