// Reads a workspace's two histories as one series.
import { loadingOnce, type LoadDetail } from '../assess/load-detail.js';
import { groupBy } from '../base/group.js';
import { nameOf, type History } from '../engine/model/checkpoint.js';
import { selectSeries } from '../engine/series/series.js';
import { interleave } from '../history/merge.js';
import { entriesOfBranch } from './series-members.js';
import type { Workspace } from './workspace.js';

/** What was recorded under the workspace's name, of work that is in this branch. */
export async function readSeries(workspace: Workspace): Promise<History> {
  return (await readAllSeries(workspace))(workspace.name);
}

/** As `readSeries`, for any name. */
export async function readAllSeries(workspace: Workspace): Promise<(name: string) => History> {
  const { repository, local } = workspace;
  const shared = await workspace.shared.read();
  const own = (await local?.read()) ?? { checkpoints: [], marks: [] };
  const members = repository && (await entriesOfBranch({ ...workspace, repository }, shared, own));
  const byName = ({ checkpoints, marks }: History): ((name: string) => History) => {
    const [points, records] = [groupBy(checkpoints, nameOf), groupBy(marks, nameOf)];
    return (name) => ({ checkpoints: points.get(name) ?? [], marks: records.get(name) ?? [] });
  };
  const [inShared, inLocal] = [byName(shared), byName(own)];
  return (name) =>
    selectSeries(interleave(inShared(name), inLocal(name)), ({ id }) => members?.has(id) ?? true);
}

export function detailLoader({ shared, local }: Workspace): LoadDetail {
  return loadingOnce(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}
