import type { Outcome, TestResult } from '../../engine/model/results.js';
import type { Reader } from '../report.js';
import { fields, number, parseJson, requiredList, string, type Fields } from '../syntax/json.js';
import { addTest, asCrash, newTest } from './case.js';
import { describeFailure } from './failure.js';
import { valuesOf } from './values.js';

// A failed hook is in `failures` but not in `tests`, and only `pending` tells a skip from a pass.
const LISTS = { passes: 'passed', failures: 'failed', pending: 'skipped' } as const;

function readTest(entry: Fields, outcome: Outcome): TestResult {
  const file = string(entry.file);
  const test = newTest(file, string(entry.fullTitle), outcome, file || undefined);
  const retries = number(entry.currentRetry);
  if (retries) test.retries = retries;
  const error = fields(entry.err);
  test.duration = number(entry.duration);
  if (outcome !== 'failed') return test;
  describeFailure(test, string(error.message), string(error.stack));
  Object.assign(test, valuesOf(error.expected, error.actual));
  return test;
}

export const read: Reader = (text) => {
  const json = parseJson(text);
  const waiting = new Map<string, TestResult[]>();
  for (const [key, outcome] of Object.entries(LISTS)) {
    for (const entry of requiredList(json, key)) {
      const id = JSON.stringify(entry);
      const alike = waiting.get(id) ?? [];
      alike.push(readTest(entry, outcome));
      waiting.set(id, alike);
    }
  }

  const tests: TestResult[] = [];
  for (const entry of requiredList(json, 'tests')) {
    const test = waiting.get(JSON.stringify(entry))?.shift();
    if (test) addTest(tests, test);
  }
  for (const hook of [...waiting.values()].flat())
    addTest(tests, hook.outcome === 'failed' ? asCrash(hook) : hook);
  return { kind: 'tests', tests };
};
