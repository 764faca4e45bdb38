// Reports as they really come: with retries, earlier runs and other packages among them.
import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';
import { junit, lcov, listed, readIn, readText } from '../support/reports.js';

/** `'!name'` fails. */
function trx(time, specs, framework = 'net8.0') {
  const results = specs.map(
    (spec) =>
      `<UnitTestResult testId="1" testName="${spec.replace('!', '')}" outcome="${spec[0] === '!' ? 'Failed' : 'Passed'}"/>`,
  );
  const definition = `<UnitTest id="1" storage="/w/bin/${framework}/shop.dll"><TestMethod className="C"/></UnitTest>`;
  return `<TestRun><Times start="2026-03-01T${time}:00Z"/><Results>${results.join('')}</Results><TestDefinitions>${definition}</TestDefinitions></TestRun>`;
}

const read = (reports, sources = {}) =>
  readIn(Project.inGit({ ...reports, ...sources }), Object.keys(reports));

describe('TRX files', () => {
  test('of an earlier run are left out, and that is said', async () => {
    const results = await read({
      'b.trx': trx('09:00', ['x', '!y', 'z']),
      'a.trx': trx('10:00', ['x', 'y']),
    });
    expect([listed(results), results.notices]).toEqual([
      ['passed C | x', 'passed C | y'],
      [expect.stringContaining('b.trx')],
    ]);
  });

  test('of shards, and of other jobs, all count', async () => {
    expect((await read({ 'a.trx': trx('09:00', ['x']), 'b.trx': trx('10:00', ['y']) })).tests).toHaveLength(
      2,
    );
    expect(
      (await read({ 'linux/a.trx': trx('09:00', ['!x']), 'mac/a.trx': trx('10:00', ['x']) })).tests,
    ).toHaveLength(2);
  });

  test('of attempts make one test', async () => {
    const { tests } = await read({
      'Retries/k/1/a.trx': trx('10:00', ['x', '!y']),
      'Retries/k/2/a.trx': trx('10:01', ['!y']),
      'a.trx': trx('10:02', ['y']),
    });
    expect(tests).toMatchObject([{ name: 'x' }, { name: 'y', outcome: 'passed', retries: 2 }]);
  });

  test('of several target frameworks name each', async () => {
    const results = await read({ 'a.trx': trx('10:00', ['!x'], 'net48'), 'b.trx': trx('10:01', ['x']) });
    expect(listed(results)).toEqual(['failed C | x [net48]', 'passed C | x [net8.0]']);
  });
});

test("a repeat of a JVM method that failed is a retry, and a title's namesake is not", async () => {
  const twice = (suite, name) =>
    readText(
      `<testsuite><testcase classname="${suite}" name="${name}"><failure/></testcase><testcase classname="${suite}" name="${name}"/></testsuite>`,
    );
  expect((await twice('com.shop.CartTest', 'adds()')).tests).toMatchObject([
    { outcome: 'passed', retries: 1 },
  ]);
  expect((await twice('a.test.js', 'adds')).tests).toHaveLength(2);
});

test('XML documents that were joined in one file are all read', async () => {
  const whole = (name) => `<?xml version="1.0" encoding="UTF-8"?>\n${junit('A', name)}\n`;
  expect(listed(await readText(whole('x') + whole('y')))).toEqual(['passed A | x', 'passed A | y']);
});

const cobertura = (filename, hits, { timestamp = 0, roots = [] } = {}) =>
  `<coverage line-rate="1" timestamp="${timestamp}"><sources>${roots.map((root) => `<source>${root}</source>`).join('')}</sources><class filename="${filename}">${[...hits].map((count, index) => `<line number="${index + 1}" hits="${count}"/>`).join('')}</class></coverage>`;

describe('old coverage is left out', () => {
  test("among coverlet's folders", async () => {
    const folder = (digit) =>
      `TestResults/${digit.repeat(8)}-0000-4000-8000-000000000000/coverage.cobertura.xml`;
    const { coverage } = await read({
      [folder('1')]: cobertura('A.cs', '111', { timestamp: 1_770_000_000 }),
      [folder('2')]: cobertura('A.cs', '100', { timestamp: 1_770_086_400 }),
      [folder('3')]: cobertura('A.cs', '010', { timestamp: 1_770_086_430 }),
    });
    expect(coverage.lines).toEqual({ covered: 2, total: 3 });
  });

  test.each([
    ['RSpec (2)', 1200, 1],
    ['Cucumber', 1200, 2],
    ['Cucumber', 86_400, 1],
  ])("among SimpleCov's results: %s after %i s", async (name, later, covered) => {
    const result = (lines, timestamp) => ({ coverage: { 'a.rb': { lines } }, timestamp });
    const { coverage } = await readText({
      'RSpec (1)': result([1, 0], 5000),
      [name]: result([0, 1], 5000 + later),
    });
    expect(coverage.lines.covered).toBe(covered);
  });

  test.each([
    ['today', 'cached'],
    ['cached', 'today'],
  ])("among Go's blocks: %s, then %s", async (...order) => {
    const blocks = {
      today: ['1.1,2.2 1 1', '5.9,7.2 1 1', '9.9,11.2 1 0', '20.1,21.2 1 0'],
      cached: ['1.1,2.2 1 0', '4.9,6.2 1 0', '8.9,10.2 1 0', '15.1,16.2 1 0'],
    };
    const profile = order.flatMap((which) => blocks[which].map((block) => `m/a.go:${block}\n`));
    expect((await readText(`mode: set\n${profile.join('')}`)).coverage.statements).toEqual({
      covered: 2,
      total: 4,
    });
  });
});

const lines = (count) => 'call();\n'.repeat(count);

test.each([
  [
    'an installed copy',
    lcov('.tox/py/lib/python3.12/site-packages/shop/cart.py', '1'),
    { 'src/shop/cart.py': lines(1) },
  ],
  ["a bundler's query", lcov('src/Menu.vue?vue&type=script&lang.ts', '1'), { 'src/Menu.vue': lines(1) }],
  [
    'packages joined in one LCOV',
    lcov('lib/app.dart', '1') +
      lcov('lib/main.dart', '1') +
      lcov('lib/pay.dart', '1') +
      lcov('lib/main.dart', '11'),
    {
      'lib/app.dart': lines(1),
      'lib/main.dart': lines(1),
      'pay/lib/main.dart': lines(2),
      'pay/lib/pay.dart': lines(1),
    },
  ],
  [
    'the root whose file is long enough',
    cobertura('base.py', '111', { roots: ['a', 'b'] }),
    { 'b/base.py': lines(3) },
    { 'a/base.py': lines(1) },
  ],
  [
    'the Kotlin file with that package line',
    '<report name="r"><package name="shop/pay"><sourcefile name="A.kt"><line nr="1" ci="1"/></sourcefile></package></report>',
    { 'two/A.kt': 'package shop.pay\n' },
    { 'one/A.kt': 'package shop.payroll\n' },
  ],
])('paths resolve for %s', async (_, report, sources, others) => {
  const { coverage } = await read({ report }, { ...sources, ...others });
  expect(coverage.files.map(({ path }) => path)).toEqual(Object.keys(sources));
});
