// Making trees and commits, with no effect on the user's index or HEAD.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OWN_IDENTITY } from './branches.js';
import { git, pathList, tryGit } from './run.js';

type GitWithIndex = (args: string[], input?: string | Buffer) => Promise<string>;

// Settings that would refuse a file, or leave files in the git directory.
const SETTINGS = ['-c', 'core.safecrlf=false', '-c', 'core.splitIndex=false'];

/** Lends `work` a git whose index is a file of its own, which does not exist yet. */
export async function withOwnIndex<Result>(
  root: string,
  work: (indexed: GitWithIndex, indexFile: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'quality-ratchet-'));
  const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
  try {
    return await work((args, input) => git(root, [...SETTINGS, ...args], { env, input }), env.GIT_INDEX_FILE);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function editTree(root: string, tree: string, command: string[], paths: string[]): Promise<string> {
  if (paths.length === 0) return tree;
  return withOwnIndex(root, async (indexed) => {
    await indexed(['read-tree', tree]);
    await indexed(command, pathList(paths));
    return indexed(['write-tree']);
  });
}

/** `tree`, with `paths` as they are on disk, ignored or not. */
export function treeWithFiles(root: string, tree: string, paths: string[]): Promise<string> {
  return editTree(root, tree, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], paths);
}

/** `tree`, with `paths` as the commit or tree `source` has them. Those that it lacks are left out. */
export function treeWithPathsFrom(
  root: string,
  tree: string,
  source: string,
  paths: string[],
): Promise<string> {
  return editTree(
    root,
    tree,
    ['reset', '--quiet', source, '--pathspec-from-file=-', '--pathspec-file-nul'],
    paths,
  );
}

/** What is staged, or `null` during a conflict. */
export function stagedTree(root: string): Promise<string | null> {
  return tryGit(root, ['write-tree']);
}

/** Makes a commit that no hook, signing key or missing identity can stop. */
export function commitTree(root: string, tree: string, parents: string[], message: string): Promise<string> {
  const flags = parents.flatMap((parent) => ['-p', parent]);
  return git(root, ['commit-tree', '--no-gpg-sign', ...flags, '-m', message, tree], { env: OWN_IDENTITY });
}
