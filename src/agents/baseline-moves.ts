// What moves a baseline, other than a good response: a reset, an accept, other people's commits, an undo.
import { posix } from 'node:path';
import { gateAt, type FileReader } from '../assess/gate.js';
import { repositoryPath } from '../assess/project-site.js';
import { CONFIG_FILE, NO_CONFIG } from '../config/load.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { lastAccept } from '../engine/series/series.js';
import { readFilesAt } from '../git/repository.js';
import { readSeries } from '../workspace/series.js';
import { haveSameWork } from '../workspace/work-tree.js';
import type { HookRun } from './hook-run.js';
import { baselineWith, type HeadChange, type Incoming } from './incoming.js';
import type { GateChanges } from './oversight.js';

/** How many good responses back an undo is recognised. Each costs a call of git. */
const MOST_UNDONE = 10;

/** What happened since the last run. */
export interface SinceLastRun extends Omit<HeadChange, 'head'> {
  /** The agent has come from another worktree. */
  entered: boolean;
  gate: GateChanges;
}

/** Returns what to tell the person. */
export async function moveBaseline(hook: HookRun, since: SinceLastRun): Promise<string[]> {
  const { incoming, entered, leftWork, gate } = since;
  const { baseline, origin } = hook.project;
  if (!baseline) return [];
  // The first checkpoint is in the worktree's local history, which only `reset` empties.
  if (!entered && origin && !(await localCheckpoints(hook)).some(({ id }) => id === origin.id)) {
    gate.historyEdited = false;
    hook.apply({ type: 'restarted', tree: hook.tree });
    return ['The history was reset during this conversation, so a new baseline is taken.'];
  }
  if (incoming) return takeIn(hook, incoming, baseline, entered);

  if (gate.accepts.length > 0) {
    const series = await readSeries(hook.workspace);
    const checkpoint = series.checkpoints.find(({ id }) => id === lastAccept(series)?.checkpoint);
    if (checkpoint) hook.apply({ type: 'baseline-moved', checkpoint, accepted: true });
  } else if (leftWork && origin) hook.apply({ type: 'baseline-moved', checkpoint: origin });
  return [];
}

async function takeIn(
  hook: HookRun,
  incoming: Incoming,
  baseline: Checkpoint,
  entered: boolean,
): Promise<string[]> {
  const { workspace } = hook;
  const tree = await baselineWith(workspace.root, incoming, baseline, hook.tree);
  const edits = await hook.edits(baseline.tree, tree);
  if (!entered && edits?.length === 0) return [];

  // From what came in, and not from the working tree, where the agent may have edited it.
  const path = repositoryPath(workspace, workspace.configPath);
  const cameIn: FileReader = (paths) => readFilesAt(workspace.root, tree, paths);
  const isRegated = edits?.some((edited) => edited === path || posix.basename(edited) === CONFIG_FILE);
  if (isRegated && (await cameIn([path]))[0]) {
    const { config, projects } = await gateAt({ ...workspace, config: NO_CONFIG }, {}, cameIn);
    workspace.config = config;
    Object.assign(hook.project, { config, projects });
  }
  hook.apply({ type: entered ? 'restarted' : 'baseline-due', tree });
  return entered
    ? []
    : [
        'A checkout, pull, rebase or cherry-pick brought in other commits, so a new baseline is taken with them.',
      ];
}

/** Undoing or stashing work takes its new tests along, and that is no removal. */
export async function baselineReturnedTo(hook: HookRun): Promise<Checkpoint | undefined> {
  const { baseline, origin } = hook.project;
  if (baseline?.id === origin?.id) return undefined;
  const checkpoints = await localCheckpoints(hook);
  const earlier: (Checkpoint | undefined)[] = [];
  let point = baseline;
  while (point && point.id !== origin?.id && earlier.length < MOST_UNDONE) {
    const previous = point.baseline;
    earlier.push((point = checkpoints.findLast(({ id }) => id === previous)));
  }
  for (const candidate of [...earlier, origin])
    if (candidate?.tree && (await haveSameWork(hook.workspace, candidate.tree, hook.tree))) return candidate;
  return undefined;
}

async function localCheckpoints({ workspace }: HookRun): Promise<Checkpoint[]> {
  return (await workspace.local?.read())?.checkpoints ?? [];
}
