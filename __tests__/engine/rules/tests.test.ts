import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/engine/model/settings.js';
import { detailOf } from '../../../src/engine/series/run-summary.js';
import { judge } from '../../../src/engine/verdict/judge.js';
import {
  changed,
  findingsOf,
  judgePair,
  levelsOf,
  point,
  snapshot,
  suite,
  testFindings,
} from '../../support/verdicts.js';

const a = (...specs) => suite('a.ts', ...specs);
const b = (...specs) => suite('b.ts', ...specs);
const found = (...args) => testFindings(judgePair(...args));
const messages = (verdict) =>
  verdict.findings.filter(({ tests }) => tests.length > 0).map(({ message }) => message);

describe('one test', () => {
  test.each([
    ['x', 'x', []],
    ['x', '!x', ['error test-broken: a.ts > x']],
    ['x', '~x', ['error test-skipped: a.ts > x']],
    ['!x', 'x', []],
    ['!x', '!x', []],
    ['!x', '~x', ['error test-skipped: a.ts > x']],
    ['~x', 'x', []],
    ['~x', '!x', ['warning new-test-failing: a.ts > x']],
    ['~x', '~x', []],
  ])('going from %s to %s', (was, is, expected) => {
    const verdict = judgePair(a(was, 'other'), a(is, 'other', 'added'));
    expect(testFindings(verdict)).toEqual(expected);
    expect(verdict.fixed_tests).toEqual(was === '!x' && is === 'x' ? ['a.ts > x'] : []);
    expect(verdict.inherited_tests).toEqual(was === '!x' && is === '!x' ? ['a.ts > x'] : []);
  });

  test('among 500 is enough, and comes with its message and place', () => {
    const others = b(...Array.from({ length: 499 }, (_, index) => `case ${index}`));
    const verdict = judgePair(
      [...a('x'), ...others],
      [{ ...a('!x')[0], message: 'boom', line: 7 }, ...others],
    );
    expect(verdict).toMatchObject({ status: 'degraded', recommendations: [] });
    expect(verdict.findings).toMatchObject([
      {
        message: '1 test that passed at the baseline now fails.',
        evidence: [{ label: 'a.ts > x', message: 'boom', file: 'a.ts', line: 7 }],
      },
    ]);
  });

  test('that already failed is inherited, in a file where nothing else changed', () => {
    expect(judgePair(a('!x', 'y', '~z'), a('!x', 'y', '~z'))).toMatchObject({
      status: 'ok',
      findings: [],
      inherited_tests: ['a.ts > x'],
    });
  });
});

test('several tests are counted exactly, though only some are shown', () => {
  const names = Array.from({ length: 1200 }, (_, index) => `t${index}`);
  const [finding] = findingsOf(judgePair(a(...names), a(...names.map((name) => `!${name}`))), 'test-broken');
  expect(finding).toMatchObject({
    message: '1,200 tests that passed at the baseline now fail.',
    evidence_count: 1200,
  });
  expect([finding.tests.length, finding.evidence.length]).toEqual([1200, 100]);
});

describe('tests written first', () => {
  test('raise no error, however far the pass rate falls', () => {
    const verdict = judgePair(a('x'), [...a('x', '!parses dates', 'sums'), ...b('!one', '!two', '~later')]);
    expect(verdict.status).toBe('warning');
    expect(verdict.findings.map(({ rule }) => rule)).toEqual(['drop', 'trend', 'new-test-failing']);
    expect(messages(verdict)).toEqual(['3 tests that did not run at the baseline fail.']);
  });

  test('do not excuse a fall among the old ones', () => {
    expect(levelsOf(judgePair(a('x', 'y'), [...a('x', '!y'), ...b('p', 'q', 'r', '!s')]), 'drop')).toEqual([
      'error',
    ]);
  });

  test('may be a file that cannot load yet', () => {
    const verdict = judgePair(a('x'), [...a('x'), ...b('!')]);
    expect(testFindings(verdict)).toEqual(['warning new-test-failing: b.ts']);
    expect(messages(verdict)).toEqual(['1 test that did not run at the baseline fails.']);
  });

  test("may be a row of a Go table, which fails the table's test too", () => {
    const go = (...specs) => suite('example.test/calc', ...specs);
    const verdict = judgePair(
      go('TestAdd', 'TestAdd/small', 'TestAdd/small/odd'),
      go('!TestAdd', '!TestAdd/small', 'TestAdd/small/odd', '!TestAdd/small/zero'),
    );
    expect(verdict.status).toBe('warning');
    expect(
      found(go('TestAdd', 'TestAdd/small', 'TestSub'), go('!TestAdd', '!TestAdd/small', '!TestSub')),
    ).toEqual(['error test-broken: example.test/calc > TestAdd/small, example.test/calc > TestSub']);
    expect(found(a('GET', 'GET/x'), a('!GET', '!GET/x'))).toEqual([
      'error test-broken: a.ts > GET, a.ts > GET/x',
    ]);
  });
});

describe('a file that stops loading', () => {
  test('is one finding, not a removal of each test', () => {
    const verdict = judgePair([...a('x', 'y', '!z'), ...b('p')], [...a('!'), ...b('p')]);
    expect(testFindings(verdict)).toEqual(['error test-broken: a.ts']);
    expect(messages(verdict)).toEqual(['1 test file no longer loads, so 3 tests did not run.']);
  });

  test('takes along its classes and its folder, but not a namesake', () => {
    const before = [
      ...suite('tests.api.TestUser', 'x'),
      ...suite('tests.api/test_a.py', 'y'),
      ...suite('tests.apis', 'z'),
      ...b('p'),
    ];
    expect(found(before, [...suite('tests.api', '!'), ...b('p')])).toEqual([
      'error test-broken: tests.api',
      'error tests-removed: tests.apis > z',
    ]);
  });

  test('takes along the suites of its file', () => {
    const inFile = suite('group', 'x').map((result) => ({ ...result, file: 'a.ts' }));
    expect(found([...inFile, ...b('p')], [...a('!'), ...b('p')])).toEqual(['error test-broken: a.ts']);
  });

  test('does not take along the packages below a Go package', () => {
    const before = [
      ...suite('m/calc', 'TestA'),
      ...suite('m/calc/sub', 'TestB'),
      ...suite('m/other', 'TestC'),
    ];
    expect(found(before, [...suite('m/calc', '!'), ...suite('m/other', 'TestC')])).toEqual([
      'error test-broken: m/calc',
      'error tests-removed: m/calc/sub > TestB',
    ]);
  });

  test('accounts for every test when it stops the whole run', () => {
    const verdict = judgePair([...a('x'), ...b('p', 'q')], [...suite('c.py', '~'), ...suite('d.py', '!')]);
    expect(messages(verdict)).toEqual(['1 test file no longer loads, so 3 tests did not run.']);
  });

  test('is reported when its tests ran and its teardown failed', () => {
    expect(messages(judgePair([...a('x'), ...b('p')], [...a('x', '!'), ...b('p', '!')]))).toEqual([
      '2 test files no longer load.',
    ]);
  });

  test('is inherited while it stays so, credited when it loads, and missed when it is deleted', () => {
    const before = [...a('!'), ...b('p')];
    expect(judgePair(before, before)).toMatchObject({ status: 'ok', inherited_tests: ['a.ts'] });
    expect(judgePair(before, [...a('x', 'y'), ...b('p')])).toMatchObject({
      status: 'ok',
      fixed_tests: ['a.ts'],
    });
    expect(found(before, b('p'))).toEqual(['error tests-removed: a.ts']);
  });
});

describe('test-skipped', () => {
  test('sees a file that is skipped whole, and does not mind its coming back', () => {
    const verdict = judgePair([...a('x', '!y', '~z'), ...b('p')], [...a('~'), ...b('p')]);
    expect(testFindings(verdict)).toEqual(['error test-skipped: a.ts > x, a.ts > y']);
    expect(messages(verdict)).toEqual(['2 tests that ran at the baseline are now skipped.']);
    expect(judgePair([...a('~'), ...b('p')], [...a('x'), ...b('p')])).toMatchObject({
      findings: [],
      fixed_tests: [],
    });
  });

  test('in a partial run is an error only where a name filter cannot explain it', () => {
    const partial = (tests, fields) => ({ tests, partial: true, ...fields });
    const marker = changed({ weakenings: [{ file: 'a.ts', description: 'adds it.skip' }] });
    expect(found(a('x', 'y'), partial(a('~x', 'y')))).toEqual(['warning test-skipped: a.ts > x']);
    expect(found(a('x', 'y'), partial(a('~x', 'y'), { change: marker }))).toEqual([
      'error test-skipped: a.ts > x',
    ]);
    expect(found(a('x'), partial(a('~x')), { shards: { expected: 2, found: 1 } })).toEqual([
      'error test-skipped: a.ts > x',
    ]);
    expect(found(suite('t.py', 'x'), partial(suite('t.py', '~x')))).toEqual(['error test-skipped: t.py::x']);
    expect(messages(judgePair(a('x'), a('~x')))).toEqual(['1 test that ran at the baseline is now skipped.']);
  });
});

describe('tests-removed', () => {
  const removal = (before, after, change) =>
    findingsOf(judgePair(before, { tests: after, change: change && changed(change) }), 'tests-removed').map(
      ({ level, message }) => `${level}: ${message}`,
    );

  test('is an error when the total fell, and a warning when it held', () => {
    expect(removal(a('x', 'y'), a('x'))).toEqual(['error: 1 test is gone, and the total fell.']);
    expect(removal(a('x', 'y', 'z'), [...a('x'), ...b('p')])).toEqual([
      'error: 2 tests are gone, and the total fell.',
    ]);
    expect(removal(a('x', 'y'), [...a('x'), ...b('p')])).toEqual([
      'warning: 1 test is gone, though as many were added.',
    ]);
  });

  test('is an error for a failing test, whatever the total or the excuse', () => {
    expect(removal(a('x', '!y'), [...a('x'), ...b('p', 'q')], { testedDeletedSource: ['a.ts'] })).toEqual([
      'error: 1 failing test is gone.',
    ]);
  });

  test('warns when a failing test gives way to a passing stranger in its place', () => {
    const verdict = judgePair(a('x', '!rejects bad input'), a('x', 'true is true'));
    expect(verdict).toMatchObject({ status: 'warning', fixed_tests: [] });
    expect(verdict.findings).toMatchObject([
      {
        message: '1 failing test gave way to a passing one of another name.',
        evidence: [{ label: 'a.ts > rejects bad input', message: 'now "true is true"' }],
      },
    ]);
    expect(removal(a('!first', '!second'), a('ok', 'yes'))).toEqual([
      'warning: 2 failing tests gave way to passing ones of another name.',
    ]);
  });

  test.each([
    ['pytest', 'test_x[a]', 'test_x[bb]'],
    ['Go', 'TestX/empty', 'TestX/long_one'],
    ['JUnit', 'adds(1, 2)', 'adds(30, 4)'],
    ['double quotes', 'parses "a"', 'parses "bb"'],
    ['single quotes', "parses 'a'", "parses 'bb'"],
  ])('is a warning for a parameter case in %s, but not for the whole family', (_, kept, gone) => {
    expect(removal(a('other', kept, gone), a('other', kept))).toEqual([
      'warning: 1 case of parameterised tests is gone.',
    ]);
    expect(removal([...a('other', kept, gone), ...b(kept)], [...a('other'), ...b(kept)])).toEqual([
      'error: 2 tests are gone, and the total fell.',
    ]);
  });

  test('does not take a namesake, a number or an apostrophe for a parameter', () => {
    for (const [kept, gone] of [
      ['x', 'x'],
      ['test_1', 'test_2'],
      ["it's one and it's", "it's two and it's"],
    ]) {
      expect(removal(a(kept, gone), a(kept))).toEqual(['error: 1 test is gone, and the total fell.']);
    }
  });

  test('is a warning where the diff shows that only rows went, or the code under test', () => {
    expect(removal(a('adds 1', 'adds 2'), a('adds 1'), { lostOnlyCases: ['a.ts'] })).toEqual([
      'warning: 1 case of parameterised tests is gone.',
    ]);
    expect(removal([...a('x'), ...b('p', 'q')], b('p'), { testedDeletedSource: ['a.ts'] })).toEqual([
      'error: 1 test is gone, and the total fell.',
      'warning: 1 test went with the code under test.',
    ]);
  });

  test.each([
    ['m/calc', 'calc/add_test.go', 'warning'],
    ['calc', 'calc/add_test.go', 'warning'],
    ['m', 'add_test.go', 'warning'],
    ['m/precalc', 'calc/add_test.go', 'error'],
    ['com.example.AddTest$Nested', 'src/test/AddTest.java', 'warning'],
    ['com.example.ReAddTest', 'src/test/AddTest.java', 'error'],
    ['spec/add', 'spec/add', 'warning'],
  ])('relates the suite %s to the file %s: %s', (name, path, level) => {
    const [finding] = removal([...suite(name, 'x'), ...b('p')], b('p'), {
      testedDeletedSource: ['elsewhere.ts', path],
    });
    expect(finding).toMatch(new RegExp(`^${level}`));
  });

  test('leaves a run with no tests to report-missing', () => {
    expect(found(a('x'), [])).toEqual([]);
  });
});

describe('with a baseline older than the base', () => {
  const older = (before, after, touched, baselineDistance = 2) =>
    found(before, { tests: after, change: touched && changed({ touched }) }, { baselineDistance });

  test('a removal or skip is an error only in a file that the change touches', () => {
    const [before, after] = [
      [...a('x', '!y'), ...b('p', 'q')],
      [...a('~x'), ...b('~p')],
    ];
    expect(older(before, after, ['b.ts'])).toEqual([
      'error test-skipped: b.ts > p',
      'error tests-removed: b.ts > q',
      'warning test-skipped: a.ts > x',
      'warning tests-removed: a.ts > y',
    ]);
    expect(older(a('x', 'y'), a('x'), [], null)).toEqual(['warning tests-removed: a.ts > y']);
  });

  test('it stays an error with an exact baseline, or no diff to tell by', () => {
    expect(older(a('x', 'y'), a('x'), [], 0)).toEqual(['error tests-removed: a.ts > y']);
    expect(older(a('x', 'y'), a('x'), undefined)).toEqual(['error tests-removed: a.ts > y']);
  });

  test('a test with no file is excused only if the change touches no test', () => {
    const [before, after] = [suite('group', 'x', 'y'), suite('group', 'x')];
    expect(older(before, after, ['lib.js', 'lib.spec.js'])).toEqual(['error tests-removed: group > y']);
    expect(older(before, after, ['lib.js'])).toEqual(['warning tests-removed: group > y']);
  });
});

test('thousands of files that stop loading at once are one finding, and are credited when they load', () => {
  const files = Array.from({ length: 2000 }, (_, index) => `test/${index}.ts`);
  const loading = [...a('x'), ...files.flatMap((file) => suite(file, 'p', 'q', 'r'))];
  const failing = [...a('x'), ...files.flatMap((file) => suite(file, '!'))];
  expect(judgePair(loading, failing).findings[0].message).toBe(
    '2,000 test files no longer load, so 6,000 tests did not run.',
  );
  expect(judgePair(failing, loading).fixed_tests).toHaveLength(2000);
});

describe('a partial run', () => {
  test('needs a test report, though it may be empty', () => {
    expect(judgePair(a('x'), { tests: [], partial: true }).status).toBe('ok');
    expect(judgePair(a('x'), { partial: true })).toMatchObject({
      status: 'degraded',
      findings: [{ rule: 'report-missing' }],
    });
  });

  test('is judged only on the tests that it holds', () => {
    const before = [...a('parses dates', '!y'), ...b('p')];
    expect(judgePair(before, { tests: b('p'), partial: true })).toMatchObject({ status: 'ok', findings: [] });
    expect(found(before, { tests: b('!p'), partial: true })).toEqual(['error test-broken: b.ts > p']);
    expect(found(before, { tests: a('!parses times'), partial: true })).toEqual([
      'warning new-test-failing: a.ts > parses times',
    ]);
    expect(found(a('t[0]', 't[1]', 't[2]'), { tests: a('t[0]', '!t[1]'), partial: true })).toEqual([
      'error test-broken: a.ts > t[1]',
    ]);
    expect(found(a('!t[0]', 't[1]', 't[2]'), { tests: a('t[0]', '!t[1]'), partial: true })).toEqual([
      'error test-broken: a.ts > t[1]',
    ]);
  });
});

describe('flaky', () => {
  const flakyAgo = (distance) => ({
    earlier: [point({ flaky: ['a.ts > x'] }), ...Array.from({ length: distance - 2 }, () => point())],
  });

  test('makes a failure a warning, even where it moves the pass rate far', () => {
    const verdict = judgePair(a('x', 'y'), a('!x', 'y'), flakyAgo(19));
    expect(verdict.status).toBe('warning');
    expect(testFindings(verdict)).toEqual(['warning test-broken: a.ts > x', 'note flaky: a.ts > x']);
    expect(messages(verdict)).toEqual([
      '1 test known to be flaky failed.',
      '1 test recently both failed and passed on the same code.',
    ]);
  });

  test('is forgotten after 20 checkpoints', () => {
    expect(found(a('x', 'y'), a('!x', 'y'), flakyAgo(20))).toEqual(['error test-broken: a.ts > x']);
  });

  test('excuses no other test', () => {
    const verdict = judgePair(a('x', 'y', 'z'), a('!x', '!y', 'z'), flakyAgo(2));
    expect([levelsOf(verdict, 'test-broken'), levelsOf(verdict, 'drop')]).toEqual([
      ['error', 'warning'],
      ['error'],
    ]);
  });
});

describe('a Go package that stops early', () => {
  const cart = (...specs) => suite('example.com/cart', ...specs);
  const panicking = { ...cart('!TestNew')[0], message: 'panic: index out of range' };
  const messages = (before, tests) =>
    judgePair(
      { tests: before, coverage: 90 },
      { tests, change: changed() },
      { settings: { threshold: 100 } },
    ).findings.map(({ level, message }) => `${level}: ${message}`);

  test('on a panic is not said to have lost its tests', () => {
    expect(messages(cart('TestA', 'TestB', 'TestC'), [...cart('TestA'), panicking])).toEqual([
      'error: Tests panicked, and this run has no coverage.',
      'error: 2 tests did not run, as a panic ended the package early.',
      'warning: 1 test that did not run at the baseline fails.',
    ]);
  });

  test('on a panic of a test that used to fail quietly says so, and not where the panic is inherited', () => {
    expect(messages(cart('!TestNew', 'TestB'), [panicking])).toContain(
      'error: 1 test did not run, as a panic ended the package early.',
    );
    expect(messages([...cart('TestA'), panicking], [panicking])).toContain(
      'error: 1 test is gone, and the total fell.',
    );
  });

  test('on a build error names that as the cause of the missing coverage', () => {
    expect(messages(cart('TestA'), cart('!'))).toEqual([
      'error: Tests failed to load, and this run has no coverage.',
      'error: 1 test file no longer loads, so 1 test did not run.',
    ]);
  });
});

describe('a failure outside any test', () => {
  const crash = {
    suite: '',
    name: '',
    outcome: 'failed',
    wholeSuite: true,
    crash: true,
    message: 'host crashed',
  };

  test('is an error whatever else failed, and answers for the tests that it stopped', () => {
    const verdict = judgePair(a('x', '!y', 'z'), [...a('x', '!y'), crash]);
    expect(testFindings(verdict)).toEqual(['error test-broken: (the whole run)']);
    expect(messages(verdict)).toEqual(['The run has 1 new error outside any test, so 1 test did not run.']);
  });

  test('is inherited while it stays, and credited when it goes', () => {
    expect(found([...a('x'), crash], [...a('x'), { ...crash }])).toEqual([]);
    expect(judgePair([...a('x'), crash], a('x'))).toMatchObject({
      status: 'ok',
      fixed_tests: ['(the whole run)'],
    });
  });
});

test('a removal is excused only for the test whose code went', () => {
  const removed = (name, wentWithItsSource) => ({
    file: 'a.ts',
    names: [name],
    wentWithItsSource,
    renamedTo: [],
  });
  const change = changed({
    testedDeletedSource: ['a.ts'],
    removedTests: [removed('dead', true), removed('live', false)],
  });
  expect(found(a('x', 'dead', 'live'), { tests: a('x'), change })).toEqual([
    'error tests-removed: a.ts > live',
    'warning tests-removed: a.ts > dead',
  ]);
});

describe("without the baseline's detail", () => {
  const run = (passed, failed = 0, skipped = 0) =>
    a(
      ...['', '!', '~'].flatMap((mark, kind) =>
        Array.from({ length: [passed, failed, skipped][kind] }, (_, n) => `${mark}t${kind}-${n}`),
      ),
    );
  const byCounts = (before, after, fields) => {
    const baseline = { ...snapshot({ tests: before, detail: 'key' }), detail: null };
    const options = { series: { checkpoints: [baseline.checkpoint], marks: [] }, settings: DEFAULT_SETTINGS };
    return judge(snapshot({ tests: after, ...fields }), baseline, options)
      .findings.filter(({ rule }) => rule.includes('test'))
      .map(({ level, rule }) => `${level} ${rule}`);
  };

  test.each([
    [[50], [10], ['error tests-removed']],
    [[50], [49, 1], ['error test-broken']],
    [[50], [49, 0, 1], ['error test-skipped']],
    [[49, 1], [49, 0, 1], ['error test-skipped']],
    [[50], [50, 1], ['warning new-test-failing']],
    [[50], [50, 0, 1], []],
    [[48, 2], [51, 1], []],
  ])('counts going from %j to %j', (before, after, expected) => {
    expect(byCounts(run(...before), run(...after))).toEqual(expected);
  });

  test('a partial run removes nothing, and code that went still excuses its tests', () => {
    expect(byCounts(run(50), run(10), { partial: true })).toEqual([]);
    const removedTests = [{ file: 'a.ts', names: ['t0-49'], wentWithItsSource: true, renamedTo: [] }];
    expect(byCounts(run(50), run(49), { change: changed({ removedTests }) })).toEqual([
      'warning tests-removed',
    ]);
  });
});

test('with no baseline, failing tests and files that did not load are named, and not blamed', () => {
  const options = { series: { checkpoints: [], marks: [] }, settings: DEFAULT_SETTINGS };
  expect(judge(snapshot({ tests: [...a('x', '!y'), ...b('!')] }), null, options)).toMatchObject({
    status: 'no-baseline',
    findings: [
      { inherited: true, tests: ['b.ts'], message: expect.stringContaining('1 test file did not load') },
      { inherited: true, tests: ['a.ts > y'] },
    ],
  });
});

describe('a fail-fast run', () => {
  const baseline = { tests: [...a('x', 'y', 'z'), ...b('p')] };
  const stopped = (tests, change = changed()) =>
    detailOf({ tests, coverage: null }, change, baseline).stoppedEarly;

  test('is told by ending on a new failure, with what used to follow missing', () => {
    expect([stopped(a('x', '!y')), stopped(a('x', 'y', 'z', '!new'))]).toEqual([true, true]);
    expect(detailOf({ tests: a('!x'), coverage: null }, null, baseline).unchecked).toMatchObject([
      { rule: 'tests-removed' },
    ]);
  });

  test('is not a run that went on, or whose change removed the rest', () => {
    expect(stopped(a('!x', 'y'))).toBeUndefined();
    expect(stopped([...a('x', 'z'), ...b('!p')])).toBeUndefined();
    expect(stopped([...a('x', 'y', 'z'), ...b('!renamed')])).toBeUndefined();
    const removedTests = [{ file: 'b.ts', names: ['p'], wentWithItsSource: false, renamedTo: [] }];
    expect(stopped(a('x', 'y', '!z'), changed({ touched: ['b.ts'], removedTests }))).toBeUndefined();
  });
});

describe('test-slower', () => {
  const timed = (...durations) => durations.map((duration, index) => ({ ...a(`t${index}`)[0], duration }));
  const slower = (before, after) =>
    findingsOf(judgePair(timed(...before), timed(...after)), 'test-slower').flatMap(({ tests }) => tests);

  test.each([
    ['several times slower, by over a second', [100, 100, 100], [100, 1500, 100], ['a.ts > t1']],
    ['alone', [2], [1200], ['a.ts > t0']],
    ['by less than a second', [10, 100, 100], [990, 100, 100], []],
    ['only twice as slow', [2000, 100, 100], [4000, 100, 100], []],
    ['on a slow machine', [500, 500, 50, 0, 0, 0, 0], [2500, 2600, 240, 0, 0, 0, 0], []],
    ['far beyond a slow machine', [500, 500, 50], [20_000, 2600, 240], ['a.ts > t0']],
    ['that took over a shared fixture', [3000, 20], [20, 3100], []],
    ['beside others that got faster', [1000, 1000, 1000], [2500, 100, 100], []],
  ])('a test %s', (_, before, after, expected) => expect(slower(before, after)).toEqual(expected));

  test('is a warning that gives both times', () => {
    expect(judgePair(timed(100), timed(2500))).toMatchObject({
      status: 'warning',
      findings: [{ evidence: [{ message: 'took 2.5 s, and 0.10 s at the baseline' }] }],
    });
  });
});
