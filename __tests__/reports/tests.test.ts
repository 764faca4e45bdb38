import { describe, expect, test } from 'vitest';
import { countTests } from '../../src/engine/model/results.js';
import { listed, readSamples, readText } from '../support/reports.js';

const testsOf = async (name) => (await readSamples([name])).tests;

test.each([
  ['ctrf/jest.json', 7, 3, 2],
  ['go-json/subtests-build-failure.jsonl', 6, 4, 1],
  ['jest-json/jest-mixed.json', 7, 4, 2],
  ['junit/ctest-missing-binary.xml', 1, 2, 2],
  ['junit/googletest.xml', 3, 2, 2],
  ['junit/gotestsum-rerun-fails.xml', 4, 1, 1],
  ['junit/gradle.xml', 2, 1, 1],
  ['junit/jest-junit-suite-errors.xml', 8, 4, 1],
  ['junit/node-test.xml', 4, 3, 2],
  ['junit/phpunit-nested.xml', 3, 2, 2],
  ['junit/pytest-mixed.xml', 9, 7, 2],
  ['junit/pytest-reruns.xml', 2, 1, 1],
  ['junit/pytest-zero-tests.xml', 0, 0, 0],
  ['junit/rspec.xml', 2, 2, 3],
  ['junit/surefire-reruns.xml', 3, 2, 1],
  ['mocha-json/before-hook.json', 4, 2, 2],
  ['quirks/go-json-plain-lines.jsonl', 2, 1, 0],
  ['quirks/nested-suites.xml', 2, 1, 1],
  ['tap/perl-test-more.tap', 3, 1, 3],
])('%s has %i passed, %i failed and %i skipped', async (name, passed, failed, skipped) => {
  expect(countTests(await testsOf(name))).toEqual({ passed, failed, skipped });
});

test.each([
  ['junit/pytest-mixed.xml', 'pytest-json/mixed.json'],
  ['junit/vitest-mixed.xml', 'jest-json/vitest-with-coverage-map.json'],
  ['junit/vitest-mixed.xml', 'tap/vitest-nested.tap'],
  ['junit/gotestsum.xml', 'go-json/subtests-build-failure.jsonl'],
  ['junit/node-test.xml', 'tap/node-test.tap'],
])('%s and %s name every test alike', async (first, second) => {
  expect(listed(await readSamples([first])).sort()).toEqual(listed(await readSamples([second])).sort());
});

test.each([
  ['junit/pytest-mixed.xml', 'tests/test_broken.py', 'ModuleNotFoundError'],
  ['pytest-json/collection-interrupted.json', 'tests/test_broken.py', 'ModuleNotFoundError'],
  ['junit/vitest-mixed.xml', 'test/broken.test.js', 'Cannot find module'],
  ['junit/jest-junit-suite-errors.xml', 'test/broken.test.js', 'Cannot find module'],
  ['jest-json/jest-mixed.json', 'test/broken.test.js', 'Cannot find module'],
  ['junit/node-test.xml', 'test/broken.test.js', 'test failed'],
  ['go-json/subtests-build-failure.jsonl', 'example.com/app/broken', 'undefined: undefinedName'],
  ['quirks/go-json-plain-lines.jsonl', 'example.com/zoo/keeper', 'undefined: hay'],
])('in %s, what fails to load is one entry', async (name, suite, cause) => {
  expect((await testsOf(name)).filter((each) => each.wholeSuite)).toMatchObject([
    { suite, name: '', outcome: 'failed', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['junit/pytest-reruns.xml', { test_third_time_lucky: 2 }],
  ['pytest-json/reruns.json', { test_third_time_lucky: 1 }],
  ['junit/gotestsum-rerun-fails.xml', { TestFlaky: 1 }],
  ['junit/surefire-reruns.xml', { flakyThrow: 2, flakyAssert: 1 }],
  ['jest-json/jest-mixed.json', { 'passes on second try': 1 }],
  ['jest-json/vitest-with-coverage-map.json', { 'passes on second try': 1 }],
  ['ctrf/jest.json', { 'passes on second try': 1 }],
])('%s tells which tests passed on retry', async (name, retries) => {
  const retried = (await testsOf(name)).filter((each) => each.outcome === 'passed' && each.retries);
  expect(Object.fromEntries(retried.map((each) => [each.name, each.retries]))).toEqual(retries);
});

test.each([
  ['junit/pytest-mixed.xml', 'TestB::test_same', 'tests/test_cart.py', 28, 'assert 0'],
  ['junit/vitest-mixed.xml', 'fee > throws', 'test/money.test.js', 11, 'boom'],
  ['junit/rspec.xml', 'Door raises', 'spec/unit_spec.rb', 6, 'boom'],
  ['tap/vitest-nested.tap', 'fee > throws', 'test/money.test.js', 11, 'boom'],
  ['mocha-json/before-hook.json', 'db "before all" hook for "reads"', 'test/a.js', 7, 'no db'],
])('%s places the failure of %s', async (report, name, file, line, message) => {
  expect((await testsOf(report)).find((each) => each.name === name)).toMatchObject({ file, line, message });
});

describe('JUnit', () => {
  test("Playwright's projects stay apart", async () => {
    expect(listed(await readSamples(['junit/playwright-two-projects.xml']))).toEqual(
      expect.arrayContaining([
        'passed a.spec.js | desktop > only fails on mobile',
        'failed a.spec.js | mobile > only fails on mobile',
      ]),
    );
  });

  test('a suite that fails outside its cases is a failure', async () => {
    const results = await readText(
      '<testsuite name="db"><testcase name="a"/><error message="no server"/></testsuite>',
    );
    expect(listed(results)).toEqual(['passed db | a', 'failed db |']);
  });

  test("a parent that fails only in Node's closing count is not lost", async () => {
    const report = (failed) =>
      `<testsuites><testsuite name="p" disabled="0" hostname="h"><testcase name="&amp;quot;kid&amp;quot;" classname="test"/></testsuite><!-- fail ${failed} --></testsuites>`;
    expect(listed(await readText(report(0)))).toEqual(['passed  | p > "kid"']);
    expect(countTests((await readText(report(1))).tests).failed).toBe(1);
  });
});

describe('go test -json', () => {
  const events = (...rows) =>
    rows.map(([Action, Test]) => `${JSON.stringify({ Action, Package: 'm/p', Test })}\n`).join('');

  test('a test that a panic cut short has failed', async () => {
    const results = await readText(events(['run', 'TestA'], ['run', 'TestB'], ['pass', 'TestB'], ['fail']));
    expect(listed(results)).toEqual(['failed m/p | TestA', 'passed m/p | TestB']);
  });

  test('a package with no result is a truncated file', async () => {
    await expect(readText(events(['run', 'TestA'], ['pass', 'TestA']))).rejects.toThrow(/truncated.*m\/p/);
  });
});

describe('TAP', () => {
  test.each(['1..3\nok 1\nok 2\n', 'TAP version 13\nok 1 - a\n', 'TAP version 13\n'])(
    '%j is truncated',
    async (text) => {
      await expect(readText(text)).rejects.toThrow('truncated');
    },
  );

  test('a bail-out is a crash', async () => {
    const results = await readText('1..3\nok 1 - a\nBail out! no database\n');
    expect(results.tests.at(-1)).toMatchObject({ outcome: 'failed', message: 'no database', crash: true });
  });

  test("streams in a row, behind npm's banner, are all read", async () => {
    const stream = (name) => `\n> test\n\nTAP version 13\n1..1\nok 1 - a.test.js > g > ${name}\n`;
    expect(listed(await readText(stream('x') + stream('y')))).toEqual([
      'passed a.test.js | g > x',
      'passed a.test.js | g > y',
    ]);
  });
});

describe('.NET', () => {
  const trace = 'at Shop.CartTests.Pays() in D:\\a\\shop\\shop\\tests\\CartTests.cs:line 12';
  const reports = {
    trx: `<TestRun><Results><UnitTestResult testId="1" testName="Adds" outcome="Passed"><InnerResults>
      <UnitTestResult testId="1" testName="Adds(1)" outcome="Passed"/><UnitTestResult testId="1" testName="Adds(2)" outcome="NotExecuted"/>
      </InnerResults></UnitTestResult><UnitTestResult testId="1" testName="Shop.CartTests.Pays" outcome="Failed"><Output><ErrorInfo>
      <Message>declined</Message><StackTrace>${trace}</StackTrace></ErrorInfo></Output></UnitTestResult></Results>
      <TestDefinitions><UnitTest id="1"><TestMethod className="Shop.CartTests"/></UnitTest></TestDefinitions></TestRun>`,
    nunit3: `<test-run><test-suite classname="Shop.CartTests" result="Failed"><failure><message>a child failed</message></failure>
      <test-case name="Adds(1)" result="Passed"/><test-case name="Adds(2)" result="Inconclusive"/><test-case name="Pays" result="Failed">
      <failure><message>declined</message><stack-trace>${trace}</stack-trace></failure></test-case></test-suite></test-run>`,
    xunit: `<assemblies><assembly><test name="Shop.CartTests.Adds(1)" type="Shop.CartTests" result="Pass"/>
      <test name="Shop.CartTests.Adds(2)" type="Shop.CartTests" result="Skip"/><test name="Shop.CartTests.Pays" type="Shop.CartTests" result="Fail">
      <failure><message>declined</message><stack-trace>${trace}</stack-trace></failure></test></assembly></assemblies>`,
  };

  test.each(Object.keys(reports))('%s', async (format) => {
    const results = await readText(reports[format]);
    expect(listed(results)).toEqual([
      'passed Shop.CartTests | Adds(1)',
      'skipped Shop.CartTests | Adds(2)',
      'failed Shop.CartTests | Pays',
    ]);
    expect(results.tests[2]).toMatchObject({ message: 'declined', file: 'tests/CartTests.cs', line: 12 });
  });

  test('an unknown outcome is refused, not passed', async () => {
    await expect(readText(reports.xunit.replace('"Pass"', '"Maybe"'))).rejects.toThrow('"Maybe"');
  });
});

test('a failed run with no failed test is noted', async () => {
  const { notices } = await readText({
    exitcode: 1,
    root: '/x',
    tests: [{ nodeid: 't.py::a', outcome: 'passed' }],
  });
  expect(notices[0]).toContain('says that the run failed');
});
