// Finds the steps of a plan: the tests of a project or of each of its packages, and the checks beside them.
// Throughout, `found` are the steps that would run the tests if there were no checks.
import { join, posix } from 'node:path';
import { pathBetween } from '../base/paths.js';
import type { Config } from '../config/parse.js';
import { callsRunner, detectRunner, scriptsIn } from '../ecosystems/detect.js';
import type { Ecosystem, ProjectPlace } from '../ecosystems/ecosystem.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { isAuthored, isTestFile } from '../engine/model/paths.js';
import { isCheck, isOfPackage, REST, runsTests, type Role, type Step } from '../engine/model/plan.js';
import { projectFiles } from '../git/files.js';
import { projectFinder, projectPaths } from './projects.js';

export function commandStep(command: string, folder?: string): Step {
  return { kind: 'command', command, name: 'test', role: 'tests', folder };
}

/** One step, or one for each package of a workspace that leaves the testing to them. */
export async function testSteps(dir: string): Promise<Step[]> {
  for (const ecosystem of ECOSYSTEMS) {
    const handedOver = await ecosystem.packageSuites?.(dir);
    if (!handedOver) continue;
    const packages = handedOver.suites.map(({ folder = '.', ...suite }) =>
      inFolder({ ...suite, role: 'tests' }, folder),
    );
    const others = handedOver.isImplied ? ECOSYSTEMS.filter((other) => other !== ecosystem) : [];
    return [...(await runnerStep(dir, others)), ...packages];
  }
  return runnerStep(dir, ECOSYSTEMS);
}

async function runnerStep(dir: string, among: Ecosystem[]): Promise<Step[]> {
  const runner = await detectRunner(dir, among);
  return runner ? [{ kind: 'runner', runner: runner.id, name: 'test', role: 'tests' }] : [];
}

function inFolder(step: Step, folder: string): Step {
  const path = posix.join(folder, step.folder ?? '');
  return path === '.' ? step : { ...step, name: `${step.name.replace(/ \(.*/, '')} (${path})`, folder: path };
}

/** Each project's own tests and checks, by its own configuration, and the tests that lie outside every project. */
export async function projectSteps(
  site: ProjectPlace,
  projects: Map<string, Pick<Config, 'run' | 'checks'>>,
): Promise<Step[]> {
  const { dir } = site;
  const steps: Step[] = [];
  const untested: string[] = [];
  for (const [project, { run, checks }] of projects) {
    const folder = join(dir, project);
    const found = run ? [commandStep(run)] : await ownSteps(folder, project);
    if (found.length === 0) untested.push(folder);
    const all = checks && project !== REST ? await checksAndTests(folder, checks, found) : found;
    steps.push(...all.map((step) => ({ ...inFolder(step, project), project })));
  }
  const atRoot = projects.has(REST) ? [] : (await testSteps(dir)).filter(({ folder }) => !folder);
  const [rootStep] = atRoot;
  if (rootStep?.kind !== 'runner' || !steps.some(runsTests)) return [...atRoot, ...steps];

  // One runner at the root may test packages that have no script of their own. Its report is split by path.
  const scripts = ECOSYSTEMS.find(({ runners }) => runners.some(({ id }) => id === rootStep.runner))?.scripts;
  const scripted = new Set<string>();
  for (const folder of [...projects.keys()].map((project) => join(dir, project)))
    if (await scripts?.namesIn(folder)) scripted.add(folder);
  if (untested.some((folder) => scripted.has(folder)))
    return [
      rootStep,
      ...steps.filter((step) => !runsTests(step) || !scripted.has(join(dir, step.folder ?? ''))),
    ];
  const hasOwnTests = (await testsOutside(site, [...projects.keys()])).length > 0;
  return hasOwnTests ? [{ ...rootStep, project: REST }, ...steps] : steps;
}

async function ownSteps(folder: string, project: string): Promise<Step[]> {
  const found = await testSteps(folder);
  // The root of a workspace may be a project itself, and then finds the others again.
  if (project === REST) return found.filter((step) => !step.folder);
  if (found.length > 0 || !(await scriptsIn(folder))?.names.includes('test')) return found;
  return [{ kind: 'script', script: 'test', name: 'test', role: 'tests' }];
}

/** The test files that lie in none of the projects, from the root. */
export async function testsOutside(site: ProjectPlace, projects: string[]): Promise<string[]> {
  const projectOf = projectFinder(projectPaths(site, projects));
  const files = (await projectFiles(site.dir)).map((path) => pathBetween(site.root, join(site.dir, path)));
  return files.filter((path) => isTestFile(path) && isAuthored(path) && projectOf(path) === REST);
}

/** Whether a check is just another name for the steps that were found. */
function standsFor(command: string, found: Step[]): boolean {
  return (
    command === 'auto' ||
    found.some((step) => 'command' in step && step.command === command && step.project === undefined) ||
    (ECOSYSTEMS.some(({ scripts }) => scripts?.testCall.test(command)) && found.some(isOfPackage))
  );
}

/** The checks alone, as the guard runs them. */
export async function checkSteps(
  dir: string,
  checks: Record<string, string>,
  found: Step[],
): Promise<Step[]> {
  const steps: Step[] = [];
  for (const [name, command] of Object.entries(checks)) {
    if (standsFor(command, found)) {
      const named = (step: Step): string => step.name.replace(/^test(?= |$)/, () => name);
      steps.push(...found.map((step) => ({ ...asCheck(step), name: named(step) })));
    } else {
      const isSuite = /^tests?$/.test(name) || (await callsRunner(command, dir));
      steps.push({ kind: 'check-command', command, name, role: isSuite ? 'test-check' : 'check' });
    }
  }
  return steps;
}

function asCheck(step: Step): Step {
  return isCheck(step) ? step : { ...step, role: 'test-check' };
}

/** The steps of `record`, `verify` and the hook: the checks, and the tests unless a check runs them. */
export async function checksAndTests(
  dir: string,
  checks: Record<string, string>,
  found: Step[],
): Promise<Step[]> {
  const steps = await checkSteps(dir, checks, found);
  if (Object.values(checks).some((command) => standsFor(command, found))) return steps;
  const others = steps.filter((step) => !runsTests(step));
  // `run`, and the projects' own commands, outrank a check that runs tests in another way.
  const isOutranked = found.some((step) => 'command' in step || step.project !== undefined);
  if (isOutranked || others.length === steps.length) return [...others, ...found];
  for (const command of Object.values(checks)) if (await callsRunner(command, dir)) return steps;
  // Nothing is known of a command such as `make test`, which may write no report.
  return [
    ...steps,
    ...found.map((step): Step => ({ ...step, name: `${step.name}, for its report`, role: 'fallback' })),
  ];
}

/** The guard's checks where the configuration names none. */
export async function usualChecks(dir: string, found: Step[]): Promise<Step[]> {
  const names = (await scriptsIn(dir))?.names;
  const script = (name: string, role: Role): Step => ({ kind: 'script', script: name, name, role });
  if (found.length === 0 || (names?.includes('test') && !found.some(isOfPackage)))
    return [script('typecheck', 'check'), script('test', 'test-check')];
  return [...(names ? [script('typecheck', 'check')] : []), ...found.map(asCheck)];
}
