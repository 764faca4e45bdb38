// What every reader of tests does to a single case.
import { Refusal } from '../../base/refusal.js';
import type { Outcome, TestResult } from '../../engine/model/results.js';
import { checkTestCount } from '../limits.js';
import { detached, withoutColour } from '../syntax/text.js';

const MAX_NAME = 4096;

export function newTest(suite: string, name: string, outcome: Outcome, file?: string): TestResult {
  const kept = detached(name.length > MAX_NAME ? name.slice(0, MAX_NAME) : name);
  return {
    suite,
    name: /[[\t\n\r]/.test(kept) ? tidied(kept) : kept.trim(),
    outcome,
    file,
    duration: undefined,
  };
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

/** Marks an entry as a failure outside any test. */
export function asCrash(entry: TestResult): TestResult {
  return Object.assign(entry, { wholeSuite: true, crash: true });
}

/** Puts a later attempt in the place of an earlier one. */
export function replaceAttempt(earlier: TestResult, later: TestResult): void {
  const cleared = {
    message: undefined,
    line: undefined,
    expected: undefined,
    actual: undefined,
    source: undefined,
  };
  Object.assign(earlier, cleared, later, { retries: (earlier.retries ?? 0) + 1 });
}

/** In milliseconds, from a report's seconds. Some tools group thousands, and some write a decimal comma. */
export function fromSeconds(written: unknown): number | undefined {
  let seconds = written === '' || written === null ? NaN : Number(written);
  if (Number.isNaN(seconds) && typeof written === 'string' && written)
    seconds = Number(written.replace(',', written.includes('.') ? '' : '.'));
  return seconds >= 0 && seconds < Infinity ? Math.round(seconds * 1000) : undefined;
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
export const TEST_FILE =
  /[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test[_-][^\\/]*$|Tests?\.\w+$|\.(?:bats|feature|t)$/;

/** Whether a suite's name is a test file's path, and not a title such as "parses a.js". */
export function isTestPath(name: string): boolean {
  if (!SOURCE.test(name)) return false;
  return TEST_FILE.test(name) || /^(?:[A-Za-z]:|[\w.@-]*)[\\/]/.test(name);
}

/** .NET runners repeat the class in the test's name. */
export function withoutClass(name: string, className: string): string {
  return name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}
