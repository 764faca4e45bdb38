// A project on this machine: where it is, its configuration, and its two histories.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { repositoryPath, type ProjectSite } from '../assess/project-site.js';
import { foldersAbove, isWithin } from '../base/paths.js';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import type { Config } from '../config/parse.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import { findRepository, type Repository } from '../git/repository.js';
import { DEFAULT_HISTORY_FILE, FileStore } from '../history/file-store.js';

const OWN_FILES = [CONFIG_FILE, DEFAULT_HISTORY_FILE];

export interface WorkspaceOptions {
  historyFile?: string;
  config?: string;
  name?: string;
}

export interface Workspace extends ProjectSite {
  /** As it was when the workspace was opened. */
  repository: Repository | null;
  name: string;
  config: Config;
  /** The history that is meant to be committed. */
  shared: FileStore;
  /** The hook's and the guard's history, under the git directory. */
  local: FileStore | null;
}

/** `known.config` stands in for the file's, for work that is judged by the configuration at its start. */
export async function openWorkspace(
  from: string,
  options: WorkspaceOptions,
  known: { config?: Config; repository?: Repository } = {},
): Promise<Workspace> {
  const cwd = realpathSync.native(from);
  const { config, repository = await findRepository(cwd) } = known;
  const dir = repository ? await projectFolder(cwd, repository.root) : cwd;
  const root = repository?.root ?? dir;
  const configPath = options.config ? resolve(cwd, options.config) : join(dir, CONFIG_FILE);
  const historyPath = options.historyFile
    ? resolve(cwd, options.historyFile)
    : join(dir, DEFAULT_HISTORY_FILE);
  return {
    dir,
    root,
    repository,
    name: options.name ?? DEFAULT_NAME,
    config: config ?? (await loadConfig(configPath, { required: options.config !== undefined })),
    configPath,
    historyPath,
    shared: new FileStore(historyPath, repository),
    local: repository && new FileStore(localHistoryPath(repository, historyPath)),
  };
}

/** The nearest folder that is set up for the ratchet, else the nearest that is a project, else the root. */
async function projectFolder(cwd: string, root: string): Promise<string> {
  if (cwd === root) return root;
  const folders = [cwd, ...foldersAbove(cwd).filter((folder) => isWithin(root, folder))];
  const nearestWith = (files: string[]): string | undefined =>
    folders.find((folder) => files.some((file) => existsSync(join(folder, file))));
  const { ECOSYSTEMS } = await import('../ecosystems/table.js');
  return nearestWith(OWN_FILES) ?? nearestWith(ECOSYSTEMS.flatMap(({ manifests }) => manifests)) ?? root;
}

/** Each history file has a local one of its own, so that the packages of a monorepo stay apart. */
function localHistoryPath(repository: Repository, historyPath: string): string {
  const path = repositoryPath(repository, historyPath);
  const suffix =
    path === DEFAULT_HISTORY_FILE ? '' : `-${createHash('sha256').update(path).digest('hex').slice(0, 12)}`;
  return join(repository.gitDir, 'quality-ratchet', `history${suffix}.json`);
}
