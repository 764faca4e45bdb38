// The configuration that a run goes by.
import { join } from 'node:path';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import { parseConfig, type Config } from '../config/parse.js';
import { messageOf } from '../engine/refusal.js';
import { DEFAULT_SETTINGS } from '../engine/settings.js';
import type { WorkflowStep } from './step.js';

export interface RunConfig extends Config {
  /** Why the defaults stand in for the base's configuration. */
  unreadable?: string;
}

/** Gives a file as a pull request's base has it, or `null` if it has none. */
export type ReadAtBase = (path: string) => Promise<Buffer | null>;

/**
 * A pull request says only where its reports are. Thresholds, rules and commands are the base's, so that it
 * cannot loosen its own gate.
 */
export async function readConfig(step: WorkflowStep, dir: string, atBase?: ReadAtBase): Promise<RunConfig> {
  const path = join(dir, CONFIG_FILE);
  const own = await loadConfig(path);
  const config = atBase ? await configAtBase(path, atBase) : own;
  const { threshold = config.settings.threshold, window = config.settings.window } = step.inputs;
  const { tests, coverage, lint } = own;
  return { ...config, tests, coverage, lint, settings: { ...config.settings, threshold, window } };
}

async function configAtBase(path: string, atBase: ReadAtBase): Promise<RunConfig> {
  try {
    const bytes = await atBase(path);
    return bytes ? parseConfig(bytes, CONFIG_FILE) : { settings: DEFAULT_SETTINGS };
  } catch (error) {
    const unreadable = `The base's configuration cannot be read: ${messageOf(error)}`;
    return { settings: DEFAULT_SETTINGS, unreadable };
  }
}
