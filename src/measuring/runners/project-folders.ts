import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** `cwd` and the folders above it, up to the root of its repository. */
export function foldersUpFrom(cwd: string): string[] {
  const parent = dirname(cwd);
  return parent === cwd || existsSync(join(cwd, '.git')) ? [cwd] : [cwd, ...foldersUpFrom(parent)];
}

/** Folders whose test files are not the project's own. */
export const FOREIGN_FOLDERS = ['**/{node_modules,site-packages,venv,vendor}/**'];
