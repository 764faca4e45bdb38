// Finds the two checkpoints that `report --since` compares, and their detail.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATE_FORMS, parseDate } from '../engine/series/dates.js';
import { Refusal } from '../base/refusal.js';
import { timeOf, type Checkpoint } from '../engine/model/checkpoint.js';
import { compareOverPeriod, type ChangesSince, type Period } from '../engine/series/since.js';
import { renamedPaths } from '../git/files.js';
import { commitAt, commitsIn } from '../git/revisions.js';
import { detailedSeries, readAllSeries, type DetailedSeries } from '../workspace/series.js';
import type { Workspace } from '../workspace/workspace.js';

const CURE = '`quality-ratchet backfill` measures past commits.';

/** `since` is a date or a revision. The start is the last checkpoint up to it that still has its detail. */
export async function changesSince(workspace: Workspace, since: string): Promise<ChangesSince> {
  const isUpToStart = await startOf(workspace, since);
  const { checkpoints: all, detailOf } = detailedSeries(workspace, await readAllSeries(workspace));
  const full = all.filter(({ partial, unjudged }) => !partial && !unjudged);
  const upToStart = full.filter(isUpToStart).reverse();
  const to = await firstWithDetail(full.toReversed(), detailOf);
  const from = await firstWithDetail([...upToStart, ...full], detailOf);
  if (!from || !to) throw new Refusal(`--since needs per-test results, and this clone has none. ${CURE}`);

  const notices = [];
  if (upToStart.length === 0) notices.push(`The history begins after ${since}. ${CURE}`);
  else if (from.checkpoint !== upToStart[0])
    notices.push(`The per-test results for ${since} are not kept here, so the nearest that are stand in.`);
  if (to.checkpoint !== full.at(-1))
    notices.push("The latest checkpoint's per-test results are not here, so an earlier one stands in.");

  const [older, newer] = [from.checkpoint.commit, to.checkpoint.commit];
  const renamed = older && newer ? await renamedPaths(workspace.root, older, newer) : [];
  const checkpoints = all.slice(all.indexOf(from.checkpoint) + 1);
  const exists = (path: string): boolean => existsSync(join(workspace.root, path));
  return { ...compareOverPeriod({ from, to, checkpoints, renamed, exists }), notices };
}

async function startOf({ root }: Workspace, since: string): Promise<(point: Checkpoint) => boolean> {
  const commit = await commitAt(root, since);
  if (commit) {
    const ancestors = new Set(await commitsIn(root, [commit]));
    // Uncommitted work on top of the commit came after it.
    return (point) => ancestors.has(point.commit ?? '') && !(point.dirty && point.commit === commit);
  }
  const time = parseDate(since, Date.now());
  if (time === null)
    throw new Refusal(
      `--since "${since}" is neither a commit, tag or branch of this clone, nor ${DATE_FORMS}.`,
    );
  return (point) => timeOf(point) <= time;
}

async function firstWithDetail(
  checkpoints: Checkpoint[],
  detailOf: DetailedSeries['detailOf'],
): Promise<Period['from'] | null> {
  for (const checkpoint of checkpoints) {
    const detail = await detailOf(checkpoint);
    if (detail) return { checkpoint, detail };
  }
  return null;
}
