// Commands that overwrite the user's files, index or HEAD. Their callers save what is there first.
import type { Operation } from './repository.js';
import { git, gitPaths, pathList } from './run.js';
import { withOwnIndex } from './trees.js';

/** Forgets a merge, rebase or the like, and leaves the files as they are. */
export async function quitOperation(root: string, operation: Operation): Promise<void> {
  await git(root, [operation, '--quit']);
}

/** Detaches HEAD at `commit`, and has the index hold it. No file and no branch changes. */
export async function detachAt(root: string, commit: string, reason: string): Promise<void> {
  await git(root, ['update-ref', '--no-deref', '-m', reason, 'HEAD', commit]);
  await git(root, ['reset', '--quiet', '--mixed', commit]);
}

/** The tracked paths that `restoreFromIndex` would change, submodules aside. */
export function pathsUnlikeIndex(root: string): Promise<string[]> {
  return gitPaths(root, ['diff-files', '-z', '--name-only', '--ignore-submodules']);
}

export async function restoreFromIndex(root: string, paths: string[]): Promise<void> {
  await git(root, ['checkout-index', '--force', '--index', '-z', '--stdin'], { input: pathList(paths) });
}

/** Changes the files on disk from what the tree `from` holds to what `to` holds. The user's index stays. */
export function rewriteFiles(root: string, from: string, to: string): Promise<void> {
  return withOwnIndex(root, async (indexed) => {
    await indexed(['read-tree', from]);
    await indexed(['update-index', '-q', '--refresh']);
    await indexed(['read-tree', '-m', '-u', '--no-recurse-submodules', from, to]);
  });
}
