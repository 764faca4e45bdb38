// Runs one step of a plan, and reads the reports of that run.
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Refusal } from '../engine/refusal.js';
import { noteReports } from './fresh-reports.js';
import { pathBetween, rebased } from './globs.js';
import { noResults } from './join-results.js';
import { Interruption, launch, type Ending, type Launch, type Supervision } from './launch.js';
import { supervisionOf, type MeasureOptions } from './options.js';
import type { Plan, Step } from './plan.js';
import { readFiles, withNotices } from './read.js';
import { findRunner, runnerCalledBy } from './runners/detect.js';
import { restOfScript, runnerOfScript } from './runners/javascript/detect.js';
import { readPackage, scriptLaunch } from './runners/javascript/package.js';
import type { Runner } from './runners/runner.js';
import { cleanUpIfKilled } from './scratch/janitor.js';
import { mapBack } from './scratch/map-back.js';
import type { FolderSite } from './site.js';
import type { StepRun } from './step-run.js';

export interface StepContext {
  site: FolderSite;
  plan: Plan;
  options: MeasureOptions;
}

interface Job extends StepContext {
  step: Step;
  supervision: Supervision;
}

type PlainCommand = Launch & { command: string };

export async function runStep(step: Step, context: StepContext): Promise<StepRun> {
  const { site, options } = context;
  const supervision = { ...supervisionOf(site, options), cwd: resolve(site.dir, step.folder ?? '') };
  const job = { ...context, step, supervision };
  try {
    const target = await targetOf(job);
    if (!target) return notRun(step);
    return await ('invocation' in target ? runRunner(target, job) : runCommand(target, job));
  } catch (error) {
    if (!options.lenient || !(error instanceof Refusal) || error instanceof Interruption) throw error;
    return { ...notRun(step), outcome: 'fail', tail: error.message };
  }
}

function notRun(step: Step): StepRun {
  const ending = { exitCode: null, timedOut: false, tail: '' };
  return { step, outcome: 'skip', command: null, ...ending, results: noResults() };
}

/** Scripts are the project's code, so they are looked up as they are now. */
async function targetOf({ step, plan, supervision: { cwd } }: Job): Promise<Runner | PlainCommand | null> {
  if (!existsSync(cwd)) return null;
  if ('runner' in step) return findRunner(step.runner, cwd);
  if ('command' in step) {
    // Spelling out the test command in a check must not cost its per-test results.
    const runner = step.isCheck && !step.asItIs ? await runnerCalledBy(step.command, cwd) : null;
    return runner ?? { program: step.command, command: step.command };
  }
  const project = await readPackage(cwd);
  if (!project?.scripts[step.script]) return null;
  const runner = step.isSuite ? runnerOfScript(project, step.script, step.withoutHandOver) : null;
  const whole = scriptLaunch(project, step.script);
  if (runner || !step.withoutHandOver) return runner ?? whole;
  return { ...restOfScript(project, step.script, plan.testsOnly), command: whole.command };
}

function watchReports({ site, plan, step, supervision: { cwd } }: Job): ReturnType<typeof noteReports> {
  const planned = step.reports ? plan.reports : rebased(plan.reports, site.dir, cwd);
  const { tests = planned.tests, coverage = planned.coverage } = step.reports ?? {};
  return noteReports({ cwd, tests, coverage });
}

/** Runs a command as it is, and reads the reports that it leaves in the project. */
async function runCommand(command: PlainCommand, job: Job): Promise<StepRun> {
  // What is left of a root's script builds what its packages' tests need.
  if (job.options.affectedBy && !job.step.withoutHandOver) return notRun(job.step);
  const findFresh = await watchReports(job);
  const { step, site, supervision } = job;
  const printed = step.isSuite ? undefined : { stdout: '', stderr: '' };
  const ended = { ...(await launch(command, { ...supervision, printed })), command: command.command };
  const { files, notices } = await findFresh();
  const run = await conclude(ended, files, step.isSuite ? notices : [], job);
  if (!printed) return run;

  const { readCheckOutput } = await import('../reports/lint/check-output.js');
  const output = `${printed.stdout}\n${printed.stderr}`;
  const lint = await readCheckOutput(
    { ...ended, name: step.name, output },
    { root: site.root, cwd: supervision.cwd },
  );
  return lint ? { ...run, results: { ...run.results, lint: [lint] } } : run;
}

async function runRunner(runner: Runner, job: Job): Promise<StepRun> {
  const { site, plan, options, supervision } = job;
  const folder = await mkdtemp(join(tmpdir(), 'quality-ratchet-'));
  const release = cleanUpIfKilled({ folder });
  const absolute = (paths?: string[]): string[] | undefined =>
    paths?.map((path) => join(site.root, path)).filter((path) => existsSync(path));
  try {
    const asItIs = plan.keepExitCode && runner.viaTestScript;
    const affectedBy = absolute(options.affectedBy);
    if (affectedBy?.length === 0) return notRun(job.step);
    const invocation = await runner.invocation({
      folder,
      supervision,
      coverage: options.coverage === false ? 'off' : asItIs ? 'as-it-is' : 'on',
      only: absolute(options.only)?.filter((path) => !pathBetween(supervision.cwd, path).startsWith('../')),
      affectedBy,
      failFast: options.failFast,
      testsOnly: plan.testsOnly,
    });
    if (!invocation) return notRun(job.step);
    const findOwn = await watchReports(job);
    const ending = await launch(invocation, supervision);
    const written = (kind: 'tests' | 'coverage'): string[] =>
      invocation.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
    const [tests, coverage] = [written('tests'), written('coverage')];
    // Where the project's own settings outrank our flags, its own reports stand in.
    const own = await findOwn({
      ...(tests.length > 0 && { tests: [] }),
      ...((coverage.length > 0 || options.coverage === false) && { coverage: [] }),
    });
    const files = [...tests, ...coverage, ...own.files];
    const notices = files.length > 0 ? invocation.notices : [];
    return await conclude({ ...ending, command: runner.command }, files, notices, job);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    release();
  }
}

/** A crash can leave an empty file. */
function holdsSomething(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

type Ended = Ending & { command: string };

async function conclude(ended: Ended, files: string[], notices: string[], job: Job): Promise<StepRun> {
  const { command, exitCode, timedOut } = ended;
  const { cwd, timeoutMs = 0 } = job.supervision;
  const run = { ...ended, step: job.step, outcome: exitCode === 0 && !timedOut ? 'pass' : 'fail' } as const;
  // Half a report would read as tests that were removed.
  if (timedOut)
    return { ...run, results: noResults(`\`${command}\` was stopped after ${timeoutMs / 1000} s.`) };
  if (exitCode === null) return { ...run, results: noResults(`\`${command}\` was killed by a signal.`) };

  const { root, original } = job.site;
  const { results: read, unreadable } = await readFiles(files, { root, cwd });
  const results = original ? mapBack(read, root, original) : read;
  // A runner calls the tests that it did not reach skipped.
  if (job.options.failFast && exitCode !== 0)
    results.tests &&= results.tests.filter(({ outcome }) => outcome !== 'skipped');
  const isMissing =
    job.step.isSuite &&
    !(job.step.withoutHandOver && exitCode === 0) &&
    !results.tests &&
    (exitCode !== 0 || !results.coverage);
  // Beside other packages' reports, the lack of this one's would not be seen.
  if (isMissing && exitCode !== 0 && job.step.folder && !('command' in job.step)) {
    const suite = pathBetween(root, cwd);
    results.tests = [
      { suite, name: '', outcome: 'failed', wholeSuite: true, crash: true, message: whyNoReport(ended) },
    ];
  }
  return {
    ...run,
    ...withNotices({ results }, [...(isMissing ? [whyNoReport(ended)] : []), ...notices]),
    // A crash is the cause of a report that it cut short, and is judged as a crash.
    unreadable: exitCode === 0 && job.step.isSuite ? unreadable : undefined,
  };
}

function whyNoReport({ command, exitCode, tail }: Ended): string {
  if (exitCode === 0) {
    return `\`${command}\` wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
  }
  const lines = tail.split('\n').filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
  const cause = lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
  const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : '.';
  return `\`${command}\` ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}
