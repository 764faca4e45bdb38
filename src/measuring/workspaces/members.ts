// The packages of a workspace. Folders are given from the workspace's own, with `/`; that one is `.`.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { glob } from 'tinyglobby';
import { projectFiles } from '../../git/files.js';
import { ECOSYSTEM_IDS, WORKSPACE_KINDS, readManifest, type EcosystemId } from './manifests.js';

/** The members of the npm, pnpm, Yarn, Bun, uv, Cargo and Go workspaces at `dir`, sorted. */
export async function workspaceFolders(
  dir: string,
  ecosystems: EcosystemId[] = ECOSYSTEM_IDS,
): Promise<string[]> {
  const folders = new Set<string>();
  for (const ecosystem of ecosystems) {
    const { members = [] } = await readManifest(dir, ecosystem);
    for (const folder of await foldersMatching(dir, members))
      if (existsSync(join(dir, folder, WORKSPACE_KINDS[ecosystem].packageFile))) folders.add(folder);
  }
  return [...folders].sort();
}

/** The folders that `projects` names: folders, globs, `auto`, and with `!` what to leave out. */
export async function projectFolders(dir: string, projects: string[]): Promise<string[]> {
  const members = projects.includes('auto') ? await workspaceFolders(dir) : [];
  const folders = await foldersMatching(dir, [
    ...members,
    ...projects.filter((pattern) => pattern !== 'auto'),
  ]);
  // A deleted project leaves behind what git ignores, such as its node_modules. Outside git no file is listed.
  const files = await projectFiles(dir);
  const hasFiles = (folder: string): boolean =>
    files.some((file) => (file.startsWith(`${folder}/`) ? existsSync(join(dir, file)) : file === folder));
  return folders.filter((folder) => folder === '.' || files.length === 0 || hasFiles(folder));
}

async function foldersMatching(dir: string, patterns: string[]): Promise<string[]> {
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
