// Fits the configuration's checks and the tests together, so that the tests run once.
// Throughout, `found` are the steps that would run the tests if there were no checks.
import { runnerCalledBy } from '../ecosystems/detect.js';
import { readPackage } from '../ecosystems/javascript/package.js';
import { isOfPackage, type Step } from './plan.js';

const TEST_SCRIPT = /^(npm|pnpm|yarn) (run )?test$|^bun run test$/;

/** Whether a check is just another name for the steps that were found. */
function standsFor(command: string, found: Step[]): boolean {
  return (
    command === 'auto' ||
    found.some((step) => 'command' in step && step.command === command && step.project === undefined) ||
    (TEST_SCRIPT.test(command) && found.some(isOfPackage))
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
      const isSuite = /^tests?$/.test(name) || (await runnerCalledBy(command, dir)) !== null;
      steps.push({ name, command, isCheck: true, isSuite });
    }
  }
  return steps;
}

function asCheck(step: Step): Step {
  return step.isCheck ? step : { ...step, isCheck: true, ...('command' in step && { isRun: true }) };
}

/** The steps of `record` and the hook: the checks, and the tests unless a check runs them. */
export async function checksAndTests(
  dir: string,
  checks: Record<string, string>,
  found: Step[],
): Promise<Step[]> {
  const steps = await checkSteps(dir, checks, found);
  if (Object.values(checks).some((command) => standsFor(command, found))) return steps;
  const others = steps.filter(({ isSuite }) => !isSuite);
  // `run`, and the projects' own commands, outrank a check that runs tests in another way.
  const isOutranked = found.some((step) => 'command' in step || step.project !== undefined);
  if (isOutranked || others.length === steps.length) return [...others, ...found];

  for (const command of Object.values(checks)) if (await runnerCalledBy(command, dir)) return steps;
  // Nothing is known of a command such as `make test`, which may write no report.
  return [
    ...steps,
    ...found.map((step) => ({ ...step, name: `${step.name}, for its report`, isFallback: true })),
  ];
}

/** The guard's checks where the configuration names none. */
export async function usualChecks(dir: string, found: Step[]): Promise<Step[]> {
  const project = await readPackage(dir);
  const typecheck: Step = { name: 'typecheck', script: 'typecheck', isCheck: true };
  if (found.length === 0 || (project?.scripts.test && !found.some(isOfPackage)))
    return [typecheck, { name: 'test', script: 'test', isCheck: true, isSuite: true }];
  return [...(project ? [typecheck] : []), ...found.map(asCheck)];
}
