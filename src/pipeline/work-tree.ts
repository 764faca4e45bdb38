// The working tree as a git tree, by which two moments of the work are compared.
import type { Checkpoint } from '../engine/checkpoint.js';
import { Refusal } from '../engine/refusal.js';
import { changedPaths } from '../git/files.js';
import { treeAt } from '../git/revisions.js';
import { snapshotTree } from '../git/snapshot.js';
import { NoRepository } from './examine-change.js';
import { isHistoryFile, type Workspace } from './workspace.js';

export function treeOf({ root }: Workspace): Promise<string> {
  return snapshotTree(root, { skipLarge: true });
}

/** Whether two trees differ in nothing but the history. */
export async function haveSameWork(workspace: Workspace, first: string, second: string): Promise<boolean> {
  if (first === second) return true;
  const paths = await changedPaths(workspace.root, first, second).catch(() => null);
  return paths?.every((path) => isHistoryFile(workspace, path)) ?? false;
}

/** What a checkpoint measured, as a tree. Git in time collects a snapshot of the working tree; the commit then stands in. */
export async function treeMeasured({ repository }: Workspace, { tree, commit }: Checkpoint): Promise<string> {
  if (!repository) throw new NoRepository('this is not a git repository.');
  for (const revision of [tree, commit]) {
    const found = revision && (await treeAt(repository.root, revision));
    if (found) return found;
  }
  throw new Refusal(
    commit ? `the commit ${commit.slice(0, 7)} is not in this clone.` : 'the baseline names no commit.',
  );
}
