// What every reader of tests does to a single case.
import { Refusal } from '../../engine/refusal.js';
import type { Outcome, TestResult } from '../../engine/results.js';
import { checkTestCount } from '../limits.js';
import { detached, withoutColour } from '../syntax/text.js';

const MAX_NAME = 4096;
const MAX_MESSAGE = 500;
const MAX_TRACE = 8192;

export function newTest(suite: string, name: string, outcome: Outcome, file?: string): TestResult {
  const kept = detached(name.length > MAX_NAME ? name.slice(0, MAX_NAME) : name);
  return { suite, name: /[[\t\n\r]/.test(kept) ? tidied(kept) : kept.trim(), outcome, file };
}

/** XML turns a line end or tab in a name into a space, so every format does. */
function tidied(name: string): string {
  return withoutColour(name)
    .replace(/\r\n|[\t\n\r]/g, ' ')
    .trim();
}

/** The entry for a file or package that never got as far as listing its tests. */
export function wholeSuite(suite: string, outcome: Outcome, file?: string): TestResult {
  return { suite, name: '', outcome, file, wholeSuite: true };
}

export function addTest(tests: TestResult[], test: TestResult): TestResult {
  checkTestCount(tests.push(test));
  return test;
}

export function groupedName(parts: readonly string[]): string {
  return parts.filter(Boolean).join(' > ');
}

/** Looks up a format's word for an outcome. A word that is not known must not count as a pass. */
export function outcomeIn(words: Record<string, Outcome>, word = ''): Outcome {
  const outcome = Object.hasOwn(words, word) ? words[word] : undefined;
  if (outcome) return outcome;
  throw new Refusal(
    `a test has the outcome "${word.slice(0, 40)}", not one of ${Object.keys(words).join(', ')}.`,
  );
}

const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|lua|exs|dart|sh|bats|feature|t)$/;
const TEST_FILE =
  /[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test[_-][^\\/]*$|Tests?\.\w+$|\.(?:bats|feature|t)$/;

/** Whether a suite's name is a test file's path, and not a title such as "parses a.js". */
export function isTestPath(name: string): boolean {
  if (!SOURCE.test(name)) return false;
  return TEST_FILE.test(name) || /^(?:[A-Za-z]:|[\w.@-]*)[\\/]/.test(name);
}

// `name.ext:12` or `name.ext:line 12`.
const LINE_NUMBER = /\.\w{1,7}:(?:line )?(\d+)/g;
// What stack traces put before a path.
const BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;

const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** Keeps the start of a failure's message, and the line of the test's own file that `trace` points to. */
export function describeFailure(test: TestResult, message: string, trace = message): void {
  const text = withoutColour(message.trim() || trace)
    .replaceAll('\r\n', '\n')
    .trim();
  const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, '');
  if (start) test.message = detached(start.trimEnd());

  const frames = withoutColour(trace.slice(0, MAX_TRACE));
  for (const { 0: ending, 1: line, index } of frames.matchAll(LINE_NUMBER)) {
    const frame = frames.slice(frames.lastIndexOf('\n', index) + 1, index + ending.indexOf(':'));
    const path = frame.replace(BEFORE_PATH, '').trim();
    const own = test.file ? baseName(path) === baseName(test.file) : TEST_FILE.test(path.slice(-80));
    if (!own || path.includes('node_modules')) continue;
    // A bare name, as Java and Go print it, is placed later by the test's class or package.
    if (path !== baseName(path)) test.file ??= detached(path);
    test.line = Number(line);
    return;
  }
}

/** pytest ends its account with the exception, on lines that start with "E". */
export function pythonError(account: string): string {
  const errors = account.match(/^E {2,}.*/gm);
  return errors ? errors.map((line) => line.slice(1).trim()).join('\n') : account;
}

/** .NET runners repeat the class in the test's name. */
export function withoutClass(name: string, className: string): string {
  return name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}
