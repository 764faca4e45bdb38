import { statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, Refusal } from '../engine/refusal.js';
import type { Results } from '../engine/results.js';
import { readReports } from '../reports/read.js';
import { detectRunner } from './runners/detect.js';
import { noteReports, type ReportSearch } from './fresh-reports.js';
import { launch, type Ending, type Launch, type Supervision } from './launch.js';
import type { Runner } from './runners/runner.js';

export interface TestJob extends Omit<Supervision, 'env'>, ReportSearch {
  /** The repository's root, which paths in the results are relative to. */
  root: string;
  /** A line for the shell, in place of the project's runner. */
  run?: string;
  /** Runs a package.json script with no coverage added, so that its exit code is the one that a person gets. */
  keepExitCode?: boolean;
  /** An unreadable report is a notice even when the command succeeded. */
  lenient?: boolean;
}

export interface TestRun extends Ending {
  /** Without `run`, the files that `sources` names are already deleted. */
  results: Results;
  command: string;
}

/** Runs the project's tests and reads the reports of that run. Failing tests and a crash are results. */
export async function runTests(job: TestJob): Promise<TestRun> {
  if (job.run) return runCommand({ program: job.run, command: job.run }, job);
  const runner = await detectRunner(job.cwd);
  if (runner) return runRunner(runner, job);
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test or go test project in ${job.cwd}. ` +
      'Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.',
  );
}

/** Runs a command as it is, and reads the reports that it leaves in the project. */
export async function runCommand(command: Launch & { command: string }, job: TestJob): Promise<TestRun> {
  const findFresh = await noteReports(job);
  const ending = await launch(command, { env: process.env, ...job });
  const { files, notices } = await findFresh();
  return conclude({ ...ending, command: command.command }, files, notices, job);
}

export async function runRunner(runner: Runner, job: TestJob): Promise<TestRun> {
  const folder = await mkdtemp(join(tmpdir(), 'quality-ratchet-'));
  try {
    const measureCoverage = !(job.keepExitCode && runner.viaTestScript);
    const plan = await runner.invocation({
      folder,
      coverage: measureCoverage ? 'on' : 'as-it-is',
      supervision: { env: process.env, ...job },
    });
    if (!plan) throw new Refusal('There is no test to run.');
    const findOwn = await noteReports(job);
    const ending = await launch(plan, { env: process.env, ...job });
    const written = (kind: 'tests' | 'coverage'): string[] =>
      plan.reports.flatMap(({ [kind]: file }) => (file && holdsSomething(file) ? file : []));
    const [tests, coverage] = [written('tests'), written('coverage')];
    // Where the project's own settings outrank our flags, its own reports stand in.
    const own = await findOwn({
      ...(tests.length > 0 && { tests: [] }),
      ...(coverage.length > 0 && { coverage: [] }),
    });
    const files = [...tests, ...coverage, ...own.files];
    return await conclude(
      { ...ending, command: runner.command },
      files,
      files.length > 0 ? plan.notices : [],
      job,
    );
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A crash can leave an empty file. */
function holdsSomething(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

async function conclude(
  run: Omit<TestRun, 'results'>,
  files: string[],
  notices: string[],
  { root, cwd, timeoutMs = 0, lenient }: TestJob,
): Promise<TestRun> {
  const nothing = (...causes: string[]): Results => ({
    tests: null,
    coverage: null,
    sources: [],
    notices: causes,
  });
  // Half a report would read as tests that were removed.
  if (run.timedOut) {
    return { ...run, results: nothing(`\`${run.command}\` was stopped after ${timeoutMs / 1000} s.`) };
  }
  if (run.exitCode === null)
    return { ...run, results: nothing(`\`${run.command}\` was killed by a signal.`) };

  const results =
    files.length === 0
      ? nothing()
      : await readReports(files, { root, cwd }).catch((error: unknown) => {
          if (run.exitCode === 0 && !lenient) throw error;
          return nothing(messageOf(error));
        });
  const missing =
    results.tests === null && (run.exitCode !== 0 || !results.coverage) ? [whyNoReport(run)] : [];
  return { ...run, results: { ...results, notices: [...missing, ...notices, ...results.notices] } };
}

function whyNoReport({ command, exitCode, tail }: Omit<TestRun, 'results'>): string {
  if (exitCode === 0) {
    return `\`${command}\` wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
  }
  const lines = tail.split('\n').filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
  const cause = lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
  const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : '.';
  return `\`${command}\` ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}
