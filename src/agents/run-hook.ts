// A full run of the hook. It observes what happened, feeds that to the state machine (project-state.ts),
// and runs what the state then needs.
import { rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gateAt, planFor } from '../assess/gate.js';
import { messageOf, Refusal } from '../base/refusal.js';
import { readStatus } from '../git/files.js';
import { operationInProgress, type Repository } from '../git/repository.js';
import type { Conversation, ProjectState, Stamps } from '../history/conversation-state.js';
import { environmentStamp } from '../measuring/environment.js';
import { recordUnjudged } from '../workspace/record.js';
import { treeOf } from '../workspace/work-tree.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import { baselineReturnedTo, moveBaseline, type SinceLastRun } from './baseline-moves.js';
import { HookRun, OutOfTime, type HookRequest } from './hook-run.js';
import { followHead, startTrail } from './incoming.js';
import { judgeResponse } from './judge-response.js';
import { describeGateChanges, inspectGate } from './oversight.js';
import { needOf, type Need } from './project-state.js';
import { stampsOf } from './stamps.js';
import { takeBaseline, wasEditedMeanwhile } from './take-baseline.js';

/** Refuses, with the cause, where it cannot judge. */
export async function runHook(conversation: Conversation, request: HookRequest): Promise<void> {
  const leftOpen = new Set(conversation.project?.open?.keys);
  const tree = await runOnce(conversation, request);
  if (request.phase !== 'handover' || conversation.project?.open?.keys.some((key) => leftOpen.has(key)))
    return;
  // What the last conversation left has been mended or accepted since, so this one starts like any other.
  conversation.project = undefined;
  request.toPerson.length = 0;
  await runOnce(conversation, { ...request, phase: 'start' }, tree);
}

/** Returns the working tree as it found it. */
async function runOnce(
  conversation: Conversation,
  request: HookRequest,
  treeAtStart?: string,
): Promise<string> {
  const last = conversation.project;
  const frozen = last?.baseline && last.config;
  const { repository } = request;
  const from = last ? folderIn(repository.root, last) : request.cwd;
  const workspace = await openWorkspace(from, request.options, { config: frozen, repository });
  const { root, dir, config } = workspace;
  // First of all, since the agent may already be at work.
  const stamps = stampsOf(root, request.status, []);
  const tree = treeAtStart ?? (await treeOf(workspace));
  const operation = operationInProgress(repository);
  if (operation) throw new Refusal(`a ${operation} is under way, so nothing is judged until it is over.`);

  const { head, since } = await observe(workspace, repository, last);
  const projects = (frozen && last.projects) ?? (await gateAt(workspace)).projects;
  const project: ProjectState = { ...last, root, dir, config, projects, head, ownFiles: since.gate.ownFiles };
  const current = new HookRun(Object.assign(conversation, { project }), request, workspace, tree);
  const moved = await moveBaseline(current, since);
  request.toPerson.push(
    ...describeGateChanges(workspace, since.gate, frozen === current.project.config),
    ...moved,
  );
  try {
    await advance(current, since.gate.configEdited);
  } catch (error) {
    current.apply({ type: 'failed', tree, tooSlow: error instanceof OutOfTime });
    // `check` must not go on repeating the verdict from before a run that gave none.
    await recordUnjudged(workspace, messageOf(error), current.place);
    throw error;
  } finally {
    await settle(current, stamps);
  }
  return tree;
}

/** The project's folder in the worktree where the agent is now. */
function folderIn(root: string, last: ProjectState): string {
  return join(root, relative(last.root ?? root, last.dir));
}

/** What became of HEAD and of the gate's own files since the last run. */
async function observe(
  workspace: Workspace,
  repository: Repository,
  last: ProjectState | undefined,
): Promise<{ head: ProjectState['head']; since: SinceLastRun }> {
  const entered = last?.root !== undefined && last.root !== repository.root;
  const [{ head, ...moved }, changes] = await Promise.all([
    last ? followHead(repository, last.head, entered) : startTrail(repository),
    inspectGate(workspace, entered ? undefined : last?.ownFiles),
  ]);
  // The history travels with the commits, so its changes are then not this conversation's.
  const gate = moved.incoming ? { ...changes, accepts: [], historyEdited: false } : changes;
  return { head, since: { ...moved, entered, gate } };
}

/** Does what the state needs, until it needs nothing more. */
async function advance(current: HookRun, configEdited: boolean): Promise<void> {
  const { workspace, tree } = current;
  const { phase, toPerson, save, log } = current.request;
  const need = async (): Promise<Need> =>
    needOf(current.project, { phase, changed: await isChanged(current), configEdited });
  const measureBaseline = async (): Promise<void> => {
    // An agent may end the hook, and the tree that was due must not be forgotten with it.
    await save(current.conversation);
    if (current.project.due) await takeBaseline(current, current.project.due.tree);
  };

  let needed = await need();
  if (needed === 'begin') {
    current.apply({ type: 'baseline-due', tree });
    await measureBaseline();
    if (phase === 'stop')
      toPerson.push('There was no baseline yet, so this response is the baseline and was not judged.');
    return;
  }
  if (needed === 'measure-baseline') needed = await measureBaseline().then(need);
  if (needed !== 'judge') return;

  const plan = await planFor(workspace, current.gate);
  const earlier = await baselineReturnedTo(current);
  if (earlier) current.apply({ type: 'baseline-moved', checkpoint: earlier });
  current.apply({ type: 'environment-seen', environment: environmentStamp(workspace, plan) });
  // If that fails, the baseline that there is will do.
  if (current.project.due)
    await measureBaseline().catch(() => current.apply({ type: 'failed', tree, tooSlow: false }));
  await rm(log, { force: true });
  await judgeResponse(current, plan);
}

async function isChanged(current: HookRun): Promise<boolean> {
  return (await current.edits(current.project.tree, current.tree))?.length !== 0;
}

/** Notes the tree as the tests left it, since what they write is not the next response's change. */
async function settle(current: HookRun, before: Stamps): Promise<void> {
  const { workspace, request, conversation } = current;
  const { root, configPath, shared, local } = workspace;
  // In this order, an edit that comes between the two shows in the tree.
  const stamps = stampsOf(root, await readStatus(root), [
    configPath,
    shared.path,
    ...(local ? [local.path] : []),
  ]);
  const isAsItWas = isDeepStrictEqual([stamps.head, stamps.files], [before.head, before.files]);
  const now = isAsItWas ? current.tree : await treeOf(workspace);
  if (request.phase !== 'stop' && ((await isChanged(current)) || (await wasEditedMeanwhile(current, now))))
    return;
  current.apply({ type: 'seen', tree: now });
  conversation.stamps = stamps;
}
