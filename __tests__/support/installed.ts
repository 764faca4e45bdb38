import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'quality-ratchet');

/** The path of a tool that `.ci/run` installs but keeps off PATH. */
export function installed(name) {
  const path = join(CACHE, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. .ci/run installs it.`);
  return path;
}
