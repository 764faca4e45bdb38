import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { statsJson, summarize } from '../../src/engine/series/stats.js';
import { point } from '../support/verdicts.js';

const statsOf = (checkpoints, counts) =>
  statsJson(summarize({ checkpoints, marks: [] }, 'default', DEFAULT_SETTINGS, counts));
const turn = (responseCount, coverage, fields) => point({ responseCount, coverage, ...fields });

test('sums up both figures and the response counts', () => {
  const checkpoints = [70, 90, 80, 60, 50, 70].map((coverage, index) =>
    turn([4, 2, 9][index] ?? null, coverage),
  );
  expect(statsOf([...checkpoints, point({ coverage: 1, partial: true })])).toMatchObject({
    name: 'default',
    checkpoints: 7,
    coverage: { current: 70, peak: 90, average: 70, last_five: [90, 80, 60, 50, 70] },
    test_pass_rate: { current: null, peak: null, average: null, last_five: [] },
    response_count: { average: 5, min: 2, max: 9 },
  });
});

test('has every measure that was taken, and the best of each in its own direction', () => {
  const runs = [5, 3, 4].map((n) => point({ lint: { total: n }, duration: n * 1000, metrics: { size: n } }));
  expect(statsOf(runs)).toMatchObject({
    lint_total: { current: 4, peak: 3 },
    test_time: { current: 4, peak: null, average: 4 },
    metrics: { size: { current: 4, peak: 3, last_five: [5, 3, 4] } },
  });
});

test('has no figures for an empty history', () => {
  expect(statsOf([])).toMatchObject({
    checkpoints: 0,
    coverage: { current: null },
    response_count: { average: null, min: null, max: null },
    conversations: [],
  });
});

describe('conversations', () => {
  const fellAt = (...turns) => statsOf(turns).conversations[0].fell_at_response;

  test("are told by the hook's ids, or else by counts that go up", () => {
    const first = turn(5, 80, { test_pass_rate: 100 });
    const turns = [
      first,
      turn(0, 70, { conversation: 'x' }),
      point(),
      turn(10, 81, { test_pass_rate: 99 }),
      turn(1, 71, { conversation: 'x' }),
      turn(2, 5, { conversation: 'x', partial: true }),
      turn(10, 1),
      turn(1, 1),
      turn(2, 1),
    ];
    expect(statsOf(turns).conversations).toMatchObject([
      {
        id: null,
        started: first.timestamp,
        responses: 10,
        coverage: { first: 80, last: 81 },
        test_pass_rate: { first: 100, last: 99 },
      },
      {
        id: 'x',
        responses: 2,
        coverage: { first: 70, last: 71 },
        test_pass_rate: { first: null, last: null },
      },
      { id: null, responses: 2 },
    ]);
  });

  test('count the responses that changed no file', () => {
    const turns = [0, 2].map((count) => turn(count, 80, { conversation: 'x' }));
    expect(statsOf(turns, new Map([['x', 7]])).conversations[0].responses).toBe(7);
  });

  test('that start with one broken test begin to fall when another breaks', () => {
    const broke = (count, broken, fields) => turn(count, 80, { errors: ['test-broken'], broken, ...fields });
    expect(fellAt(broke(0, ['a']), broke(1, ['a']), broke(2, ['a', 'b']))).toBe(2);
    expect(fellAt(broke(0, ['a']), broke(1, ['b']))).toBe(1);
    expect(
      fellAt(broke(0, undefined, { test_pass_rate: 99 }), broke(1, undefined, { test_pass_rate: 98 })),
    ).toBe(1);
    expect(fellAt(broke(0, ['a', 'b']), broke(1, ['b']))).toBe(null);
  });

  test('begin to fall where a figure is clearly under their best', () => {
    expect(fellAt(turn(1, 80), turn(2, 85), turn(3, 83), turn(4, 82.9), turn(5, 60))).toBe(4);
    expect(fellAt(turn(1, 80), turn(2, 90))).toBe(null);
    expect(fellAt(turn(1, 80, { test_pass_rate: 100 }), turn(2, 80, { test_pass_rate: 90 }))).toBe(2);
    expect(fellAt(turn(1, 99, { partial: true }), turn(2, 80), turn(3, 10, { partial: true }))).toBe(null);
  });

  test('begin to fall at an error that they did not begin with, and not at tests written first', () => {
    const judged = (count, errors, rate = 100) => turn(count, 80, { errors, test_pass_rate: rate });
    expect(fellAt(judged(0, ['trend']), judged(1, ['trend'], 50), judged(2, ['trend', 'test-broken']))).toBe(
      2,
    );
    expect(fellAt(judged(0, []), turn(1, 70, { errors: [] }))).toBe(1);
  });
});
