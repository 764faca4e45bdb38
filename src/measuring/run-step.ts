// Runs one step of a plan in a session, and reads the reports of that run.
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isWithin, pathBetween } from '../base/paths.js';
import { causeOf } from '../base/refusal.js';
import { openCalledBy, openRunner, scriptsIn, toolFolders } from '../ecosystems/detect.js';
import { commandSession, type RunRequest, type RunResult, type Session } from '../ecosystems/runner.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { withoutCaps } from '../engine/lint/caps.js';
import type { LintReport } from '../engine/lint/report.js';
import { isOfPackage, REST, runsTests, type Plan, type Step } from '../engine/model/plan.js';
import type { TestResult } from '../engine/model/results.js';
import { cleanUpIfKilled } from '../processes/janitor.js';
import { quotedError, type Supervision } from '../processes/launch.js';
import { CAN_KEEP_LOADED } from '../processes/resident.js';
import { reportAdvice } from './advice.js';
import type { FailedBuild } from './build.js';
import { testsOutside } from './find-steps.js';
import { noteReports } from './fresh-reports.js';
import { rebased } from './globs.js';
import { noResults } from './join-results.js';
import { supervisionOf, type MeasureOptions } from './options.js';
import type { StepRun } from './plan-run.js';
import { readReach } from './read-reach.js';
import { readFound, withResults, type Search } from './read.js';
import type { Site } from './site.js';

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

export async function runStep(step: Step, context: StepContext): Promise<StepRun> {
  const { site, options } = context;
  const supervision = { ...supervisionOf(site, options), cwd: resolve(site.dir, step.folder ?? '') };
  const job = { ...context, step, supervision, search: searchOf(step, context, supervision.cwd) };
  const isInside = (path: string): boolean => isWithin(supervision.cwd, join(site.root, path));
  if (!existsSync(supervision.cwd) || (isOfPackage(step) && options.only?.some(isInside) === false))
    return notRun(step);
  const folder = await mkdtemp(join(site.scratch?.support ?? tmpdir(), 'quality-ratchet-'));
  const release = cleanUpIfKilled({ folder });
  let session: Session | null = null;
  try {
    session = options.sessions?.get(step.name) ?? (await openSession(job));
    options.sessions?.set(step.name, session);
    return session ? await runIn(session, job, folder) : notRun(step);
  } catch (error) {
    if (!options.lenient) throw error;
    return { ...notRun(step), outcome: 'fail', tail: causeOf(error) };
  } finally {
    if (!options.sessions) await session?.close?.();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    release();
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
async function openSession({ step, plan, supervision }: Job): Promise<Session | null> {
  const { cwd } = supervision;
  switch (step.kind) {
    case 'runner':
      return openRunner(step.runner, cwd);
    case 'command':
      return commandSession({ program: step.command, command: step.command });
    case 'check-command': {
      // Spelling out the test command in a check must not cost its per-test results.
      const { command } = step;
      return (
        (await openCalledBy(command, cwd)) ??
        commandSession({ program: withoutCaps(command), command, path: await toolFolders(supervision) })
      );
    }
    case 'script':
    case 'rest-of-script': {
      const how = {
        runsTests: runsTests(step),
        withoutHandOver: step.kind === 'rest-of-script',
        withoutLinters: plan.testsOnly === true,
      };
      return (await scriptsIn(cwd))?.scripts.open(cwd, step.script, how) ?? null;
    }
  }
}

/** A project's step looks for that project's reports, and any other step for all. */
function searchOf(step: Step, { site, plan }: StepContext, cwd: string): Search {
  const own = step.project === undefined ? undefined : plan.projects?.[step.project];
  return own
    ? { site, cwd, globs: rebased(own, join(site.dir, step.project ?? ''), cwd) }
    : { site, cwd, globs: rebased(plan.reports, site.dir, cwd), projects: plan.projects };
}

async function runIn(session: Session, job: Job, folder: string): Promise<StepRun> {
  const { step, search, options } = job;
  const isPlain = session.tool === undefined;
  const request = await requestOf(session, job, folder);
  // What is left of a root's script builds what its packages' tests need.
  if (isPlain ? options.affectedBy && step.kind !== 'rest-of-script' : request.affectedBy?.length === 0)
    return notRun(step);

  // The many short runs without coverage are spared a search of the whole project.
  const named = { ...search, globs: { tests: search.globs.tests ?? [], coverage: [] }, projects: undefined };
  const findFresh = await noteReports(options.coverage === false && !isPlain ? named : search);
  const result = await session.run(request);
  if (!result) return notRun(step);
  const written = (kind: 'tests' | 'coverage' | 'reach'): string[] =>
    result.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
  const [tests, coverage] = [written('tests'), written('coverage')];
  // Where the project's own settings outrank our flags, its own reports stand in.
  const fresh = await findFresh({
    ...((tests.length > 0 || result.complete) && { tests: [] }),
    ...(coverage.length > 0 && { coverage: [] }),
  });
  const run = await readRun(result, [...tests, ...coverage, ...fresh.files], job, session);

  run.reach = readReach(written('reach'), job.site.root);

  const ownNotices = run.results.tests ? result.notices : [];
  const notices = isPlain && runsTests(step) && step.kind !== 'rest-of-script' ? fresh.notices : ownNotices;
  const lint = await lintPrinted(run, request.supervision.printed, search);
  const results = { ...run.results, notices: [...run.results.notices, ...(notices ?? [])] };
  return lint ? { ...run, ...withResults({ ...run, results }, { lint: [lint] }) } : { ...run, results };
}

async function requestOf(
  session: Session,
  { step, site, plan, options, supervision }: Job,
  folder: string,
): Promise<RunRequest> {
  const existing = (paths?: string[]): string[] | undefined =>
    paths?.map((path) => join(site.root, path)).filter((path) => existsSync(path));
  let { only } = options;
  // The root's runner would run the projects' tests again.
  if (step.project === REST && plan.projects && !(REST in plan.projects)) {
    const own = await testsOutside(site, Object.keys(plan.projects));
    only = own.filter((path) => only?.some((asked) => isWithin(asked, path)) ?? true);
  }
  const env = { ...supervision.env };
  // V8 counts whole functions as covered when they come from Node's compile cache. Vitest and Jest load code themselves.
  const isPrecise = session.tool === 'vitest' || session.tool === 'jest';
  if (options.coverage !== false && runsTests(step) && !isPrecise) delete env.NODE_COMPILE_CACHE;
  for (const ecosystem of !session.tool && runsTests(step) ? ECOSYSTEMS : [])
    Object.assign(env, await ecosystem.commandEnv?.(supervision));
  const asItIs = plan.keepExitCode && session.viaTestScript;
  return {
    root: site.root,
    folder,
    caches: site.scratch?.caches,
    supervision: { ...supervision, env, printed: runsTests(step) ? undefined : { stdout: '', stderr: '' } },
    coverage: options.coverage === false ? 'off' : asItIs ? 'as-it-is' : 'on',
    // Only the work's is ever read, not that of the base or of a past commit.
    wantsReach: options.coverage !== false && !site.scratch,
    only: existing(only)?.filter((path) => isWithin(supervision.cwd, path)),
    affectedBy: existing(options.affectedBy),
    failFast: options.failFast,
    repeated: options.repeated,
    inThread: options.inThread ?? false,
    keepLoadedIn: options.sessions && CAN_KEEP_LOADED ? site.scratch?.support : undefined,
    testsOnly: plan.testsOnly,
    isProject: step.project !== undefined,
  };
}

/** A crash can leave an empty file. */
function holdsSomething(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

/** What a run's ending and its reports come to. */
async function readRun(
  result: RunResult,
  files: string[],
  { step, search, options }: Job,
  session: Session,
): Promise<StepRun> {
  const { exitCode, exceeded, peakBytes, tail, complete } = result;
  const { command, can } = session;
  const run: StepRun = {
    step,
    command,
    can,
    exitCode,
    exceeded,
    peakBytes,
    tail,
    outcome: 'fail',
    results: noResults(),
  };
  // Half a report would read as tests that were removed.
  if (exceeded || exitCode === null) {
    const how = {
      time: `stopped after ${(options.timeoutMs ?? 0) / 1000} s`,
      memory: `stopped for taking over ${Math.round((options.memoryLimit ?? 0) / 2 ** 20)} MB of memory`,
      signal: 'killed by a signal',
    }[exceeded ?? 'signal'];
    return { ...run, results: noResults(`\`${command}\` was ${how}.`) };
  }
  const { unreadable, ...read } = await readFound(search, { files, lint: [] });
  const { results } = read;
  const { tests, cause } = complete?.(results.tests) ?? { tests: results.tests };
  // A tool that goes on to write its coverage hides the tests' exit code.
  if (complete && exitCode === 0 && tests?.some(({ outcome }) => outcome === 'failed')) run.exitCode = 1;
  // A runner calls the tests that it did not reach skipped.
  const wasCutShort = options.failFast === true && exitCode !== 0;
  results.tests = wasCutShort && tests ? tests.filter(({ outcome }) => outcome !== 'skipped') : tests;
  // `complete` is given the reports joined, so they are split anew.
  if (complete) read.shares = undefined;

  const needsNoReport = exitCode === 0 && (results.coverage !== null || step.kind === 'rest-of-script');
  const missing =
    runsTests(step) && !tests && !needsNoReport ? await whyNoReport(run, cause, search) : undefined;
  // Beside other packages' reports, the lack of this one's would not be seen.
  const crash = missing && exitCode !== 0 && isOfPackage(step) ? [crashOf(search, missing)] : null;
  return {
    ...run,
    ...withResults(read, { tests: crash, notices: missing && !crash ? [missing] : [] }),
    outcome: run.exitCode === 0 ? 'pass' : 'fail',
    // A crash is the cause of a report that it cut short, and is judged as a crash.
    unreadable: exitCode === 0 && runsTests(step) ? unreadable : undefined,
  };
}

function crashOf({ site, cwd }: Pick<Search, 'site' | 'cwd'>, message: string): TestResult {
  return {
    suite: pathBetween(site.root, cwd),
    name: '',
    outcome: 'failed',
    wholeSuite: true,
    crash: true,
    message,
  };
}

async function whyNoReport(
  { step, command, exitCode, tail }: StepRun,
  known: string | undefined,
  { cwd, globs }: Search,
): Promise<string> {
  // A command that failed although its report is named has most likely crashed.
  const needsAdvice = step.kind === 'command' && (exitCode === 0 || !globs.tests);
  const advice = needsAdvice ? await reportAdvice(step.command, cwd) : undefined;
  const subject = `\`${command ?? ''}\`${isOfPackage(step) ? ` in ${step.folder ?? '.'}` : ''}`;
  if (exitCode === 0)
    return `${subject} wrote no test report. ${advice ?? 'Have it write one, such as JUnit XML, and name the file with --tests.'}`;
  return `${subject} ended with exit code ${String(exitCode)} and wrote no test report${quotedError(tail, known)}${advice ? `\n${advice}` : ''}`;
}

/** What a check prints may be a lint report. */
async function lintPrinted(
  run: StepRun,
  printed: Supervision['printed'],
  { site, cwd }: Search,
): Promise<LintReport | null | undefined> {
  if (!printed) return undefined;
  const { readCheckOutput } = await import('../reports/lint/check-output.js');
  const check = {
    ...run,
    command: run.command ?? '',
    name: run.step.name,
    output: `${printed.stdout}\n${printed.stderr}`,
  };
  return readCheckOutput(check, { root: site.root, cwd });
}
