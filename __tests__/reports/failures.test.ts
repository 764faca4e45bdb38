import { describe, expect, test } from 'vitest';
import { valuesIn } from '../../src/reports/tests/values.js';
import { Project } from '../support/project.js';
import { listed, readIn, readSamples, readText } from '../support/reports.js';

test.each([
  ['Jest', 'expect(received).toBe(expected)\n\nExpected: 1\nReceived: 2', '1', '2'],
  [
    "Jest's diff",
    '- Expected  - 1\n+ Received  + 1\n\n  Object {\n-   "a": 3,\n+   "a": 2,\n  }',
    '"a": 3',
    '"a": 2',
  ],
  ['Vitest', 'AssertionError: expected 2 to be 1 // Object.is equality', '1', '2'],
  ['Node', 'Expected values to be strictly equal:\n\n2 !== 1', '1', '2'],
  [
    "Node's diff",
    'Expected values to be strictly deep-equal:\n+ actual - expected\n\n  [\n+   2\n-   3\n  ]',
    '3',
    '2',
  ],
  ['pytest', 'assert 4 == 3\n +  where 4 = total([1, 2])', '3', '4'],
  ['pytest, the other way round', 'assert 3 == 4\n +  where 4 = total([1, 2])', '3', '4'],
  ['pytest, on text', "AssertionError: assert 'a == b' == 'a != c'", "'a != c'", "'a == b'"],
  ['unittest', 'AssertionError: 2 != 1', '1', '2'],
  ['Go', 'cart_test.go:4: Total() = 2, want 1', '1', '2'],
  ['testify', 'Error: Not equal:\n\texpected: 1\n\tactual  : 2', '1', '2'],
  ['doctest', '004 >>> add(1, 0)\nExpected:\n    1\nGot:\n    2\n\nREADME.rst:4: DocTestFailure', '1', '2'],
  ['JUnit', 'expected: <1> but was: <2>', '1', '2'],
  ['RSpec', '\nexpected: 1\n     got: 2\n', '1', '2'],
])('the values of a failure are read from %s', (_, message, expected, actual) => {
  expect(valuesIn(message, '')).toEqual({ expected, actual });
});

test.each([
  'missing is not defined',
  'assert 3 < 2',
  'assert x is not None',
  'expected [] to have a length of 1',
])('"%s" has no values', (message) => expect(valuesIn(message, '')).toBeUndefined());

test.each([
  ['src/cart.py', 'NameError', 'tests/test_cart.py:5: \n_ _ _\nE   NameError\n\nsrc/cart.py:7: NameError'],
  [
    'src/cart.js',
    'boom',
    'Error: boom\n at a (/ci/node_modules/x/a.js:1:1)\n at b (/ci/src/cart.js:7:2)\n at /ci/a.test.js:5:1',
  ],
  [
    'src/lib.rs',
    'boom',
    "thread 't' (18) panicked at src/lib.rs:7:14:\nboom\nnote: run with `RUST_BACKTRACE=1`",
  ],
])('a failure that was thrown in %s points there', async (file, message, trace) => {
  const attribute = file.endsWith('.rs') ? 'thread panicked' : message;
  const report = `<testsuite><testcase name="t"><failure message="${attribute}">${trace}</failure></testcase></testsuite>`;
  const { tests } = await readIn(new Project({ [file]: '', report }), ['report']);
  expect(tests[0]).toMatchObject({ message, source: { file, line: 7 } });
});

test.each([
  'junit/pytest-mixed.xml',
  'pytest-json/mixed.json',
  'jest-json/jest-mixed.json',
  'tap/node-test.tap',
])('%s gives durations', async (name) => {
  const { tests } = await readSamples([name]);
  expect(tests.filter(({ outcome, duration }) => outcome === 'passed' && !(duration >= 0))).toEqual([]);
});

test('seconds become milliseconds, however they are written', async () => {
  const cases = ['1.5', '1,5', '1,234.5', '', 'NaN'].map((time) => `<testcase name="t" time="${time}"/>`);
  const { tests } = await readText(`<testsuite>${cases.join('')}</testsuite>`);
  expect(tests.map(({ duration }) => duration)).toEqual([1500, 1500, 1_234_500, undefined, undefined]);
});

const jest = (assertionResults, fields, message = '') => ({
  numTotalTestSuites: 1,
  numFailedTests: 1,
  numPendingTests: 0,
  ...fields,
  testResults: [{ name: 'a.test.js', status: 'failed', message, assertionResults }],
});
const failed = { title: 'x', status: 'failed' };
const trx = (error) =>
  `<TestRun><Results><UnitTestResult testName="x" outcome="Failed"/></Results><ResultSummary outcome="Failed"><RunInfos><RunInfo outcome="Error"><Text>${error}</Text></RunInfo></RunInfos></ResultSummary></TestRun>`;
const go = (...rows) =>
  rows
    .map(([Action, Test, Output]) => `${JSON.stringify({ Action, Package: 'm', Test, Output })}\n`)
    .join('');

describe('beside a failed test', () => {
  test.each([
    ['a test host that crashed', trx('Test host process crashed'), 1],
    ["xUnit's echo of that test", trx('[xUnit.net 00:00:00.39] x crashes [FAIL]'), 0],
    ["Jest's failed afterAll", jest([failed], {}, '● x\n\n● Test suite failed to run\n\nteardown'), 1],
    ["Vitest's failed afterAll", jest([{ ...failed, failureMessages: ['no'] }], {}, 'teardown'), 1],
    ["Jest's echo of that test", jest([failed], {}, '● x'), 0],
    [
      "a panic in Go's TestMain",
      go(['run', 'TestX'], ['fail', 'TestX'], ['output', undefined, 'panic: late\n'], ['fail']),
      1,
    ],
    [
      "a suite's own error",
      '<testsuite name="s"><testcase name="x"><failure/></testcase><error message="db"/></testsuite>',
      1,
    ],
    [
      "Mocha's hook",
      `<testsuite name="s"><testcase name='"after all" hook'><failure/></testcase></testsuite>`,
      1,
    ],
  ])('%s', async (_, report, crashes) => {
    expect((await readText(report)).tests.filter(({ crash }) => crash)).toHaveLength(crashes);
  });
});

test.each([
  [
    'pytest -x',
    { exitcode: 1, summary: { total: 1, collected: 3 }, tests: [{ nodeid: 'a.py::x', outcome: 'failed' }] },
  ],
  ['jest --bail', jest([failed], { numTotalTestSuites: 4, wasInterrupted: false })],
  ['vitest --bail', jest([failed, { title: 'y', status: 'pending' }])],
  [
    'vitest --bail, as JUnit',
    '<testsuites name="vitest tests"><testsuite><testcase name="x" time="0.014597"><failure/></testcase><testcase name="y" time="0"/></testsuite></testsuites>',
  ],
])('%s says that it stopped early, and lists only what ran', async (_, report) => {
  const results = await readText(report);
  expect([results.stoppedEarly, listed(results)]).toEqual([true, [expect.stringMatching(/^failed .* x$/)]]);
});

test("pytest's diff is left out of a message whose values are known", async () => {
  const message = "AssertionError: assert 'ab' == 'ac'&#10;  &#10;  - ac&#10;  + ab";
  const { tests } = await readText(
    `<testsuite><testcase name="t"><failure message="${message}"/></testcase></testsuite>`,
  );
  expect(tests[0]).toMatchObject({
    message: "AssertionError: assert 'ab' == 'ac'",
    expected: "'ac'",
    actual: "'ab'",
  });
});
