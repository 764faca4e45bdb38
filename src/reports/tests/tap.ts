import { Parser, type FinalResults, type Result } from 'tap-parser';
import type { TestResult } from '../../engine/model/results.js';
import { checkDepth, checkTestCount, cutOff } from '../limits.js';
import type { Reader } from '../report.js';
import { fields, number, string } from '../syntax/json.js';
import { linesOf, withoutColour } from '../syntax/text.js';
import { asCrash, groupedName, isTestPath, newTest, wholeSuite } from './case.js';
import { describeFailure } from './failure.js';
import { valuesOf } from './values.js';

function readPoint(point: Result): TestResult {
  const ran = point.ok ? 'passed' : 'failed';
  const test = newTest('', point.name || `test ${point.id}`, point.skip || point.todo ? 'skipped' : ran);
  if (test.outcome === 'failed') {
    const { error, message, location, at, stack, expected, actual } = fields(point.diag);
    const trace = [stack, at, location].map((frames) => string(frames)).join('\n');
    describeFailure(test, string(error) || string(fields(error).message) || string(message), trace);
    if (test.expected === undefined) Object.assign(test, valuesOf(expected, actual));
  }
  test.duration = point.time ?? number(fields(point.diag).duration_ms);
  return test;
}

/** Vitest's flat TAP starts each name with its file. */
function outOfFlatName(test: TestResult): TestResult {
  const [file = '', ...names] = test.name.split(' > ');
  return isTestPath(file) ? { ...test, suite: file, file, name: groupedName(names) } : test;
}

/** The tests that a point stands for: the subtests before it, or else itself. */
function testsAt(point: Result, subtests: TestResult[], top: boolean): TestResult[] {
  const own = readPoint(point);
  const file = top && !own.name.includes(' > ') && isTestPath(own.name) ? own.name : undefined;
  for (const test of subtests) {
    if (file) test.suite = test.file = file;
    else test.name = groupedName([own.name, test.name]);
    if (own.outcome === 'skipped') test.outcome = 'skipped';
  }
  const unexplained = own.outcome === 'failed' && !subtests.some((test) => test.outcome === 'failed');
  const emptyGroup = own.outcome === 'passed' && fields(point.diag).type === 'suite';
  if ((subtests.length > 0 && !unexplained) || emptyGroup) return subtests;
  if (!file) return [...subtests, top ? outOfFlatName(own) : own];
  const entry =
    own.outcome === 'passed' ? newTest(file, '', 'passed', file) : wholeSuite(file, own.outcome, file);
  return [...subtests, { ...entry, message: own.message, line: own.line }];
}

function collect(parser: Parser, tests: TestResult[]): void {
  checkDepth(parser.level);
  let subtests: TestResult[] = [];
  parser.on('child', (child: Parser) => collect(child, subtests));
  parser.on('assert', (point: Result) => {
    for (const test of testsAt(point, subtests, parser.level === 0)) checkTestCount(tests.push(test));
    subtests = [];
  });
  // A bail-out leaves subtests whose parent never ends.
  parser.on('complete', () => subtests.splice(0).forEach((test) => tests.push(test)));
}

/** Ends one stream of TAP. */
function finish(parser: Parser, tests: TestResult[]): void {
  parser.end();
  const { bailout, count, plan } = parser.results as FinalResults;
  if (bailout) {
    tests.push({ ...asCrash(newTest('', 'Bail out!', 'failed')), message: string(bailout) || undefined });
    return;
  }
  if (parser.syntheticPlan || plan.end === null) throw cutOff('it has no plan line, such as 1..7');
  if (count < plan.end) throw cutOff(`it plans ${plan.end} tests and holds ${count}`);
  if (plan.skipAll && /^skip/i.test(plan.comment)) tests.push(wholeSuite('', 'skipped'));
}

export const read: Reader = (text) => {
  const tests: TestResult[] = [];
  let parser = new Parser();
  collect(parser, tests);
  let braces = 0;
  for (const coloured of linesOf(text)) {
    const line = withoutColour(coloured).trimEnd();
    // Workspaces print one stream after another.
    if (line.startsWith('TAP version ') && parser.planStart !== -1) {
      finish(parser, tests);
      parser = new Parser();
      collect(parser, tests);
    }
    if (/^(?:not )?ok .* # time=\S+ \{$/.test(line)) braces++;
    else if (line === '}') braces = 0;
    parser.parse(`${line}\n`);
  }
  if (braces > 0 && !parser.bailedOut) throw cutOff('its last group of tests never closes');
  finish(parser, tests);
  return { kind: 'tests', tests };
};
