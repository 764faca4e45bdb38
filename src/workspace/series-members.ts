// Which checkpoints and marks are about the work in this branch. The history file alone cannot say: uncommitted,
// it follows a switch to another branch, and a squash or a rebase leaves no trace of the commits that it names.
import { isHistoryFile, repositoryPath } from '../assess/project-site.js';
import { groupBy } from '../base/group.js';
import {
  timeOf,
  type Checkpoint,
  type History,
  type Mark,
  type Placement,
} from '../engine/model/checkpoint.js';
import { lineageOf, type Lineage } from '../engine/series/lineage.js';
import { branchLife } from '../git/branch-log.js';
import { changedPaths } from '../git/files.js';
import { ancestorsAmong, readFilesAt, type Repository } from '../git/repository.js';
import { mergeBase, readReflog } from '../git/revisions.js';
import { parseHistory } from '../history/format.js';
import { haveSameWork, treeOf } from './work-tree.js';
import type { Workspace } from './workspace.js';

/** For how many other branches git is asked whether their work arrived. For older ones, being committed is enough. */
const BRANCHES_EXAMINED = 5;

/** A reflog's times are whole seconds. */
const SECOND = 1000;

type Checkout = Workspace & { repository: Repository };

/** Their ids. */
export async function entriesOfBranch(
  checkout: Checkout,
  shared: History,
  local: History,
): Promise<Set<string>> {
  const { root, branch, commit: head } = checkout.repository;
  const checkpoints = [...shared.checkpoints, ...local.checkpoints];
  const entries = [...checkpoints, ...shared.marks, ...local.marks];
  const life =
    branch !== undefined && entries.some((entry) => entry.branch === branch)
      ? await branchLife(root, branch)
      : null;
  // A branch that was deleted may have had this name before.
  const isFormer = (entry: Placement): boolean =>
    life !== null &&
    entry.branch === branch &&
    timeOf(entry) < life.created + SECOND &&
    (!life.commits.has(entry.commit ?? '') || timeOf(entry) < life.created);
  const isOwn = (entry: Placement): boolean =>
    entry.branch === undefined ? entry.commit === undefined : entry.branch === branch && !isFormer(entry);
  const members = new Set(entries.filter(isOwn).map(({ id }) => id));
  if (entries.every(isOwn) || !head) return members;

  const lineage = lineageOf(branch, await readReflog(root));
  const ancestors = await ancestorsAmong(
    root,
    entries.flatMap((entry) => (isOwn(entry) ? [] : (entry.commit ?? []))),
  );
  // An amend or a rebase leaves behind the commit that the branch was made from.
  const start = lineage.starts.get(branch ?? '');
  if (start) ancestors.add(start);
  const isAncestral = ({ commit = '' }: Placement): boolean => ancestors.has(commit);
  const isRenamed = (entry: Placement): boolean =>
    entry.branch !== branch && lineage.names.has(entry.branch ?? '');
  const isInherited = (entry: Placement): boolean =>
    isRenamed(entry) ||
    (isAncestral(entry) && (entry.branch === undefined || lineage.parents.has(entry.branch)));
  const add = (found: Placement[]): void => found.forEach(({ id }) => members.add(id));

  add([...shared.checkpoints, ...shared.marks].filter(isInherited));
  add(
    checkpoints.filter((point) => isRenamed(point) || (isAncestral(point) && !(point.dirty && point.branch))),
  );
  add((await cameAlong(checkout, local.checkpoints, members)).filter(isAncestral));
  add(predecessorsOf(members, checkpoints));

  const left = (found: Placement[]): boolean => found.some(({ id }) => !members.has(id));
  if (!left(shared.checkpoints) && !left(shared.marks)) return members;
  const committed = await committedEntries(checkout, head);
  const others = [
    ...groupBy(
      shared.checkpoints.filter(({ id }) => !members.has(id)),
      (point) => point.branch,
    ).values(),
  ];
  for (const [index, line] of others.reverse().entries()) {
    const inCommit = line.filter(({ id }) => committed.has(id));
    const last = line.at(-1);
    const examined = index < BRANCHES_EXAMINED && last;
    const arrived = examined ? await hasArrived(checkout, last, inCommit.includes(last)) : undefined;
    if (arrived !== false) add(arrived ? line : inCommit);
  }
  const holds = (mark: Mark): boolean =>
    members.has(mark.checkpoint ?? '') &&
    (committed.has(mark.id) || isAboutArrivedWork(mark, shared, lineage));
  add(shared.marks.filter((mark) => (mark.kind === 'accept' ? holds(mark) : isAncestral(mark))));
  return members;
}

/** The hook's and the guard's uncommitted work went with its branch, unless it is still here, as after `git switch --create`. */
async function cameAlong(
  checkout: Checkout,
  local: Checkpoint[],
  members: Set<string>,
): Promise<Checkpoint[]> {
  const last = local.findLast(({ unjudged }) => unjudged === undefined);
  if (!last?.tree || members.has(last.id)) return [];
  const isHere = await haveSameWork(checkout, last.tree, await treeOf(checkout));
  return isHere ? local.filter(({ branch }) => branch === last.branch) : [];
}

/** What a member followed was in the series then, and stays in it. */
function predecessorsOf(members: Set<string>, checkpoints: Checkpoint[]): Checkpoint[] {
  const byId = new Map(checkpoints.map((point) => [point.id, point]));
  const found = new Set(checkpoints.filter(({ id }) => members.has(id)));
  for (const { follows = '' } of found) {
    const earlier = byId.get(follows);
    if (earlier) found.add(earlier);
  }
  return [...found];
}

async function committedEntries(checkout: Checkout, head: string): Promise<Set<string>> {
  const path = repositoryPath(checkout, checkout.shared.path);
  try {
    const [bytes] = await readFilesAt(checkout.root, head, [path]);
    const { checkpoints = [], marks = [] } = bytes ? parseHistory(bytes, path) : {};
    return new Set([...checkpoints, ...marks].map(({ id }) => id));
  } catch {
    // It lies outside the repository, or was committed damaged and has been mended since.
    return new Set();
  }
}

/**
 * Whether the work that another branch's checkpoint measured is in HEAD, or `undefined` if git cannot tell.
 * An entry that was committed here needs only some of its files changed, as later commits may have edited them again.
 */
async function hasArrived(
  checkout: Checkout,
  { commit, tree }: Checkpoint,
  isCommitted: boolean,
): Promise<boolean | undefined> {
  const { root } = checkout;
  const fork = commit && (await mergeBase(root, commit, 'HEAD'));
  if (!fork) return undefined;
  const work = await changedPaths(root, fork, tree ?? commit).catch(() => []);
  const paths = work.filter((path) => !isHistoryFile(checkout, path));
  if (paths.length === 0) return undefined;
  const different = new Set(await changedPaths(root, isCommitted ? fork : (tree ?? commit), 'HEAD'));
  return isCommitted ? paths.some((path) => different.has(path)) : !paths.some((path) => different.has(path));
}

/** An uncommitted accept from another branch holds only for that branch's own work. */
function isAboutArrivedWork(mark: Mark, { checkpoints }: History, { starts }: Lineage): boolean {
  const accepted = checkpoints.find(({ id }) => id === mark.checkpoint);
  if (!accepted || accepted.branch !== mark.branch) return false;
  return accepted.dirty === true || accepted.commit !== starts.get(mark.branch ?? '');
}
