import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CONFIG_FILE,
  loadConfig,
  parseConfig
} from "./chunk-4W5IN35B.js";
import {
  DEFAULT_SETTINGS
} from "./chunk-B76T56ZU.js";
import {
  messageOf
} from "./chunk-MIQ74W4D.js";

// src/action/config.ts
import { join } from "node:path";
async function readConfig(step, dir, atBase) {
  const path = join(dir, CONFIG_FILE);
  const own = await loadConfig(path);
  const config = atBase ? await configAtBase(path, atBase) : own;
  const { threshold = config.settings.threshold, window = config.settings.window } = step.inputs;
  const { tests, coverage, lint } = own;
  return { ...config, tests, coverage, lint, settings: { ...config.settings, threshold, window } };
}
async function configAtBase(path, atBase) {
  try {
    const bytes = await atBase(path);
    return bytes ? parseConfig(bytes, CONFIG_FILE) : { settings: DEFAULT_SETTINGS };
  } catch (error) {
    const unreadable = `The base's configuration cannot be read: ${messageOf(error)}`;
    return { settings: DEFAULT_SETTINGS, unreadable };
  }
}

export {
  readConfig
};
