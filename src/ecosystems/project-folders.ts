import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** `cwd` and the folders above it, up to the root of its repository. */
export function foldersUpFrom(cwd: string): string[] {
  const parent = dirname(cwd);
  return parent === cwd || existsSync(join(cwd, '.git')) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}

/** Folders whose test files are not the project's own. */
export const FOREIGN_FOLDERS = ['**/{node_modules,site-packages,venv,vendor,target}/**'];

/** The folders in which a project's virtual environment may be, likeliest first. */
export function usualEnvironments(cwd: string, env: NodeJS.ProcessEnv): string[] {
  const local = foldersUpFrom(cwd).flatMap((folder) =>
    ['.venv', 'venv', 'env'].map((name) => join(folder, name)),
  );
  return [...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []), ...local];
}

/** Where the project's own tools are installed, so that a check can call `eslint` or `ruff` by name. */
export function toolFolders(cwd: string, env: NodeJS.ProcessEnv): string[] {
  const scripts = process.platform === 'win32' ? 'Scripts' : 'bin';
  return [
    ...foldersUpFrom(cwd).map((folder) => join(folder, 'node_modules', '.bin')),
    ...usualEnvironments(cwd, env)
      .filter((folder) => existsSync(join(folder, 'pyvenv.cfg')))
      .map((folder) => join(folder, scripts)),
  ].filter((folder) => existsSync(folder));
}
