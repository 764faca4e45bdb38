// What `init` sets up for a JavaScript project.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { quote } from '../../processes/quote.js';
import type { ProjectPlace, Toolchain } from '../ecosystem.js';
import { configuredLinters, type Linter } from '../linters.js';
import { firstOf } from '../project-folders.js';
import { membersOf } from '../workspace.js';
import { readPackage, scriptLaunch, usesPlugAndPlay, type Package, type PackageManager } from './package.js';
import { checksNoTypes, typeChecks } from './typecheck.js';
import { NODE_WORKSPACE } from './workspace.js';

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

/** Each is named as the package that it comes from. */
const LINTERS: Linter[] = [
  { name: 'eslint', command: 'eslint . --format json', files: /^(eslint\.config\.|\.eslintrc)/ },
  { name: 'oxlint', command: 'oxlint --format checkstyle', files: /^(oxlint\.config\.|\.oxlintrc)/ },
];

type Checks = Record<string, string>;

/** In a workspace, a tool that is not set up at the root is looked for in each package. */
export async function javascriptLinters(dir: string): Promise<Checks> {
  const root = await readPackage(dir);
  if (!root) return {};
  const [lint, types] = [lintChecks(root, root), await ownTypeChecks(root)];
  const checks = { ...lint, ...types };
  for (const folder of await membersOf(dir, NODE_WORKSPACE)) {
    const member = folder === '.' ? null : await readPackage(join(dir, folder));
    if (!member) continue;
    const own = Object.entries(lintChecks(member, root)).filter(([name]) => !(name in lint));
    if (Object.keys(types).length === 0) {
      const isByRoot = hasCompiler(root) && !hasCompiler(member);
      if (isByRoot) Object.assign(checks, await typeChecks(root, member.folder));
      else own.push(...Object.entries(await ownTypeChecks(member)));
    }
    for (const [name, command] of own)
      checks[name.replace(/(?: \((.*)\))?$/, (_, path = '') => ` (${posix.join(folder, String(path))})`)] =
        inMember(member, folder, command);
  }
  return checks;
}

function lintChecks(project: Package, root: Package): Checks {
  const installed = LINTERS.filter(({ name }) =>
    [project, root].some(({ dependencies }) => dependencies.includes(name)),
  ).map((linter) => {
    // Yarn lends a package the root's tools only when it is asked to.
    const verb = project.dependencies.includes(linter.name) ? 'exec' : 'run --top-level --binaries-only';
    return {
      ...linter,
      command: usesPlugAndPlay(project) ? `yarn ${verb} ${linter.command}` : linter.command,
    };
  });
  return configuredLinters(project.folder, installed);
}

function hasCompiler({ dependencies }: Package): boolean {
  return dependencies.includes('typescript') || dependencies.includes('vue-tsc');
}

/** The project's own script, unless it would check nothing. */
async function ownTypeChecks(project: Package): Promise<Checks> {
  const { command } = scriptLaunch(project, 'typecheck');
  if (project.scripts.typecheck && !(await checksNoTypes(command, project.folder)))
    return { typecheck: command };
  return hasCompiler(project) ? typeChecks(project, project.folder) : {};
}

const EXEC: Record<PackageManager, string> = {
  npm: 'npx',
  pnpm: 'pnpm exec',
  yarn: 'yarn exec --',
  bun: 'bun run',
};

/** A check's PATH has the root's tools, so the manager starts one that is installed in a package. */
function inMember({ folder: path, manager }: Package, folder: string, command: string): string {
  const isOwn = existsSync(join(path, 'node_modules/.bin', command.split(' ')[0] ?? ''));
  return `cd ${quote(folder)} && ${isOwn ? `${EXEC[manager]} ` : ''}${command}`;
}
