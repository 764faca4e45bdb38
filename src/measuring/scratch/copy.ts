// A scratch copy: a folder outside the project, and inside the sandbox, in which any revision can be run and damaged.
import { existsSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { foldersAbove, isWithin } from '../../base/paths.js';
import { causeOf, Refusal } from '../../base/refusal.js';
import { someOf } from '../../base/wording.js';
import type { CopyPlaces, CopyPurpose } from '../../ecosystems/ecosystem.js';
import { ECOSYSTEMS } from '../../ecosystems/table.js';
import { hasBuild, type Plan } from '../../engine/model/plan.js';
import { findRepository, type Repository } from '../../git/repository.js';
import { withJanitor } from '../../processes/janitor.js';
import { findSandbox, WITHOUT_SANDBOX, type Sandbox } from '../../processes/sandbox/sandbox.js';
import { supervisionOf, type MeasureOptions } from '../options.js';
import type { Scratch, Site } from '../site.js';
import { CopyFolder } from './copy-folder.js';
import { environmentOfCopy, sharedCachesOr } from './environment.js';
import { IgnoredFiles, type IgnoredItem } from './ignored-files.js';
import { addEntry, mirror, removeTree, SPARED, type Listing } from './mirror.js';
import { CopyPackages, foldersWithLists } from './packages.js';
import { TrackedCopy } from './tracked-files.js';

/** Path from the root -> content. `null` takes a file away. */
export type Overlay = Record<string, string | Uint8Array | null>;

export interface CopyJob extends Pick<MeasureOptions, 'output' | 'log' | 'signal' | 'timeoutMs'> {
  /** The work's. */
  plan: Plan;
  /** Resolves the plan of another revision, once the copy holds it. Without it, the work's plan applies. */
  planIn?: (copy: Site) => Promise<Plan>;
  /**
   * `base` is code that the user has worked with, and keeps the network. `experiments` are damaged code and past
   * commits, which nobody asked to run: they get no network, and do not run at all without a sandbox.
   */
  use: 'base' | 'experiments';
}

export class NoSandbox extends Refusal {}

/** Lends `work` an empty copy of `site`, which is gone afterwards, also when this process is killed. */
export async function withCopy<Result>(
  site: Site,
  job: CopyJob,
  work: (copy: Copy) => Promise<Result>,
): Promise<Result> {
  const [repository, sandbox, listFolders] = await Promise.all([
    findRepository(site.root),
    findSandbox(),
    foldersWithLists(site, job.plan),
  ]);
  if (!repository) throw new Refusal(`${site.dir} is not in a git repository. Run \`git init\` first.`);
  if (sandbox.kind === 'none' && job.use === 'experiments') {
    throw new NoSandbox(
      `Damaged code and past commits run only in a sandbox, and there is none: ${sandbox.because}. ${WITHOUT_SANDBOX}`,
    );
  }
  return withJanitor(async () => {
    const copy = new Copy({ root: site.root, dir: site.dir }, job, sandbox, { repository, listFolders });
    try {
      await copy.ignored.find();
      copy.packages.useTodays();
      return await work(copy);
    } finally {
      copy.close();
    }
  });
}

export class Copy implements Site {
  readonly root: string;
  readonly dir: string;
  readonly scratch: Scratch;
  readonly places: CopyPlaces;
  readonly ignored: IgnoredFiles;
  readonly packages: CopyPackages;
  /** Why its packages are not those that its revision asks for, once installing them has failed. */
  whyNotInstalled?: string;
  /** That of the revision which it holds. */
  plan: Plan;

  private readonly folder: CopyFolder;
  private readonly tracked: TrackedCopy;
  private trackedListing: Listing = new Map();
  private overlay: Overlay = {};
  private isWork = false;
  private hasEnvironment = false;
  /** Whether anything may have run since it was last put in order. */
  private isUsed = false;

  constructor(
    readonly original: Site,
    readonly job: CopyJob,
    readonly sandbox: Sandbox,
    { repository, listFolders }: { repository: Repository; listFolders: string[] },
  ) {
    this.plan = job.plan;
    this.folder = new CopyFolder(original.root);
    const [support, caches] = [join(this.folder.path, 'support'), join(this.folder.path, 'caches')];
    // The name is kept, as tests and tools may go by it.
    const root = (this.root = join(this.folder.path, 'files', basename(original.root) || 'project'));
    const dir = (this.dir = join(root, relative(original.root, original.dir)));
    this.folder.takeKept(caches);
    for (const made of [root, support, caches]) mkdirSync(made, { recursive: true });
    this.ignored = new IgnoredFiles({ original: original.root, copy: root }, sandbox.kind === 'confining');
    const { environments } = this.ignored;
    this.places = {
      root,
      dir,
      original,
      support,
      caches,
      sharedCaches: sharedCachesOr(caches),
      environments,
    };
    this.tracked = new TrackedCopy(repository, this.places, this.ignored);
    this.packages = new CopyPackages(this.places, this.folder, this.ignored, listFolders);
    this.scratch = {
      originalRoot: original.root,
      support,
      caches,
      env: {},
      sandbox: this.confinement(this.hasNetwork),
    };
  }

  get hasNetwork(): boolean {
    return this.job.use === 'base' || this.job.plan.sandbox?.network === true;
  }

  /** Today's build output, which a copy of another revision lacks if no `build` makes its own. */
  get missingOutput(): string[] {
    if (hasBuild(this.job.plan)) return [];
    return this.ignored.pathsOf('output').filter((path) => !existsSync(join(this.root, path)));
  }

  /**
   * Becomes a copy of a commit or tree. `isWork` says that today's build output was made from its source. Refuses
   * a revision that is absent, and can then move on.
   */
  async moveTo(revision: string, { isWork = false } = {}): Promise<void> {
    this.takeOffOverlay();
    this.isWork = isWork;
    this.whyNotInstalled = undefined;
    this.trackedListing = await this.tracked.moveTo(revision, isWork);
    if (!existsSync(this.dir))
      throw new Refusal(`There is no ${relative(this.root, this.dir)} at ${revision.slice(0, 12)}.`);
    if (this.packages.areOwnOutdated) this.useTodaysPackages();
    await this.putInOrder();
    this.plan = (isWork ? undefined : await this.job.planIn?.(this)) ?? this.job.plan;
    this.isUsed = false;
  }

  /**
   * Readies it for a run: undoes all that the last one did, and lays files over the revision. `holds` picks the
   * ignored files that it is to have, in place of the usual ones.
   */
  async lay(overlay: Overlay = {}, holds?: (item: IgnoredItem) => boolean): Promise<void> {
    if (this.isUsed || holds) {
      this.takeOffOverlay();
      await this.tracked.restore();
      await this.putInOrder(holds);
    }
    this.isUsed = true;
    this.write(overlay);
  }

  /** Lays more files over it, until the next `lay`. */
  write(overlay: Overlay): void {
    for (const [path, content] of Object.entries(overlay)) {
      const file = this.fileAt(path);
      const mode = statSync(file, { throwIfNoEntry: false })?.mode;
      this.overlay[path] = content;
      rmSync(file, { force: true });
      if (content === null) continue;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content, { mode });
    }
  }

  /** Installs its revision's own packages. If that fails, it goes back to today's, and `whyNotInstalled` says why. */
  async installOwnPackages(): Promise<void> {
    const { differing } = this.packages;
    const { setup } = this.job.plan;
    try {
      const installs = this.packages.installsFor(setup);
      await this.lay();
      await this.makeEnvironment(setup ? 'setup' : 'build');
      const supervision = { ...supervisionOf(this, this.job), sandbox: this.confinement(true) };
      await this.packages.install(installs, supervision, setup !== undefined);
      for (const { lastingEnv } of installs) Object.assign(this.scratch.env, lastingEnv);
    } catch (error) {
      const cure = setup ? '' : ' Give the command that installs them as "setup" in .quality-ratchet.json.';
      this.whyNotInstalled = `It asks for other dependencies in ${someOf(differing)}. ${causeOf(error)}${cure}`;
      this.useTodaysPackages();
    }
  }

  close(): void {
    try {
      this.packages.keepTodays();
      this.folder.remove();
    } catch {
      // What cannot be removed yet stays on the janitor's list.
    }
  }

  private useTodaysPackages(): void {
    this.packages.useTodays();
    this.hasEnvironment = false;
  }

  private async putInOrder(
    holds = (item: IgnoredItem): boolean => this.isWork || item.kind !== 'output',
  ): Promise<void> {
    const listing = new Map(this.trackedListing);
    const { ownPaths } = this.packages;
    const environments = this.ignored.environments.map((path) => join(this.root, path));
    const incremental = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.keptBetweenRuns?.(this.places) ?? []);
    for (const path of [...(ownPaths ?? []), ...environments, ...incremental])
      addEntry(listing, path, SPARED);
    for (const item of this.ignored.items) {
      if (item.kind === 'packages' ? ownPaths : !holds(item)) continue;
      for (const [path, entry] of item.entries) addEntry(listing, path, entry);
    }
    mirror(dirname(this.root), listing);
    mirror(this.folder.temporary, new Map());
    if (!this.hasEnvironment) await this.makeEnvironment(hasBuild(this.job.plan) ? 'build' : 'tests');
  }

  private async makeEnvironment(purpose: CopyPurpose): Promise<void> {
    const { temporary } = this.folder;
    this.scratch.env = await environmentOfCopy(this.places, { temporary, purpose, signal: this.job.signal });
    this.hasEnvironment = true;
  }

  private confinement(network: boolean): Scratch['sandbox'] {
    const { sandbox, original, folder } = this;
    if (sandbox.kind !== 'confining') return undefined;
    const granted = (this.job.plan.sandbox?.write ?? []).map((path) =>
      resolve(original.dir, path.replace(/^~(?=$|\/)/, homedir)),
    );
    const paths = [folder.path, folder.temporary, this.places.sharedCaches, ...granted].filter(existsSync);
    const writable = paths.map((path) => realpathSync.native(path));
    return () => sandbox.prefix({ writable, network });
  }

  private takeOffOverlay(): void {
    for (const path of Object.keys(this.overlay)) removeTree(this.fileAt(path));
    this.overlay = {};
  }

  private fileAt(path: string): string {
    const file = join(this.root, path);
    const folder = foldersAbove(file).find((above) => existsSync(above)) ?? '';
    if (isWithin(this.folder.path, realpathSync.native(folder))) return file;
    throw new Refusal(`${path} lies outside the scratch copy, so it cannot be changed there.`);
  }
}
