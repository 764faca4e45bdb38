// The packages that a scratch copy has: today's, or those that its revision asks for.
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isWithin, pathBetween } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { workspaceFolders } from '../../ecosystems/detect.js';
import type { CopyPlaces, Install } from '../../ecosystems/ecosystem.js';
import { foldersUpFrom } from '../../ecosystems/project-folders.js';
import { INSTALL_FOLDERS } from '../../engine/model/paths.js';
import type { Plan } from '../../engine/model/plan.js';
import { pathsOutsideGit } from '../../git/second-checkout.js';
import { launch, quotedError, type Supervision } from '../../processes/launch.js';
import type { Site } from '../site.js';
import type { CopyFolder } from './copy-folder.js';
import {
  defaultInstalls,
  differingLists,
  readDependencyLists,
  type DependencyLists,
} from './dependency-lists.js';
import { isOutputName, type IgnoredFiles } from './ignored-files.js';
import { variablesOfInstalls } from './install-variables.js';
import { removeTree } from './mirror.js';

export class CopyPackages {
  /** What an install made in place of today's packages, and for which lists. */
  private own?: { lists: DependencyLists; paths: string[] };

  /** `listFolders` are those, from the root, whose manifests and lock files count. */
  constructor(
    private readonly places: CopyPlaces,
    private readonly folder: CopyFolder,
    private readonly ignored: IgnoredFiles,
    private readonly listFolders: string[],
  ) {}

  /** Absolute. `undefined` while it has today's packages. */
  get ownPaths(): string[] | undefined {
    return this.own?.paths;
  }

  /** The files in which the copy's revision asks for other packages than it has. */
  get differing(): string[] {
    return differingLists(
      this.own?.lists ?? this.listsIn(this.places.original.root),
      this.listsIn(this.places.root),
    );
  }

  /** After a move: today's will do again, or the install also built the last revision. */
  get areOwnOutdated(): boolean {
    if (!this.own) return false;
    const fromToday = differingLists(this.listsIn(this.places.original.root), this.listsIn(this.places.root));
    return fromToday.length === 0 || this.own.paths.some((path) => isOutputName(basename(path)));
  }

  /** Starts from what an earlier copy kept of today's packages, so that only what changed is copied. */
  useTodays(): void {
    if (this.own) for (const path of [...this.own.paths, ...this.todays()]) removeTree(path);
    this.own = undefined;
    for (const path of this.todays()) this.folder.takeKept(path);
  }

  keepTodays(): void {
    if (this.own || this.todays().length === 0) return;
    for (const path of [...this.todays(), this.places.caches]) this.folder.keep(path);
  }

  /** The project's `setup`, or else the lock files' commands. */
  installsFor(setup: string | undefined): Install[] {
    return setup ? [{ program: setup, cwd: this.places.dir }] : defaultInstalls(this.differing, this.places);
  }

  /** `replacesAll` is for `setup`, of which it is not known what it installs. */
  async install(installs: Install[], supervision: Supervision, replacesAll: boolean): Promise<void> {
    const { root } = this.places;
    const isReplaced = (path: string): boolean =>
      replacesAll || installs.some(({ cwd, replaces }) => isWithin(cwd, path) && basename(path) === replaces);
    for (const path of this.todays().filter(isReplaced)) {
      if (!this.own) this.folder.keep(path);
      removeTree(path);
    }
    this.own = { lists: this.listsIn(root), paths: [] };
    for (const command of installs) {
      const env = {
        ...supervision.env,
        ...variablesOfInstalls(),
        ...command.lastingEnv,
        UV_NO_SYNC: undefined,
      };
      const { exitCode, tail } = await launch(command, { ...supervision, cwd: command.cwd, env });
      if (exitCode !== 0)
        throw new Refusal(`\`${command.program}\` failed in a scratch copy${quotedError(tail)}`);
    }
    const borrowed = new Set(this.ignored.pathsOf('data', 'settings'));
    const made = (await pathsOutsideGit(root, INSTALL_FOLDERS)).filter((path) => !borrowed.has(path));
    this.own.paths = [...made.map((path) => join(root, path)), ...this.todays().filter(existsSync)];
  }

  private todays(): string[] {
    return this.ignored.pathsOf('packages').map((path) => join(this.places.root, path));
  }

  private listsIn(root: string): DependencyLists {
    return readDependencyLists(root, this.listFolders);
  }
}

/** The project's folder, its packages' and those above them, from the root. */
export async function foldersWithLists({ root, dir }: Site, { steps }: Plan): Promise<string[]> {
  const members = await workspaceFolders(dir).catch(() => []);
  const folders = ['', ...members, ...steps.map(({ folder = '' }) => folder)];
  return [...new Set(folders.flatMap((folder) => foldersUpFrom(resolve(dir, folder))))].map((path) =>
    pathBetween(root, path),
  );
}
