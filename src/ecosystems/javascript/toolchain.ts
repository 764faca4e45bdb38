// What `init` sets up for a JavaScript project.
import { join } from 'node:path';
import { quote } from '../../processes/quote.js';
import type { ProjectPlace, Toolchain } from '../ecosystem.js';
import { configuredLinters, type Linter } from '../linters.js';
import { firstOf } from '../project-folders.js';
import { readPackage, scriptLaunch, type PackageManager } from './package.js';

const SETUP_NODE = 'actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0';

const NODE_INSTALL: Record<Exclude<PackageManager, 'npm'>, string[]> = {
  pnpm: ['corepack enable', 'pnpm install --frozen-lockfile'],
  yarn: ['corepack enable', 'yarn install --frozen-lockfile'],
  bun: ['npm install --global bun', 'bun install --frozen-lockfile'],
};

export async function nodeToolchain(place: ProjectPlace, folders: string[]): Promise<Toolchain | undefined> {
  const packages = await Promise.all(folders.map((folder) => readPackage(join(place.dir, folder))));
  // A package at the top installs for its whole workspace.
  const install = packages.slice(0, packages[0] ? 1 : undefined).flatMap((project, index) => {
    if (!project) return [];
    const folder = folders[index] ?? '.';
    const isLocked = firstOf(
      place,
      ...['package-lock.json', 'npm-shrinkwrap.json'].map((name) => join(folder, name)),
    );
    const lines =
      project.manager === 'npm' ? [isLocked ? 'npm ci' : 'npm install'] : NODE_INSTALL[project.manager];
    return folder === '.' ? lines : `(cd ${quote(folder)} && ${lines.join(' && ')})`;
  });
  if (install.length === 0) return undefined;
  const versionFile = firstOf(place, '.nvmrc', '.node-version');
  return {
    action: versionFile ? { uses: SETUP_NODE, with: { 'node-version-file': versionFile } } : undefined,
    install,
  };
}

/** By the package that each comes from. */
const LINTERS: Record<string, Linter> = {
  eslint: { name: 'eslint', command: 'eslint . --format json', files: /^(eslint\.config\.|\.eslintrc)/ },
  typescript: { name: 'typecheck', command: 'tsc --noEmit --pretty false', files: /^tsconfig\.json$/ },
};

export async function javascriptLinters(dir: string): Promise<Record<string, string>> {
  const project = await readPackage(dir);
  if (!project) return {};
  const installed = Object.entries(LINTERS).flatMap(([name, linter]) =>
    project.dependencies.includes(name) ? linter : [],
  );
  const ownTypecheck = project.scripts.typecheck
    ? { typecheck: scriptLaunch(project, 'typecheck').command }
    : undefined;
  return { ...configuredLinters(dir, installed), ...ownTypecheck };
}
