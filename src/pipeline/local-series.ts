// Reads a workspace's two histories as one series.
import { nameOf, type History, type Placement } from '../engine/checkpoint.js';
import { selectSeries } from '../engine/series.js';
import { ancestorsAmong } from '../git/repository.js';
import { interleave } from '../history/merge.js';
import { loadingOnce, type LoadDetail } from './load-detail.js';
import { haveSameWork, treeOf } from './work-tree.js';
import type { Workspace } from './workspace.js';

/** What was recorded under this name, on this branch or on a commit that HEAD descends from. */
export async function readSeries(workspace: Workspace, repository = workspace.repository): Promise<History> {
  const shared = await workspace.shared.read();
  const local = (await workspace.local?.read()) ?? { checkpoints: [], marks: [] };
  const isNamed = (placement: Placement): boolean => nameOf(placement) === workspace.name;
  if (!repository) return selectSeries(shared, isNamed);

  // Uncommitted work on another branch went with that branch, whatever commit it started from.
  const { root, branch, commit } = repository;
  const wentElsewhere = (point: { dirty?: boolean; branch?: string }): boolean =>
    point.dirty === true && point.branch !== undefined && point.branch !== branch;
  // Unless it is still here, as after `git switch --create`.
  const last = local.checkpoints.at(-1);
  const cameAlong =
    last?.tree !== undefined &&
    wentElsewhere(last) &&
    (await haveSameWork(workspace, last.tree, await treeOf(workspace)));
  const history = interleave(shared, {
    ...local,
    checkpoints: local.checkpoints.filter(
      (point) => !wentElsewhere(point) || (cameAlong && point.branch === last.branch),
    ),
  });

  const isOnBranch = (placement: Placement): boolean =>
    placement.branch === undefined ? placement.commit === undefined : placement.branch === branch;
  const others = [...history.checkpoints, ...history.marks].filter((placement) => !isOnBranch(placement));
  const ancestors = await ancestorsAmong(
    root,
    commit ? others.flatMap((placement) => placement.commit ?? []) : [],
  );
  return selectSeries(
    history,
    (placement) => isNamed(placement) && (isOnBranch(placement) || ancestors.has(placement.commit ?? '')),
  );
}

export function detailLoader({ shared, local }: Workspace): LoadDetail {
  return loadingOnce(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}
