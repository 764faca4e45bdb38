// In a container job the checkout belongs to another user, and git refuses to read it until `safe.directory` names it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { foldersAbove, isWithin } from '../base/paths.js';
import { configEnvironment } from './fetch.js';
import { findRepository, type Repository } from './repository.js';
import { addEnvironmentOfGit } from './run.js';

/** The checkout that holds `cwd`, whoever owns it. No settings of the user's change: ours go into the folder `temp`. */
export async function trustCheckout(
  workspace: string,
  cwd: string,
  temp: string,
): Promise<Repository | null> {
  const between = foldersAbove(cwd).filter((folder) => isWithin(workspace, folder));
  const folders = [cwd, ...between].map((folder) => folder.replaceAll(sep, '/'));
  Object.assign(process.env, configEnvironment(folders.map((folder) => ['safe.directory', folder])));
  const found = await findRepository(cwd);
  if (found) return found;
  trustInFile(folders, join(temp, 'settings'));
  return findRepository(cwd);
}

/** Before 2.38, git takes the setting only from a global file. Ours includes the one whose place it takes. */
function trustInFile(folders: string[], configHome: string): void {
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  const replaced = GIT_CONFIG_GLOBAL || join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'config');
  const lines = [
    `[include]\npath = ${JSON.stringify(replaced)}\n[safe]\n`,
    ...folders.map((folder) => `directory = ${JSON.stringify(folder)}\n`),
  ];
  const file = join(configHome, 'git', 'config');
  mkdirSync(join(configHome, 'git'), { recursive: true });
  writeFileSync(file, lines.join(''));
  addEnvironmentOfGit({ XDG_CONFIG_HOME: configHome, ...(GIT_CONFIG_GLOBAL && { GIT_CONFIG_GLOBAL: file }) });
}
