import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { git, gitBytes, tryGit } from './run.js';

export interface Repository {
  root: string;
  /** This worktree's own git directory. */
  gitDir: string;
  /** The git directory that all worktrees share. */
  commonDir: string;
  /** Absent before the first commit. */
  commit?: string;
  /** Absent on a detached HEAD. */
  branch?: string;
}

/** One process, and a second only before the first commit. */
export async function findRepository(cwd: string): Promise<Repository | null> {
  const folders = ['--path-format=absolute', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
  // With --revs-only, a HEAD that names no commit yet is passed over.
  const found = await tryGit(cwd, [
    'rev-parse',
    '--revs-only',
    ...folders,
    'HEAD',
    '--symbolic-full-name',
    'HEAD',
  ]);
  const [root, gitDir, commonDir, commit, fullName] = found?.split('\n') ?? [];
  if (!root || !gitDir || !commonDir) return null;
  const ref = fullName ?? (await tryGit(cwd, ['symbolic-ref', '--quiet', 'HEAD']));
  return {
    root: resolve(root),
    gitDir: resolve(gitDir),
    commonDir: resolve(cwd, commonDir),
    commit,
    branch: ref && ref !== 'HEAD' ? ref.replace(/^refs\/heads\//, '') : undefined,
  };
}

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

export type Operation = (typeof OPERATIONS)[number][1];

export function operationInProgress({ gitDir }: Pick<Repository, 'gitDir'>): Operation | undefined {
  return OPERATIONS.find(([marker]) => existsSync(join(gitDir, marker)))?.[1];
}

/** Paths that differ from HEAD, untracked files included and ignored ones left out. */
export async function uncommittedPaths(root: string): Promise<string[]> {
  const status = await git(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']);
  return status.split('\0').flatMap((entry) => (entry ? [entry.slice(3)] : []));
}

/** Those of `commits` that HEAD is or descends from. Commits that this clone lacks are not among them. */
export async function ancestorsAmong(root: string, commits: string[]): Promise<Set<string>> {
  const asked = [...new Set(commits)].filter((commit) => /^[0-9a-f]{7,64}$/.test(commit));
  if (asked.length === 0) return new Set();
  const input = asked.map((commit) => `${commit}^{commit}\n`).join('');
  const fullIds = (await git(root, ['cat-file', '--batch-check=%(objectname)'], { input })).split('\n');
  const present = fullIds.filter((id) => !id.includes(' '));
  const beyondHead = await git(root, ['rev-list', '--stdin'], {
    input: ['^HEAD', ...present, ''].join('\n'),
  });
  const ancestors = new Set(present);
  for (const id of beyondHead.split('\n')) ancestors.delete(id);
  return new Set(asked.filter((_, index) => ancestors.has(fullIds[index] ?? '')));
}

/** A file's bytes at a commit, or `null` if the commit has no such file. Fails if the commit is absent. */
export async function readFileAt(root: string, commit: string, path: string): Promise<Buffer | null> {
  const listed = await git(root, ['ls-tree', '--name-only', '--end-of-options', commit, path]);
  return listed ? gitBytes(root, ['cat-file', 'blob', `${commit}:${path}`]) : null;
}
