// The working tree as a git tree, by which two moments of the work are compared.
import { NoRepository } from '../assess/examine-change.js';
import { isHistoryFile, repositoryPath } from '../assess/project-site.js';
import { Refusal } from '../base/refusal.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { commitThatAdded } from '../git/added-by.js';
import { changedPaths } from '../git/files.js';
import { commitAt, treeAt } from '../git/revisions.js';
import { snapshotTree } from '../git/snapshot.js';
import type { Workspace } from './workspace.js';

export function treeOf({ root }: Workspace): Promise<string> {
  return snapshotTree(root, { skipLarge: true });
}

/** Whether two trees differ in nothing but the history. */
export async function haveSameWork(workspace: Workspace, first: string, second: string): Promise<boolean> {
  if (first === second) return true;
  const paths = await changedPaths(workspace.root, first, second).catch(() => null);
  return paths?.every((path) => isHistoryFile(workspace, path)) ?? false;
}

/** The tree or commit that holds what a checkpoint measured, or is the nearest to it in this clone. */
export async function revisionMeasured(
  workspace: Workspace,
  { id, tree, commit, dirty }: Checkpoint,
): Promise<string> {
  const { repository, root, shared } = workspace;
  if (!repository) throw new NoRepository('this is not a git repository.');
  if (tree && (await treeAt(root, tree))) return tree;
  const found = commit && (await commitAt(root, commit));
  if (found && !dirty) return found;
  // Work that was uncommitted, or squashed since, came with the commit that brought its entry into the history.
  const nearest =
    (commit && (await commitThatAdded(root, repositoryPath(workspace, shared.path), id))) ?? found;
  if (nearest) return nearest;
  throw new Refusal(
    commit ? `the commit ${commit.slice(0, 7)} is not in this clone.` : 'the baseline names no commit.',
  );
}
