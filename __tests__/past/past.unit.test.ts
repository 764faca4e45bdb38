import { describe, expect, it } from 'vitest';
import { parseDate } from '../../src/engine/series/dates.js';
import { compareOverPeriod } from '../../src/engine/series/since.js';
import { findTest, sightingOf } from '../../src/engine/tests/blame.js';
import { whyNotBuilt } from '../../src/measuring/scratch/revision.js';
import { commitsToMeasure } from '../../src/past/backfill.js';
import { point, snapshot, suite } from '../support/verdicts.js';

const NOW = Date.UTC(2026, 2, 31);

it.each([
  ['2026-01-31', '2026-01-31T00:00'],
  ['2026-01-31 09:30', '2026-01-31T09:30'],
  ['2026-01-31T09:30:00+02:00', '2026-01-31T07:30'],
  ['3 weeks ago', '2026-03-10T00:00'],
  ['1.month', '2026-03-01T00:00'],
  ...['2026-02-31', '2026-13-01', '31/01/2026', 'mian', '5', ''].map((text) => [text, null]),
])('reads the date "%s" as %s', (text, expected) => {
  expect(parseDate(text, NOW)).toBe(expected && Date.parse(`${expected}Z`));
});

it('backfills a number of commits, or those since a date, always with HEAD', () => {
  const line = [9, 8, 1, 6, 5, 4].map((day) => ({ id: day, timestamp: `2026-01-0${day}T00:00:00Z` }));
  const chosen = (range) => commitsToMeasure(line, range).map(({ id }) => id);
  expect(chosen({ commits: 5, every: 2 })).toEqual([9, 1, 5]);
  expect(chosen({ since: Date.UTC(2026, 0, 6) })).toEqual([9, 8, 1, 6]);
  expect(chosen({ since: NOW })).toEqual([9]);
});

it('takes a commit for one that does not build when half its test files do not load', () => {
  const why = (...files) => whyNotBuilt({ tests: files.flat(), coverage: null, notices: [], runs: [] });
  expect(why(suite('a.js', '!fails'))).toBe(null);
  expect(why(suite('a.js', '!'), suite('b.js', 'b'), suite('c.js', 'c'))).toBe(null);
  expect(why(suite('a.js', '!'), suite('b.js', 'b'))).toContain('a.js did not load');
  expect(why()).toBe('No test ran.');
  expect(whyNotBuilt({ tests: null, runs: [], metrics: { size: 1 } })).toBe(null);
});

describe('blame', () => {
  const tests = [...suite('a.test.js', 'adds', '!adds twice', 'halves'), ...suite('b.test.js', 'halves')];

  it('takes a whole name, else a part that fits one failing test or one test', () => {
    const found = ['adds', 'add', 'TWICE', 'b.test', 'nothing'].map((part) => findTest(tests, part)?.name);
    expect(found).toEqual(['adds', 'adds twice', 'adds twice', 'halves', undefined]);
    expect(() => findTest(tests, 'halves')).toThrow('fits 2 tests: a.test.js > halves, b.test.js > halves');
  });

  it.each([
    [suite('old.test.js', 'adds'), 'passed'],
    [[...suite('a.test.js', 'other'), ...suite('b.test.js', 'adds')], 'absent'],
    [suite('a.test.js', '!'), 'unknown'],
    [suite('a.test.js', '~adds'), 'unknown'],
    [null, 'unknown'],
  ])('sees in %j that the test is %s', (run, sighting) => {
    expect(sightingOf(tests[0], run, ['a.test.js', 'old.test.js'])).toBe(sighting);
  });
});

it('says what changed over a period', () => {
  const file = (path, covered, total) => ({ path, covered, total });
  const timed = (tests) => tests.map((test, index) => ({ ...test, duration: index * 100 }));
  const changes = compareOverPeriod({
    from: snapshot({
      tests: timed([...suite('a.js', 'breaks', '!mends', 'stays'), ...suite('b.js', 'goes')]),
      files: [
        file('tiny', 2, 2),
        file('old', 900, 1000),
        file('better', 1, 10),
        file('shrinks', 50, 100),
        file('gone', 9, 9),
        file('no longer loaded', 20, 25),
      ],
    }),
    to: snapshot({
      tests: timed(suite('a.js', '!breaks', 'mends', 'stays')),
      files: [
        file('tiny', 1, 2),
        file('large', 850, 1000),
        file('better', 9, 10),
        file('shrinks', 5, 10),
        file('new', 0, 7),
      ],
    }),
    checkpoints: [
      point({ commit: 'one', flaky: ['x', 'y'] }),
      point({ commit: 'two', flaky: ['y'], broken: ['a.js > breaks'] }),
      point({ commit: 'three', broken: ['a.js > breaks'] }),
    ],
    renamed: [['old', 'large']],
    exists: (path) => path !== 'gone',
  });
  expect(changes).toMatchObject({
    broken: [{ test: 'a.js > breaks', commit: 'two' }],
    mended: ['a.js > mends'],
    removed: ['b.js > goes'],
    coverage_lost: [
      { path: 'large', before: { covered: 900 } },
      { path: 'no longer loaded', after: { covered: 0, total: 25 } },
      { path: 'new' },
      { path: 'tiny' },
    ],
    coverage_gained: [{ path: 'better' }],
    slowest: [{ test: 'a.js > stays', duration: 200, before: 200 }, { test: 'a.js > mends' }],
    flakiest: [
      { test: 'y', runs: 2 },
      { test: 'x', runs: 1 },
    ],
  });
});

it('counts lint by rule over a period, unless a linter crashed', () => {
  const linted = (rules, failure) => {
    const lint = [{ source: 'ruff', failure, findings: rules.map((rule) => ({ rule })) }];
    return { checkpoint: point(), detail: { lint } };
  };
  const lintSince = (to) =>
    compareOverPeriod({ from: linted(['a', 'b']), to, checkpoints: [], renamed: [] }).lint;
  expect(lintSince(linted(['a', 'c', 'c']))).toEqual([
    { rule: 'c', before: 0, after: 2 },
    { rule: 'b', before: 1, after: 0 },
    { rule: 'a', before: 1, after: 1 },
  ]);
  expect(lintSince(linted([], 'It crashed.'))).toEqual([]);
});
