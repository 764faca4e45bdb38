import type { Outcome, TestResult } from '../../engine/model/results.js';
import type { Reader } from '../report.js';
import { fields, list, number, parseJson, requiredList, string, type Fields } from '../syntax/json.js';
import { addTest, groupedName, isTestPath, newTest, outcomeIn } from './case.js';
import { describeFailure } from './failure.js';

const OUTCOMES: Record<string, Outcome> = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'skipped',
  pending: 'skipped',
  other: 'skipped',
};

function readTest(entry: Fields): TestResult {
  const file = string(entry.filePath);
  const groups = typeof entry.suite === 'string' ? entry.suite.split(' > ') : list(entry.suite).map(string);
  let name = string(entry.name);
  // Some reporters put the file among the groups, and some the groups into the name.
  if (file && name.includes('.py::')) name = name.slice(name.indexOf('::') + 2);
  else if (file) {
    const inner = groups
      .map((group) => group.trim())
      .filter((group) => !isTestPath(group) && !file.endsWith(group));
    const prefix = [' > ', ' ']
      .map((joint) => inner.join(joint) + joint)
      .find((start) => name.startsWith(start));
    name = groupedName([...inner, name.slice(prefix?.length)]);
  }

  const test = newTest(
    file || groupedName(groups),
    name,
    outcomeIn(OUTCOMES, string(entry.status)),
    file || undefined,
  );
  const retries = number(entry.retries) || (entry.flaky === true ? 1 : 0);
  if (retries) test.retries = retries;
  test.duration = number(entry.duration);
  const line = number(entry.line);
  if (line) test.line = line;
  if (test.outcome === 'failed') describeFailure(test, string(entry.message), string(entry.trace));
  return test;
}

export const read: Reader = (text) => {
  const tests: TestResult[] = [];
  for (const entry of requiredList(fields(parseJson(text).results), 'tests')) addTest(tests, readTest(entry));
  return { kind: 'tests', tests };
};
