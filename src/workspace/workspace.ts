// A project on this machine: where it is, its configuration, and its two histories.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathBetween } from '../base/paths.js';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import type { Config } from '../config/parse.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import { findRepository, type Repository } from '../git/repository.js';
import { DEFAULT_HISTORY_FILE, FileStore, stemOf } from '../history/file-store.js';

const OWN_FILES = [CONFIG_FILE, DEFAULT_HISTORY_FILE];
const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'pytest.ini',
  'tox.ini',
  'go.mod',
];

export interface WorkspaceOptions {
  historyFile?: string;
  config?: string;
  name?: string;
}

export interface Workspace {
  /** The project's folder: where its tests run and the configuration's globs start. */
  dir: string;
  /** The repository's root, or `dir` outside git. */
  root: string;
  /** As it was when the workspace was opened. */
  repository: Repository | null;
  name: string;
  config: Config;
  configPath: string;
  /** The history that is meant to be committed. */
  shared: FileStore;
  /** The hook's and the guard's history, under the git directory. */
  local: FileStore | null;
}

/** `config` stands in for the file's, for work that is judged by the configuration at its start. */
export async function openWorkspace(
  from: string,
  options: WorkspaceOptions,
  config?: Config,
): Promise<Workspace> {
  const cwd = realpathSync.native(from);
  const repository = await findRepository(cwd);
  const dir = repository ? projectFolder(cwd, repository.root) : cwd;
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
    shared: new FileStore(historyPath, repository),
    local: repository && new FileStore(localHistoryPath(repository, historyPath)),
  };
}

/** A path as git spells it: from the root, with `/`. */
export function repositoryPath({ root }: { root: string }, path: string): string {
  return pathBetween(root, path);
}

/** Whether a path, as git spells it, is the history or its detail, lock or a backup. */
export function isHistoryFile(workspace: Workspace, path: string): boolean {
  const history = repositoryPath(workspace, workspace.shared.path);
  const companions = [`${history}.`, `${stemOf(history)}.detail/`, `${stemOf(history)}.backup-`];
  return path === history || companions.some((start) => path.startsWith(start));
}

/** The nearest folder that is set up for the ratchet, else the nearest that is a project, else the root. */
function projectFolder(cwd: string, root: string): string {
  const folders = [cwd];
  for (let folder = cwd; folder !== root && folder !== dirname(folder);)
    folders.push((folder = dirname(folder)));
  const nearestWith = (files: string[]): string | undefined =>
    folders.find((folder) => files.some((file) => existsSync(join(folder, file))));
  return nearestWith(OWN_FILES) ?? nearestWith(MANIFESTS) ?? root;
}

/** Each history file has a local one of its own, so that the packages of a monorepo stay apart. */
function localHistoryPath(repository: Repository, historyPath: string): string {
  const path = repositoryPath(repository, historyPath);
  const suffix =
    path === DEFAULT_HISTORY_FILE ? '' : `-${createHash('sha256').update(path).digest('hex').slice(0, 12)}`;
  return join(repository.gitDir, 'quality-ratchet', `history${suffix}.json`);
}
