// Reads a workspace's two histories as one series.
import { nameOf, type History, type Placement } from '../engine/checkpoint.js';
import { selectSeries } from '../engine/series.js';
import { interleave } from '../history/merge.js';
import { loadingOnce, type LoadDetail } from './load-detail.js';
import { entriesOfBranch } from './series-members.js';
import type { Workspace } from './workspace.js';

/** What was recorded under this name, of work that is in this branch. */
export async function readSeries(workspace: Workspace): Promise<History> {
  const isNamed = (placement: Placement): boolean => nameOf(placement) === workspace.name;
  const named = ({ checkpoints, marks }: History): History => ({
    checkpoints: checkpoints.filter(isNamed),
    marks: marks.filter(isNamed),
  });
  const shared = named(await workspace.shared.read());
  const { repository, local } = workspace;
  if (!repository || !local) return selectSeries(shared, () => true);

  const own = named(await local.read());
  const members = await entriesOfBranch({ ...workspace, repository }, shared, own);
  return selectSeries(interleave(shared, own), ({ id }) => members.has(id));
}

export function detailLoader({ shared, local }: Workspace): LoadDetail {
  return loadingOnce(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}
