import { join } from 'node:path';
import { CONFIG_FILE } from '../config/load.js';
import { parseConfig } from '../config/parse.js';
import { messageOf } from '../engine/refusal.js';
import { DEFAULT_SETTINGS, type Settings } from '../engine/settings.js';
import type { Checkout } from './checkout.js';
import { notify, type WorkflowStep } from './step.js';

export function configPathOf({ cwd }: WorkflowStep): string {
  return join(cwd, CONFIG_FILE);
}

export function withInputs({ inputs }: WorkflowStep, settings: Settings): Settings {
  const { threshold = settings.threshold, window = settings.window } = inputs;
  return { ...settings, threshold, window };
}

/** Never the pull request's own, which could loosen its gate. A broken base must not block the fix for it. */
export async function settingsAt(step: WorkflowStep, checkout: Checkout, commit: string): Promise<Settings> {
  try {
    const bytes = await checkout.fileAt(commit, configPathOf(step));
    return bytes ? parseConfig(bytes, CONFIG_FILE).settings : DEFAULT_SETTINGS;
  } catch (error) {
    notify(step, `The defaults apply, since the base's configuration could not be read: ${messageOf(error)}`);
    return DEFAULT_SETTINGS;
  }
}
