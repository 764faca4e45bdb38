// Installs what a revision's lock file asks for.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CopyPlaces, Install } from '../ecosystem.js';
import { lockfileAbove } from './package.js';

const COMMANDS = {
  npm: 'npm ci --no-audit --no-fund',
  pnpm: 'pnpm install --frozen-lockfile',
  yarn: 'yarn install --frozen-lockfile',
  bun: 'bun install --frozen-lockfile',
};

export function lockfileInstalls(differing: string[], { sharedCaches }: CopyPlaces): Install[] {
  const locks = differing.flatMap((file) => lockfileAbove(dirname(file)) ?? []);
  const yarnFolder = { YARN_GLOBAL_FOLDER: join(sharedCaches, 'yarn-global') };
  return [...new Map(locks.map(({ folder, manager }) => [folder, manager]))].map(([cwd, manager]) => ({
    program: COMMANDS[manager],
    cwd,
    replaces: 'node_modules',
    env: {
      npm_config_store_dir: join(sharedCaches, 'pnpm-store'),
      pnpm_config_store_dir: join(sharedCaches, 'pnpm-store'),
      BUN_INSTALL_CACHE_DIR: join(sharedCaches, 'bun'),
      // Later versions of Yarn may keep this cache in the project, where it must stay.
      ...(!existsSync(join(cwd, '.yarnrc.yml')) && { YARN_CACHE_FOLDER: join(sharedCaches, 'yarn') }),
    },
    lastingEnv: manager === 'yarn' ? yarnFolder : undefined,
  }));
}
