// The files that a command names, and which of them the base is given.
import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { isWithin, pathBetween } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import { INSTALL_FOLDERS } from '../engine/model/paths.js';
import { pathsAt, renamedPaths } from '../git/files.js';
import { submodulePaths } from '../git/submodules.js';
import type { Copy } from '../measuring/scratch/copy.js';
import { isOutputName } from '../measuring/scratch/ignored-files.js';
import { namesIn, type Command } from './command.js';

/** What the base and the work are. */
export interface Revisions {
  base: string;
  tree: string;
  /** The paths that differ between them. */
  changed: string[];
}

/** Paths are from the root, unless they are outside it. */
export interface NamedFiles {
  /** Scripts and inputs that the base lacks, new or ignored. Both sides get them as they are now. */
  carried: string[];
  /** Build output, which would bring the work's code to the base. */
  built: string[];
  /** Files that the work changed. Each side has its own. */
  edited: string[];
  /** Scripts outside the repository. */
  outside: string[];
}

export async function namedFiles(
  command: Command,
  cwd: string,
  { base, tree, changed }: Revisions,
  { original: { root }, ignored }: Copy,
): Promise<NamedFiles> {
  const names = namesIn(command);
  const folders = [cwd, ...names.folders.map((folder) => pathFrom(cwd, folder))];
  const spelled = folders.flatMap((folder) => names.paths.map((path) => pathFrom(folder, path)));
  const globs = spelled.filter((path) => path.includes('*') && isWithin(root, path));
  const isGlobbed = picomatch(globs.map((glob) => pathBetween(root, glob)));
  const existing = [...spelled, ...changed.filter((path) => isGlobbed(path)).map((path) => join(root, path))]
    .flatMap((path) => realPath(path) ?? [])
    // The folder that the command runs in is no input, even if it is new.
    .filter((path) => path !== root && (!folders.includes(path) || names.paths.includes('.')));

  const notOwn = [
    ...['.git', ...ignored.pathsOf('packages'), ...ignored.environments],
    ...(await submodulePaths(root)),
  ];
  const isAmong = (paths: string[], path: string): boolean =>
    paths.some((each) => isWithin(join(root, each), join(root, path)));
  const inside = [...new Set(existing)]
    .flatMap((path) => (isWithin(root, path) ? pathBetween(root, path) : []))
    .filter((path) => !isAmong(notOwn, path));
  const isAtBase = async (path: string): Promise<boolean> => (await pathsAt(root, base, [path])).length > 0;

  const named: NamedFiles = {
    carried: [],
    built: [],
    edited: [],
    outside: [...new Set(existing)].filter((path) => !isWithin(root, path) && isScript(path)),
  };
  for (const path of inside) {
    const outputFolder = outputFolderOf(path);
    if (await isAtBase(path)) named.edited.push(...(changed.includes(path) ? [path] : []));
    else if (outputFolder && !(await isAtBase(outputFolder))) named.built.push(path);
    else if (!statSync(join(root, path)).isDirectory() || !isAmong(ignored.tooLarge, path))
      for (const file of filesIn(root, path))
        named[isCompiled(join(root, file)) ? 'built' : 'carried'].push(file);
  }

  // A file that the work moved is no new script: given to the base, it would be compared with itself.
  const moves = named.carried.length > 0 ? await renamedPaths(root, base, tree) : [];
  for (const [from, to] of moves.filter(([, to]) => named.carried.includes(to) && isScript(join(root, to)))) {
    if (spelled.includes(join(root, from))) continue;
    const [old, now] = [from, to].map((path) => pathBetween(cwd, join(root, path)));
    throw new Refusal(
      `The work moved ${from} to ${to}, so one command cannot name it on both sides. Name both, as in: 'if [ -e ${old ?? ''} ]; then RUN ${old ?? ''}; else RUN ${now ?? ''}; fi'`,
    );
  }
  const isMoved = (path: string): boolean =>
    moves.some(([from, to]) => to === path && spelled.includes(join(root, from)));
  return { ...named, carried: [...new Set(named.carried)].filter((path) => !isMoved(path)) };
}

export function pathFrom(folder: string, word: string): string {
  return resolve(folder, word.replace(/^(~|\$HOME|\$\{HOME\})(?=\/)/, homedir));
}

/** `undefined` for a word that is no file's path. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function isScript(file: string): boolean {
  if (!statSync(file).isFile()) return false;
  return (
    ecosystemOf(file) !== undefined || /\.(sh|bash|rb|php|pl)$/.test(file) || startOf(file).startsWith('#!')
  );
}

function isCompiled(file: string): boolean {
  const isProgram = (statSync(file).mode & 0o111) !== 0 || /\.(exe|jar|wasm|pyz)$/.test(file);
  return isProgram && startOf(file).includes('\0');
}

function startOf(file: string): string {
  try {
    const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(512)];
    const length = readSync(descriptor, bytes);
    closeSync(descriptor);
    return bytes.toString('latin1', 0, length);
  } catch {
    // The command will say so if it needs a file that cannot be read.
    return '';
  }
}

/** The start of a path, up to a name such as `dist`. */
function outputFolderOf(path: string): string | undefined {
  const parts = path.split('/');
  return parts.slice(0, parts.findIndex(isOutputName) + 1).join('/') || undefined;
}

function filesIn(root: string, path: string): string[] {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return stats.isFile() ? [path] : [];
  return readdirSync(join(root, path), { withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink() && !['.git', ...INSTALL_FOLDERS].includes(entry.name))
    .flatMap(({ name }) => filesIn(root, posix.join(path, name)));
}
