// Finds the steps that run a project's tests: one, or one for each package of a workspace.
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CONFIG_FILE, loadConfig } from '../config/load.js';
import type { Step } from './plan.js';
import { detectRunner } from './runners/detect.js';
import { surveyScript } from './runners/javascript/detect.js';
import { readPackage, type Package } from './runners/javascript/package.js';
import { isChosen, type HandOver } from './workspaces/hand-over.js';

const RUNNER_SETTINGS = /^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;
const MANIFEST_WITH_MEMBERS = /^(pnpm-workspace\.yaml|go\.work)$/;

export async function suiteSteps(dir: string, projects?: string[]): Promise<Step[]> {
  if (projects) return projectSteps(dir, projects);
  const packages = await packageSteps(dir);
  if (packages.length > 0) return packages;
  const runner = await detectRunner(dir);
  return runner ? [{ name: 'test', runner: runner.id, isSuite: true }] : [];
}

function inFolder(step: Step, folder: string): Step {
  const path = posix.join(folder, step.folder ?? '');
  return path === '.' ? step : { ...step, name: `${step.name.replace(/ \(.*/, '')} (${path})`, folder: path };
}

/** Each project's own tests, by its own configuration. */
async function projectSteps(dir: string, projects: string[]): Promise<Step[]> {
  const { projectFolders } = await import('./workspaces/members.js');
  const steps: Step[] = [];
  for (const folder of await projectFolders(dir, projects)) {
    const { run, tests, coverage } = await loadConfig(join(dir, folder, CONFIG_FILE));
    const script = (await readPackage(join(dir, folder)))?.scripts.test;
    const found: Step[] = run
      ? [{ name: 'test', command: run, isSuite: true }]
      : await suiteSteps(join(dir, folder));
    if (found.length === 0 && script) found.push({ name: 'test', script: 'test', isSuite: true });
    steps.push(...found.map((step) => inFolder({ ...step, reports: { tests, coverage } }, folder)));
  }
  // The root of a workspace may be a project, and then finds the others again.
  return [...new Map(steps.map((step) => [step.name, step])).values()];
}

/** None unless `dir` is the root of a workspace that leaves the testing to its packages. */
async function packageSteps(dir: string): Promise<Step[]> {
  const root = await readPackage(dir);
  const files = readdirSync(dir);
  if (!root?.hasWorkspaces && !files.some((file) => MANIFEST_WITH_MEMBERS.test(file))) return [];
  const { workspaceFolders } = await import('./workspaces/members.js');

  const { handOvers, doesMore } = root?.scripts.test
    ? surveyScript(root, 'test')
    : {
        handOvers: files.some((file) => RUNNER_SETTINGS.test(file))
          ? []
          : [{ scripts: ['test'], filters: [] }],
        doesMore: false,
      };
  const steps: Step[] = [];
  for (const folder of await workspaceFolders(dir, ['javascript'])) {
    const member = folder === '.' ? null : await readPackage(join(dir, folder));
    for (const script of member ? scriptsOf(member, folder, handOvers) : [])
      steps.push(inFolder({ name: script, script, isSuite: true }, folder));
  }
  if (steps.length > 0)
    return doesMore
      ? [{ name: 'test', script: 'test', isSuite: true, withoutHandOver: true }, ...steps]
      : steps;
  if (root?.scripts.test || !existsSync(join(dir, 'go.work'))) return [];
  const modules = await workspaceFolders(dir, ['go']);
  return modules.map((folder) => inFolder({ name: 'test', runner: 'go', isSuite: true }, folder));
}

function scriptsOf({ name, scripts }: Package, folder: string, handOvers: HandOver[]): Set<string> {
  const asked = handOvers.flatMap((handOver) =>
    isChosen(handOver, { folder, name }) ? handOver.scripts : [],
  );
  return new Set(asked.filter((script) => Object.hasOwn(scripts, script)));
}
