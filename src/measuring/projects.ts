// A monorepo's projects: which there are, and which holds a path.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathBetween } from '../base/paths.js';
import type { ProjectPlace } from '../ecosystems/ecosystem.js';
import { foldersMatching } from '../ecosystems/workspace.js';
import { REST } from '../engine/model/plan.js';
import { projectFiles } from '../git/files.js';

/** The folders that the setting `projects` names: folders, globs, `auto`, and with `!` what to leave out. */
export async function projectFolders(dir: string, projects: string[]): Promise<string[]> {
  const members = projects.includes('auto')
    ? await (await import('../ecosystems/detect.js')).workspaceFolders(dir)
    : [];
  const folders = await foldersMatching(dir, [
    ...members,
    ...projects.filter((pattern) => pattern !== 'auto'),
  ]);
  return foldersWithFiles(dir, folders);
}

/** A deleted project leaves behind what git ignores, such as its node_modules. */
export async function foldersWithFiles(dir: string, folders: string[]): Promise<string[]> {
  const files = await projectFiles(dir);
  const hasFiles = (folder: string): boolean =>
    files.some((file) => (file.startsWith(`${folder}/`) ? existsSync(join(dir, file)) : file === folder));
  // Outside git no file is listed.
  return folders.filter(
    (folder) => folder === REST || (files.length === 0 ? existsSync(join(dir, folder)) : hasFiles(folder)),
  );
}

/** From the root, by each project's folder. */
export function projectPaths({ root, dir }: ProjectPlace, folders: string[]): Record<string, string> {
  return Object.fromEntries(folders.map((folder) => [folder, pathBetween(root, join(dir, folder))]));
}

/** Gives the innermost project that holds a path. `starts` are the projects' paths from the root, by their folders. */
export function projectFinder(starts: Record<string, string>): (path: string) => string {
  const byPath = new Map(Object.entries(starts).map(([folder, start]) => [start, folder]));
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const folder = byPath.get(path.slice(0, end));
      if (folder !== undefined) return folder;
    }
    return REST;
  };
}
