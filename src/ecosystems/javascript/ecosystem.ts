import { join } from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { foldersUpFrom, inUsersCache, namesIn, stampOfFile } from '../project-folders.js';
import { membersOf } from '../workspace.js';
import { neededBuild } from './build.js';
import { javascriptRunner, PACKAGE_SCRIPTS } from './detect.js';
import { lockfileInstalls } from './install.js';
import { binFolders } from './package.js';
import { JAVASCRIPT_RUNNER_SETTINGS } from './runner-settings.js';
import { SOURCE_FILE, specifiersIn } from './source.js';
import { javascriptLinters, nodeToolchain } from './toolchain.js';
import { checksNoTypes } from './typecheck.js';
import { handedOverSuites, NODE_WORKSPACE } from './workspace.js';

export const javascript: Ecosystem = {
  id: 'javascript',
  manifests: ['package.json'],
  source: SOURCE_FILE,
  runners: [javascriptRunner],

  workspace: NODE_WORKSPACE,
  packageSuites: handedOverSuites,
  scripts: PACKAGE_SCRIPTS,
  toolFolders: ({ cwd }) => binFolders(cwd),
  installed: {
    variables: ['NODE_ENV', 'NODE_OPTIONS'],
    programs: ['node'],
    packages: (cwds) =>
      [...new Set(cwds.flatMap(foldersUpFrom))].map((folder) => [
        stampOfFile(join(folder, '.pnp.cjs')),
        packagesIn(join(folder, 'node_modules')),
      ]),
  },

  isInterpreted: true,
  dependencyLists: [
    { file: /\b(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|yarn\.lock)$/ },
    { file: /\bpackage\.json$/, part: /"(\w*[dD]ependencies|overrides|resolutions)"\s*:\s*\{[^}]*\}/g },
  ],
  installs: lockfileInstalls,
  prepareCopy: ({ caches, sharedCaches }, _, { env }) => ({
    npm_config_cache: join(sharedCaches, 'npm'),
    // NODE_DISABLE_COMPILE_CACHE=1 turns it off.
    NODE_COMPILE_CACHE: join(caches, 'node'),
    // pnpm would install before it runs a script, and Nx would hand its work to a daemon outside the sandbox.
    pnpm_config_verify_deps_before_run: 'false',
    NX_DAEMON: 'false',
    // The copy has a cache folder of its own, but these hold programs that were downloaded once.
    ...inUsersCache(env, {
      COREPACK_HOME: 'node/corepack',
      PLAYWRIGHT_BROWSERS_PATH: 'ms-playwright',
      CYPRESS_CACHE_FOLDER: 'Cypress',
    }),
  }),

  compileError: /\b(SyntaxError(?!: Invalid regular|.*\bJSON\b)|PARSE_ERROR|Transform failed|error TS\d+)\b/,
  unhandledError: /\bUnhandled (Rejection|Errors?)\b|\bUncaught Exception\b|^\W*Errors\s+\d+ errors?\b/m,
  missingName: [
    /Cannot find (?:module|package)|does not provide an export/,
    /Property ['"`](\w+)/,
    /(\w+)\)? is not (?:a function|a constructor|defined)/,
  ],
  runnerSettings: JAVASCRIPT_RUNNER_SETTINGS,
  startsProcess:
    /['"](node:)?(child_process|worker_threads|cluster|vm|execa|tinyexec|cross-spawn|zx|shelljs|jiti|(@playwright|puppeteer|electron)[\w/-]*)['"]|\b(Worker|eval|createRequire)\(|\brunScripts\b/,
  // An alias such as `@/` is left off, and what remains is matched against the ends of paths.
  importsIn: (text) =>
    specifiersIn(text).map((path) => path.replace(/^[@~#]\/|\.[cm]?[jt]sx?$|\.(vue|svelte)$/g, '')),

  linters: javascriptLinters,
  readsNoSource: checksNoTypes,
  neededBuild: async (dir, run) => neededBuild(dir, { members: await membersOf(dir, NODE_WORKSPACE), run }),
  toolchain: nodeToolchain,
};

function packagesIn(folder: string): unknown[] {
  return namesIn(folder).map((name) => [
    name,
    name.startsWith('@') ? packagesIn(join(folder, name)) : stampOfFile(join(folder, name, 'package.json')),
  ]);
}
