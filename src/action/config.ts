// The configuration that a run goes by. A pull request says only where its reports are: thresholds, rules and
// commands are the base's, so that it cannot loosen its own gate.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/refusal.js';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import { parseConfig, type Config } from '../config/parse.js';
import { DEFAULT_SETTINGS } from '../engine/model/settings.js';
import { repositoryPath } from '../workspace/workspace.js';
import type { BaseFiles } from './checkout.js';
import type { WorkflowStep } from './step.js';

export interface RunConfig extends Config {
  /** Why the defaults stand in for the base's configuration. */
  unreadable?: string;
}

const DEFAULTS: Config = { settings: DEFAULT_SETTINGS };

export async function readConfig(step: WorkflowStep, base?: BaseFiles): Promise<RunConfig> {
  const path = join(step.cwd, CONFIG_FILE);
  const own = await loadConfig(path);
  const gate = base ? ((await readAtBase(step, path, base)) ?? DEFAULTS) : own;
  // A base with no projects is no reason to overlook those that a pull request begins to list.
  return { ...combined(step, gate, own), projects: step.inputs.projects ?? gate.projects ?? own.projects };
}

/**
 * Of one project of a monorepo; the monorepo's own `whole` stands in where it has none. The base is asked only for
 * a file that the pull request edits, so that many projects cost no more calls than one.
 */
export async function readProjectConfig(
  step: WorkflowStep,
  dir: string,
  whole: RunConfig,
  base?: BaseFiles,
): Promise<RunConfig | undefined> {
  const path = join(dir, CONFIG_FILE);
  const own = existsSync(path) ? await loadConfig(path) : undefined;
  const isEdited = await base?.isEdited(path).catch(() => own !== undefined);
  const gate = base && isEdited ? await readAtBase(step, path, base) : own;
  if (!gate && !own) return undefined;
  return combined(step, gate ?? { settings: whole.settings }, own ?? DEFAULTS);
}

function combined({ inputs }: WorkflowStep, gate: RunConfig, { tests, coverage, lint }: Config): RunConfig {
  const { threshold = gate.settings.threshold, window = gate.settings.window } = inputs;
  return { ...gate, tests, coverage, lint, settings: { ...gate.settings, threshold, window } };
}

async function readAtBase(step: WorkflowStep, path: string, base: BaseFiles): Promise<RunConfig | undefined> {
  try {
    const bytes = await base.read(path);
    return bytes ? parseConfig(bytes, repositoryPath(step, path)) : undefined;
  } catch (error) {
    return { ...DEFAULTS, unreadable: `The base's configuration cannot be read: ${messageOf(error)}` };
  }
}
