import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathBetween } from '../base/paths.js';
import type { ProjectPlace, Variables } from './ecosystem.js';

/** `cwd` and the folders above it, up to the root of its repository. */
export function foldersUpFrom(cwd: string): string[] {
  const parent = dirname(cwd);
  return parent === cwd || existsSync(join(cwd, '.git')) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}

/** Folders whose test files are not the project's own. */
export const FOREIGN_FOLDERS = ['**/{node_modules,site-packages,venv,vendor,target}/**'];

/** The first of `names` in the project's folder or at the root, as a path from the root. */
export function firstOf({ root, dir }: ProjectPlace, ...names: string[]): string | undefined {
  const path = [dir, root].flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  return path && pathBetween(root, path);
}

/** Sorted, and without caches, which tests write. Empty if there is no such folder. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !/^(\.|__pycache__$)/.test(name))
      .sort();
  } catch {
    return [];
  }
}

/** Changes when the file does. */
export function stampOfFile(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

/** Where programs on Linux keep their caches. */
export function cacheHome(env: NodeJS.ProcessEnv): string {
  return env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** Variable -> folder of the user's cache, for each that exists and whose variable is not set. */
export function inUsersCache(env: NodeJS.ProcessEnv, folders: Variables): Variables {
  const paths = Object.entries(folders).map(
    ([name, folder]) => [name, join(cacheHome(env), folder)] as const,
  );
  return Object.fromEntries(paths.filter(([name, path]) => !env[name] && existsSync(path)));
}
