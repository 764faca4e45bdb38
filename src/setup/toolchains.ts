// What a workflow sets up and installs before the action runs the tests.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { detectRunner } from '../ecosystems/detect.js';
import { readPackage, type PackageManager } from '../ecosystems/javascript/package.js';
import { quote } from '../processes/quote.js';
import { repositoryPath, type Workspace } from '../workspace/workspace.js';
import { pythonInstall } from './python-install.js';

/** By commit, since a tag can be moved. */
export const ACTIONS = {
  checkout: 'actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0',
  node: 'actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0',
  python: 'actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0',
  go: 'actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0',
};

export interface Toolchain {
  /** Node and Python come with the runner, and are set up only where the project pins a version. */
  action?: { uses: string; with: Record<string, string> };
  install: string[];
}

/** `projects` are a monorepo's folders, and `commands` the checks that will run. */
export async function toolchainsOf(
  workspace: Workspace,
  projects: string[],
  commands: string[],
): Promise<Toolchain[]> {
  const folders = [...new Set(['.', ...projects])];
  const found = [
    await node(workspace, folders),
    await python(workspace, folders, commands),
    go(workspace, folders),
  ];
  return found.flatMap((toolchain) => toolchain ?? []);
}

/** The first of `names` in the project's folder or at the root, as the workflow spells it. */
function firstOf(workspace: Workspace, ...names: string[]): string | undefined {
  const path = [workspace.dir, workspace.root]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  return path && repositoryPath(workspace, path);
}

const NODE_INSTALL: Record<Exclude<PackageManager, 'npm'>, string[]> = {
  pnpm: ['corepack enable', 'pnpm install --frozen-lockfile'],
  yarn: ['corepack enable', 'yarn install --frozen-lockfile'],
  bun: ['npm install --global bun', 'bun install --frozen-lockfile'],
};

async function node(workspace: Workspace, folders: string[]): Promise<Toolchain | undefined> {
  const packages = await Promise.all(folders.map((folder) => readPackage(join(workspace.dir, folder))));
  // A package at the top installs for its whole workspace.
  const install = packages.slice(0, packages[0] ? 1 : undefined).flatMap((project, index) => {
    if (!project) return [];
    const folder = folders[index] ?? '.';
    const isLocked = firstOf(
      workspace,
      ...['package-lock.json', 'npm-shrinkwrap.json'].map((name) => join(folder, name)),
    );
    const lines =
      project.manager === 'npm' ? [isLocked ? 'npm ci' : 'npm install'] : NODE_INSTALL[project.manager];
    return folder === '.' ? lines : `(cd ${quote(folder)} && ${lines.join(' && ')})`;
  });
  if (install.length === 0) return undefined;
  const versionFile = firstOf(workspace, '.nvmrc', '.node-version');
  const settings = versionFile && { 'node-version-file': versionFile };
  return { action: settings ? { uses: ACTIONS.node, with: settings } : undefined, install };
}

async function python(
  workspace: Workspace,
  folders: string[],
  commands: string[],
): Promise<Toolchain | undefined> {
  const own: string[] = [];
  for (const folder of folders) {
    const path = join(workspace.dir, folder);
    if (existsSync(join(path, 'pyproject.toml')) || (await detectRunner(path))?.id === 'pytest')
      own.push(folder);
  }
  if (own.length === 0) return undefined;
  const tools = ['ruff', 'mypy', 'pyright', 'flake8'].filter((tool) =>
    commands.some((command) => command.startsWith(tool)),
  );
  const versionFile = firstOf(workspace, '.python-version');
  return {
    action: versionFile ? { uses: ACTIONS.python, with: { 'python-version-file': versionFile } } : undefined,
    install: await pythonInstall(workspace.dir, own, tools),
  };
}

/** The tests run with the module proxy off, so the modules are fetched first. */
function go(workspace: Workspace, folders: string[]): Toolchain | undefined {
  const modules = folders.filter((folder) => existsSync(join(workspace.dir, folder, 'go.mod')));
  const versionFile = firstOf(workspace, 'go.work', ...modules.map((folder) => posix.join(folder, 'go.mod')));
  if (modules.length === 0 || !versionFile) return undefined;
  return {
    action: { uses: ACTIONS.go, with: { 'go-version-file': versionFile } },
    install: modules.map((folder) =>
      folder === '.' ? 'go mod download' : `go -C ${quote(folder)} mod download`,
    ),
  };
}
