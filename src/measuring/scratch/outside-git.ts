// Brings into a copy what git does not hold: generated files are copied, and dependencies are linked.
import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isWithin } from '../../base/paths.js';

/** Left out. Tools make them again, and would otherwise write to the user's. */
const CACHES =
  /^(\.git|__pycache__|\.(\w+[_-])?cache|\.vite(st|-temp)?|\.tmp|\.tox|\.nox|\.hypothesis|\.turbo|\.next|\.gradle|\.nyc_output|\.stryker-tmp|htmlcov|lcov-report)$/;
const DEPENDENCIES = /^(bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn)$/;
const MOST_BYTES = 200 * 2 ** 20;
const MOST_FILES = 10_000;

export interface Brought {
  /** The dependency folders, as paths in the copy. Removing one never reaches the user's. */
  linked: string[];
  /** Paths from the root that were too large to copy. */
  tooLarge: string[];
}

interface Roots {
  original: string;
  copy: string;
}

/** `paths` are from the root. */
export function bringAlong(paths: string[], roots: Roots): Brought {
  const brought: Brought = { linked: [], tooLarge: [] };
  for (const path of paths) {
    const found = contentsOf(join(roots.original, path));
    if (!found) brought.tooLarge.push(path);
    for (const [source, kind] of found ?? []) {
      const target = inCopy(source, roots);
      mkdirSync(dirname(target), { recursive: true });
      if (kind === 'file')
        cpSync(source, target, { preserveTimestamps: true, mode: constants.COPYFILE_FICLONE });
      else if (kind === 'folder') mkdirSync(target, { recursive: true });
      else if (basename(source) === 'node_modules') linkPackages(source, target, roots);
      else link(source, target, roots);
      if (kind === 'dependencies') brought.linked.push(target);
    }
  }
  return brought;
}

type EntryKind = 'file' | 'folder' | 'link' | 'dependencies';

/** What is to be brought of a file or folder; `null` as soon as that proves too much. */
function contentsOf(top: string): Map<string, EntryKind> | null {
  const contents = new Map<string, EntryKind>();
  const waiting = [top];
  let bytes = 0;
  for (const path of waiting) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || CACHES.test(basename(path))) continue;
    if (stats.isFile()) {
      contents.set(path, 'file');
      bytes += stats.size;
    } else if (holdsDependencies(path)) contents.set(path, 'dependencies');
    else if (stats.isSymbolicLink()) contents.set(path, 'link');
    else if (stats.isDirectory() && !existsSync(join(path, 'CACHEDIR.TAG'))) {
      contents.set(path, 'folder');
      for (const name of readdirSync(path)) waiting.push(join(path, name));
    }
    if (bytes > MOST_BYTES || waiting.length > MOST_FILES) return null;
  }
  return contents;
}

function holdsDependencies(folder: string): boolean {
  const name = basename(folder);
  if (name === 'node_modules' || DEPENDENCIES.test(name)) return existsSync(folder);
  return ['pyvenv.cfg', 'conda-meta'].some((marker) => existsSync(join(folder, marker)));
}

/** A real folder with a link for each package, so that caches land in the copy and a workspace's links lead into it. */
function linkPackages(source: string, target: string, roots: Roots): void {
  mkdirSync(target);
  for (const name of readdirSync(source)) {
    const [from, to] = [join(source, name), join(target, name)];
    if (CACHES.test(name)) continue;
    const isGroup = name.startsWith('@') || name === '.bin';
    if (isGroup && statSync(from, { throwIfNoEntry: false })?.isDirectory()) linkPackages(from, to, roots);
    // Package managers rewrite their own files here, such as .package-lock.json.
    else if (lstatSync(from).isFile()) cpSync(from, to, { preserveTimestamps: true });
    else link(from, to, roots);
  }
}

/** A link that leads to somewhere in the project is made to lead to that place in the copy. */
function link(source: string, target: string, roots: Roots): void {
  const leadsTo = lstatSync(source).isSymbolicLink() && resolve(dirname(source), readlinkSync(source));
  symlinkSync(
    leadsTo && isWithin(roots.original, leadsTo) ? inCopy(leadsTo, roots) : source,
    target,
    'junction',
  );
}

/** Node also finds packages in the folders above a repository. */
export function linkPackagesAbove(roots: Roots): void {
  for (let folder = roots.original; folder !== dirname(folder);) {
    const source = join((folder = dirname(folder)), 'node_modules');
    if (!existsSync(source)) continue;
    linkPackages(source, join(dirname(roots.copy), 'node_modules'), roots);
    return;
  }
}

function inCopy(path: string, { original, copy }: Roots): string {
  return join(copy, relative(original, path));
}
