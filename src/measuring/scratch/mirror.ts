// Makes a folder hold exactly what a listing says. It fills a scratch copy, and undoes what a run did to it.
import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  utimesSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { makeLink } from '../../base/link.js';

export type Entry =
  | { kind: 'folder' }
  /** A file whose size, mode and time are these is taken to be intact. */
  | { kind: 'file'; source: string; size: number; mode: number; mtimeMs: number }
  | { kind: 'link'; target: string }
  /** Git or an installer looks after it, and after all that it holds. */
  | { kind: 'spared' };

/** By absolute path. A folder comes before what it holds. */
export type Listing = Map<string, Entry>;

export const FOLDER: Entry = { kind: 'folder' };
export const SPARED: Entry = { kind: 'spared' };

/** Adds an entry with the folders above it, unless it or one of those is already listed as something else. */
export function addEntry(listing: Listing, path: string, entry: Entry): boolean {
  const known = listing.get(path);
  if (known) return known.kind === 'folder' && entry.kind === 'folder';
  if (dirname(path) !== path && !addEntry(listing, dirname(path), FOLDER)) return false;
  listing.set(path, entry);
  return true;
}

/** Never follows a link, so it changes nothing outside `top`. */
export function mirror(top: string, listing: Listing): void {
  const intact = new Set<string>();
  const sweep = (folder: string): void => {
    for (const name of readdirSync(folder)) {
      const path = folder + sep + name;
      const entry = listing.get(path);
      if (entry?.kind === 'spared') continue;
      if (entry && isIntact(path, entry)) intact.add(path);
      else removeTree(path);
      if (entry?.kind === 'folder' && intact.has(path)) sweep(path);
    }
  };
  sweep(top);
  const missing = [...listing].filter(([path]) => path.length > top.length && !intact.has(path));
  // Links come last: on Windows their kind depends on what they lead to.
  for (const [path, entry] of missing) if (entry.kind !== 'link') create(path, entry);
  for (const [path, entry] of missing) if (entry.kind === 'link') makeLink(entry.target, path);
}

function isIntact(path: string, entry: Entry): boolean {
  const stats = lstatSync(path);
  if (entry.kind === 'link') return stats.isSymbolicLink() && readlinkSync(path) === entry.target;
  if (entry.kind !== 'file') return stats.isDirectory() && (stats.mode & 0o600) === 0o600;
  return (
    stats.size === entry.size && stats.mode === entry.mode && Math.abs(stats.mtimeMs - entry.mtimeMs) < 0.01
  );
}

function create(path: string, entry: Entry): void {
  if (entry.kind === 'folder') mkdirSync(path);
  if (entry.kind !== 'file') return;
  try {
    // Never a hard link, through which a write would reach the user's file.
    copyFileSync(entry.source, path, constants.COPYFILE_FICLONE);
    utimesSync(path, entry.mtimeMs / 1000, entry.mtimeMs / 1000);
  } catch (error) {
    // A file may be another user's, locked by a program on Windows, or gone by now.
    if (!['EACCES', 'EPERM', 'EBUSY', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? ''))
      throw error;
  }
}

/** Also where a run has left folders that may not be written to. */
export function removeTree(path: string): void {
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(path);
    remove();
  }
}

function unlock(path: string): void {
  if (!lstatSync(path).isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) unlock(join(path, name));
}
