// Saves a task's work under a ref before any of it is removed.
import { refsMatching, setRef } from '../git/branches.js';
import { commitAt, isAncestor, tipOf, treeAt } from '../git/revisions.js';
import { snapshotTree } from '../git/snapshot.js';
import { commitTree, stagedTree, treeWithFiles, treeWithPathsFrom } from '../git/trees.js';

const REVERTED_REFS = 'refs/quality-ratchet/reverted/';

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
  const headTree = await treeAt(root, head);
  const merging = await commitAt(root, 'MERGE_HEAD');
  const onDisk = await snapshotTree(root);
  let tree = await treeWithPathsFrom(root, onDisk, base, notWork);

  const save = async (): Promise<void> => {
    const parents = merging ? [head, merging] : [head];
    const allCommitted = tree === headTree && !merging;
    const saved = allCommitted
      ? head
      : await commitTree(root, tree, parents, 'Uncommitted work of a reverted task');
    await setRef(root, ref, saved);
  };
  await save();

  for (const { label, branch, was } of branches) {
    const tip = await tipOf(root, branch);
    if (tip && tip !== was && !(await isAncestor(root, tip, head))) {
      await setRef(root, `${ref}.${label}`, tip);
    }
  }
  // There is none during a conflict, whose sides are in the commits.
  const staged = await stagedTree(root);
  if (staged && staged !== headTree && staged !== onDisk) {
    const commit = await commitTree(root, staged, [head], 'Staged work of a reverted task');
    await setRef(root, `${ref}.staged`, commit);
  }

  return {
    async add(paths) {
      tree = await treeWithFiles(root, tree, paths);
      await save();
    },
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
export function savedRefs(root: string, name: string): Promise<string[]> {
  return refsMatching(root, [REVERTED_REFS + name, `${REVERTED_REFS}${name}.*`]);
}
