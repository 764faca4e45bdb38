import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Variables } from './ecosystem.js';

/** Where programs on Linux keep their caches. */
export function cacheHome(env: NodeJS.ProcessEnv): string {
  return env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** Variable -> folder of the user's cache, for each that exists and whose variable is not set. */
export function inUsersCache(env: NodeJS.ProcessEnv, folders: Variables): Variables {
  const paths = Object.entries(folders).map(
    ([name, folder]) => [name, join(cacheHome(env), folder)] as const,
  );
  return Object.fromEntries(paths.filter(([name, path]) => !env[name] && existsSync(path)));
}
