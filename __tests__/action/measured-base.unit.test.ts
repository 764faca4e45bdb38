import { expect, it } from 'vitest';
import { gapsOf, withMeasured } from '../../src/action/measured-base.js';

const tests = (passed) => ({ passed, failed: 10 - passed, skipped: 0 });
const stored = { id: 'run-1', commit: 'a', tests: tests(9), checks: { build: 'pass' }, metrics: { size: 5 } };
const choice = { series: { checkpoints: [stored], marks: [] }, baseline: stored, baselineDistance: 2 };
const measured = (commit, passed) => ({ id: 'base', commit, tests: tests(passed), detail: 'key' });

it("follows an earlier checkpoint, and keeps that one's results for the workflow's checks and metrics", () => {
  expect(withMeasured(choice, measured('b', 9))).toMatchObject({
    series: { checkpoints: [{ id: 'run-1' }, { id: 'base' }] },
    baseline: { id: 'base', checks: { build: 'pass' }, metrics: { size: 5 } },
    baselineDistance: 0,
  });
});

it('lends a checkpoint of the same commit its detail, unless fewer tests pass in it', () => {
  expect(withMeasured(choice, measured('a', 9)).baseline).toEqual({ ...stored, detail: 'key' });
  expect(withMeasured(choice, measured('a', 8)).baseline).toEqual(stored);
});

it('says that lint is not checked where only this run has a report', () => {
  const baseOf = (...checkpoints) => ({ history: { checkpoints } });
  expect(gapsOf(baseOf(measured('b', 9)), { lint: [] })).toMatchObject([{ rule: 'lint-added' }]);
  expect(gapsOf(baseOf({ lint: { total: 0 } }), { lint: [] })).toEqual([]);
  expect(gapsOf(baseOf(), { lint: [] })).toEqual([]);
});
