// Fits the configuration's checks and the tests together, so that the tests run once.
import type { Step } from './plan.js';
import { runnerCalledBy } from './runners/detect.js';
import { readPackage } from './runners/javascript/package.js';

const TEST_SCRIPT = /^(npm|pnpm|yarn) (run )?test$|^bun run test$/;

/**
 * A check runs tests if it is named so, is the project's `run`, or calls a runner.
 * `found` are the steps that run the tests without any check.
 */
export async function checkSteps(
  dir: string,
  checks: Record<string, string>,
  found: Step[],
): Promise<Step[]> {
  const steps: Step[] = [];
  for (const [name, command] of Object.entries(checks)) {
    const same = found.find((step) => 'command' in step && step.command === command);
    const handsOver =
      TEST_SCRIPT.test(command) &&
      found.some((step) => step.project ?? (step.folder && !('command' in step)));
    if (handsOver) {
      steps.push(
        ...found.map((step) => ({ ...step, name: step.name.replace(/^test\b/, () => name), isCheck: true })),
      );
    } else {
      const isSuite = !!same || /^tests?$/.test(name) || (await runnerCalledBy(command, dir)) !== null;
      steps.push({ name, command, isCheck: true, isSuite, asItIs: same && true });
    }
  }
  return steps;
}

/** The steps of `record` and the hook: every check, and the tests. */
export async function checksAndTests(
  dir: string,
  checks: Record<string, string>,
  found: Step[],
): Promise<Step[]> {
  const steps = await checkSteps(dir, checks, found);
  const suites = steps.filter(({ isSuite }) => isSuite);
  if (suites.length === 0 || suites.some(({ asItIs }) => asItIs))
    return suites.length === 0
      ? [...steps, ...found]
      : steps.filter(({ isSuite, asItIs }) => !isSuite || asItIs);
  // A command that was given for the tests outranks a check that runs them another way.
  if (found.some((step) => 'command' in step && !step.folder))
    return [...steps.filter(({ isSuite }) => !isSuite), ...found];

  // Nothing is known of a command such as `make test`, which may write no report.
  for (const step of suites)
    if (!('command' in step) || (await runnerCalledBy(step.command, dir))) return steps;
  return [
    ...steps,
    ...found.map((step) => ({ ...step, name: `${step.name}, for its report`, isFallback: true })),
  ];
}

/** The guard's checks where the configuration names none. */
export async function usualChecks(dir: string, found: Step[]): Promise<Step[]> {
  const project = await readPackage(dir);
  const typecheck: Step = { name: 'typecheck', script: 'typecheck', isCheck: true };
  const isWorkspace = found.some(({ folder }) => folder);
  if (found.length === 0 || (project?.scripts.test && !isWorkspace))
    return [typecheck, { name: 'test', script: 'test', isCheck: true, isSuite: true }];
  return [...(project ? [typecheck] : []), ...found.map((step) => ({ ...step, isCheck: true }))];
}
