// A checkout of the user's commits in another folder. Unlike a worktree, it leaves no trace in the user's repository.
import { copyFileSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../base/refusal.js';
import type { Repository } from './repository.js';
import { git, gitPaths, tryGit } from './run.js';

// The user's filters, line ends and sparse checkout apply. Settings that would write to their git directory do not.
const SETTINGS = ['index.sparse', 'core.splitIndex', 'core.fsmonitor', 'core.untrackedCache'].flatMap(
  (name) => ['-c', `${name}=false`],
);

/** What a checkout holds. Paths are from its root. */
export interface TrackedFiles {
  files: string[];
  links: string[];
  submodules: { path: string; commit: string }[];
}

/** A repository of its own that borrows the user's objects and has their refs, so that tests which call git still can. */
export class SecondCheckout {
  private tree = '';
  private gitFiles: Record<string, string | Buffer> = {};

  private constructor(
    private readonly repository: Repository,
    private readonly folder: string,
    /** It lies outside the folder, where a run does not damage it. */
    private readonly index: string,
    private readonly facts: Awaited<ReturnType<typeof factsOf>>,
  ) {}

  static async open(repository: Repository, folder: string, index: string): Promise<SecondCheckout> {
    return new SecondCheckout(repository, folder, index, await factsOf(repository));
  }

  /** `ignored` are paths that its `git status` is to leave out. */
  async moveTo(revision: string, ignored: string[]): Promise<TrackedFiles> {
    const { root, commonDir, commit: head, branch } = this.repository;
    const input = `${revision}^{commit}\n${revision}^{tree}\n`;
    const [commit = head, tree] = (await git(root, ['cat-file', '--batch-check=%(objectname)'], { input }))
      .split('\n')
      .map((line) => (line.includes(' ') ? undefined : line));
    if (!tree) throw new Refusal(`This clone does not have ${revision}. Fetch it.`);
    this.tree = tree;
    const { config, refs } = this.facts;
    const shallow = join(commonDir, 'shallow');
    this.gitFiles = {
      HEAD: branch ? `ref: refs/heads/${branch}\n` : `${commit ?? ''}\n`,
      config,
      'objects/info/alternates': `${join(commonDir, 'objects')}\n`,
      'packed-refs': refs,
      'info/exclude': ignored.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join(''),
      ...(branch && commit && { [`refs/heads/${branch}`]: `${commit}\n` }),
      ...(existsSync(shallow) && { shallow: readFileSync(shallow) }),
    };
    await this.restore();
    return trackedIn(await this.git(['ls-files', '-z', '-t', '--stage']));
  }

  /** Writes the tracked files that differ, and a fresh git directory. Other files stay. */
  async restore(): Promise<void> {
    const gitDir = join(this.folder, '.git');
    rmSync(gitDir, { recursive: true, force: true });
    mkdirSync(join(gitDir, 'refs'), { recursive: true });
    await this.git(['read-tree', '--reset', '-u', '--no-recurse-submodules', this.tree]);
    for (const [name, content] of Object.entries(this.gitFiles)) {
      mkdirSync(dirname(join(gitDir, name)), { recursive: true });
      writeFileSync(join(gitDir, name), content);
    }
    copyFileSync(this.index, join(gitDir, 'index'));
  }

  private git(args: string[]): Promise<string> {
    const env = { GIT_DIR: this.repository.gitDir, GIT_WORK_TREE: this.folder, GIT_INDEX_FILE: this.index };
    return git(this.folder, [...SETTINGS, ...args], { env: { ...env, ...this.facts.env } });
  }
}

async function factsOf({
  root,
}: Repository): Promise<{ config: string; refs: string; env: Record<string, string> }> {
  const carried = String.raw`^(user\.|remote\..*\.(url|fetch)$|branch\.|extensions\.objectformat$)`;
  const [settings, refs, inLfs] = await Promise.all([
    tryGit(root, ['config', '--local', '-z', '--get-regexp', carried]),
    tryGit(root, ['show-ref']),
    gitPaths(root, ['ls-files', '-z', '--', ':(attr:filter=lfs)']),
  ]);
  const sections = [...(settings ?? '').matchAll(/(\w+)\.(?:([^\0\n]*)\.)?([\w-]+)\n([^\0]*)\0/g)].map(
    ([, section = '', name, key = '', value]) =>
      `[${section}${name ? ` ${JSON.stringify(name)}` : ''}]\n${key} = ${JSON.stringify(value)}\n`,
  );
  return {
    config: `[core]\nrepositoryformatversion = 1\n${sections.join('')}`,
    refs: refs ? `${refs}\n` : '',
    // Where the project's checkout did without its LFS files, so does the copy.
    env: { GIT_LFS_SKIP_SMUDGE: inLfs.some((path) => isLfsPointer(join(root, path))) ? '1' : '0' },
  };
}

function isLfsPointer(file: string): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return (
    stats?.isFile() === true &&
    stats.size < 1024 &&
    readFileSync(file, 'latin1').startsWith('version https://git-lfs')
  );
}

function trackedIn(listing: string): TrackedFiles {
  const tracked: TrackedFiles = { files: [], links: [], submodules: [] };
  // The tag H leaves out what a sparse checkout skips.
  for (const [, mode, commit = '', path = ''] of listing.matchAll(/(?<=^|\0)H (\d+) (\w+) \d\t([^\0]*)/g)) {
    if (mode === '160000') tracked.submodules.push({ path, commit });
    else tracked[mode === '120000' ? 'links' : 'files'].push(path);
  }
  return tracked;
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
