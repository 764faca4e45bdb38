// Runs one step of a plan, and reads the reports of that run.
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathBetween } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { findRunner, runnerCalledBy } from '../ecosystems/detect.js';
import { restOfScript, runnerOfScript } from '../ecosystems/javascript/detect.js';
import { readPackage, scriptLaunch } from '../ecosystems/javascript/package.js';
import { toolFolders } from '../ecosystems/project-folders.js';
import type { Invocation, Runner, RunRequest } from '../ecosystems/runner.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { cleanUpIfKilled } from '../processes/janitor.js';
import { Interruption, launch, type Ending, type Launch, type Supervision } from '../processes/launch.js';
import type { FailedBuild } from './build.js';
import { noteReports } from './fresh-reports.js';
import { rebased } from './globs.js';
import { noResults } from './join-results.js';
import { supervisionOf, type MeasureOptions } from './options.js';
import { isOfPackage, type Plan, type Step } from './plan.js';
import { withResults, type Search } from './read.js';
import type { Site } from './site.js';
import { conclude, crashOf } from './step-results.js';
import type { StepRun } from './step-run.js';

export interface StepContext {
  site: Site;
  plan: Plan;
  options: MeasureOptions;
}

interface Job extends StepContext {
  step: Step;
  supervision: Supervision;
  search: Search;
}

type PlainCommand = Launch & { command: string };

export async function runStep(step: Step, context: StepContext): Promise<StepRun> {
  const { site, options } = context;
  const supervision = { ...supervisionOf(site, options), cwd: resolve(site.dir, step.folder ?? '') };
  const job = { ...context, step, supervision, search: searchOf(step, context, supervision.cwd) };
  const isInside = (path: string): boolean =>
    !pathBetween(supervision.cwd, join(site.root, path)).startsWith('../');
  if (isOfPackage(step) && options.only?.some(isInside) === false) return notRun(step);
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
  return { step, outcome: 'skip', command: null, exitCode: null, tail: '', results: noResults() };
}

/** Tests that ran after a failed build would run the output of an earlier one. */
export function afterFailedBuild(step: Step, { cause, ...build }: FailedBuild, site: Site): StepRun {
  const crash = crashOf({ site, cwd: resolve(site.dir, step.folder ?? '') }, cause);
  return {
    ...build,
    step,
    outcome: 'fail',
    isBuildFailure: true,
    results: { ...noResults(), tests: [crash] },
  };
}

/** Scripts are the project's code, so they are looked up as they are now. */
async function targetOf({
  step,
  plan,
  supervision: { cwd, env },
}: Job): Promise<Runner | PlainCommand | null> {
  if (!existsSync(cwd)) return null;
  if ('runner' in step) return findRunner(step.runner, cwd);
  if ('command' in step) {
    // Spelling out the test command in a check must not cost its per-test results.
    const plain = { program: step.command, command: step.command };
    if (!step.isCheck || step.isRun) return plain;
    return (await runnerCalledBy(step.command, cwd)) ?? { ...plain, path: toolFolders(cwd, env) };
  }
  const project = await readPackage(cwd);
  if (!project?.scripts[step.script]) return null;
  const runner = step.isSuite ? runnerOfScript(project, step.script, step.withoutHandOver) : null;
  const whole = scriptLaunch(project, step.script);
  if (runner || !step.withoutHandOver) return runner ?? whole;
  return { ...restOfScript(project, step.script, plan.testsOnly), command: whole.command };
}

/** A project's step looks for that project's reports, and any other step for all. */
function searchOf(step: Step, { site, plan }: StepContext, cwd: string): Search {
  const own = step.project === undefined ? undefined : plan.projects?.[step.project];
  return own
    ? { site, cwd, globs: rebased(own, join(site.dir, step.project ?? ''), cwd) }
    : { site, cwd, globs: rebased(plan.reports, site.dir, cwd), projects: plan.projects };
}

/** Runs a command as it is, and reads the reports that it leaves. What a check prints may be a lint report. */
async function runCommand(
  plain: PlainCommand,
  { step, search, supervision, options }: Job,
): Promise<StepRun> {
  // What is left of a root's script builds what its packages' tests need.
  if (options.affectedBy && !step.withoutHandOver) return notRun(step);
  const findFresh = await noteReports(search);
  const printed = step.isSuite ? undefined : { stdout: '', stderr: '' };
  const env = { ...supervision.env };
  for (const ecosystem of step.isSuite ? ECOSYSTEMS : [])
    Object.assign(env, await ecosystem.commandEnv?.(supervision));
  const ended = { ...(await launch(plain, { ...supervision, env, printed })), step, command: plain.command };
  const { files, notices } = await findFresh();
  const run = await conclude(
    { ...ended, files, notices: step.isSuite && !step.withoutHandOver ? notices : [] },
    search,
    options,
  );
  if (!printed) return run;

  const { readCheckOutput } = await import('../reports/lint/check-output.js');
  const output = `${printed.stdout}\n${printed.stderr}`;
  const lint = await readCheckOutput(
    { ...ended, name: step.name, output },
    { root: search.site.root, cwd: search.cwd },
  );
  return lint ? { ...run, ...withResults(run, { lint: [lint] }) } : run;
}

async function runRunner(runner: Runner, job: Job): Promise<StepRun> {
  const { step, search, options, supervision } = job;
  const folder = await mkdtemp(join(job.site.scratch?.support ?? tmpdir(), 'quality-ratchet-'));
  const release = cleanUpIfKilled({ folder });
  try {
    const request = requestOf(runner, job, folder);
    const invocation = request.affectedBy?.length === 0 ? null : await runner.invocation(request);
    if (!invocation) return notRun(step);
    // The many short runs without coverage are spared a search of the whole project.
    const named = { tests: search.globs.tests ?? [], coverage: [] };
    const findOwn = await noteReports(
      options.coverage === false ? { ...search, globs: named, projects: undefined } : search,
    );
    const ending = await launchBoth(invocation, supervision);
    const written = (kind: 'tests' | 'coverage'): string[] =>
      invocation.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
    const [tests, coverage] = [written('tests'), written('coverage')];
    // Where the project's own settings outrank our flags, its own reports stand in.
    const own = await findOwn({
      ...((tests.length > 0 || invocation.complete) && { tests: [] }),
      ...(coverage.length > 0 && { coverage: [] }),
    });
    const files = [...tests, ...coverage, ...own.files];
    const { complete } = invocation;
    const run = await conclude(
      { ...ending, step, command: runner.command, files, notices: [], complete },
      search,
      options,
    );
    return run.results.tests ? { ...run, ...withResults(run, { notices: invocation.notices }) } : run;
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    release();
  }
}

function requestOf(
  runner: Runner,
  { step, site, plan, options, supervision }: Job,
  folder: string,
): RunRequest {
  const existing = (paths?: string[]): string[] | undefined =>
    paths?.map((path) => join(site.root, path)).filter((path) => existsSync(path));
  const asItIs = plan.keepExitCode && runner.viaTestScript;
  return {
    root: site.root,
    folder,
    caches: site.scratch?.caches,
    supervision,
    coverage: options.coverage === false ? 'off' : asItIs ? 'as-it-is' : 'on',
    only: existing(options.only)?.filter((path) => !pathBetween(supervision.cwd, path).startsWith('../')),
    affectedBy: existing(options.affectedBy),
    failFast: options.failFast,
    repeated: options.repeated,
    inThread: options.inThread,
    testsOnly: plan.testsOnly,
    isProject: step.project !== undefined,
  };
}

/** Ends as the first command does that fails. */
async function launchBoth(invocation: Invocation, supervision: Supervision): Promise<Ending> {
  const first = await launch(invocation, supervision);
  if (!invocation.next || first.exitCode === null) return first;
  const second = await launch(invocation.next, supervision);
  return second.exitCode === null || (first.exitCode === 0 && second.exitCode !== 0) ? second : first;
}

/** A crash can leave an empty file. */
function holdsSomething(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
