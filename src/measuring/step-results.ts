// What a step's ending and its reports come to.
import { pathBetween } from '../base/paths.js';
import type { Invocation } from '../ecosystems/runner.js';
import type { TestResult } from '../engine/model/results.js';
import { quotedError, type Ending } from '../processes/launch.js';
import { noResults } from './join-results.js';
import type { MeasureOptions } from './options.js';
import { isOfPackage, type Step } from './plan.js';
import { readFound, withResults, type Search } from './read.js';
import type { StepRun } from './step-run.js';

export interface EndedStep extends Ending, Pick<Invocation, 'complete'> {
  step: Step;
  command: string;
  /** The reports that it wrote. */
  files: string[];
  notices: string[];
}

export async function conclude(ended: EndedStep, search: Search, options: MeasureOptions): Promise<StepRun> {
  const { step, command, exitCode, exceeded, peakBytes, tail, files, notices } = ended;
  const run: StepRun = {
    step,
    command,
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

  const { unreadable, ...reading } = await readFound(search, { files, lint: [] });
  const { results } = reading;
  const { tests, cause } = ended.complete?.(results.tests) ?? { tests: results.tests };
  // A tool that goes on to write its coverage hides the tests' exit code.
  if (ended.complete && exitCode === 0 && tests?.some(({ outcome }) => outcome === 'failed'))
    run.exitCode = 1;
  // A runner calls the tests that it did not reach skipped.
  const wasCutShort = options.failFast === true && exitCode !== 0;
  results.tests = wasCutShort && tests ? tests.filter(({ outcome }) => outcome !== 'skipped') : tests;
  // `complete` is given the reports joined, so they are split anew.
  if (ended.complete) reading.shares = undefined;

  const isMissing = step.isSuite && !tests && (exitCode !== 0 || !(results.coverage ?? step.withoutHandOver));
  const missing = isMissing ? whyNoReport(ended, cause) : undefined;
  // Beside other packages' reports, the lack of this one's would not be seen.
  const crash = missing && exitCode !== 0 && isOfPackage(step) ? [crashOf(search, missing)] : null;
  return {
    ...run,
    ...withResults(reading, { tests: crash, notices: [...(missing && !crash ? [missing] : []), ...notices] }),
    outcome: run.exitCode === 0 ? 'pass' : 'fail',
    // A crash is the cause of a report that it cut short, and is judged as a crash.
    unreadable: exitCode === 0 && step.isSuite ? unreadable : undefined,
  };
}

export function crashOf({ site, cwd }: Pick<Search, 'site' | 'cwd'>, message: string): TestResult {
  return {
    suite: pathBetween(site.root, cwd),
    name: '',
    outcome: 'failed',
    wholeSuite: true,
    crash: true,
    message,
  };
}

function whyNoReport({ step, command, exitCode, tail }: EndedStep, known: string | undefined): string {
  const subject = `\`${command}\`${isOfPackage(step) ? ` in ${step.folder ?? '.'}` : ''}`;
  if (exitCode === 0)
    return `${subject} wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;

  return `${subject} ended with exit code ${String(exitCode)} and wrote no test report${quotedError(tail, known)}`;
}
