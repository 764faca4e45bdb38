// A full look at the project. It observes what happened, feeds that to the state machine (watch.ts),
// and runs what the state then needs.
import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { messageOf, Refusal } from '../base/refusal.js';
import { readStatus } from '../git/files.js';
import { operationInProgress, type Repository } from '../git/repository.js';
import { environmentStamp } from '../measuring/environment.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import { recordUnjudged } from '../workspace/record.js';
import { treeOf } from '../workspace/work-tree.js';
import { openWorkspace, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import { baselineReturnedTo, moveBaseline, type Happenings } from './baseline-moves.js';
import type { Save } from './conversation-store.js';
import type { Conversation } from './conversation.js';
import { Look, OutOfTime } from './current-look.js';
import { followHead, startTrail } from './incoming.js';
import { judgeResponse } from './judge-response.js';
import { describeGateChanges, inspectGate } from './oversight.js';
import { stampsOf } from './stamps.js';
import { takeBaseline, wasEditedMeanwhile } from './take-baseline.js';
import { needOf, type Moment, type Need, type Watch } from './watch.js';

export interface LookRequest {
  moment: Moment;
  cwd: string;
  /** The worktree that `cwd` is in. */
  root: string;
  options: WorkspaceOptions;
  arrivedAt: number;
  /** The file that the tests' output goes to. */
  log: string;
  save: Save;
  /** Messages for the person are added here, so that they survive a failure later on. */
  toPerson: string[];
}

/** Refuses, with the cause, where it cannot judge. */
export async function look(conversation: Conversation, request: LookRequest): Promise<void> {
  const leftOpen = new Set(conversation.watch?.open?.keys);
  const tree = await lookOnce(conversation, request);
  if (request.moment !== 'handover' || conversation.watch?.open?.keys.some((key) => leftOpen.has(key)))
    return;
  // What the last conversation left has been mended or accepted since, so this one starts like any other.
  conversation.watch = undefined;
  request.toPerson.length = 0;
  await lookOnce(conversation, { ...request, moment: 'start' }, tree);
}

/** Returns the working tree as it found it. */
async function lookOnce(
  conversation: Conversation,
  request: LookRequest,
  treeAtStart?: string,
): Promise<string> {
  const last = conversation.watch;
  const frozen = last?.baseline && last.config;
  const workspace = await openWorkspace(
    last ? folderIn(request.root, last) : request.cwd,
    request.options,
    frozen,
  );
  const { repository, root, dir, config } = workspace;
  if (!repository) throw new Refusal('the hook needs a git repository.');
  // First of all, since the agent may already be at work.
  const tree = treeAtStart ?? (await treeOf(workspace));
  const operation = operationInProgress(repository);
  if (operation) throw new Refusal(`a ${operation} is under way, so nothing is judged until it is over.`);

  const { head, happenings } = await observe(workspace, repository, last);
  const watch: Watch = { ...last, root, dir, config, head, gate: happenings.gate.gate };
  const current = new Look(Object.assign(conversation, { watch }), request, workspace, tree);
  const moved = await moveBaseline(current, happenings);
  request.toPerson.push(
    ...describeGateChanges(workspace, happenings.gate, frozen === current.watch.config),
    ...moved,
  );
  try {
    await advance(current, happenings.gate.configEdited);
  } catch (error) {
    current.apply({ type: 'failed', tree, tooSlow: error instanceof OutOfTime });
    // `check` must not go on repeating the verdict from before a run that gave none.
    await recordUnjudged(workspace, messageOf(error), current.place);
    throw error;
  } finally {
    await settle(current);
  }
  return tree;
}

/** The project's folder in the worktree where the agent is now. */
function folderIn(root: string, last: Watch): string {
  return join(root, relative(last.root ?? root, last.dir));
}

/** What became of HEAD and of the gate's own files since the last look. */
async function observe(
  workspace: Workspace,
  repository: Repository,
  last: Watch | undefined,
): Promise<{ head: Watch['head']; happenings: Happenings }> {
  const entered = last?.root !== undefined && last.root !== repository.root;
  const [{ head, ...moved }, changes] = await Promise.all([
    last ? followHead(repository, last.head, entered) : startTrail(repository),
    inspectGate(workspace, entered ? undefined : last?.gate),
  ]);
  // The history travels with the commits, so its changes are then not this conversation's.
  const gate = moved.incoming ? { ...changes, accepts: [], historyEdited: false } : changes;
  return { head, happenings: { ...moved, entered, gate } };
}

/** Does what the state needs, until it needs nothing more. */
async function advance(current: Look, configEdited: boolean): Promise<void> {
  const { workspace, tree } = current;
  const { moment, toPerson, save, log } = current.request;
  const need = async (): Promise<Need> =>
    needOf(current.watch, { moment, changed: await isChanged(current), configEdited });
  const measureBaseline = async (): Promise<void> => {
    // An agent may end the hook, and the tree that was due must not be forgotten with it.
    await save(current.conversation);
    if (current.watch.due) await takeBaseline(current, current.watch.due.tree);
  };

  let needed = await need();
  if (needed === 'begin') {
    current.apply({ type: 'baseline-due', tree });
    await measureBaseline();
    if (moment === 'stop')
      toPerson.push('There was no baseline yet, so this response is the baseline and was not judged.');
    return;
  }
  if (needed === 'measure-baseline') needed = await measureBaseline().then(need);
  if (needed !== 'judge') return;

  // A conversation that release 1 began has no plan yet.
  const plan = current.watch.plan ?? (await resolvePlan(workspace, workspace.config));
  const earlier = await baselineReturnedTo(current);
  if (earlier) current.apply({ type: 'baseline-moved', checkpoint: earlier });
  current.apply({ type: 'environment-seen', environment: environmentStamp(workspace, plan) });
  // If that fails, the baseline that there is will do.
  if (current.watch.due)
    await measureBaseline().catch(() => current.apply({ type: 'failed', tree, tooSlow: false }));
  await rm(log, { force: true });
  await judgeResponse(current, plan);
}

async function isChanged(current: Look): Promise<boolean> {
  return (await current.edits(current.watch.tree, current.tree))?.length !== 0;
}

/** Notes the tree as the tests left it, since what they write is not the next response's change. */
async function settle(current: Look): Promise<void> {
  const { workspace, request, conversation } = current;
  const { root, configPath, shared, local } = workspace;
  // In this order, an edit that comes between the two shows in the tree.
  const stamps = stampsOf(root, await readStatus(root), [
    configPath,
    shared.path,
    ...(local ? [local.path] : []),
  ]);
  const now = await treeOf(workspace);
  if (request.moment !== 'stop' && ((await isChanged(current)) || (await wasEditedMeanwhile(current, now))))
    return;
  current.apply({ type: 'seen', tree: now });
  conversation.stamps = stamps;
}
