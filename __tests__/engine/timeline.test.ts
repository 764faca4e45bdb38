import fc from 'fast-check';
import { expect, test } from 'vitest';
import { poolFigures } from '../../src/engine/measures/table.js';
import { DEFAULT_SETTINGS } from '../../src/engine/model/settings.js';
import { summariesOf } from '../../src/engine/series/finding-summary.js';
import { withoutRepeats } from '../../src/engine/series/past-findings.js';
import { standingOf } from '../../src/engine/series/standing.js';
import { statsJson, summarize } from '../../src/engine/series/stats.js';
import { breaksOf, flakiestTests, timelineOf } from '../../src/engine/series/timeline.js';
import { overviewOf } from '../../src/engine/verdict/overview.js';
import { accept, found, seriesOf } from '../render/sample-series.js';
import { judgePair, suite } from '../support/verdicts.js';

const timeline = (series) => timelineOf(series, DEFAULT_SETTINGS);
const peaks = (series) => timeline(series).courses[0].peaks;
const covering = (...values) => values.map((coverage) => ({ coverage, errors: undefined }));
const failing = (failed) => ({ tests: { passed: 9, failed, skipped: 0 } });
const counted = (covered, total, unit = 'lines') => ({
  coverage: (covered * 100) / total,
  coverageCounts: { covered, total, unit },
});

test('the peak holds over gaps and partial runs, and starts afresh at an accept', () => {
  const rows = [...covering(70, 90, null, 60), { coverage: 99, partial: true }, ...covering(50, 55)];
  expect(peaks(seriesOf(rows, [accept(5)]))).toEqual([70, 90, 90, 90, 50, 55]);
});

test('deleting covered code lowers the peak, and adding uncovered code does not', () => {
  expect(peaks(seriesOf([counted(90, 100), counted(40, 50), counted(40, 100)]))).toEqual([90, 80, 80]);
});

test('coverage in an earlier unit sets no peak', () => {
  expect(peaks(seriesOf([counted(90, 100, 'statements'), counted(60, 100)]))).toEqual([null, 60]);
});

test('a peak that is not the best value of all says why', () => {
  const noteOf = (series) => timeline(series).courses[0].peakNote;
  expect(noteOf(seriesOf(covering(88, 78), [accept(1)]))).toBe('since the last accept');
  expect(noteOf(seriesOf([{ coverage: 88, backfilled: true }, { coverage: 78 }]))).toBe(
    'since the ratchet was installed',
  );
  expect(noteOf(seriesOf([counted(90, 100), counted(40, 50)]))).toBe('deleted code aside');
  expect(noteOf(seriesOf(covering(70, 78), [accept(1)]))).toBe(undefined);
});

test('the verdict, stats and the page have the same peak for any series', () => {
  const run = fc
    .record({
      covered: fc.nat(50),
      missed: fc.integer({ min: 1, max: 9 }),
      size: fc.nat(9),
      kind: fc.nat(11),
    })
    .map(({ covered, missed, size, kind }) => ({
      ...counted(covered, covered + missed, kind === 0 ? 'statements' : 'lines'),
      ...[
        {},
        { partial: true },
        { coverage: null, coverageCounts: undefined },
        { backfilled: true },
        { backfilled: true },
      ][kind],
      metrics: { size },
    }));
  const property = fc.property(
    fc.array(run, { minLength: 1, maxLength: 12 }),
    fc.nat(20),
    (rows, accepted) => {
      const series = seriesOf(rows, rows[accepted] && !rows[accepted].partial ? [accept(accepted)] : []);
      const { peak } = overviewOf(series, DEFAULT_SETTINGS);
      const stats = statsJson(summarize(series, '', DEFAULT_SETTINGS));
      expect([stats.coverage.peak, peaks(series).at(-1) ?? null]).toEqual([peak.coverage, peak.coverage]);
      expect(stats.metrics?.size.peak ?? null).toBe(peak['metrics.size']);
    },
  );
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test('projects are pooled by their counts', () => {
  const [small, large] = [
    { ...counted(1, 10), tests: { passed: 1, failed: 1, skipped: 0 }, lint: { total: 2 }, duration: 5 },
    { ...counted(89, 90), tests: { passed: 17, failed: 0, skipped: 1 }, duration: 6 },
  ];
  expect(poolFigures([small, large, { coverage: null, test_pass_rate: null }])).toEqual({
    ...counted(90, 100),
    test_pass_rate: 90,
    tests: { passed: 18, failed: 1, skipped: 1 },
    lint: { total: 2 },
    duration: 11,
  });
  expect(poolFigures([])).toEqual({ coverage: null, test_pass_rate: null });
});

test('a break is told where it first showed, and a lasting fall once', () => {
  const broken = (...names) => found({ key: 'test-broken', names, count: names.length });
  const series = seriesOf([
    {},
    broken('a'),
    broken('a'),
    broken('a', 'b'),
    found({ key: 'drop:coverage' }),
    found({ key: 'trend:coverage' }),
  ]);
  expect(breaksOf(timeline(series)).map(({ checkpoint }) => checkpoint.id)).toEqual(['c4', 'c3', 'c1']);
});

test('a checkpoint keeps a few names of each finding, and the project that it is in', () => {
  const names = Array.from({ length: 40 }, (_, index) => `${'long '.repeat(90)}${index}`);
  const { findings } = judgePair(suite('a.ts', ...names), suite('a.ts', ...names.map((name) => `!${name}`)));
  const stored = summariesOf(
    ['api', 'web'].flatMap((project) => findings.map((finding) => ({ ...finding, project }))),
  );
  expect(JSON.stringify(stored).length).toBeLessThan(3000);
  const [{ findings: read }] = timeline(seriesOf([{ ...stored, errors: ['test-broken', 'drop'] }])).steps;
  expect(withoutRepeats(read).map(({ project, rule }) => `${project} ${rule}`)).toEqual([
    'api test-broken',
    'api drop',
    'web test-broken',
    'web drop',
  ]);
  expect(read[0]).toMatchObject({ message: expect.stringMatching(/^In api: 40 tests/), count: 40 });
  expect(read[0].names[4]).toMatch(/^a\.ts > long .*….* long 4$/);
});

test("the first release's findings are read back with their figure and their tests", () => {
  const findings = [
    '1 test that passed at the baseline now fails.',
    'Coverage fell 20.0 points, from 80.0% to 60.0%; the limit is 10.',
    'A warning.',
  ];
  const { steps } = timeline(seriesOf([{ findings, errors: ['test-broken', 'drop'], broken: ['a > b'] }]));
  expect(steps[0].findings).toMatchObject([
    { rule: 'test-broken', level: 'error', measure: 'test_pass_rate', names: ['a > b'] },
    { rule: 'drop', level: 'error', measure: 'coverage' },
    { level: 'warning', measure: undefined },
  ]);
});

test.each([
  ['empty', seriesOf([])],
  ['first', seriesOf([{}])],
  ['holding', seriesOf([{ errors: ['drop'] }, {}])],
  ['degraded', seriesOf([{}, { errors: ['test-broken'], partial: true }])],
  ['accepted', seriesOf([{}, { errors: ['drop'] }], [accept(1)])],
  ['degraded', seriesOf(covering(90, 70))],
  ['slipped', seriesOf(covering(90, 85))],
  ['holding', seriesOf(covering(90, 88))],
  ['degraded', seriesOf([{}, { errors: ['test-broken'] }, { partial: true }])],
  [
    'unjudged',
    seriesOf([
      {},
      {
        partial: true,
        unjudged: 'Timed out.',
        ...found({ key: 'not-checked:run', level: 'warning' }),
        errors: ['not-checked'],
      },
    ]),
  ],
  ['unchecked', seriesOf([{}, found({ key: 'not-checked:gate-weakened', level: 'warning' })])],
  ['inherited', seriesOf([{}, found({ key: 'still-broken', level: 'warning' })])],
  ['inherited', seriesOf([{}, found({ key: 'trend:coverage', inherited: true })])],
  ['inherited', seriesOf([{}, { errors: ['test-broken'] }, { conversation: 'x', baseline: 'c1' }])],
  ['inherited', seriesOf([failing(1), { ...failing(3), errors: ['test-broken'] }, failing(2)])],
  ['holding', seriesOf([failing(1), { ...failing(3), errors: ['test-broken'] }, failing(1)])],
  ['warning', seriesOf([{}, found({ key: 'gate-weakened', level: 'warning' })])],
])('a series that is %s', (standing, series) => {
  expect(standingOf(timeline(series)).standing).toBe(standing);
});

test('flaky tests are ranked by how often they showed', () => {
  const ranked = flakiestTests(seriesOf([{ flaky: ['a', 'b'] }, { flaky: ['b'] }, { flaky: ['c'] }, {}]));
  expect(ranked.map(({ test, count, last }) => [test, count, last.id])).toEqual([
    ['b', 2, 'c1'],
    ['c', 1, 'c2'],
    ['a', 1, 'c0'],
  ]);
});
