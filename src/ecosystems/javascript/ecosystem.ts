import { join } from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { inUsersCache } from '../users-cache.js';
import { lockfileInstalls } from './install.js';

export const javascript: Ecosystem = {
  id: 'javascript',
  source: /\.([cm]?[jt]sx?|vue|svelte)$/,
  isInterpreted: true,
  dependencyLists: [
    { file: /\b(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|yarn\.lock)$/ },
    { file: /\bpackage\.json$/, part: /"(\w*[dD]ependencies|overrides|resolutions)"\s*:\s*\{[^}]*\}/g },
  ],
  installs: lockfileInstalls,
  prepareCopy: ({ caches, sharedCaches }, _, { env }) => ({
    npm_config_cache: join(sharedCaches, 'npm'),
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
};
