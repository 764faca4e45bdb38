import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as v from 'valibot';
import { readText } from '../../base/read-text.js';
import { Refusal } from '../../base/refusal.js';
import { decodeText } from '../../base/text.js';
import type { Launch } from '../../processes/launch.js';
import type { Variables } from '../ecosystem.js';
import { foldersUpFrom } from '../project-folders.js';

const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'] as const;

export type PackageManager = (typeof MANAGERS)[number];

const LOCKFILES: Record<PackageManager, string[]> = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
};

export interface Package {
  folder: string;
  name?: string;
  manager: PackageManager;
  /** Yarn 2 or later. */
  hasModernYarn?: boolean;
  /** Unless it is set to, this version of its manager runs no `pre` and `post` scripts. */
  skipsPreAndPost?: boolean;
  /** What its scripts are told of it, such as `npm_package_version`. */
  variables?: Variables;
  hasWorkspaces?: boolean;
  scripts: Record<string, string>;
  dependencies: string[];
}

const Table = v.fallback(v.record(v.string(), v.unknown()), {});
const Manifest = v.pipe(
  v.string(),

  v.parseJson(),
  v.object({
    name: v.fallback(v.string(), ''),
    version: v.optional(v.unknown()),
    config: v.optional(v.unknown()),
    engines: v.optional(v.unknown()),
    bin: v.optional(v.unknown()),
    workspaces: v.optional(v.unknown()),
    scripts: Table,
    dependencies: Table,
    devDependencies: Table,
    packageManager: v.fallback(v.string(), ''),
  }),
);

/** `null` when the folder has no package.json. */
export async function readPackage(folder: string): Promise<Package | null> {
  const path = join(folder, 'package.json');
  if (!existsSync(path)) return null;
  const parsed = v.safeParse(Manifest, decodeText(await readFile(path)));
  if (!parsed.success) throw new Refusal(`${path} cannot be read (${parsed.issues[0].message}). Correct it.`);
  const { workspaces, scripts, dependencies, devDependencies, packageManager, ...told } = parsed.output;
  const lock = lockfileAbove(folder);
  const manager = MANAGERS.find((name) => packageManager.startsWith(`${name}@`)) ?? lock?.manager ?? 'npm';
  const lockfile = (name: string): string => (lock && readText(join(lock.folder, name))) ?? '';
  const hasModernYarn =
    manager === 'yarn' &&
    (/^yarn@(?!1\.)/.test(packageManager) ||
      usesPlugAndPlay({ folder }) ||
      /^__metadata:/m.test(lockfile('yarn.lock')));
  // pnpm 7 and 8 write these versions.
  const hasOldPnpm = manager === 'pnpm' && /^lockfileVersion: '?(5\.4|6\.)/.test(lockfile('pnpm-lock.yaml'));
  return {
    folder,
    name: told.name,
    manager,
    hasModernYarn,
    skipsPreAndPost: hasModernYarn || hasOldPnpm,
    variables: Object.fromEntries(flattened('npm_package', { ...told, json: path })),
    hasWorkspaces: workspaces !== undefined,
    scripts: Object.fromEntries(Object.entries(scripts).filter(isScript)),
    dependencies: Object.keys({ ...dependencies, ...devDependencies }),
  };
}

/** As npm names them: `config.port` is `npm_package_config_port`. */
function flattened(name: string, value: unknown): [string, string][] {
  if (value === undefined) return [];
  if (value === null || value === false) return [[name, '']];
  if (typeof value !== 'object') return [[name, typeof value === 'string' ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, inner]) => flattened(`${name}_${key}`, inner));
}

/** The `test` script that `npm init` writes stands for none. */
function isScript(entry: [string, unknown]): entry is [string, string] {
  return (
    typeof entry[1] === 'string' && entry[1].trim() !== '' && !entry[1].includes('Error: no test specified')
  );
}

/** The nearest folder with a lock file, and whose it is. */
export function lockfileAbove(folder: string): { folder: string; manager: PackageManager } | undefined {
  for (const above of foldersUpFrom(folder)) {
    const manager = MANAGERS.findLast((name) =>
      LOCKFILES[name].some((file) => existsSync(join(above, file))),
    );
    if (manager) return { folder: above, manager };
  }
  return undefined;
}

export function binFolders(cwd: string): string[] {
  return foldersUpFrom(cwd).map((folder) => join(folder, 'node_modules', '.bin'));
}

/** Yarn's Plug'n'Play keeps packages where only Yarn finds them. */
export function usesPlugAndPlay({ folder }: Pick<Package, 'folder'>): boolean {
  return foldersUpFrom(folder).some((above) => existsSync(join(above, '.pnp.cjs')));
}

/** A line for a check, whose PATH has `node_modules/.bin`. */
export function toolCommand(project: Package, line: string): string {
  return usesPlugAndPlay(project) ? `yarn exec ${line}` : line;
}

export function isInstalled(project: Package, name: string): boolean {
  if (usesPlugAndPlay(project)) return project.dependencies.includes(name);
  return installedManifest(project, name) !== undefined;
}

export function installedVersion(project: Package, name: string): string | undefined {
  const manifest = installedManifest(project, name);
  return manifest && /"version":\s*"([\w.+-]+)"/.exec(readText(manifest) ?? '')?.[1];
}

function installedManifest({ folder }: Package, name: string): string | undefined {
  const folders = createRequire(join(folder, 'package.json')).resolve.paths(name) ?? [];
  return folders.map((each) => join(each, name, 'package.json')).find(existsSync);
}

export function installCommand({ manager }: Package, name: string): string {
  return `${manager} ${manager === 'npm' ? 'install' : 'add'} -D ${name}`;
}

/** Stops npx and Corepack from fetching what is not installed. */
export const NO_DOWNLOADS = { npm_config_yes: 'false', COREPACK_ENABLE_NETWORK: '0' };

export function scriptLaunch(
  { manager }: Package,
  script: string,
  flags: string[] = [],
): Launch & { command: string } {
  // `bun test` is Bun's own runner, not the script.
  const words = script === 'test' && manager !== 'bun' ? [script] : ['run', script];
  const separator = manager === 'npm' && flags.length > 0 ? ['--'] : [];
  return {
    command: [manager, ...words].join(' '),
    program: manager,
    // After `pnpm test`, pnpm 9 takes the flags for its own.
    args: [...(manager === 'pnpm' ? ['run', script] : words), ...separator, ...flags],
    env: NO_DOWNLOADS,
  };
}
