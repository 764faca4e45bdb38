// Tells the agent's own commits from those that a checkout, pull, rebase or cherry-pick brings in, and works
// out what the baseline would be with those commits and without the agent's newest work.
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { changedPaths } from '../git/files.js';
import {
  branchTips,
  commitsBeyond,
  hasOriginal,
  parentsOf,
  treeWithChange,
  unpublishedCommits,
} from '../git/incoming.js';
import type { Repository } from '../git/repository.js';
import { commitsIn, isAncestor, mergeBase, readReflog, treeAt } from '../git/revisions.js';
import type { HeadTrail } from '../history/conversation-state.js';

const MAKES_A_COMMIT =
  /^(commit|revert|cherry-pick|rebase( -i)? \((pick|reword|squash|fixup|edit|continue)\))|: Merge made by /;

/** From one commit to another. */
type Move = [from: string, to: string];

export interface Incoming {
  /** The newest commit under the agent's own, and the picks and merges that lie on top of it. */
  landing: string;
  onTop: Move[];
  /** How the last run's commit became `landing`. Absent where no uncommitted work can have come along. */
  arrival?: Move;
  /** HEAD went somewhere else, or was rewritten, and did not just move on. */
  left: 'switched' | 'rewritten' | undefined;
}

export interface HeadChange {
  head: HeadTrail;
  incoming?: Incoming;
  /** A checkout left work of the conversation's on another branch. */
  leftWork?: boolean;
}

export async function startTrail({ root, commit, branch }: Repository): Promise<HeadChange> {
  const [reflog, tips] = await Promise.all([readReflog(root), branchTips(root)]);
  const startTips = commit ? [commit, ...tips] : tips;
  return { head: { commit, branch, reflogLength: reflog.length, ownCommits: [], startTips } };
}

/** `entered` is true when `last` is from another worktree. */
export async function followHead(
  { root, commit, branch }: Repository,
  last: HeadTrail,
  entered: boolean,
): Promise<HeadChange> {
  const reflog = await readReflog(root);
  const moves = reflog.slice(0, entered ? undefined : Math.max(0, reflog.length - last.reflogLength));
  const head = { ...last, commit, branch, reflogLength: reflog.length };
  // With no reflog to ask, the commits count as the agent's: a wrong block can be answered, a silent pass cannot.
  if (!commit || (moves.length === 0 && !entered)) return { head };

  const known = last.startTips ?? (last.commit ? [last.commit] : []);
  const made = moves.filter(({ action }) => MAKES_A_COMMIT.test(action));
  const madeIds = made.map(({ id }) => id);
  const isNew = new Set(await commitsBeyond(root, madeIds, known));
  const picks = new Set<string>();
  for (const { id, action } of made)
    if (isNew.has(id) && action.startsWith('cherry-pick') && (await hasOriginal(root, id, known)))
      picks.add(id);
  // The reflog does not show what the agent, or a subagent, committed in another worktree and then merged.
  const elsewhere = last.startTips ? await unpublishedCommits(root, known) : [];
  const own = new Set([...last.ownCommits, ...madeIds.filter((id) => isNew.has(id)), ...elsewhere]);
  head.ownCommits = [...own];
  if (!last.commit) return { head };

  const { under, picked } = await foreignParts(root, commit, own, picks);
  const [landing] = under;
  const behind = await commitsIn(root, [last.commit, `^${commit}`]);
  // An amend or a reset also leaves commits behind, but that is the agent's own doing.
  const checkedOut = moves.some(({ action }) => action.startsWith('checkout:'));
  const switched = entered || (checkedOut && (branch === undefined || branch !== last.branch));
  const arrivals: Move[] = [];
  for (const tip of under) {
    if (await isAncestor(root, tip, last.commit)) continue;
    arrivals.push([(await mergeBase(root, last.commit, tip)) ?? last.commit, tip]);
  }
  const leftOthers = switched && behind.some((id) => !own.has(id));
  if (!landing || !(entered || leftOthers || arrivals.length + picked.length > 0)) {
    const left = switched ? await commitsBeyond(root, [last.commit, ...madeIds], [commit]) : [];
    return { head, leftWork: left.length > 0 };
  }

  const left = switched && behind.length > 0 ? 'switched' : behind.length > 0 ? 'rewritten' : undefined;
  const forward = arrivals.find(([, to]) => to === landing) ?? [landing, landing];
  const arrival: Move = left === 'switched' ? [last.commit, landing] : forward;
  const onTop = [...arrivals.filter(([, to]) => to !== landing), ...picked];
  return { head, incoming: { landing, onTop, left, arrival: entered ? undefined : arrival } };
}

/** Walks from HEAD through the agent's commits: what they rest on, first parents first, and the picks, oldest first. */
async function foreignParts(
  root: string,
  head: string,
  own: Set<string>,
  picks: Set<string>,
): Promise<{ under: string[]; picked: Move[] }> {
  const parents = await parentsOf(root, [...own]);
  const [under, picked, visited] = [[] as string[], [] as Move[], new Set<string>()];
  const stack = [head];
  for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
    if (visited.has(id)) continue;
    visited.add(id);
    const above = own.has(id) ? parents.get(id) : undefined;
    if (!above) under.push(id);
    else stack.push(...above.toReversed());
    if (picks.has(id) && above?.[0]) picked.unshift([above[0], id]);
  }
  return { under, picked };
}

/**
 * The baseline's tree with what came in. Git does not say whether the baseline's uncommitted work came along,
 * was stashed or stayed behind, so of those readings the one nearest to the working tree is taken.
 */
export async function baselineWith(
  root: string,
  { landing, onTop, arrival, left }: Incoming,
  baseline: Checkpoint,
  workingTree: string,
): Promise<string> {
  const applied = async (start: string | undefined, moves: Move[]): Promise<string[]> => {
    let tree = start ? await treeAt(root, start) : null;
    for (const move of moves) tree &&= await treeWithChange(root, tree, move);
    return tree ? [tree] : [];
  };
  const carried: string[] = [];
  for (const start of arrival ? [baseline.tree, baseline.commit] : [])
    carried.push(...(await applied(start, arrival ? [arrival, ...onTop] : [])));
  const plain = left || carried.length === 0 ? await applied(landing, onTop) : [];
  const readings = left === 'switched' ? [...plain, ...carried] : [...carried, ...plain];
  // Everything conflicts, so the last thing that came in stands for all of it.
  if (readings.length === 0) readings.push(...(await applied(onTop.at(-1)?.[1] ?? landing, [])));

  const distances = await Promise.all(
    readings.map(async (tree) => (await changedPaths(root, tree, workingTree)).length),
  );
  return readings[distances.indexOf(Math.min(...distances))] ?? workingTree;
}
