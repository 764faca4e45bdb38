import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '../base/refusal.js';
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

/** The bytes of files at a commit or tree: `null` for one that it lacks, and none for a folder. Fails if it is absent. */
export async function readFilesAt(
  root: string,
  revision: string,
  paths: string[],
): Promise<(Buffer | null)[]> {
  const input = [`${revision}^{tree}`, ...paths.map((path) => `${revision}:${path}`), ''].join('\n');
  const output = await gitBytes(root, ['cat-file', '--batch'], { input });
  let at = 0;
  const [tree, ...files] = ['', ...paths].map(() => {
    const header = output.toString('latin1', at, (at = output.indexOf('\n', at) + 1));
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(header) ?? [];
    if (!type) return null;
    const content = output.subarray(at, (at += Number(size) + 1) - 1);
    return type === 'blob' ? content : Buffer.alloc(0);
  });
  if (!tree) throw new Refusal(`This clone does not have ${revision}.`);
  return files;
}
