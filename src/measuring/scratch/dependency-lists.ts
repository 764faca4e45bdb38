// Whether a revision asks for other dependencies than another.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText } from '../../base/read-text.js';
import { Refusal } from '../../base/refusal.js';
import type { CopyPlaces, DependencyList, Install } from '../../ecosystems/ecosystem.js';
import { ECOSYSTEMS } from '../../ecosystems/table.js';

/** Path from the root -> what the file says of dependencies. */
export type DependencyLists = Map<string, string>;

/** Their tools have no ecosystem here, so only a `setup` command can install them. */
const OTHER_LISTS: DependencyList[] = [{ file: /\b(Gemfile|composer)\.lock$/ }];

/** `folders` are from the root. */
export function readDependencyLists(root: string, folders: string[]): DependencyLists {
  const kinds = [...ECOSYSTEMS.flatMap(({ dependencyLists = [] }) => dependencyLists), ...OTHER_LISTS];
  const lists: DependencyLists = new Map();
  for (const folder of folders.flatMap((path) => [path, posix.join(path, 'requirements')])) {
    if (!statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const path of readdirSync(join(root, folder)).map((name) => posix.join(folder, name))) {
      const kind = kinds.find(({ file }) => file.test(path));
      const text = kind && readText(join(root, path))?.replaceAll('\r\n', '\n');
      if (!kind || text === undefined) continue;
      lists.set(path, kind.part ? (text.match(kind.part) ?? []).join() : text);
    }
  }
  return lists;
}

export function differingLists(first: DependencyLists, second: DependencyLists): string[] {
  const paths = new Set([...first.keys(), ...second.keys()]);
  return [...paths].filter((path) => (first.get(path) ?? '') !== (second.get(path) ?? ''));
}

/** The lock files' install commands for a copy. Refuses lists that no lock file stands behind. */
export function defaultInstalls(differing: string[], copy: CopyPlaces): Install[] {
  const left = new Set(differing);
  const installs = ECOSYSTEMS.flatMap((ecosystem) => {
    const own = differing.filter((path) => ecosystem.dependencyLists?.some(({ file }) => file.test(path)));
    const files = own.map((path) => join(copy.root, path));
    const found = own.length > 0 ? (ecosystem.installs?.(files, copy) ?? []) : [];
    if (found.length > 0) for (const path of own) left.delete(path);
    return found.filter(({ cwd }) => existsSync(cwd));
  });
  if (left.size > 0) throw new Refusal('No lock file says how to install them.');
  return installs;
}
