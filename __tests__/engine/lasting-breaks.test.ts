// A branch in CI, where each push is judged against the one before it.
import { expect, test } from 'vitest';
import { assess } from '../../src/assess/assess.js';
import { NO_CONFIG } from '../../src/config/load.js';
import { previousCheckpoint } from '../../src/engine/series/baseline.js';
import { knownFlaky } from '../../src/engine/tests/flakiness.js';
import { decodeDetail } from '../../src/history/detail-format.js';
import { counting, point, suite } from '../support/verdicts.js';

const OTHERS = Array.from({ length: 600 }, (_, index) => `other ${index}`);
const many = (mark, count) => Array.from({ length: count }, (_, index) => `${mark}t${index}`);

function branch() {
  const series = { checkpoints: [], marks: [] };
  const details = new Map();
  const loadDetail = async (key) => decodeDetail(details.get(key));
  async function run(commit, specs, { pull, ...options } = {}) {
    const { id, timestamp } = point();
    const baseline = previousCheckpoint(series);
    const { checkpoint, encoded, verdict } = await assess(
      {
        site: { root: '/', dir: '/' },
        gate: { config: NO_CONFIG, projects: {} },
        plan: { steps: [] },
        measurement: { tests: suite('a.ts', ...specs, ...OTHERS), coverage: null, sources: [], notices: [] },
        place: { id, timestamp, responseCount: null, commit: commit.repeat(40) },
      },
      {
        standing: () => ({ series, baseline, origin: pull ? baseline : undefined, ...options }),
        loadDetail,
        revisionOf: () => undefined,
      },
    );
    details.set(encoded.key, encoded.bytes);
    if (!pull) series.checkpoints.push(checkpoint);
    const told = verdict.findings.filter(({ level }) => level !== 'note');
    return {
      ...verdict,
      told: told.map(({ level, rule, inherited }) => `${inherited ? 'inherited' : level} ${rule}`),
    };
  }
  const accept = () =>
    series.marks.push({ ...point(), kind: 'accept', checkpoint: series.checkpoints.at(-1).id });
  return { run, accept, series };
}

test('a test broken on the branch stays in view, with the commit that broke it, until it is mended', async () => {
  const { run } = branch();
  await run('a', ['x', '!old']);
  expect((await run('b', ['!x', '!old'])).told).toEqual(['error test-broken']);
  await run('c', ['!x', '!old']);
  expect(await run('d', ['!x', '!old'])).toMatchObject({
    status: 'warning',
    findings: [{ rule: 'still-broken', tests: ['a.ts > x'], message: expect.stringContaining('bbbbbbb') }],
  });
  expect((await run('d', ['!x', '!old'], { audit: true })).told).toEqual(['error still-broken']);
  expect(await run('e', ['!x', '!old'], { pull: true })).toMatchObject({
    status: 'ok',
    told: ['inherited still-broken'],
  });
  expect((await run('f', ['x', '!old'])).told).toEqual([]);
});

test('or accepted', async () => {
  const { run, accept } = branch();
  await run('a', ['x']);
  await run('b', ['!x']);
  accept();
  for (const commit of 'cd') expect((await run(commit, ['!x'], { audit: true })).status).toBe('ok');
});

test('mending the 50 tests that a checkpoint lists does not hide the others', async () => {
  const { run, series } = branch();
  await run('a', many('', 55));
  await run('b', many('!', 55));
  expect(series.checkpoints.at(-1).broken).toHaveLength(50);
  const { findings } = await run('c', [...many('', 54), '!t54']);
  expect(findings).toMatchObject([{ rule: 'still-broken', tests: ['a.ts > t54'] }]);
});

test('an outage makes no test flaky, so a pull request cannot then break them all', async () => {
  const { run } = branch();
  await run('a', many('!', 50));
  await run('a', many('', 50));
  expect((await run('b', many('!', 50), { pull: true })).told).toEqual(['error test-broken']);
  expect(knownFlaky([counting(600, 0, { flaky: many('', 50) })]).size).toBe(0);
  expect(knownFlaky([counting(4, 0, { flaky: many('', 4) })]).size).toBe(0);
});

test('a flaky test that fails on three commits in a row is broken', async () => {
  const { run } = branch();
  await run('a', ['!x']);
  await run('a', ['x']);
  const told = [];
  for (const commit of 'bccde') told.push((await run(commit, ['!x'])).told.join());
  expect(told).toEqual([
    'warning test-broken',
    'warning still-broken',
    'warning still-broken',
    'error test-broken',
    'warning still-broken',
  ]);
});

test('but not by a pull request that inherits its failure', async () => {
  const { run } = branch();
  for (const [commit, test] of [
    ['a', '!x'],
    ['a', 'x'],
    ['b', '!x'],
    ['c', '!x'],
  ])
    await run(commit, [test]);
  expect((await run('d', ['!x'], { pull: true })).status).toBe('ok');
});
