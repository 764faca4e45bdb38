// A project that the step judges.
import { join, resolve } from 'node:path';
import { CONFIG_FILE } from '../config/load.js';
import type { Plan } from '../measuring/plan.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import type { FolderSite } from '../measuring/site.js';
import { repositoryPath } from '../pipeline/workspace.js';
import { readConfig, type ReadAtBase, type RunConfig } from './config.js';
import type { WorkflowStep } from './step.js';

export interface JudgedProject {
  /** Of its series. */
  name: string;
  site: FolderSite;
  config: RunConfig;
}

export async function openProject(step: WorkflowStep, atBase?: ReadAtBase): Promise<JudgedProject> {
  const site = { root: step.root, dir: step.cwd };
  return { name: step.inputs.name, site, config: await readConfig(step, site.dir, atBase) };
}

/** How its tests are run. The input `metrics` is left out, since it says nothing of another commit. */
export function testPlanOf({ inputs }: WorkflowStep, { site, config }: JudgedProject): Promise<Plan> {
  const { run, tests, coverage, lint } = inputs;
  return resolvePlan(site, config, { run, tests, coverage, lint });
}

/** The ratchet's own files, as a diff names them. */
export function ownFilesOf(
  step: WorkflowStep,
  { site }: JudgedProject,
): Record<'configPath' | 'historyPath', string> {
  return {
    configPath: repositoryPath(step, join(site.dir, CONFIG_FILE)),
    historyPath: repositoryPath(step, resolve(step.cwd, step.inputs.historyFile)),
  };
}
