// Reads what Cargo, libtest and nextest print. A stable toolchain writes no report.
import { basename, join, resolve } from 'node:path';
import type { Outcome, TestResult } from '../../engine/model/results.js';
import { describeFailure } from '../../reports/tests/failure.js';
import { DOC_TEST, type Target } from './targets.js';

const PROGRAM = /^ +(?:Running (?:unittests )?.* \((.*)\)|Doc-tests (\S+))$/gm;
const RESULT = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm;
const DOC_NAME = /^(.*?) - (.*?) ?\(line (\d+)\)$/;

/** `null` when no test program was started. */
export function readLibtest(printed: string, targets: Target[]): TestResult[] | null {
  const output = printed.replaceAll('\r\n', '\n');
  const sources = sourcesByProgram(output);
  const starts = [...output.matchAll(PROGRAM)].flatMap(({ 1: program = '', 2: library, index }) => {
    const target = library
      ? targets.find(
          ({ name, hasDocTests }) =>
            hasDocTests && name.replaceAll('-', '_') === library.replaceAll('-', '_'),
        )
      : targets.find(({ source }) => source === sources.get(basename(program)));
    return target ? [{ target, index }] : [];
  });
  if (starts.length === 0) return null;
  return starts.flatMap(({ target, index }, at) =>
    readProgram(output.slice(index, starts[at + 1]?.index), target),
  );
}

function sourcesByProgram(output: string): Map<string, string> {
  const artifacts = output.match(/^\{"reason":"compiler-artifact".*"executable":".*\}$/gm) ?? [];
  return new Map(
    artifacts.map((line) => {
      const { executable, target } = JSON.parse(line) as { executable: string; target: { src_path: string } };
      return [basename(executable), target.src_path];
    }),
  );
}

function readProgram(output: string, target: Target): TestResult[] {
  // Examples in documentation come in two runs.
  const runs = output.split(/^running \d+ tests?$/m).slice(1);
  const tests = new Map(runs.flatMap((run) => [...readRun(run, target)]));
  const hasFailed = /^error: (doc)?test failed/m.test(output);
  const explained = /^test result: FAILED/m.test(output);
  const whole = { suite: target.suite, name: '', wholeSuite: true };
  if (hasFailed && !explained) {
    const cause = /^(thread .* has overflowed.*)|\((signal: .*|exit (?:status|code): .*)\)$/m.exec(output);
    const message = `The test program ended early: ${cause?.[1] ?? cause?.[2] ?? 'it failed'}`;
    return [...tests.values(), { ...whole, outcome: 'failed', crash: true, message }];
  }
  return [...tests.values()];
}

/** By the name that was printed. */
function readRun(output: string, { suite, workspace }: Target): Map<string, TestResult> {
  // What failed tests printed follows the results, and may look like them.
  const [results = ''] = output.split(/^(?:failures|successes):$/m);
  const failed = new Set(
    /^failures:\n((?: {4}.*\n)+)\ntest result: FAILED/m.exec(output)?.[1]?.trim().split(/\n +/),
  );
  const accounts = output.split(/^---- (.+) stdout ----$/m);
  const tests = new Map<string, TestResult>();
  for (const [, printed = '', word = ''] of results.matchAll(RESULT)) {
    // A child process can print between a test's name and its result, so the closing list decides.
    const outcome: Outcome =
      failed.has(printed) || word === 'FAILED' ? 'failed' : word.startsWith('ignored') ? 'skipped' : 'passed';
    const [, path, item = '', line] = DOC_NAME.exec(printed) ?? [];
    const test: TestResult = path
      ? {
          suite,
          name: `${DOC_TEST}${item || basename(path)}`,
          outcome,
          file: join(workspace, path),
          line: Number(line),
        }
      : { suite, name: printed, outcome };
    if (outcome === 'failed') {
      const account =
        (accounts[accounts.indexOf(printed) + 1] ?? '').split(
          /^(?:stack backtrace:|note: run with|failures:$)/m,
        )[0] ?? '';
      describeFailure(test, '', account);
      if (test.source) test.source.file = resolve(workspace, test.source.file);
    }
    // With one thread, the name of a test that ended its program is the last thing printed.
    if (/^(ok|FAILED|ignored)/.test(word) || /^test result: /m.test(output)) tests.set(printed, test);
  }
  return tests;
}

/** nextest leaves ignored tests out of its report. */
export function skippedByNextest(output: string): TestResult[] {
  const lines = output.matchAll(/^ +SKIP \[[^\]]*\] (?:\([^)]*\) )?(\S+) +(\S+)\r?$/gm);
  const distinct = new Map(
    [...lines].map(([, suite = '', name = '']) => [`${suite} ${name}`, { suite, name }]),
  );
  return [...distinct.values()].map((test) => ({ ...test, outcome: 'skipped' }));
}

/** The compiler's first error, with its place. */
export function compileErrorIn(output: string): string | undefined {
  const [, error, place] = /^(error(?:\[E\d+\])?: .*?)\r?\n +--> (.*?)\r?$/m.exec(output) ?? [];
  return error && `${error} (${place ?? ''})`;
}
