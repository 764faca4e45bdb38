// The working tree as a git tree, by which two moments of the work are compared.
import { tryGit } from '../git/run.js';
import { snapshotTree } from '../git/snapshot.js';
import { isHistoryFile, type Workspace } from './workspace.js';

export function treeOf({ root }: Workspace): Promise<string> {
  return snapshotTree(root, { skipLarge: true });
}

/** Whether two trees differ in nothing but the history. */
export async function haveSameWork(workspace: Workspace, first: string, second: string): Promise<boolean> {
  if (first === second) return true;
  const names = await tryGit(workspace.root, [
    'diff-tree',
    '-r',
    '-z',
    '--name-only',
    '--end-of-options',
    first,
    second,
  ]);
  return names?.split('\0').every((path) => !path || isHistoryFile(workspace, path)) ?? false;
}
