import { pathBetween } from '../base/paths.js';
import type { Repository } from '../git/repository.js';
import { stemOf } from '../history/file-store.js';
import type { Site } from '../measuring/site.js';

/** A project as every front knows it. Paths are absolute. */
export interface ProjectSite extends Site {
  configPath: string;
  historyPath: string;
  /** With one, measurements are remembered in its git directory. */
  repository?: Repository | null;
}

/** A path as git spells it: from the root, with `/`. */
export function repositoryPath({ root }: { root: string }, path: string): string {
  return pathBetween(root, path);
}

/** Whether a path, as git spells it, is the history or its detail, lock or a backup. */
export function isHistoryFile(site: ProjectSite, path: string): boolean {
  const history = repositoryPath(site, site.historyPath);
  const companions = [`${history}.`, `${stemOf(history)}.detail/`, `${stemOf(history)}.backup-`];
  return path === history || companions.some((start) => path.startsWith(start));
}
