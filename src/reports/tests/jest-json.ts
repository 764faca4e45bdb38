// Jest's `--json`, which Vitest's JSON reporter follows.
import type { Outcome, TestResult } from '../../engine/model/results.js';
import type { Reader } from '../report.js';
import { fields, list, number, parseJson, requiredList, string, type Fields } from '../syntax/json.js';
import { addTest, asCrash, groupedName, newTest, outcomeIn, wholeSuite } from './case.js';
import { describeFailure } from './failure.js';

const OUTCOMES: Record<string, Outcome> = {
  passed: 'passed',
  failed: 'failed',
  error: 'failed',
  pending: 'skipped',
  skipped: 'skipped',
  todo: 'skipped',
  disabled: 'skipped',
};

function readTest(entry: Fields, file: string): TestResult {
  const name = groupedName([...list(entry.ancestorTitles), entry.title ?? entry.fullName].map(string));
  const test = newTest(file, name, outcomeIn(OUTCOMES, string(entry.status)), file);
  const failures = list(entry.failureMessages).map(string);
  // Vitest counts no attempts, but keeps the errors of those that failed.
  const attempts = number(entry.invocations) ?? (test.outcome === 'passed' ? failures.length + 1 : 1);
  if (attempts > 1) test.retries = attempts - 1;
  test.duration = number(entry.duration);
  const line = number(fields(entry.location).line);
  if (line) test.line = line;
  if (test.outcome === 'failed') describeFailure(test, failures[0] ?? '');
  return test;
}

/** Why a failed file failed outside its tests. Jest's message repeats the tests' failures first; Vitest's does not. */
function fileFailureIn(message: string, tests: TestResult[]): string | undefined {
  const [start = '', own] = message.split(/.*Test suite failed to run.*/);
  const failures = tests.filter(({ outcome }) => outcome === 'failed');
  if (own !== undefined || failures.length === 0)
    return own?.trim() || start || 'It failed outside its tests.';
  const repeats = start.includes('●') || failures.some((test) => start.includes(test.message ?? ''));
  return repeats ? undefined : start;
}

export const read: Reader = (text) => {
  const json = parseJson(text);
  const results = requiredList(json, 'testResults');
  const failed = Number(json.numFailedTests) > 0;
  // After `--bail`, Vitest calls the tests that it never reached pending, and counts them nowhere.
  const pending = results
    .flatMap((result) => list(result.assertionResults))
    .filter((each) => fields(each).status === 'pending');
  const vitestBailed = failed && pending.length > Number(json.numPendingTests);
  // Jest counts the files that it meant to run. Vitest counts groups there.
  const jestBailed = failed && 'wasInterrupted' in json && results.length < Number(json.numTotalTestSuites);

  const tests: TestResult[] = [];
  for (const result of results) {
    const file = string(result.name);
    // jest-junit, as a results processor, adds a case with the status "error" to a suite that failed to run.
    const isStandIn = (status: unknown): boolean => status === 'error' && result.status === 'failed';
    const own = requiredList(result, 'assertionResults')
      .filter(({ status }) => !isStandIn(status) && !(vitestBailed && status === 'pending'))
      .map((entry) => addTest(tests, readTest(entry, file)));
    const reason = fileFailureIn(string(result.message), own);
    if (result.status === 'failed' && reason) {
      const entry = addTest(tests, wholeSuite(file, 'failed', file));
      describeFailure(own.length > 0 ? asCrash(entry) : entry, reason);
    } else if (own.length === 0 && result.status === 'skipped')
      addTest(tests, wholeSuite(file, 'skipped', file));
  }
  return {
    kind: 'tests',
    tests,
    stoppedEarly: json.wasInterrupted === true || vitestBailed || jestBailed,
    runFailed: json.success === false,
  };
};
