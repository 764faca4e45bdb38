import { lstatSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { resolve } from 'node:path';
import { once } from '../base/once.js';
import { INSTALL_FOLDERS, isTestFile, sizeLimit } from '../engine/model/paths.js';
import { git, gitBytes, pathList } from './run.js';
import { withOwnIndex } from './trees.js';

export interface SnapshotOptions {
  /** Leaves out untracked files that are too large for a diff to read, tests aside. Not for a tree that may be restored. */
  skipLarge?: boolean;
}

const indexPaths = new Map<string, Promise<string>>();

/**
 * The working tree as a tree id, untracked files included. Left out are ignored files and untracked
 * packages, virtual environments and nested repositories. The user's index is only read.
 */
export async function snapshotTree(root: string, options: SnapshotOptions = {}): Promise<string> {
  const [index, untracked] = await Promise.all([
    once(indexPaths, root, () => git(root, ['rev-parse', '--git-path', 'index'])),
    untrackedFiles(root, options),
  ]);
  return withOwnIndex(root, async (indexed, indexFile) => {
    // A copy spares hashing unchanged files. Git needs its timestamp to notice an edit made in the same instant.
    if (lstatSync(resolve(root, index), { throwIfNoEntry: false }))
      await cp(resolve(root, index), indexFile, { preserveTimestamps: true, dereference: true });
    await indexed(['add', '--update']);
    if (untracked.length > 0) {
      const input = Buffer.from(pathList(untracked), 'latin1');
      await indexed(['update-index', '--add', '--remove', '-z', '--stdin'], input);
    }
    return indexed(['write-tree']);
  });
}

/** Names are Latin-1 strings, one character a byte, so that those in any encoding go back to git intact. */
async function untrackedFiles(root: string, { skipLarge }: SnapshotOptions): Promise<string[]> {
  const excludes = INSTALL_FOLDERS.map((folder) => `--exclude=${folder}`);
  const listed = await gitBytes(root, ['ls-files', '-z', '--others', '--exclude-standard', ...excludes]);
  const paths = listed.toString('latin1').split('\0').slice(0, -1);
  const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  const isLarge = (path: string): boolean => {
    const file = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, 'latin1')]);
    return (lstatSync(file, { throwIfNoEntry: false })?.size ?? 0) > sizeLimit(path);
  };
  return paths.filter(
    (path) =>
      !path.endsWith('/') &&
      !environments.some((folder) => path.startsWith(folder)) &&
      !(skipLarge && !isTestFile(path) && isLarge(path)),
  );
}
