// Remembers which working tree the last full run measured, so that a conversation need not measure it again.
import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeFile as writeFileAtomic } from 'atomically';
import type { Checkpoint } from '../engine/checkpoint.js';
import type { EncodedDetail } from '../history/detail-format.js';
import { stemOf } from '../history/file-store.js';
import { readSeries } from './local-series.js';
import { haveSameWork, treeOf } from './work-tree.js';
import type { Workspace } from './workspace.js';

export async function rememberRun(
  workspace: Workspace,
  checkpoint: Checkpoint,
  tree?: string,
): Promise<void> {
  if (!workspace.local || !checkpoint.tests) return;
  const path = notePath(workspace.local.path);
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, `${checkpoint.id} ${tree ?? (await treeOf(workspace))}`);
}

/** The last full run's checkpoint, if it is in the series and `tree` is what it measured. */
export async function reusableCheckpoint(
  workspace: Workspace,
  tree: string,
): Promise<{ checkpoint: Checkpoint; encoded: EncodedDetail } | null> {
  const { local, shared } = workspace;
  const [id, measured] = local
    ? (await readFile(notePath(local.path), 'utf8').catch(() => '')).split(' ')
    : [];
  if (!measured || !(await haveSameWork(workspace, measured, tree))) return null;
  const checkpoint = (await readSeries(workspace)).checkpoints.find((point) => point.id === id);
  const key = checkpoint?.detail;
  const bytes = key && ((await shared.readDetailBytes(key)) ?? (await local?.readDetailBytes(key)));
  return bytes ? { checkpoint, encoded: { key, bytes } } : null;
}

function notePath(localHistory: string): string {
  return `${stemOf(localHistory)}.last-run`;
}
