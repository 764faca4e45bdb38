import { expect, test } from 'vitest';
import { counted, percent, someOf } from '../../src/base/wording.js';
import { testId } from '../../src/engine/model/results.js';
import { detailOf, summaryOf } from '../../src/engine/series/run-summary.js';
import { findFlaky } from '../../src/engine/tests/flakiness.js';
import { decodeDetail, encodeDetail } from '../../src/history/detail-format.js';
import { suite } from '../support/verdicts.js';

const results = (parts) => ({ tests: null, coverage: null, sources: [], notices: [], ...parts });
const a = (...specs) => suite('a.ts', ...specs);

test('skipped tests are in the total of the pass rate', () => {
  expect(summaryOf(results({ tests: a('w', 'x', '!y', '~z') }))).toMatchObject({
    test_pass_rate: 50,
    tests: { passed: 2, failed: 1, skipped: 1 },
  });
});

test('no tests give 0, and no report gives null', () => {
  expect(summaryOf(results({ tests: [] })).test_pass_rate).toBe(0);
  expect(summaryOf(results())).toEqual({ test_pass_rate: null, coverage: null });
  expect(detailOf(results(), null)).toEqual({ tests: null, files: null, change: null });
});

test('coverage keeps its counts and unit, and is null where there is nothing to cover', () => {
  const headline = { covered: 1, total: 3, unit: 'statements' };
  expect(summaryOf(results({ coverage: { headline } }))).toMatchObject({
    coverage: 100 / 3,
    coverageCounts: headline,
  });
  expect(summaryOf(results({ coverage: { headline: { ...headline, covered: 0, total: 0 } } }))).toEqual({
    test_pass_rate: null,
    coverage: null,
  });
});

test('detail keeps the ranges of missed lines, across lines with no code', () => {
  const lines = { covered: 1, total: 4 };
  const files = [
    { path: 'a.ts', lines, hits: Uint8Array.of(0, 1, 0, 1, 0, 2, 0, 1) },
    { path: 'b.ts', lines },
  ];
  expect(detailOf(results({ coverage: { files } }), null).files).toEqual([
    {
      path: 'a.ts',
      ...lines,
      missed: [
        [1, 3],
        [7, 7],
      ],
    },
    { path: 'b.ts', ...lines },
  ]);
});

test('a coverage report with no files leaves none to compare', () => {
  expect(detailOf({ tests: null, coverage: { files: [] } }, null).files).toBeNull();
});

test('a test is flaky when it passes on retry, or after failing on the same code', () => {
  const retried = (spec) => ({ ...a(spec)[0], retries: 1 });
  expect(findFlaky([retried('x'), retried('x'), retried('!y'), ...a('z')], [])).toEqual(['a.ts > x']);
  expect(findFlaky(a('x', '!y', '~z', 'w'), [a('!x', '!y'), a('!z', 'w')])).toEqual(['a.ts > x']);
  expect(findFlaky(a('x', '!x'), [a('x', '!x')])).toEqual([]);
  expect(
    findFlaky(
      Array.from({ length: 60 }, (_, index) => retried(`t${index}`)),
      [],
    ),
  ).toEqual([]);
});

test('tests are named as their runner names them', () => {
  const ids = [
    ['a.py', 'x'],
    ['a.py.ts', 'x'],
    ['', 'x'],
    ['a.ts', ''],
  ].map(([suite, name]) => testId({ suite, name }));
  expect(ids).toEqual(['a.py::x', 'a.py.ts > x', 'x', 'a.ts']);
});

test('rounding never shows all or nothing for what is neither', () => {
  expect([100, 99.99, 50, 0.01, 0].map(percent)).toEqual(['100%', '99.9%', '50.0%', '0.1%', '0%']);
  expect([0, 1, 1234567].map((count) => counted(count, 'test'))).toEqual([
    '0 tests',
    '1 test',
    '1,234,567 tests',
  ]);
});

test('a list names three, and counts the rest', () => {
  expect([someOf(['a', 'b', 'c']), someOf(['a', 'b', 'c', 'd']), someOf(['a'], 1201)]).toEqual([
    'a, b, c',
    'a, b, c and 1 more',
    'a and 1,200 more',
  ]);
});

test("durations are summed without Go's subtests, and are stored with a failure's values", () => {
  const failure = { expected: '1', actual: '2', message: 'no', source: { file: 'a.go', line: 3 } };
  const [parent, child, untimed] = suite('m', '!TestA', '!TestA/x', 'TestB');
  const tests = [{ ...parent, duration: 1200 }, { ...child, duration: 1100, ...failure }, untimed];
  const results = { tests, coverage: null };
  expect([summaryOf(results).duration, summaryOf({ ...results, tests: [untimed] }).duration]).toEqual([
    1200,
    undefined,
  ]);
  expect(decodeDetail(encodeDetail(detailOf(results, null)).bytes).tests).toEqual(tests);
});
