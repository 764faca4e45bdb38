// Finds the linters that a project has set up. Not its own `lint` script, which may fix files or print in its own way.
import { readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import which from 'which';

export interface Linter {
  name: string;
  command: string;
  /** Its own settings files. */
  files: RegExp;
  /** Its section in a settings file that many tools share. */
  section?: RegExp;
}

/** Name -> command, for those that have settings in `dir`. `shared` is the text of the files that tools share. */
export function configuredLinters(dir: string, linters: Linter[], shared = ''): Record<string, string> {
  const names = readdirSync(dir);
  const found = linters.filter(
    ({ files, section }) => names.some((name) => files.test(name)) || section?.test(shared),
  );
  return Object.fromEntries(found.map(({ name, command }) => [name, command]));
}

/** A check of whether a linter's program is in one of `folders` or on PATH. */
export function isProgramIn(folders: string[] = []): (linter: Linter) => boolean {
  const path = [...folders, process.env.PATH].join(delimiter);
  return ({ command }) => which.sync(command.split(' ')[0] ?? '', { path, nothrow: true }) !== null;
}
