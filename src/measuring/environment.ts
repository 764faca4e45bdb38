// What a measurement rests on besides the project's files: installed packages, toolchains and some variables.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { foldersUpFrom, usualEnvironments } from '../ecosystems/project-folders.js';
import type { Plan } from './plan.js';
import type { Site } from './site.js';

const VARIABLES = ['NODE_ENV', 'NODE_OPTIONS', 'PYTHONPATH', 'PYTEST_ADDOPTS', 'GOFLAGS', 'RUSTFLAGS', 'TZ'];
const PROGRAMS = ['node', 'python', 'python3', 'pytest', 'go', 'cargo-nextest', 'cargo-llvm-cov'];
/** Git ignores these, so no tree tells of them. */
const LOCAL_FILES = ['.env', '.env.local', '.env.test', '.env.test.local', '.pnp.cjs'];

/** Changes when the same files could give other results. It starts no process, and running tests does not change it. */
export function environmentStamp({ dir }: Site, plan?: Plan, env = process.env): string {
  const cwds = [dir, ...(plan?.steps ?? []).map(({ folder = '' }) => resolve(dir, folder))];
  const folders = [...new Set(cwds.flatMap(foldersUpFrom))];
  const programs = PROGRAMS.flatMap((name) => onPath(name, env) ?? []);
  const pythons = new Set([
    ...cwds.flatMap((cwd) => usualEnvironments(cwd, env)),
    ...programs.filter((path) => /pyt\w+(\.exe)?$/.test(path)).map((path) => dirname(dirname(path))),
    ...[join(homedir(), '.local'), '/usr/local'],
  ]);
  const parts = [
    VARIABLES.map((name) => env[name]),
    programs.map((path) => versionOf(realpathSync(path))),
    folders.map((folder) => LOCAL_FILES.map((name) => versionOf(join(folder, name)))),
    folders.map((folder) => nodePackages(join(folder, 'node_modules'))),
    [...pythons].map(pythonPackages),
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

function onPath(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find((path) => existsSync(path));
}

function versionOf(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

/** Without caches, which tests write. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !/^(\.|__pycache__$)/.test(name))
      .sort();
  } catch {
    return [];
  }
}

function nodePackages(folder: string): unknown[] {
  return namesIn(folder).map((name) => [
    name,
    name.startsWith('@') ? nodePackages(join(folder, name)) : versionOf(join(folder, name, 'package.json')),
  ]);
}

/** The names of the `.dist-info` folders hold the versions. */
function pythonPackages(prefix: string): string[] {
  const lib = join(prefix, 'lib');
  const versions = namesIn(lib).filter((name) => name.startsWith('python'));
  return ['', ...versions].flatMap((version) =>
    ['site-packages', 'dist-packages'].flatMap((name) => namesIn(join(lib, version, name))),
  );
}
