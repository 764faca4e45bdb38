import { resolve } from 'node:path';
import { git, gitBytes, tryGit } from './run.js';

export interface Repository {
  root: string;
  /** This worktree's own git directory. */
  gitDir: string;
  /** Absent before the first commit. */
  commit?: string;
  /** Absent on a detached HEAD. */
  branch?: string;
}

export async function findRepository(cwd: string): Promise<Repository | null> {
  const [folders, commit, ref] = await Promise.all([
    tryGit(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']),
    tryGit(cwd, ['rev-parse', '--verify', '--quiet', 'HEAD']),
    tryGit(cwd, ['symbolic-ref', '--quiet', 'HEAD']),
  ]);
  const [root, gitDir] = folders?.split('\n') ?? [];
  if (!root || !gitDir) return null;
  const branch = ref?.replace(/^refs\/heads\//, '');
  return { root: resolve(root), gitDir: resolve(gitDir), commit: commit ?? undefined, branch };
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
