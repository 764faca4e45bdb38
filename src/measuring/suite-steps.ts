// Finds the steps that run a project's tests: one, or one for each package of a workspace.
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { detectRunner } from '../ecosystems/detect.js';
import { surveyScript } from '../ecosystems/javascript/detect.js';
import { isChosen, type HandOver } from '../ecosystems/javascript/hand-over.js';
import { readPackage, type Package } from '../ecosystems/javascript/package.js';
import { checksAndTests } from './check-steps.js';
import type { Step } from './plan.js';
import type { PlanConfig } from './resolve-plan.js';

const RUNNER_SETTINGS = /^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;
const MANIFEST_WITH_MEMBERS = /^(pnpm-workspace\.yaml|go\.work)$/;

export async function suiteSteps(dir: string): Promise<Step[]> {
  const packages = await packageSteps(dir);
  if (
    packages.length > 0 &&
    (packages.some((step) => 'runner' in step) || (await readPackage(dir))?.scripts.test)
  )
    return packages;
  const runner = await detectRunner(dir);
  // With no script to say otherwise, a Python or Go project is tested beside its JavaScript packages.
  const runsToo = runner && (packages.length === 0 || runner.id === 'pytest' || runner.id === 'go');
  return runsToo ? [{ name: 'test', runner: runner.id, isSuite: true }, ...packages] : packages;
}

function inFolder(step: Step, folder: string): Step {
  const path = posix.join(folder, step.folder ?? '');
  return path === '.' ? step : { ...step, name: `${step.name.replace(/ \(.*/, '')} (${path})`, folder: path };
}

/** Each project's own tests and checks, by its own configuration. */
export async function projectSteps(dir: string, projects: Map<string, PlanConfig>): Promise<Step[]> {
  const steps: Step[] = [];
  const untested: string[] = [];
  for (const [project, { run, checks }] of projects) {
    const folder = join(dir, project);
    const found: Step[] = run
      ? [{ name: 'test', command: run, isSuite: true }]
      : await ownSteps(folder, project);
    if (found.length === 0) untested.push(folder);
    const all = checks && project !== '.' ? await checksAndTests(folder, checks, found) : found;
    steps.push(...all.map((step) => ({ ...inFolder(step, project), project })));
  }

  const atRoot = projects.has('.') ? [] : (await suiteSteps(dir)).filter(({ folder }) => !folder);
  if (atRoot.some(({ withoutHandOver }) => withoutHandOver) || !steps.some(({ isSuite }) => isSuite))
    return [...atRoot, ...steps];
  // One Vitest or Jest at the root may test packages that have no script. Its report is split by path.
  const isPackage = (folder: string): boolean => existsSync(join(folder, 'package.json'));
  const rootTestsThem = atRoot.some((step) => 'runner' in step && /^(vitest|jest|node)$/.test(step.runner));
  if (!rootTestsThem || !untested.some(isPackage)) return steps;
  return [
    ...atRoot,
    ...steps.filter(({ isSuite, folder = '' }) => !isSuite || !isPackage(join(dir, folder))),
  ];
}

async function ownSteps(folder: string, project: string): Promise<Step[]> {
  const found = await suiteSteps(folder);
  // The root of a workspace may be a project itself, and then finds the others again.
  if (project === '.') return found.filter((step) => !step.folder);
  const script = (await readPackage(folder))?.scripts.test;
  return found.length === 0 && script ? [{ name: 'test', script: 'test', isSuite: true }] : found;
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
