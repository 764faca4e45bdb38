// Saves a task's work under a ref before any of it is removed.
import { git, tryGit } from '../git/run.js';
import { snapshotTree } from '../git/snapshot.js';
import { commitAt, commitTree, isAncestor, tipOf, withIndexOf } from './working-tree.js';

export const REVERTED_REFS = 'refs/quality-ratchet/reverted/';

export interface Rescue {
  /** Adds these files, as they are on disk, to what is saved. */
  add(paths: string[]): Promise<void>;
}

export interface RescueOrder {
  /** The name under `REVERTED_REFS`. */
  name: string;
  /** The commit that the task started from. */
  base: string;
  /** Branches that are about to be moved or deleted, each with the commit it had before the task. */
  branches: { label: string; branch: string; was: string }[];
  /** Paths that are not the task's work. They are saved as `base` has them, so that recovery leaves them alone. */
  notWork: string[];
}

/** The ref holds the task's commits and, if any files were not committed, one more commit with those. */
export async function rescue(root: string, { name, base, branches, notWork }: RescueOrder): Promise<Rescue> {
  const ref = await unusedRef(root, name);
  const head = (await commitAt(root, 'HEAD')) ?? base;
  const headTree = await git(root, ['rev-parse', `${head}^{tree}`]);
  const merging = await commitAt(root, 'MERGE_HEAD');
  const onDisk = await snapshotTree(root);
  let tree = onDisk;

  const change = async (args: string[], paths: string[]): Promise<void> => {
    if (paths.length > 0) {
      tree = await withIndexOf(root, tree, async (indexed) => {
        await indexed(args, paths.map((path) => `${path}\0`).join(''));
        return indexed(['write-tree']);
      });
    }
    const parents = merging ? [head, merging] : [head];
    const allCommitted = tree === headTree && !merging;
    const saved = allCommitted
      ? head
      : await commitTree(root, tree, parents, 'Uncommitted work of a reverted task');
    await git(root, ['update-ref', ref, saved]);
  };
  await change(['reset', '--quiet', base, '--pathspec-from-file=-', '--pathspec-file-nul'], notWork);

  for (const { label, branch, was } of branches) {
    const tip = await tipOf(root, branch);
    if (tip && tip !== was && !(await isAncestor(root, tip, head))) {
      await git(root, ['update-ref', `${ref}.${label}`, tip]);
    }
  }
  // Fails during a conflict, whose sides are in the commits.
  const staged = await tryGit(root, ['write-tree']);
  if (staged && staged !== headTree && staged !== onDisk) {
    const commit = await commitTree(root, staged, [head], 'Staged work of a reverted task');
    await git(root, ['update-ref', `${ref}.staged`, commit]);
  }

  return {
    add: (paths) => change(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], paths),
  };
}

/** A revert that was cut short and is run again must not overwrite what it saved the first time. */
async function unusedRef(root: string, name: string): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const ref = REVERTED_REFS + (attempt === 1 ? name : `${name}.${attempt}`);
    if (!(await commitAt(root, ref))) return ref;
  }
}

/** The ref with the task's work, then any that hold more. */
export async function savedRefs(root: string, name: string): Promise<string[]> {
  const patterns = [REVERTED_REFS + name, `${REVERTED_REFS}${name}.*`];
  return (await git(root, ['for-each-ref', '--format=%(refname)', ...patterns])).split('\n');
}
