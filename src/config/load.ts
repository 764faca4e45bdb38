import { readFile } from 'node:fs/promises';
import { messageOf, Refusal } from '../base/refusal.js';
import { DEFAULT_SETTINGS } from '../engine/model/settings.js';
import { parseConfig, type Config } from './parse.js';

export const CONFIG_FILE = '.quality-ratchet.json';

export const NO_CONFIG: Config = { written: {}, settings: DEFAULT_SETTINGS };

/** An absent file means the defaults, unless the user named it. */
export async function loadConfig(path: string, { required = false } = {}): Promise<Config> {
  const bytes = await readFile(path).catch((error: unknown) => {
    if (!required && (error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw new Refusal(`The configuration ${path} cannot be read: ${messageOf(error)}`);
  });
  return bytes ? parseConfig(bytes, path) : NO_CONFIG;
}
