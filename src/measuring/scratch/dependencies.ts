// Whether a revision asks for other dependencies than those installed, and installing them in the copy.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import { foldersUpFrom } from '../../ecosystems/project-folders.js';
import { Interruption, launch, type Supervision } from '../../processes/launch.js';
import type { FolderSite } from '../site.js';

const LISTS =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|(yarn|uv|poetry|pdm|Pipfile|Gemfile|composer|Cargo)\.lock|go\.sum|.*requirements.*\.txt)$/;
/** Go and Cargo take what each revision asks for from their own caches. */
const NEED_NO_INSTALL = /(go\.sum|Cargo\.lock)$/;
const PYTHON_PROJECT = /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/;

/** Of a manifest, only what names dependencies: its version and scripts change far more often. */
const MANIFESTS: Record<string, RegExp> = {
  'package.json': /"\w*[dD]ependencies"\s*:\s*\{[^}]*\}/g,
  'pyproject.toml': /^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm,
  'setup.py': /\w+_requires?\s*=[^]*?[\]}],?$/gm,
};

/** Path from the root -> what the file says of dependencies. */
export type DependencyLists = Map<string, string>;

export function readDependencyLists({ root, dir }: FolderSite): DependencyLists {
  const lists: DependencyLists = new Map();
  for (const folder of foldersUpFrom(dir).filter((path) => existsSync(path))) {
    for (const name of readdirSync(folder)) {
      const [path, part] = [join(folder, name), MANIFESTS[name]];
      if (!(part instanceof RegExp || LISTS.test(name)) || !existsSync(path)) continue;
      const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
      lists.set(relative(root, path), part ? (text.match(part) ?? []).join() : text);
    }
  }
  return lists;
}

export function differingLists(first: DependencyLists, second: DependencyLists): string[] {
  const paths = new Set([...first.keys(), ...second.keys()]);
  return [...paths].filter((path) => (first.get(path) ?? '') !== (second.get(path) ?? ''));
}

export function noticesOfTodaysDependencies(differing: string[]): string[] {
  const lists = differing.filter((path) => !NEED_NO_INSTALL.test(path));
  if (lists.length === 0) return [];
  return [
    `An earlier commit was measured with today's dependencies, though it asks for others in ${lists.join(', ')}. ` +
      'To install its own, give a command such as `npm ci` as "setup" in .quality-ratchet.json.',
  ];
}

/** In a Python project the copy gets an environment of its own, since `pip install` would write to the active one. */
export async function ownPythonEnvironment(
  { dir }: FolderSite,
  original: FolderSite,
  supervision: Supervision,
): Promise<Record<string, string>> {
  if (!readdirSync(dir).some((name) => PYTHON_PROJECT.test(name))) return {};
  const [programs, python] = process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python3'];
  const usersOwn = foldersUpFrom(original.dir)
    .flatMap((folder) => ['.venv', 'venv'].map((name) => join(folder, name, programs, python)))
    .find((path) => existsSync(path));
  const environment = join(dir, '.venv');
  await launch({ program: usersOwn ?? python, args: ['-m', 'venv', environment] }, supervision).catch(
    (error: unknown) => {
      // A project in another language can have such files too, and no Python.
      if (error instanceof Interruption) throw error;
    },
  );
  return {
    VIRTUAL_ENV: environment,
    UV_PROJECT_ENVIRONMENT: environment,
    PIP_REQUIRE_VIRTUALENV: '1',
    PATH: [join(environment, programs), supervision.env.PATH].join(delimiter),
  };
}

export async function runSetup(command: string, supervision: Supervision): Promise<void> {
  const { exitCode, tail } = await launch({ program: command }, supervision);
  if (exitCode === 0) return;
  const lastLine = tail.split('\n').at(-1)?.trim().slice(0, 300);
  throw new Refusal(
    `The setup command \`${command}\` failed in a scratch copy${lastLine ? `: ${lastLine}` : '.'}`,
  );
}
