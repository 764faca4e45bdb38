// Keeping a working tree as it was while checks run.
import { setRef } from '../git/branches.js';
import { changedPaths } from '../git/files.js';
import { rewriteFiles } from '../git/restore.js';
import { snapshotTree } from '../git/snapshot.js';
import { commitTree } from '../git/trees.js';

export const CHECK_OUTPUT_REF = 'refs/quality-ratchet/check-output';

/**
 * Runs `checks`, then undoes what they wrote to files that git does not ignore, so that a report or a
 * formatter's edit is never taken for the task's work. It is saved first: a person may have been typing. `tree` is the working tree as it is left.
 */
export async function undoingWrites<T>(
  root: string,
  checks: () => Promise<T>,
  onUndone: (paths: string[]) => void,
): Promise<{ result: T; tree: string }> {
  const before = await snapshotTree(root);
  try {
    return { result: await checks(), tree: before };
  } finally {
    const after = await snapshotTree(root);
    if (after !== before) {
      const saved = await commitTree(root, after, ['HEAD'], 'What the checks wrote');
      await setRef(root, CHECK_OUTPUT_REF, saved, true);
      await rewriteFiles(root, after, before);
      onUndone(await changedPaths(root, before, after));
    }
  }
}
