import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.js';
import { flakiestTests, standingOfSeries, timelineOf } from '../../src/engine/timeline.js';
import { accept, seriesOf } from '../render/sample-series.js';

const peaks = (series) => timelineOf(series).map((moment) => moment.peaks.coverage);
const covering = (...values) => values.map((coverage) => ({ coverage, errors: undefined }));
const counted = (covered, total, unit = 'lines') => ({
  coverage: (covered * 100) / total,
  coverage_counts: { covered, total, unit },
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

test.each([
  ['empty', seriesOf([])],
  ['first', seriesOf([{}])],
  ['holding', seriesOf([{ errors: ['drop'] }, {}])],
  ['degraded', seriesOf([{}, { errors: ['test-broken'], partial: true }])],
  ['accepted', seriesOf([{}, { errors: ['drop'] }], [accept(1)])],
  ['degraded', seriesOf(covering(90, 70))],
  ['holding', seriesOf(covering(90, 85))],
])('a series that is %s', (standing, series) => {
  expect(standingOfSeries(series, DEFAULT_SETTINGS)).toBe(standing);
});

test('flaky tests are ranked by how often they showed', () => {
  const ranked = flakiestTests(seriesOf([{ flaky: ['a', 'b'] }, { flaky: ['b'] }, { flaky: ['c'] }, {}]));
  expect(ranked.map(({ test, count, last }) => [test, count, last.id])).toEqual([
    ['b', 2, 'c1'],
    ['c', 1, 'c2'],
    ['a', 1, 'c0'],
  ]);
});
