// The gate of a workflow step. A pull request says only where its reports are: thresholds, rules and commands are
// the base's, so that it cannot loosen its own gate.
import { join, resolve } from 'node:path';
import { gateAt, withConfigs, type FileReader, type Gate } from '../assess/gate.js';
import type { ProjectSite } from '../assess/project-site.js';
import { CONFIG_FILE, loadConfig, NO_CONFIG } from '../config/load.js';
import type { Config } from '../config/parse.js';
import type { WorkflowStep } from './step.js';

export interface StepProject {
  site: ProjectSite;
  gate: Gate;
}

export async function openProject(step: WorkflowStep, start?: FileReader): Promise<StepProject> {
  const { inputs, root, cwd: dir } = step;
  const { run, tests, coverage, lint, metrics, mayRun } = inputs;
  const site = {
    root,
    dir,
    configPath: join(dir, CONFIG_FILE),
    historyPath: resolve(dir, inputs.historyFile),
  };
  const own = await loadConfig(site.configPath);
  const request = {
    purpose: mayRun ? 'test' : 'read',
    run,
    tests,
    coverage,
    lint,
    metrics,
    projects: inputs.projects,
  } as const;
  const gate = await gateAt({ ...site, config: own }, request, start);

  const withReportsOf = (config: Config, work: Config): Config => ({
    ...config,
    tests: work.tests,
    coverage: work.coverage,
    lint: work.lint,
  });
  for (const [folder, config] of start ? Object.entries(gate.projects) : []) {
    const work = await loadConfig(join(dir, folder, CONFIG_FILE));
    gate.projects[folder] = withReportsOf(config ?? { ...NO_CONFIG, settings: gate.config.settings }, work);
  }
  const withInputs = ({ settings, ...config }: Config): Config => {
    const { threshold = settings.threshold, window = settings.window } = inputs;
    return { ...config, settings: { ...settings, threshold, window } };
  };
  return { site, gate: withConfigs({ ...gate, config: withReportsOf(gate.config, own) }, withInputs) };
}
