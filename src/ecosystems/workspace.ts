// Workspaces: what a folder's manifests say of its members, its own name and what it depends on.
// Folders are given from the workspace's own, with `/`; that one is `.`.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { glob } from 'tinyglobby';
import { readText } from '../base/read-text.js';
import { messageOf, Refusal } from '../base/refusal.js';

export interface Manifest {
  /** Globs of folders. One that starts with `!` takes folders away. */
  members?: string[];
  name?: string;
  /** Names of packages. */
  needs?: string[];
}

export interface WorkspaceKind {
  /** The file that makes a folder one of its packages. */
  packageFile: string;
  /** By the file's name. */
  readers: Record<string, (text: string) => Manifest | Promise<Manifest>>;
}

/** Empty where the folder has no such manifest. */
export async function readManifest(folder: string, { readers }: WorkspaceKind): Promise<Manifest> {
  const manifest: Manifest = {};
  for (const [file, read] of Object.entries(readers)) {
    const path = join(folder, file);
    const text = readText(path);
    try {
      if (text !== null) Object.assign(manifest, await read(text.replace(/\r\n?/g, '\n')));
    } catch (error) {
      throw new Refusal(`${path} cannot be read (${messageOf(error).split('\n')[0] ?? ''}). Correct it.`);
    }
  }
  return manifest;
}

export async function membersOf(dir: string, kind: WorkspaceKind): Promise<string[]> {
  const { members = [] } = await readManifest(dir, kind);
  return (await foldersMatching(dir, members)).filter((folder) =>
    existsSync(join(dir, folder, kind.packageFile)),
  );
}

/** Sorted. A pattern is a folder or a glob, and with `!` one to leave out. */
export async function foldersMatching(dir: string, patterns: string[]): Promise<string[]> {
  const folders = new Set<string>();
  const leftOut = new Set<string>();
  for (const pattern of patterns) {
    const path = posix.normalize(pattern.replace(/^!/, '').replaceAll('\\', '/')).replace(/\/$/, '');
    const found = existsSync(join(dir, path))
      ? [path]
      : await glob(path, {
          cwd: dir,
          onlyDirectories: true,
          expandDirectories: false,
          ignore: ['**/node_modules/**'],
        });
    for (const folder of found) (pattern.startsWith('!') ? leftOut : folders).add(folder.replace(/\/$/, ''));
  }
  return [...folders].filter((folder) => !leftOut.has(folder) && !folder.startsWith('..')).sort();
}

export function tableOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** uv and Cargo spell a workspace alike. */
export function membersIn(workspace: unknown): string[] {
  const { members, exclude } = tableOf(workspace);
  return [...stringsIn(members), ...stringsIn(exclude).map((pattern) => `!${pattern}`)];
}
