// Which packages a change reaches. Folders are given from the project's, and paths from the repository's root.
import { join } from 'node:path';
import { workspaceFolders } from '../ecosystems/detect.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { readManifest } from '../ecosystems/workspace.js';
import { REST, type Plan } from '../engine/model/plan.js';
import { projectFinder, projectPaths } from './projects.js';
import type { Site } from './site.js';

/**
 * Those of the folders that were touched, or that depend on a package that was. A file outside every package, such
 * as a lock file or shared settings, affects them all.
 */
export async function affectedPackages(site: Site, folders: string[], changed: string[]): Promise<string[]> {
  // A package with no tests of its own still passes a change on.
  const all = [...new Set([...folders, ...(await workspaceFolders(site.dir))])];
  const affected = new Set(changed.map(projectFinder(projectPaths(site, all))));
  if (affected.has(REST)) return folders;

  const packages = await Promise.all(
    all.flatMap((folder) =>
      ECOSYSTEMS.map(async ({ id, workspace }) => ({
        folder,
        id,
        ...(workspace && (await readManifest(join(site.dir, folder), workspace))),
      })),
    ),
  );
  for (const folder of affected) {
    for (const { id, name = '' } of packages.filter((each) => each.folder === folder)) {
      const dependents = packages.filter((each) => each.id === id && each.needs?.includes(name));
      for (const dependent of dependents) affected.add(dependent.folder);
    }
  }
  return folders.filter((folder) => affected.has(folder));
}

/** The names of the steps that a change can affect. Those of the project's own folder always are. */
export async function affectedSteps(site: Site, { steps }: Plan, changed: string[]): Promise<string[]> {
  const folders = [...new Set(steps.flatMap(({ folder }) => folder ?? []))];
  const affected = folders.length > 0 ? await affectedPackages(site, folders, changed) : [];
  return steps.filter(({ folder }) => !folder || affected.includes(folder)).map(({ name }) => name);
}
