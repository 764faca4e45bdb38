import { Refusal } from '../../base/refusal.js';
import type { Outcome, TestResult } from '../../engine/model/results.js';
import type { Reader } from '../report.js';
import { fields, list, number, parseJson, requiredList, string, type Fields } from '../syntax/json.js';
import { addTest, asCrash, fromSeconds, newTest, outcomeIn, wholeSuite } from './case.js';
import { describeFailure, pythonError } from './failure.js';

const OUTCOMES: Record<string, Outcome> = {
  passed: 'passed',
  xpassed: 'passed',
  failed: 'failed',
  error: 'failed',
  skipped: 'skipped',
  xfailed: 'skipped',
};
const TESTS_FAILED = 1;
const INTERRUPTED = 2;
const INTERNAL_ERROR = 3;

function fromNodeId(nodeId: string, outcome: Outcome): TestResult {
  const [file = '', ...names] = nodeId.split('::');
  return names.length > 0 ? newTest(file, names.join('::'), outcome, file) : wholeSuite(file, outcome, file);
}

function readTest(entry: Fields): TestResult {
  const stages = [entry.setup, entry.call, entry.teardown].map(fields);
  const failed = stages.find((stage) => stage.outcome === 'failed');
  const word = string(entry.outcome);
  // Plugins leave words of their own, such as "rerun" for a test that passed in the end.
  const byStages = !Object.hasOwn(OUTCOMES, word) && (failed ?? stages[1]?.outcome ?? stages[0]?.outcome);
  const last = failed ? 'failed' : string(byStages);
  const test = fromNodeId(string(entry.nodeid), outcomeIn(OUTCOMES, byStages ? last : word));
  if (word === 'rerun') test.retries = 1;
  test.duration = fromSeconds(stages[1]?.duration);
  const line = number(entry.lineno);
  if (line !== undefined) test.line = line + 1;
  if (test.outcome === 'failed')
    describeFailure(test, string(fields(failed?.crash).message), string(failed?.longrepr));
  return test;
}

export const read: Reader = (text) => {
  const json = parseJson(text);
  if (!json.tests && json.summary)
    throw new Refusal('it has only a summary. Run pytest without --json-report-summary.');

  const tests: TestResult[] = [];
  for (const { nodeid, outcome, longrepr } of list(json.collectors).map(fields)) {
    if (outcome !== 'failed' && outcome !== 'skipped') continue;
    const test = addTest(tests, fromNodeId(string(nodeid), outcome));
    if (outcome === 'failed') describeFailure(test, pythonError(string(longrepr)), string(longrepr));
  }
  for (const entry of requiredList(json, 'tests')) addTest(tests, readTest(entry));
  if (json.exitcode === INTERNAL_ERROR)
    addTest(tests, asCrash(wholeSuite('', 'failed'))).message = 'pytest ended with an internal error.';
  const { collected, deselected = 0, total } = fields(json.summary);
  const stoppedEarly =
    json.exitcode === INTERRUPTED ||
    (json.exitcode === TESTS_FAILED && Number(total) < Number(collected) - Number(deselected));
  return {
    kind: 'tests',
    tests,
    stoppedEarly,
    runFailed: json.exitcode === TESTS_FAILED,
    root: string(json.root) || undefined,
  };
};
