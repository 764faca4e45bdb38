import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { precedes, timeOf } from '../../src/engine/model/checkpoint.js';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { lastGoodCheckpoint, previousCheckpoint } from '../../src/engine/series/baseline.js';
import { lastAccept, selectSeries, seriesBefore, sinceStart } from '../../src/engine/series/series.js';
import { point } from '../support/verdicts.js';

const accepting = (checkpoint) => ({ ...point(), kind: 'accept', checkpoint: checkpoint.id });

test('a timestamp with no zone is UTC, wherever the machine is', () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  onTestFinished(() => vi.unstubAllEnvs());
  const spellings = [
    '2025-11-09T10:30:00',
    '2025-11-09T10:30',
    '2025-11-09T10:30:00.000',
    '2025-11-09T10:30:00Z',
    '2025-11-09T12:30:00+02:00',
    '2025-11-09T08:30:00-02:00',
  ];
  for (const timestamp of spellings) expect(timeOf({ timestamp })).toBe(Date.UTC(2025, 10, 9, 10, 30));
});

test('workflow runs are ordered by id, and all else by time', () => {
  const run = (id) => point({ run: { id, attempt: 1 } });
  const [finishedFirst, finishedLater, sameRun, local] = [run(2), run(1), run(1), point()];
  expect([precedes(finishedLater, finishedFirst), precedes(finishedFirst, finishedLater)]).toEqual([
    true,
    false,
  ]);
  expect([precedes(finishedLater, sameRun), precedes(sameRun, finishedLater)]).toEqual([true, false]);
  expect([precedes(finishedFirst, local), precedes(local, finishedFirst), precedes(local, local)]).toEqual([
    true,
    false,
    true,
  ]);
});

describe('a series', () => {
  test('holds what belongs to it, from its last reset on', () => {
    const reset = (name) => ({ ...point({ name }), kind: 'reset' });
    const old = point({ name: 'web' });
    const marks = [{ ...accepting(old), name: 'web' }, reset('web')];
    const [kept, other] = [point({ name: 'web' }), point({ name: 'api' })];
    const later = { ...accepting(kept), name: 'web' };
    const history = { checkpoints: [old, kept, other], marks: [...marks, later, reset('api')] };
    expect(selectSeries(history, ({ name }) => name === 'web')).toEqual({
      checkpoints: [kept],
      marks: [later],
    });
  });

  test('is whole with no reset, and starts at the later of two', () => {
    const reset = () => ({ ...point(), kind: 'reset' });
    const [first, between, second, last] = [reset(), point(), reset(), point()];
    const checkpoints = [between, last];
    expect(selectSeries({ checkpoints, marks: [] }, () => true).checkpoints).toEqual(checkpoints);
    expect(selectSeries({ checkpoints, marks: [first, second] }, () => true).checkpoints).toEqual([last]);
  });

  test('starts at the latest checkpoint that was accepted', () => {
    const checkpoints = [point(), point(), point(), point()];
    const marks = [
      accepting(checkpoints[2]),
      accepting(checkpoints[1]),
      accepting(point()),
      { ...accepting(checkpoints[3]), kind: 'reset' },
    ];
    expect(lastAccept({ checkpoints, marks })).toBe(marks[0]);
    expect(sinceStart({ checkpoints, marks })).toEqual(checkpoints.slice(2));
    expect(sinceStart({ checkpoints, marks: [] })).toEqual(checkpoints);
    expect(seriesBefore({ checkpoints, marks }, checkpoints[2])).toEqual({
      checkpoints: checkpoints.slice(0, 2),
      marks,
    });
  });
});

describe('the baseline', () => {
  const lastGood = (checkpoints, settings, marks = []) =>
    checkpoints.indexOf(lastGoodCheckpoint({ checkpoints, marks }, { ...DEFAULT_SETTINGS, ...settings }));
  const plain = (...values) => values.map((coverage) => point({ coverage }));

  test('of a push is the previous run, unless that was partial or lost a report', () => {
    const checkpoints = [
      point(),
      point({ errors: ['drop'] }),
      point({ partial: true }),
      point({ errors: ['report-missing'] }),
    ];
    expect(previousCheckpoint({ checkpoints, marks: [] })).toBe(checkpoints[1]);
    expect(previousCheckpoint({ checkpoints, marks: [accepting(checkpoints[3])] })).toBe(checkpoints[3]);
    expect(previousCheckpoint({ checkpoints: [], marks: [] })).toBeUndefined();
  });

  test('of the CLI is the last without an error, or the one that was accepted', () => {
    const checkpoints = [
      point({ errors: [] }),
      point({ errors: [] }),
      point({ errors: ['test-broken'] }),
      point({ errors: [], partial: true }),
    ];
    expect(lastGood(checkpoints)).toBe(1);
    expect(lastGood(checkpoints, {}, [accepting(checkpoints[2])])).toBe(2);
  });

  test('is worked out from the figures, for entries that carry no verdict', () => {
    expect(lastGood(plain(85, 85, 74))).toBe(1);
    expect(lastGood(plain(85, 85, 75))).toBe(2);
    expect(lastGood(plain(85, 70, 70, 84))).toBe(3);
    expect(lastGood(plain(90, 84, 78, 72))).toBe(2);
    expect(lastGood(plain(90, 90, 90, 90, 84, 78, 72))).toBe(5);
    expect(lastGood(plain(90, null, 85))).toBe(2);
    expect(lastGood(plain(90, 90, null))).toBe(2);
    expect(lastGood([100, 100, 80].map((rate) => point({ test_pass_rate: rate, coverage: 50 })))).toBe(1);
  });

  test('goes by a stored verdict over the figures, and by the configured levels', () => {
    expect(lastGood([point({ coverage: 90 }), point({ coverage: 50, errors: [] })])).toBe(1);
    expect(lastGood(plain(85, 85, 74), { rules: { drop: 'warning' } })).toBe(2);
    expect(lastGood(plain(90, 84, 78, 72), { rules: { trend: 'off' } })).toBe(3);
  });
});
