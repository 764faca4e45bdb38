import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { projectFiles } from '../../git/files.js';

/** No system has a longer one. The work of placing a path grows with the square of its length. */
export const LONGEST_PATH = 4096;

/** The repository's files, read only as far as they are asked for. Paths are relative to the root. */
export class Tree {
  private readonly folders = new Map<string, Set<string>>();
  private listing: Promise<Map<string, string[]>> | undefined;

  constructor(readonly root: string) {}

  namesIn(folder: string): Set<string> {
    let names = this.folders.get(folder);
    if (!names) this.folders.set(folder, (names = new Set(this.list(folder))));
    return names;
  }

  has(path: string): boolean {
    if (path.length > LONGEST_PATH) return false;
    const slash = path.lastIndexOf('/');
    return this.namesIn(path.slice(0, Math.max(slash, 0))).has(path.slice(slash + 1));
  }

  /** Empty for a file that cannot be read. */
  text(path: string): string {
    try {
      return readFileSync(join(this.root, path), 'utf8');
    } catch {
      return '';
    }
  }

  /** The files that git does not ignore, by their last name. Empty outside a repository. */
  byName(): Promise<Map<string, string[]>> {
    return (this.listing ??= this.listAll());
  }

  private list(folder: string): string[] {
    if (folder === '..' || folder.startsWith('../')) return [];
    if (folder && !this.has(folder)) return [];
    try {
      return readdirSync(join(this.root, folder));
    } catch {
      return [];
    }
  }

  private async listAll(): Promise<Map<string, string[]>> {
    const byName = new Map<string, string[]>();
    if (!this.has('.git')) return byName;
    for (const path of await projectFiles(this.root)) {
      const alike = byName.get(posix.basename(path));
      if (alike) alike.push(path);
      else byName.set(posix.basename(path), [path]);
    }
    return byName;
  }
}
