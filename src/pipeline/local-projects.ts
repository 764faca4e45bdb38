// A monorepo on this machine: each project's settings and baseline.
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { CONFIG_FILE } from '../config/load.js';
import { parseConfig } from '../config/parse.js';
import type { Checkpoint, History } from '../engine/model/checkpoint.js';
import type { Settings } from '../engine/model/settings.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { sinceStart } from '../engine/series/series.js';
import { REST } from '../engine/verdict/projects.js';
import { readFileAt } from '../git/repository.js';
import { repositoryPath, type Workspace } from '../workspace/workspace.js';

/**
 * A project's own settings, else the monorepo's. `since` is the tree at which the work began: an edit of the
 * configuration after that does not count.
 */
export function projectSettings(workspace: Workspace, since?: string): (folder: string) => Promise<Settings> {
  const { root, dir, config } = workspace;
  return async (folder) => {
    if (folder === REST) return config.settings;
    const path = join(dir, folder, CONFIG_FILE);
    const bytes = since
      ? await readFileAt(root, since, repositoryPath(workspace, path))
      : await readFile(path).catch(() => null);
    return bytes ? parseConfig(bytes, posix.join(folder, CONFIG_FILE)).settings : config.settings;
  };
}

/** The project's checkpoint that stood when the monorepo's `moment` was made, or one that was accepted since. */
export function asOf(
  moment: Checkpoint,
  whole: History,
  project: History,
  settings: Settings,
): Checkpoint | undefined {
  const earlier = whole.checkpoints.slice(0, whole.checkpoints.findIndex(({ id }) => id === moment.id) + 1);
  const ids = new Set<string | undefined>(earlier.map(({ id }) => id));
  const held = sinceStart(project).findLast(({ part_of: id, partial }) => !partial && ids.has(id));
  return held ?? lastGoodCheckpoint(project, settings);
}
