// Where a scratch copy lies. A project's copy always has the same path, so that caches which go by path stay useful.
// Its installed packages and caches are kept for the next copy; all else is removed.
import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathBetween } from '../../base/paths.js';
import { cleanUpIfKilled } from '../../processes/janitor.js';
import { removeTree } from './mirror.js';

const PREFIX = 'quality-ratchet-copy-';
const KEPT_DAYS = 7;
const MOST_KEPT = 5;

export class CopyFolder {
  readonly path: string;
  /** The tests' temporary folder. Its path is short, as a Unix socket's must be. */
  readonly temporary: string;
  private readonly kept: string;
  private readonly releases: (() => void)[];

  constructor(project: string) {
    const name = createHash('sha256').update(`${homedir()}\0${project}`).digest('hex').slice(0, 10);
    this.path = claim(join(parentFolder(), PREFIX + name));
    this.kept = `${this.path}.kept`;
    this.temporary = mkdtempSync(
      join(realpathSync.native(process.platform === 'darwin' ? '/tmp' : tmpdir()), 'qr'),
    );
    this.releases = [this.path, this.temporary].map((folder) => cleanUpIfKilled({ folder }));
  }

  /** Moves in what an earlier copy kept of a folder, if anything. */
  takeKept(folder: string): void {
    if (!isOurs(this.kept) || !existsSync(this.keptAs(folder)) || existsSync(folder)) return;
    mkdirSync(dirname(folder), { recursive: true });
    renameSync(this.keptAs(folder), folder);
  }

  /** Moves a folder out, for later. */
  keep(folder: string): void {
    // A run may have put a link in its place, or in that of a folder above it.
    if (!existsSync(folder) || realpathSync.native(folder) !== folder) return;
    mkdirSync(this.kept, { recursive: true, mode: 0o700 });
    if (!isOurs(this.kept)) return;
    removeTree(this.keptAs(folder));
    renameSync(folder, this.keptAs(folder));
  }

  remove(): void {
    removeTree(this.path);
    removeTree(this.temporary);
    for (const release of this.releases) release();
    removeOldestKept(dirname(this.path));
  }

  private keptAs(folder: string): string {
    return join(this.kept, encodeURIComponent(pathBetween(this.path, folder)));
  }
}

/** /tmp is often held in memory, which is no place for a project's packages. */
function parentFolder(): string {
  try {
    accessSync('/var/tmp', constants.W_OK);
    return realpathSync.native(tmpdir() === '/tmp' ? '/var/tmp' : tmpdir());
  } catch {
    return realpathSync.native(tmpdir());
  }
}

/** Makes the folder, or the next by number if another copy has it. */
function claim(wanted: string): string {
  for (let number = 1; ; number++) {
    const path = number === 1 ? wanted : `${wanted}-${number}`;
    try {
      mkdirSync(path, { mode: 0o700 });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/** Anyone can make a folder of that name, and its packages would then be run. */
function isOurs(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === (process.getuid?.() ?? stats.uid);
}

/** Also removes copies that a power cut left behind. */
function removeOldestKept(parent: string): void {
  const folders = readdirSync(parent)
    .map((name) => join(parent, name))
    .filter((path) => basename(path).startsWith(PREFIX) && isOurs(path))
    .map((path) => ({ path, age: Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
    .sort((a, b) => a.age - b.age);
  const surplus = folders.filter(({ path }) => path.endsWith('.kept')).slice(MOST_KEPT);
  const expired = folders.filter(({ age }) => age > KEPT_DAYS * 86_400_000);
  for (const { path } of [...surplus, ...expired]) removeTree(path);
}
