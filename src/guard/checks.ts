// Which checks guard a project, and running one.
import type { CheckOutcome } from '../engine/checkpoint.js';
import { Refusal } from '../engine/refusal.js';
import type { Results } from '../engine/results.js';
import { detectRunner } from '../measuring/runners/detect.js';
import { detectGo } from '../measuring/runners/go.js';
import { readPackage, scriptLaunch } from '../measuring/runners/javascript/package.js';
import { Interruption } from '../measuring/launch.js';
import { detectPytest } from '../measuring/runners/pytest.js';
import { runCommand, runRunner, type TestJob, type TestRun } from '../measuring/run-tests.js';

const OTHER_RUNNERS = { go: detectGo, pytest: detectPytest };

/** Chosen before the task and kept, so that the task cannot swap a check for an easier one. */
export type Check = { name: string } & (
  { script: string } | { runner: keyof typeof OTHER_RUNNERS } | { command: string }
);

export interface CheckRun {
  outcome: CheckOutcome;
  /** `null` for a check that was skipped or could not start. */
  command: string | null;
  timedOut: boolean;
  tail: string;
  results: Results | null;
}

export async function chooseChecks(
  cwd: string,
  config: { checks?: Record<string, string>; run?: string },
): Promise<Check[]> {
  if (config.checks) return Object.entries(config.checks).map(([name, command]) => ({ name, command }));
  const project = await readPackage(cwd);
  const typecheck = project ? [{ name: 'typecheck', script: 'typecheck' }] : [];
  const script = [
    { name: 'typecheck', script: 'typecheck' },
    { name: 'test', script: 'test' },
  ];
  if (project?.scripts.test) return script;
  if (config.run) return [...typecheck, { name: 'test', command: config.run }];
  const runner = (await detectRunner(cwd))?.id;
  return runner === 'go' || runner === 'pytest' ? [...typecheck, { name: 'test', runner }] : script;
}

/** Refuses a check that cannot even start, such as one whose package manager is missing. */
export async function runCheck(check: Check, job: TestJob): Promise<CheckRun> {
  const run = await start(check, { ...job, keepExitCode: true, lenient: true });
  if (!run) return { outcome: 'skip', command: null, timedOut: false, tail: '', results: null };
  const { command, exitCode, timedOut, tail, results } = run;
  const reported = results.tests !== null || results.coverage !== null;
  return {
    outcome: exitCode === 0 && !timedOut ? 'pass' : 'fail',
    command,
    timedOut,
    tail,
    results: reported ? results : null,
  };
}

/** After a task, a check that cannot start has failed: the task may have broken package.json. */
export function runCheckAfterTask(check: Check, job: TestJob): Promise<CheckRun> {
  return runCheck(check, job).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return { outcome: 'fail', command: null, timedOut: false, tail: error.message, results: null };
  });
}

async function start(check: Check, job: TestJob): Promise<TestRun | null> {
  if ('runner' in check) {
    const runner = await OTHER_RUNNERS[check.runner](job.cwd);
    return runner && runRunner(runner, job);
  }
  if ('command' in check) {
    // Spelling out the usual command must not cost its per-test results.
    const runner = await detectRunner(job.cwd).catch(() => null);
    const isUsual = runner?.command === check.command.replace(/^(npm|pnpm|yarn) run /, '$1 ');
    return isUsual
      ? runRunner(runner, job)
      : runCommand({ program: check.command, command: check.command }, job);
  }
  const project = await readPackage(job.cwd);
  if (!project?.scripts[check.script]) return null;
  const runner = check.script === 'test' ? await detectRunner(job.cwd) : null;
  return runner?.viaTestScript
    ? runRunner(runner, job)
    : runCommand(scriptLaunch(project, check.script), job);
}
