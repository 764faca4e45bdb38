// A scratch copy: a folder outside the project in which any revision can be run and damaged.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { isWithin } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { foldersUpFrom } from '../../ecosystems/project-folders.js';
import { INSTALL_FOLDERS } from '../../engine/paths.js';
import { findRepository, type Repository } from '../../git/repository.js';
import { pathsOutsideGit, SecondCheckout, submodulePaths } from '../../git/second-checkout.js';
import { snapshotTree } from '../../git/snapshot.js';
import { cleanUpIfKilled, withJanitor } from '../../processes/janitor.js';
import type { MeasureOptions } from '../options.js';
import type { FolderSite, Site } from '../site.js';
import {
  differingLists,
  noticesOfTodaysDependencies,
  ownPythonEnvironment,
  readDependencyLists,
  runSetup,
  type DependencyLists,
} from './dependencies.js';
import { environmentFor } from './environment.js';
import { bringAlong, linkPackagesAbove } from './outside-git.js';

export type Overlay = NonNullable<Site['overlay']>;

export interface CopyOptions extends Pick<
  MeasureOptions,
  'output' | 'log' | 'signal' | 'timeoutMs' | 'baseEnv'
> {
  /** Installs a revision's dependencies in the copy, where they are not today's. */
  setup?: string;
}

/** Lends `use` a copy of `site`, which is gone afterwards, also when this process is killed. */
export async function withCopy<Result>(
  site: Site,
  use: (copy: Copy) => Promise<Result>,
  options: CopyOptions = {},
): Promise<Result> {
  const repository = await findRepository(site.root);
  if (!repository) throw new Refusal(`${site.dir} is not in a git repository. Run \`git init\` first.`);
  return withJanitor(async () => {
    const folder = await mkdtemp(join(realpathSync.native(tmpdir()), 'quality-ratchet-'));
    const release = cleanUpIfKilled({ folder });
    try {
      const copy = new Copy(site, repository, folder, options);
      await copy.fill(site.revision ?? (await snapshotTree(site.root, { skipLarge: true })));
      copy.lay(site.overlay ?? {});
      return await use(copy);
    } finally {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
        release();
      } catch {
        // What cannot be removed yet stays on the janitor's list.
      }
    }
  });
}

export class Copy implements FolderSite {
  readonly root: string;
  readonly dir: string;
  /** The root that it is a copy of. */
  readonly original: string;
  readonly env: Record<string, string>;
  /** What the person should know about a measurement of the revision that it now holds. */
  notices: string[] = [];
  /** Ignored files and folders that it lacks. */
  tooLarge: string[] = [];

  private readonly checkout: SecondCheckout;
  private linked: string[] = [];
  private installed: DependencyLists;
  private underOverlay: Overlay = {};

  constructor(
    private readonly source: FolderSite,
    repository: Repository,
    folder: string,
    private readonly options: CopyOptions,
  ) {
    this.original = source.root;
    // The name is kept, as tests and tools may go by it.
    this.root = join(folder, basename(source.root) || 'project');
    this.dir = join(this.root, relative(source.root, source.dir));
    this.env = environmentFor(
      folder,
      { original: this.original, copy: this.root },
      options.baseEnv ?? process.env,
    );
    this.checkout = new SecondCheckout(repository, this.root);
    this.installed = readDependencyLists(source);
  }

  async fill(revision: string): Promise<void> {
    const roots = { original: this.original, copy: this.root };
    const [outside, submodules] = await Promise.all([
      pathsOutsideGit(this.original, [...INSTALL_FOLDERS, '.venv', 'venv']),
      submodulePaths(this.original),
    ]);
    // Another checkout, such as an agent's worktree, is no part of this one.
    const paths = [
      ...outside.filter((path) => !existsSync(join(this.original, path, '.git'))),
      ...submodules,
    ];
    await this.checkout.create(paths);
    ({ linked: this.linked, tooLarge: this.tooLarge } = bringAlong(paths, roots));
    linkPackagesAbove(roots);
    await this.moveTo(revision);
  }

  /** Becomes a copy of another commit or tree. Refuses one that is absent or cannot be set up, and can then move on. */
  async moveTo(revision: string): Promise<void> {
    this.lay({});
    await this.checkout.moveTo(revision);
    if (!existsSync(this.dir))
      throw new Refusal(`There is no ${relative(this.root, this.dir)} at ${revision.slice(0, 12)}.`);
    const wanted = readDependencyLists(this);
    const differing = differingLists(this.installed, wanted);
    const { setup } = this.options;
    this.notices = setup ? [] : noticesOfTodaysDependencies(differing);
    if (!setup || differing.length === 0) return;
    // A setup that fails leaves neither the old dependencies nor the new.
    this.installed = new Map([['', 'unknown']]);
    await this.install(setup);
    this.installed = wanted;
  }

  /** Lays files over the revision, in place of those laid before. */
  lay(overlay: Overlay): void {
    for (const [path, content] of Object.entries(this.underOverlay)) this.write(path, content);
    this.underOverlay = {};
    for (const [path, content] of Object.entries(overlay)) {
      const file = join(this.root, path);
      const before = existsSync(file) ? readFileSync(file) : null;
      this.write(path, content);
      this.underOverlay[path] = before;
    }
  }

  private write(path: string, content: Overlay[string]): void {
    const file = join(this.root, path);
    let folder = dirname(file);
    while (!existsSync(folder)) folder = dirname(folder);
    if (!isWithin(this.root, realpathSync.native(folder)))
      throw new Refusal(`${path} lies outside the scratch copy, so it cannot be changed there.`);
    if (content === null || isLink(file)) rmSync(file, { force: true });
    if (content === null) return;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }

  private async install(setup: string): Promise<void> {
    // Git may track such a link too, and an installer would follow it.
    const tracked = foldersUpFrom(this.dir)
      .flatMap((folder) => ['node_modules', '.venv'].map((name) => join(folder, name)))
      .filter(isLink);
    for (const path of [...this.linked.splice(0), ...tracked]) rmSync(path, { recursive: true, force: true });
    const { baseEnv = process.env, output = null, log, signal, timeoutMs } = this.options;
    const supervision = { cwd: this.dir, output, log, signal, timeoutMs };
    if (!this.env.VIRTUAL_ENV)
      Object.assign(
        this.env,
        await ownPythonEnvironment(this, this.source, { ...supervision, env: baseEnv }),
      );
    await runSetup(setup, { ...supervision, env: { ...baseEnv, ...this.env, UV_NO_SYNC: undefined } });
  }
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
