import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareTests } from '../../../src/engine/tests/comparison.js';
import {
  familyOf,
  firstCaseNumber,
  leafOf,
  parentsOf,
  similarity,
  steadyName,
} from '../../../src/engine/tests/names.js';
import { changed, findingsOf, judgePair, suite, testFindings } from '../../support/verdicts.js';

const a = (...specs) => suite('a.ts', ...specs);
const b = (...specs) => suite('b.ts', ...specs);
const c = (...specs) => suite('c.ts', ...specs);
const found = (...args) => testFindings(judgePair(...args));
const many = (count, name) => Array.from({ length: count }, (_, index) => name(index));

/** With a diff in which "parses dates" went and "ISO 8601" came, with the same body or another. */
function retitled(tests, renamedTo = [['ISO 8601']]) {
  const removedTests = [{ file: 'a.ts', names: ['parses dates'], wentWithItsSource: false, renamedTo }];
  return { tests, change: changed({ touched: ['a.ts'], removedTests, addedTests: [['ISO 8601']] }) };
}

describe('a test that an unrelated one replaced in its place', () => {
  const gone = 'tests-removed: a.ts > parses dates';

  test('is gone, and the newcomer is new', () => {
    expect(found(a('x', 'parses dates', 'z'), a('x', 'ISO 8601', 'z'))).toEqual([`warning ${gone}`]);
    expect(found(a('x', 'parses dates', 'z'), retitled(a('x', '!ISO 8601', 'z'), []))).toEqual([
      `warning ${gone}`,
      'warning new-test-failing: a.ts > ISO 8601',
    ]);
  });

  test('is an error if it failed, and the diff shows another body', () => {
    expect(found(a('x', '!parses dates'), retitled(a('x', 'ISO 8601'), []))).toEqual([`error ${gone}`]);
    expect(judgePair(a('x', '!parses dates'), retitled(a('x', 'ISO 8601')))).toMatchObject({
      findings: [],
      fixed_tests: ['a.ts > ISO 8601'],
    });
  });
});

describe('a name that changes from run to run', () => {
  test.each([
    ['3f9c1a52-7be4-4d10-9a63-0c5e8b21f7d4', 'b80d66e7-21af-48c3-85fe-d94a7730c6b9'],
    ['2026-03-01T10:00:00.123Z', '2026-04-12T23:59:01.900Z'],
    ['Sun Mar 01 2026 10:00:00', 'Tue Apr 14 2026 09:10:11'],
    ['1767225600123', '1767312999871'],
    ['http://127.0.0.1:40123/', 'http://127.0.0.1:35999/'],
    ['port 40123', 'port 5999'],
    ['<Cart at 0x7f3a1c2d>', '<Cart at 0x7e000b10>'],
    ['/tmp/tmpab_x/f', '/tmp/tmpzzq/f'],
  ])('by %s is one test, wherever it stands', (was, is) => {
    expect(steadyName(was)).toBe(steadyName(is));
    expect(found(a(was, 'x', 'y'), a('x', `!${is}`, 'y'))).toEqual([`error test-broken: a.ts > ${is}`]);
  });

  test('does not make one test of cases that differ in a small number', () => {
    expect(steadyName('adds 1 and 20')).not.toBe(steadyName('adds 2 and 30'));
  });

  test('by a number that may be its line keeps its place if every outcome does', () => {
    const before = a('!Zeile 2', 'Zeile 5', 'Zeile 8');
    expect(found(before, a('!Zeile 5', 'Zeile 8', 'Zeile 11'))).toEqual([]);
    expect(found(before, a('Zeile 2', '!Zeile 5', 'Zeile 8'))).toEqual(['error test-broken: a.ts > Zeile 5']);
  });

  test('by a number that is no line is blamed for its own break only', () => {
    expect(found(a('status 200', '!status 404'), a('status 100', '!status 200'))).toContain(
      'error test-broken: a.ts > status 200',
    );
    expect(found(a('L1 cache', '!L2 cache'), a('L1 cache', '!L2 cache', 'L3 cache'))).toEqual([]);
    expect(found(a('!L1 cache', 'L2 cache'), a('!L2 cache', 'L4 cache'))).toContain(
      'error test-broken: a.ts > L2 cache',
    );
  });

  test.each([
    'example at ./a_spec.rb:N',
    'cart.feature:N:3',
    'Cart.cs(N,9)',
    'README.md#LN',
    'TestTable/line_N',
    'testLineN',
    'doc (Line: N)',
  ])('by its line, as in %s, is not taken for the neighbour whose line it now has', (name) => {
    const at = (line) => name.replace('N', line);
    const before = a(`!${at(2)}`, at(5), at(8));
    expect(found(before, a('new', `!${at(5)}`, at(8), at(11)))).toEqual([]);
    expect(found(before, a(`!${at(8)}`, at(11), at(5)))).toEqual([`error test-broken: a.ts > ${at(8)}`]);
  });
});

describe('a renamed test', () => {
  test.each([
    ['slightly', a('first', 'parses dates', 'last'), a('first', 'last', 'parses date')],
    ['at length', a('adds', 'last'), a('last', 'adds two numbers of any sign')],
    [
      'in other words, in its place',
      a('first', 'parses dates', 'last'),
      a('first', 'a date is what it parses', 'last'),
    ],
    ['wholly, with its body', a('first', 'parses dates', 'last'), retitled(a('first', 'ISO 8601', 'last'))],
    ['wholly, beside a new one', a('first', 'parses dates'), retitled(a('first', '~later', 'ISO 8601'))],
    ['by its group', a('Old > x', 'Old > y', 'z'), a('z', 'New > y', 'New > x')],
    ['while it fails', a('first', '!parses dates'), a('first', '!ISO 8601')],
    ['while it is skipped', a('first', '~parses dates'), a('first', '~ISO 8601')],
    ['and reordered', a('!parses dates', 'sums rows'), a('sums all the rows', '!ISO 8601')],
  ])('%s is no finding', (_, before, after) => expect(found(before, after)).toEqual([]));

  test.each([
    [
      'slightly',
      a('first', 'parses dates', 'last'),
      a('first', 'last', '!parses date', 'new'),
      'parses date',
    ],
    [
      'wholly, with its body',
      a('first', 'parses dates', 'last'),
      retitled(a('first', '!ISO 8601', 'last')),
      'ISO 8601',
    ],
    ['wholly, in its place', a('first', 'parses dates', 'last'), a('first', '!ISO 8601', 'last'), 'ISO 8601'],
    ['with its neighbours', a('opens', 'two', 'closes'), a('opens it', '!beta', 'closes it'), 'beta'],
  ])('%s and broken is caught', (_, before, after, name) =>
    expect(found(before, after)).toEqual([`error test-broken: a.ts > ${name}`]),
  );

  test('by its group alone is not the one called gone, however much changed around it', () => {
    const before = a(...many(60, (index) => `old ${index}`), 'Input > rejects a blank');
    const after = a('Errors > rejects a blank', ...many(59, (index) => `old ${index} again`));
    expect(found(before, after)).toEqual([expect.stringMatching(/tests-removed: a.ts > old \d+$/)]);
  });

  test('shows the name that it had', () => {
    const evidence = (after) =>
      findingsOf(judgePair(a('parses dates'), after), 'test-broken')[0].evidence[0].message;
    expect(evidence([{ ...a('!parses date')[0], message: 'boom' }])).toBe('(was "parses dates") boom');
    expect(evidence(a('!parses date'))).toBe('(was "parses dates")');
  });

  test('and skipped is caught, and renamed and fixed gets credit', () => {
    expect(found(a('x', 'parses dates'), a('x', '~xparses dates'))).toEqual([
      'error test-skipped: a.ts > xparses dates',
    ]);
    expect(judgePair(a('!parses dates'), a('parses date'))).toMatchObject({
      findings: [],
      fixed_tests: ['a.ts > parses date'],
    });
  });

  test.each([
    ['abcdefghij', 'abcdefghXY', []],
    ['abcdefghij', 'abcdefgXYZ', ['warning tests-removed: a.ts > abcdefghij']],
    ['abcdefghij', 'abcdefWXYZ', ['warning tests-removed: a.ts > abcdefghij']],
    ['abcdefghij', 'abcdeVWXYZ', ['error tests-removed: a.ts > abcdefghij']],
  ])('from a failing %s to a passing %s elsewhere in the file', (was, is, expected) => {
    expect(found(a(`!${was}`, 'last'), a('last', is))).toEqual(expected);
  });

  test('goes to the closest name, and on a tie to the one with its outcome', () => {
    expect(found(a('parses dates', 'z'), a('z', '!parses times', 'parses date'))).toEqual([
      'warning new-test-failing: a.ts > parses times',
    ]);
    expect(found(a('case a', 'z'), a('z', '!case b', 'case c'))).toEqual([
      'warning new-test-failing: a.ts > case b',
    ]);
  });

  test('is not guessed between strangers in different places, or of different number', () => {
    expect(found(a('parses dates', 'last'), a('last', '!sums rows'))).toEqual([
      'warning tests-removed: a.ts > parses dates',
      'warning new-test-failing: a.ts > sums rows',
    ]);
    expect(found(a('x', '!parses dates'), a('x', 'one', 'two'))).toEqual([
      'error tests-removed: a.ts > parses dates',
    ]);
  });

  test('is not guessed in a partial run, nor from a file that failed to load', () => {
    expect(found(a('!x'), { tests: a('!y'), partial: true })).toEqual(['warning new-test-failing: a.ts > y']);
    expect(found(a('!'), a('!y'))).toEqual(['warning new-test-failing: a.ts > y']);
  });

  test('is told by name from a neighbour that was deleted', () => {
    expect(found(a('sums rows', 'parses dates'), a('parses date'))).toEqual([
      'error tests-removed: a.ts > sums rows',
    ]);
  });

  test.each([60, 600])('is found among %d that were all renamed', (count) => {
    const before = a(...many(count, (index) => `${index === 3 ? '!' : ''}old ${index}`));
    const after = a(...many(count, (index) => `${index === 3 || index === 40 ? '!' : ''}now old ${index}`));
    const [finding] = findingsOf(judgePair(before, after), 'test-broken');
    expect(finding.evidence).toMatchObject([{ label: 'a.ts > now old 40', message: '(was "old 40")' }]);
  });
});

describe('a moved test', () => {
  test('keeps its identity and its outcome', () => {
    expect(judgePair(a('x', '!y'), b('x', '!y'))).toMatchObject({
      findings: [],
      inherited_tests: ['b.ts > y'],
    });
    expect(found(a('x', 'y'), [...a('x'), ...b('!y')])).toEqual(['error test-broken: b.ts > y']);
  });

  test('is followed though its old file looks merely renamed', () => {
    const [before, after] = [
      [...a('!x'), ...b('p')],
      [...a('!new'), ...b('p', 'x')],
    ];
    const verdict = judgePair(before, after);
    expect([testFindings(verdict), verdict.fixed_tests]).toEqual([
      ['warning new-test-failing: a.ts > new'],
      ['b.ts > x'],
    ]);
    expect(found([...a('old'), ...b('p', 'x')], [...a('x'), ...b('p')])).toEqual([
      'error tests-removed: a.ts > old',
    ]);
  });

  test('may change its group on the way', () => {
    expect(found(a('x', '!Old > y'), [...a('x'), ...b('!New > y')])).toEqual([]);
    expect(
      found(suite('a.py', 'x', '!TestOld::test_y'), [...suite('a.py', 'x'), ...suite('b.py', '!test_y')]),
    ).toEqual([]);
  });

  test('may be renamed, where most of its file went', () => {
    expect(found(a('p', 'x', 'y', 'parses dates'), [...c('p'), ...b('x', 'y', '!parses date')])).toEqual([
      'error test-broken: b.ts > parses date',
    ]);
  });

  test('may be renamed, where its neighbour went and its file stays', () => {
    const before = a('p', 'x', 'parses dates');
    expect(found(before, [...a('p'), ...b('x', 'parses date')])).toEqual([]);
    expect(found(before, [...a('p'), ...b('x', '!parses date')])).toEqual([
      'error test-broken: b.ts > parses date',
    ]);
    expect(found(before, [...a('p'), ...b('x', 'sums rows')])).toEqual([
      'warning tests-removed: a.ts > parses dates',
    ]);
  });

  test('may be renamed, where git saw its file move', () => {
    const change = changed({ renamed: [['a.ts', 'b.ts']] });
    expect(found(a('!one'), { tests: b('!uno'), change })).toEqual([]);
    expect(found([...a('x'), ...c('p')], { tests: [...b('!'), ...c('p')], change })).toEqual([
      'error test-broken: b.ts',
    ]);
    expect(found(a('x'), { tests: [...a('x'), ...b('!y')], change })).toEqual([
      'warning new-test-failing: b.ts > y',
    ]);
  });

  test('is not an unrelated test in another file', () => {
    expect(found(a('x', '!parses dates'), [...a('x'), ...b('parses date')])).toEqual([
      'error tests-removed: a.ts > parses dates',
    ]);
  });

  test('is not a namesake that was there before, nor another file that fails to load', () => {
    expect(found([...a('x', '!y'), ...b('y')], [...a('x'), ...b('y')])).toEqual([
      'error tests-removed: a.ts > y',
    ]);
    expect(found([...a('!'), ...b('p')], [...b('!')])).toEqual(['error test-broken: b.ts']);
    expect(found([...a('!'), ...b('p'), ...c('q')], [...b('!'), ...c('q')])).toEqual([
      'error test-broken: b.ts',
      'error tests-removed: a.ts',
    ]);
  });
});

describe('tests of one name', () => {
  test('are matched by outcome, so that order does not matter', () => {
    expect(found(a('x', '!x', '~x'), a('~x', 'x', '!x'))).toEqual([]);
    expect(found(a('x'), a('!x', 'x'))).toEqual(['warning new-test-failing: a.ts > x']);
    expect(found(a('x', 'x'), a('x', '!x'))).toEqual(['error test-broken: a.ts > x']);
    expect(found(a('!x', 'x'), a('x'))).toEqual(['error tests-removed: a.ts > x']);
  });

  test('are told apart by their place when one is renamed', () => {
    expect(found(a('adds', 'y', 'adds'), a('!adds up', 'y', 'adds'))).toEqual([
      'error test-broken: a.ts > adds up',
    ]);
    expect(found(a('adds', 'y', 'adds'), a('adds', 'y', '!adds up'))).toEqual([
      'error test-broken: a.ts > adds up',
    ]);
  });

  test('stay apart in different files', () => {
    expect(found([...a('x'), ...b('!x')], [...a('!x'), ...b('x')])).toEqual(['error test-broken: a.ts > x']);
  });
});

describe('numbered cases', () => {
  test('shift when a row is added or taken out', () => {
    expect(found(a('t[case0]', '!t[case1]'), a('t[case0]', 't[case1]', '!t[case2]'))).toEqual([]);
    expect(found(a('t[1]', 't[2]', '!t[3]'), a('t[1]', '!t[2]'))).toEqual([
      'warning tests-removed: a.ts > t[2]',
    ]);
  });

  test('are named as the row that really went', () => {
    expect(found(a('t[0]', 't[1]', 't[2]'), a('t[1]', 't[2]'))).toEqual([
      'warning tests-removed: a.ts > t[0]',
    ]);
    expect(
      found(a('t[cart0-free]', 't[cart1-paid]', 't[cart2-late]'), a('t[cart0-free]', 't[cart1-late]')),
    ).toEqual(['warning tests-removed: a.ts > t[cart1-paid]']);
  });

  test('do not shift while their number stays, or when they are named by value', () => {
    expect(found(a('t[0]', '!t[1]'), a('!t[0]', 't[1]', 'new'))).toEqual(['error test-broken: a.ts > t[0]']);
    expect(found(a('t[1]', '!t[2]'), a('!t[1]', 't[2]', 't[7]'))).toEqual(['error test-broken: a.ts > t[1]']);
  });
});

describe('names', () => {
  test('have leaves, families and parents', () => {
    expect(['a > b > c', 'A::b', 'plain'].map(leafOf)).toEqual(['c', 'b', 'plain']);
    expect(['t[a]-[b]', 'TestX/a/b', 'FuzzX/seed', 'my TestX/a', 'f()', 'x "a" y "b"'].map(familyOf)).toEqual(
      ['t…', 'TestX/…', 'FuzzX/…', 'my TestX/a', 'f()', 'x … y …'],
    );
    expect([parentsOf('TestX/a/b'), parentsOf('TestX'), parentsOf('Test a/b')]).toEqual([
      ['TestX', 'TestX/a'],
      [],
      [],
    ]);
  });

  test.each([
    [['t[1]', 't[0]'], true],
    [many(12, (index) => `t9(row ${index + 1})`), true],
    [['TestX/#00', 'TestX/#01'], true],
    [['t[2]', 't[3]'], false],
    [['t[0]', 't[2]'], false],
    [['t0', 't1'], false],
  ])('%j are numbered in order: %s', (names, expected) =>
    expect(firstCaseNumber(names) !== undefined).toBe(expected),
  );

  test('are compared without what all neighbours share', () => {
    expect(similarity('Long group name > test_Adds', 'Other > should adds')).toBe(1);
    expect(similarity('TestAdd', 'TestSub')).toBe(0);
    expect(similarity('test', 'test_x')).toBe(0);
    expect(similarity('my test_a', 'my a')).toBeLessThan(0.6);
    expect(similarity('adding', 'add')).toBeCloseTo(0.9);
    expect(similarity('ad', 'ad hoc x')).toBeCloseTo(0.25);
  });
});

describe('whatever the tests', () => {
  const results = fc.array(
    fc.record({
      suite: fc.constantFrom('a.ts', 'b.ts', 'c.ts'),
      name: fc.constantFrom('x', 'y', 'adds', 'adds more', 't[0]', 't[1]', 't[2]', 'G > x'),
      outcome: fc.constantFrom('passed', 'passed', 'failed', 'skipped'),
    }),
    { maxLength: 14 },
  );
  const compare = (before, after) =>
    compareTests(
      before,
      after.map((result) => ({ ...result })),
      { partial: false, change: null },
    );

  test('their order changes nothing', () => {
    const property = fc.property(results, (tests) => {
      expect(compare(tests, tests.toReversed())).toMatchObject({
        broken: [],
        skipped: [],
        gone: [],
        added: [],
        fixed: [],
        newlyFailing: [],
      });
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('each failing test is accounted for once, and what went and came adds up', () => {
    const property = fc.property(results, results, (before, after) => {
      const { broken, newlyFailing, stillFailing, gone, added } = compare(before, after);
      expect(broken.length + newlyFailing.length + stillFailing.length).toBe(
        after.filter(({ outcome }) => outcome === 'failed').length,
      );
      expect(added.length - gone.length).toBe(after.length - before.length);
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

test("a table's new title renames its short cases too", () => {
  const inputs = ['', '/', 'alpha', 'bravo', 'charlie', 'delta'];
  const [before, after] = [
    inputs.map((input) => `(${input}`),
    inputs.map((input) => `joining ${input} gives it back`),
  ];
  expect(judgePair(suite('a.ts', ...before), suite('a.ts', ...after)).findings).toEqual([]);
});
