import fc from 'fast-check';
import { expect, it } from 'vitest';
import { peakOf } from '../../src/engine/measures/peak.js';
import { MEASURES } from '../../src/engine/measures/table.js';
import { selectSeries, sinceStart } from '../../src/engine/series/series.js';
import { mergeHistories } from '../../src/history/merge.js';
import { detailToKeep, prune } from '../../src/history/retention.js';

function point(id, fields = {}) {
  const placement = {
    id: `run-${id}`,
    timestamp: new Date(id * 1000).toISOString(),
    run: { id, attempt: 1 },
  };
  return { ...placement, commit: `c${id}`, detail: `d${id}`, coverage: 50, test_pass_rate: 100, ...fields };
}

const steps = fc.array(
  fc.record({
    coverage: fc.option(fc.integer({ min: 0, max: 100 })),
    test_pass_rate: fc.integer({ min: 0, max: 100 }),
    partial: fc.boolean(),
    mark: fc.constantFrom('accept', 'reset', ...Array(40).fill(null)),
  }),
  { minLength: 30, maxLength: 120 },
);

const histories = steps.map((all) => ({
  checkpoints: all.map(({ coverage, test_pass_rate, partial }, index) =>
    point(index * 2, { coverage, test_pass_rate, partial, commit: `c${index >> 4}` }),
  ),
  marks: all.flatMap(({ mark }, index) =>
    mark
      ? {
          ...point(index * 2 + 1),
          kind: mark,
          checkpoint: mark === 'accept' ? `run-${index * 2}` : undefined,
        }
      : [],
  ),
}));

it('keeps the peak, the start and the latest, and comes to the same whatever was pruned before', () => {
  const inForce = (history) => sinceStart(selectSeries(history, () => true));
  fc.assert(
    fc.property(histories, (history) => {
      const pruned = prune(history, 5);
      expect(pruned.checkpoints.length).toBeLessThan(history.checkpoints.length);
      expect(pruned.checkpoints.slice(-5)).toEqual(history.checkpoints.slice(-5));
      expect(pruned.marks).toEqual(history.marks);
      for (const measure of MEASURES)
        expect(peakOf(measure, inForce(pruned))).toEqual(peakOf(measure, inForce(history)));
      expect(prune(pruned, 5)).toEqual(pruned);
      expect(prune(mergeHistories(pruned, history), 5)).toEqual(pruned);
    }),
    { seed: 7, endOnFailure: true },
  );
});

it('keeps the last 20 commits and their detail through any number of scheduled runs', () => {
  const pushes = Array.from({ length: 30 }, (_, index) => point(index + 1));
  const nightly = Array.from({ length: 1200 }, (_, index) => point(index + 100, { commit: 'c30' }));
  const pruned = prune({ checkpoints: [...pushes, ...nightly], marks: [] });
  expect(pruned.checkpoints).toHaveLength(1019);
  const earlierCommits = pushes.slice(10, 29).map(({ detail }) => detail);
  expect(detailToKeep(pruned).sort()).toEqual([...earlierCommits, 'd1297', 'd1298', 'd1299'].sort());
});

it("keeps a baseline's detail however many partial runs follow it", () => {
  const partial = Array.from({ length: 30 }, (_, index) => point(index + 2, { partial: true }));
  expect(detailToKeep({ checkpoints: [point(1), ...partial], marks: [] })).toContain('d1');
});

it('can answer for any day of the last month, and for months before, in no more room', () => {
  const DAY = 24 * 3600;
  const checkpoints = [];
  let stored = [];
  for (let run = 0; run < 200 * 3; run++) {
    checkpoints.push(point((run * DAY) / 3, { baseline: checkpoints.at(-1)?.id }));
    const atHand = [...stored, checkpoints.at(-1).detail];
    stored = detailToKeep({ checkpoints, marks: [] }).filter((key) => atHand.includes(key));
    expect(stored.length).toBeLessThanOrEqual(20);
    if (run < 130 * 3) continue;
    const ages = stored.map((key) => run / 3 - key.slice(1) / DAY);
    for (let day = 0; day <= 35; day++)
      expect(ages.some((age) => age >= day - 0.01 && age <= day + 7)).toBe(true);
    expect(Math.max(...ages)).toBeGreaterThan(55);
  }
});

it('keeps each name apart', () => {
  const busy = Array.from({ length: 50 }, (_, index) => point(index + 2, { name: 'busy' }));
  const history = { checkpoints: [point(1, { name: 'quiet' }), ...busy], marks: [] };
  expect(detailToKeep(history).slice(0, 2)).toEqual(['d1', 'd51']);
  expect(prune(history, 5).checkpoints[0].name).toBe('quiet');
});

it('keeps the best value of a metric, whichever way is better', () => {
  const sizes = [5, 1, 9, 4, 6, 5];
  const checkpoints = sizes.map((size, index) => point(index, { commit: 'c', metrics: { size } }));
  expect(prune({ checkpoints, marks: [] }, 1).checkpoints.map(({ metrics }) => metrics.size)).toEqual([
    1, 9, 5,
  ]);
});
