// Questions about a working tree, and keeping it as it was while checks run.
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { git, tryGit } from '../git/run.js';
import { snapshotTree } from '../git/snapshot.js';

export const CHECK_OUTPUT_REF = 'refs/quality-ratchet/check-output';

/** What git leaves in its directory while a command waits to be continued. `am` also uses rebase-apply. */
const OPERATIONS = [
  ['rebase-apply/applying', 'am'],
  ['rebase-apply', 'rebase'],
  ['rebase-merge', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['REVERT_HEAD', 'revert'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['sequencer', 'cherry-pick'],
] as const;

export function operationInProgress({ gitDir }: Repository): string | undefined {
  return OPERATIONS.find(([marker]) => existsSync(join(gitDir, marker)))?.[1];
}

export function commitAt(root: string, revision: string): Promise<string | null> {
  return tryGit(root, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]);
}

export function tipOf(root: string, branch: string): Promise<string | null> {
  return commitAt(root, `refs/heads/${branch}`);
}

export async function isAncestor(root: string, older: string, newer: string): Promise<boolean> {
  return (await tryGit(root, ['merge-base', '--is-ancestor', older, newer])) !== null;
}

export function switchTo({ branch, commit }: { branch?: string; commit: string }): string[] {
  return ['switch', '--quiet', '--no-overwrite-ignore', ...(branch ? [branch] : ['--detach', commit])];
}

/** In Base64, or `null` if there is no such file. */
export function contentOf(file: string): Promise<string | null> {
  return readFile(file, 'base64').catch(() => null);
}

/** Runs a git command that lists paths with `-z`. */
export async function listPaths(root: string, args: string[]): Promise<string[]> {
  return (await git(root, args)).split('\0').filter(Boolean);
}

/** Files and, with a closing `/`, folders that git ignores now. */
export async function ignoredPaths(root: string): Promise<string[]> {
  const entries = await listPaths(root, [
    'status',
    '--porcelain',
    '-z',
    '--ignored=matching',
    '-uall',
    '--no-renames',
  ]);
  return entries.flatMap((entry) => (entry.startsWith('!! ') ? [entry.slice(3)] : []));
}

const IDENTITY = {
  GIT_AUTHOR_NAME: 'quality-ratchet',
  GIT_AUTHOR_EMAIL: 'quality-ratchet@localhost',
  GIT_COMMITTER_NAME: 'quality-ratchet',
  GIT_COMMITTER_EMAIL: 'quality-ratchet@localhost',
};

/** Makes a commit that no hook, signing key or missing identity can stop. */
export function commitTree(root: string, tree: string, parents: string[], message: string): Promise<string> {
  const flags = parents.flatMap((parent) => ['-p', parent]);
  return git(root, ['commit-tree', '--no-gpg-sign', ...flags, '-m', message, tree], { env: IDENTITY });
}

type GitWithIndex = (args: string[], input?: string) => Promise<string>;

/** Lends `work` a git whose index holds `tree`, and is not the user's. */
export async function withIndexOf<T>(
  root: string,
  tree: string,
  work: (git: GitWithIndex) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'quality-ratchet-'));
  const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' };
  const settings = ['-c', 'core.safecrlf=false', '-c', 'core.splitIndex=false'];
  const indexed: GitWithIndex = (args, input) => git(root, [...settings, ...args], { env, input });
  try {
    await indexed(['read-tree', tree]);
    return await work(indexed);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * Runs `checks`, then undoes what they wrote to files that git does not ignore, so that a report or a
 * formatter's edit is never taken for the task's work. It is saved first: a person may have been typing.
 */
export async function undoingWrites<T>(
  root: string,
  checks: () => Promise<T>,
  onUndone: (paths: string[]) => void,
): Promise<T> {
  const before = await snapshotTree(root);
  try {
    return await checks();
  } finally {
    const after = await snapshotTree(root);
    if (after !== before) {
      const saved = await commitTree(root, after, ['HEAD'], 'What the checks wrote');
      await git(root, ['update-ref', '--create-reflog', CHECK_OUTPUT_REF, saved], { env: IDENTITY });
      await withIndexOf(root, after, async (indexed) => {
        await indexed(['update-index', '-q', '--refresh']);
        await indexed(['read-tree', '-m', '-u', '--no-recurse-submodules', after, before]);
      });
      onUndone(await listPaths(root, ['diff-tree', '-r', '-z', '--name-only', before, after]));
    }
  }
}
