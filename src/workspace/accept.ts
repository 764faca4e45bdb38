import { randomUUID } from 'node:crypto';
import { Refusal } from '../base/refusal.js';
import type { Checkpoint, Mark } from '../engine/model/checkpoint.js';
import { checkpointsToAccept, foldersOf, seriesNameOf } from '../engine/model/projects.js';
import type { EncodedDetail } from '../history/detail-format.js';
import { readAllSeries } from './series.js';
import type { Workspace } from './workspace.js';

/** Makes the latest checkpoint the new start: in a monorepo, each project's too. */
export async function acceptLatest(
  workspace: Workspace,
  reason: string,
): Promise<{ mark: Mark; latest: Checkpoint }> {
  const seriesNamed = await readAllSeries(workspace);
  const latest = seriesNamed(workspace.name).checkpoints.at(-1);
  if (!latest)
    throw new Refusal(`There is no checkpoint to accept in ${workspace.shared.path}. Run \`record\` first.`);
  if (latest.partial) {
    const what = latest.unjudged === undefined ? 'is a partial run' : 'holds no results';
    throw new Refusal(
      `The latest checkpoint ${what}, which cannot be a baseline. Run a full \`record\`, then accept.`,
    );
  }

  const projects = foldersOf(latest).flatMap((folder) =>
    seriesNamed(seriesNameOf(folder, latest.name)).checkpoints.slice(-1),
  );
  const accepted = checkpointsToAccept(latest, projects);
  const markOf = ({ id, name }: Checkpoint): Mark => ({
    id: randomUUID(),
    kind: 'accept',
    timestamp: new Date().toISOString(),
    name,
    branch: workspace.repository?.branch,
    commit: workspace.repository?.commit,
    checkpoint: id,
    reason,
  });
  const mark = markOf(latest);

  // A checkpoint of the hook or the guard is copied over, so that the accept holds in every clone.
  const details = await Promise.all(accepted.map((checkpoint) => localDetail(workspace, checkpoint)));
  await workspace.shared.update((history) => {
    const present = new Set(history.checkpoints.map(({ id }) => id));
    return {
      ...history,
      checkpoints: [...history.checkpoints, ...accepted.filter(({ id }) => !present.has(id))],
      marks: [...history.marks, ...accepted.slice(0, -1).map(markOf), mark],
    };
  }, details.flat());
  return { mark, latest };
}

async function localDetail({ local }: Workspace, { detail: key }: Checkpoint): Promise<EncodedDetail[]> {
  const bytes = key && (await local?.readDetailBytes(key));
  return bytes ? [{ key, bytes }] : [];
}
