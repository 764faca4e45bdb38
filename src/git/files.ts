// Which files git tracks, ignores, or sees as changed. Paths are spelled from the folder that is asked, with `/`.
import { isAbsolute } from 'node:path';
import { git, gitPaths, tryGit } from './run.js';

/** With more paths than a command line may hold, git looks at every file. */
const MOST_ARGUMENTS = 100;

/** Outside a repository there are none. */
function listFiles(folder: string, flags: string[]): Promise<string[]> {
  return gitPaths(folder, ['ls-files', '-z', ...flags]).catch(() => []);
}

/** Tracked files, and untracked ones that are neither ignored nor in node_modules. */
export async function projectFiles(folder: string): Promise<string[]> {
  const flags = ['--cached', '--others', '--exclude-standard', '--exclude=node_modules'];
  return [...new Set(await listFiles(folder, flags))];
}

/** Those of `paths` that are tracked, and are as the index has them. */
export async function unmodifiedAmong(folder: string, paths: string[]): Promise<Set<string>> {
  const inside = new Set(paths.filter((path) => !path.startsWith('../') && !isAbsolute(path)));
  const files = new Set<string>();
  if (inside.size === 0) return files;
  const named = inside.size > MOST_ARGUMENTS ? [] : [...inside].map((path) => `:(literal)${path}`);
  // Git lists a modified file a second time, with the tag C.
  for (const entry of await listFiles(folder, ['-t', '--cached', '--modified', '--', ...named])) {
    const path = entry.slice(2);
    if (entry.startsWith('C')) files.delete(path);
    else if (inside.has(path)) files.add(path);
  }
  return files;
}

/** Files that are neither tracked nor ignored. A nested repository is one entry, with a closing `/`. */
export function untrackedPaths(root: string): Promise<string[]> {
  return gitPaths(root, ['ls-files', '-z', '--others', '--exclude-standard']);
}

/** Files and, with a closing `/`, folders that git ignores now. */
export async function ignoredPaths(root: string): Promise<string[]> {
  const flags = ['--porcelain', '-z', '--ignored=matching', '-uall', '--no-renames'];
  const entries = await gitPaths(root, ['status', ...flags]);
  return entries.flatMap((entry) => (entry.startsWith('!! ') ? [entry.slice(3)] : []));
}

export async function isIgnored(root: string, path: string): Promise<boolean> {
  return (await tryGit(root, ['check-ignore', '--', path])) !== null;
}

/** The paths that differ between two commits or trees. Fails if the clone lacks one of them. */
export function changedPaths(root: string, from: string, to: string): Promise<string[]> {
  return gitPaths(root, ['diff-tree', '-r', '-z', '--name-only', '--end-of-options', from, to]);
}

export interface WorkTreeStatus {
  /** As git printed it. It changes with HEAD, the branch, the index and the list of changed files. */
  text: string;
  /** What differs from HEAD, untracked files included, from the repository's root. */
  paths: string[];
}

/** How many fields come before the path, for each kind of line of `--porcelain=v2`. */
const STATUS_FIELDS: Record<string, number> = { '1': 8, u: 10, '?': 1 };

export async function readStatus(cwd: string): Promise<WorkTreeStatus> {
  const flags = ['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '-uall'];
  const text = await git(cwd, ['status', ...flags]);
  const paths = text.split('\0').flatMap((line) => {
    const fields = STATUS_FIELDS[line.charAt(0)];
    return fields ? line.split(' ').slice(fields).join(' ') : [];
  });
  return { text, paths };
}

/** The files that moved between two commits or trees: old path and new path. None if the clone lacks one of them. */
export async function renamedPaths(root: string, from: string, to: string): Promise<[string, string][]> {
  const flags = ['-r', '-z', '--name-status', '--find-renames', '--diff-filter=R', '--end-of-options'];
  const fields = await gitPaths(root, ['diff-tree', ...flags, from, to]).catch((): string[] => []);
  return fields.flatMap((_, at): [string, string][] =>
    at % 3 ? [] : [[fields[at + 1] ?? '', fields[at + 2] ?? '']],
  );
}

/** Those of `paths` that a commit or tree holds. */
export async function pathsAt(root: string, revision: string, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  return gitPaths(root, [
    '--literal-pathspecs',
    'ls-tree',
    '-z',
    '--name-only',
    '--end-of-options',
    revision,
    ...paths,
  ]);
}
