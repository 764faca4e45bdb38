// What moves a baseline, other than a good response: a reset, an accept, other people's commits, an undo.
import { parseConfig } from '../config/parse.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { lastAccept } from '../engine/series/series.js';
import { readFileAt } from '../git/repository.js';
import { readSeries } from '../workspace/local-series.js';
import { haveSameWork } from '../workspace/work-tree.js';
import { repositoryPath } from '../workspace/workspace.js';
import type { Look } from './current-look.js';
import { baselineWith, type HeadChange, type Incoming } from './incoming.js';
import type { GateChanges } from './oversight.js';

/** How many good responses back an undo is recognised. Each costs a call of git. */
const MOST_UNDONE = 10;

/** What happened since the last look. */
export interface Happenings extends Omit<HeadChange, 'head'> {
  /** The agent has come from another worktree. */
  entered: boolean;
  gate: GateChanges;
}

/** Returns what to tell the person. */
export async function moveBaseline(look: Look, happenings: Happenings): Promise<string[]> {
  const { incoming, entered, leftWork, gate } = happenings;
  const { baseline, origin } = look.watch;
  if (!baseline) return [];
  // The first checkpoint is in the worktree's local history, which only `reset` empties.
  if (!entered && origin && !(await localCheckpoints(look)).some(({ id }) => id === origin.id)) {
    gate.historyEdited = false;
    look.apply({ type: 'restarted', tree: look.tree });
    return ['The history was reset during this conversation, so a new baseline is taken.'];
  }
  if (incoming) return takeIn(look, incoming, baseline, entered);

  if (gate.accepts.length > 0) {
    const series = await readSeries(look.workspace);
    const checkpoint = series.checkpoints.find(({ id }) => id === lastAccept(series)?.checkpoint);
    if (checkpoint) look.apply({ type: 'baseline-moved', checkpoint, accepted: true });
  } else if (leftWork && origin) look.apply({ type: 'baseline-moved', checkpoint: origin });
  return [];
}

async function takeIn(
  look: Look,
  incoming: Incoming,
  baseline: Checkpoint,
  entered: boolean,
): Promise<string[]> {
  const { workspace } = look;
  const tree = await baselineWith(workspace.root, incoming, baseline, look.tree);
  const edits = await look.edits(baseline.tree, tree);
  if (!entered && edits?.length === 0) return [];

  // From what came in, and not from the working tree, where the agent may have edited it.
  const path = repositoryPath(workspace, workspace.configPath);
  const config = edits?.includes(path) ? await readFileAt(workspace.root, tree, path) : null;
  if (config) look.watch.config = workspace.config = parseConfig(config, path);
  look.apply({ type: entered ? 'restarted' : 'baseline-due', tree });
  return entered
    ? []
    : [
        'A checkout, pull, rebase or cherry-pick brought in other commits, so a new baseline is taken with them.',
      ];
}

/** Undoing or stashing work takes its new tests along, and that is no removal. */
export async function baselineReturnedTo(look: Look): Promise<Checkpoint | undefined> {
  const { baseline, origin } = look.watch;
  if (baseline?.id === origin?.id) return undefined;
  const checkpoints = await localCheckpoints(look);
  const earlier: (Checkpoint | undefined)[] = [];
  let point = baseline;
  while (point && point.id !== origin?.id && earlier.length < MOST_UNDONE) {
    const previous = point.baseline;
    earlier.push((point = checkpoints.findLast(({ id }) => id === previous)));
  }
  for (const candidate of [...earlier, origin])
    if (candidate?.tree && (await haveSameWork(look.workspace, candidate.tree, look.tree))) return candidate;
  return undefined;
}

async function localCheckpoints({ workspace }: Look): Promise<Checkpoint[]> {
  return (await workspace.local?.read())?.checkpoints ?? [];
}
