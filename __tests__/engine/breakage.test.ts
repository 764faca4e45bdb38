import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { brokenAfter, brokenSoFar } from '../../src/engine/tests/breakage.js';
import { judge } from '../../src/engine/verdict/judge.js';
import { changed, point, snapshot, suite, testFindings } from '../support/verdicts.js';

test('the last full run says what is broken, with the partial runs since', () => {
  const runs = [
    point({ broken: ['mended'] }),
    point({ broken: ['x'] }),
    point({ broken: ['y'], partial: true }),
    point({ partial: true }),
  ];
  expect([...brokenSoFar(runs)]).toEqual(['x', 'y']);
  expect([...brokenSoFar(runs.slice(2))]).toEqual(['y']);
});

test('a broken test stays so while it is skipped or gone', () => {
  const findings = ['test-broken', 'test-skipped', 'tests-removed', 'flaky'].map((rule) => ({
    rule,
    tests: [`${rule} old`, `${rule} new`],
  }));
  const earlier = [point({ broken: findings.map(({ tests }) => tests[0]) })];
  expect(brokenAfter(findings, earlier)).toEqual([
    'test-broken old',
    'test-broken new',
    'test-skipped old',
    'tests-removed old',
  ]);
});

test('deleting a test that this work broke is an error, unless its code went too', () => {
  const baseline = snapshot({ tests: suite('a.ts', 'x', 'y') });
  const series = { checkpoints: [baseline.checkpoint, point({ broken: ['a.ts > y'] })], marks: [] };
  const found = (change) =>
    testFindings(
      judge(snapshot({ tests: [...suite('a.ts', 'x'), ...suite('b.ts', 'p')], change }), baseline, {
        series,
        settings: DEFAULT_SETTINGS,
      }),
    );
  expect(found(null)).toEqual(['error tests-removed: a.ts > y']);
  expect(found(changed({ testedDeletedSource: ['a.ts'] }))).toEqual(['warning tests-removed: a.ts > y']);
});
