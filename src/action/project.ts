// What the step judges: one project, or a monorepo of them.
import { join, resolve } from 'node:path';
import { once } from '../base/once.js';
import { CONFIG_FILE } from '../config/load.js';
import type { Plan } from '../measuring/plan.js';
import { resolvePlan, type PlanRequest } from '../measuring/resolve-plan.js';
import type { Site } from '../measuring/site.js';
import { repositoryPath } from '../workspace/workspace.js';
import type { BaseFiles } from './checkout.js';
import { readConfig, readProjectConfig, type RunConfig } from './config.js';
import type { WorkflowStep } from './step.js';

export interface StepProject {
  /** Of its series. */
  name: string;
  site: Site;
  config: RunConfig;
  /** That of one of its `projects`, if it has one of its own. */
  configIn: (dir: string) => Promise<RunConfig | undefined>;
}

export async function openProject(step: WorkflowStep, base?: BaseFiles): Promise<StepProject> {
  const config = await readConfig(step, base);
  const configs = new Map<string, Promise<RunConfig | undefined>>([[step.cwd, Promise.resolve(undefined)]]);
  return {
    name: step.inputs.name,
    site: { root: step.root, dir: step.cwd },
    config,
    configIn: (dir) =>
      once(configs, resolve(step.cwd, dir), () =>
        readProjectConfig(step, resolve(step.cwd, dir), config, base),
      ),
  };
}

/** By default, how its tests are run. The input `metrics` is not in it, since it says nothing of another commit. */
export function planOf({ inputs }: WorkflowStep, project: StepProject, request?: PlanRequest): Promise<Plan> {
  const { run, tests, coverage, lint } = inputs;
  return resolvePlan(project.site, project.config, {
    run,
    tests,
    coverage,
    lint,
    configOf: project.configIn,
    ...request,
  });
}

/** The ratchet's own files, as a diff names them. */
export function ownFilesOf(
  step: WorkflowStep,
  { site }: StepProject,
): Record<'configPath' | 'historyPath', string> {
  return {
    configPath: repositoryPath(step, join(site.dir, CONFIG_FILE)),
    historyPath: repositoryPath(step, resolve(step.cwd, step.inputs.historyFile)),
  };
}
