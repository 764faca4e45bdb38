// A checkout of the user's commits in another folder. Unlike a worktree, it leaves no trace in the user's repository.
import { existsSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../base/refusal.js';
import type { Repository } from './repository.js';
import { git, gitPaths, tryGit } from './run.js';

// The user's filters and line ends apply. Settings that would leave files out, or write to their git directory, do not.
const SETTINGS = ['sparseCheckout', 'splitIndex', 'fsmonitor', 'untrackedCache'].flatMap((name) => [
  '-c',
  `core.${name}=false`,
]);

/** A repository of its own that borrows the user's objects, so that tests which call git still can. */
export class SecondCheckout {
  private readonly gitDir: string;
  private readonly env: Record<string, string>;

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
  ) {
    this.gitDir = join(folder, '.git');
    this.env = { GIT_WORK_TREE: folder, GIT_INDEX_FILE: join(this.gitDir, 'index') };
  }

  /** `kept` are untracked paths that stay when it moves. */
  async create(kept: string[]): Promise<void> {
    const { root, commonDir } = this.repository;
    const [format, tags] = await Promise.all([
      git(root, ['rev-parse', '--show-object-format']),
      tryGit(root, ['show-ref', '--tags']),
    ]);
    for (const name of ['objects/info', 'refs', 'info'])
      await mkdir(join(this.gitDir, name), { recursive: true });
    const files = {
      HEAD: 'ref: refs/heads/main\n',
      config:
        format === 'sha1'
          ? ''
          : `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${format}\n`,
      'objects/info/alternates': `${join(commonDir, 'objects')}\n`,
      'packed-refs': tags ? `${tags}\n` : '',
      'info/exclude': kept.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join(''),
    };
    for (const [name, text] of Object.entries(files)) await writeFile(join(this.gitDir, name), text);
    if (existsSync(join(commonDir, 'shallow')))
      await copyFile(join(commonDir, 'shallow'), join(this.gitDir, 'shallow'));
  }

  /** Writes only the files that differ, and removes what earlier runs left unless git ignores it. */
  async moveTo(revision: string): Promise<void> {
    const { root, gitDir, commit: head } = this.repository;
    const input = `${revision}^{commit}\n${revision}^{tree}\n`;
    const [commit, tree] = (await git(root, ['cat-file', '--batch-check=%(objectname)'], { input }))
      .split('\n')
      .map((line) => (line.includes(' ') ? undefined : line));
    if (!tree) throw new Refusal(`This clone does not have ${revision}. Fetch it.`);

    const isFirst = !existsSync(join(this.gitDir, 'index'));
    await git(this.folder, [...SETTINGS, 'read-tree', '--reset', '-u', '--no-recurse-submodules', tree], {
      env: { ...this.env, GIT_DIR: gitDir },
    });
    const shown = commit ?? head;
    if (shown) await writeFile(join(this.gitDir, 'HEAD'), `${shown}\n`);
    if (isFirst) return;
    await git(this.folder, [...SETTINGS, 'clean', '-dfq', '--exclude=node_modules', '--exclude=.venv'], {
      env: { ...this.env, GIT_DIR: this.gitDir },
    });
  }
}

/** The folders of submodules, which a checkout leaves empty. */
export async function submodulePaths(root: string): Promise<string[]> {
  if (!existsSync(join(root, '.gitmodules'))) return [];
  const entries = await gitPaths(root, ['ls-files', '-z', '--stage']);
  return entries.flatMap((entry) => /^160000 .*?\t(.*)$/s.exec(entry)?.[1] ?? []);
}

/** What no snapshot holds: ignored files and, as one entry each, ignored folders and `installFolders`. */
export async function pathsOutsideGit(root: string, installFolders: string[]): Promise<string[]> {
  const excludes = installFolders.map((name) => `--exclude=${name}`);
  const flags = ['--others', '--ignored', '--directory', '--exclude-standard', ...excludes];
  const paths = await gitPaths(root, ['ls-files', '-z', ...flags]);
  // Git also lists a folder that is not ignored but holds only what is, and then what it holds.
  return paths
    .filter((path, index) => !(path.endsWith('/') && paths[index + 1]?.startsWith(path)))
    .map((path) => path.replace(/\/$/, ''));
}
