// What the reports say of a history. Its checkpoints are made by the real judge.
import { describe, expect, test } from 'vitest';
import { conclude } from '../../src/assess/assess.js';
import { DEFAULT_SETTINGS as settings } from '../../src/engine/model/settings.js';
import { lastGoodCheckpoint } from '../../src/engine/series/baseline.js';
import { conversationsOf } from '../../src/engine/series/conversations.js';
import { standingOf } from '../../src/engine/series/standing.js';
import { conversationStats, summarize } from '../../src/engine/series/stats.js';
import { breaksOf, timelineOf } from '../../src/engine/series/timeline.js';
import { brokenBetween } from '../../src/engine/tests/breakage.js';
import { judge } from '../../src/engine/verdict/judge.js';
import { renderBadge } from '../../src/render/badge.js';
import { renderPage } from '../../src/render/page.js';
import { renderStatsText } from '../../src/render/stats.js';
import { renderTrendMarkdown } from '../../src/render/trend/markdown.js';
import { outcomeOf } from '../../src/render/trend/words.js';
import { accept, checkpoint, seriesOf } from '../render/sample-series.js';
import { snapshot, suite } from '../support/verdicts.js';

const numbered = (count, name) => Array.from({ length: count }, (_, index) => `${name}${index}`);
const firstFail = (count, names) => names.map((name, index) => (index < count ? `!${name}` : name));

/** Each row is a run's tests and its other fields. Release 2 did not look at the run before, and kept less. */
function recorded(rows, { release2 = false, inCi = false } = {}) {
  const series = { checkpoints: [], marks: [] };
  const snapshots = [];
  for (const [index, [specs, fields]] of rows.entries()) {
    const tests = suite('t', ...specs, ...numbered(900, 'steady'));
    const good = inCi ? series.checkpoints.at(-1) : lastGoodCheckpoint(series, settings);
    const baseline = snapshots.find((earlier) => earlier.checkpoint.id === good?.id) ?? null;
    const measured = snapshot({ tests });
    const { tests: counts, test_pass_rate } = measured.checkpoint;
    const place = checkpoint(index, { tests: counts, test_pass_rate, baseline: good?.id, ...fields });
    const current = { ...measured, checkpoint: place };
    const previous = release2 || baseline === snapshots.at(-1) ? undefined : snapshots.at(-1);
    const options = { series, settings, justBroke: previous && brokenBetween(previous.detail.tests, tests) };
    const run = conclude({ current, baseline, options }, judge(current, baseline, options));
    if (place.backfilled) run.checkpoint.errors = [];
    if (release2) delete run.checkpoint.failing;
    snapshots.push(run);
    series.checkpoints.push(run.checkpoint);
  }
  return series;
}

const short = (names) => names.map((name) => name.replace('t > ', ''));
const page = (series) => renderPage(series, settings, { style: '', script: '' });

function breaks(series) {
  return breaksOf(timelineOf(series, settings)).flatMap(({ checkpoint: { id }, findings }) =>
    findings
      .filter(({ rule }) => rule === 'test-broken')
      .map(({ names, count }) => [id, count, short(names)]),
  );
}

function standing(series) {
  const { standing: word, findings } = standingOf(timelineOf(series, settings));
  return [word, ...findings.map(({ message, names }) => [message, ...short(names)].join(' '))];
}

describe('a conversation', () => {
  const turn = (conversation, responseCount, ...specs) => [specs, { conversation, responseCount }];
  const outcomes = (series) =>
    conversationsOf(series.checkpoints, settings).map(conversationStats).map(outcomeOf);

  test('with no checkpoint at its start begins where the one before ended', () => {
    const series = recorded([
      turn('a', 0, 'x', 'y'),
      turn('a', 1, 'x', 'y'),
      ...[1, 2, 3].map((response) => turn('after a clear', response, '!x', 'y')),
      turn('errors open', 1, '!x', '!y'),
      turn('no worse', 1, '!x', '!y'),
      turn('again', 1, 'x', '!y'),
      turn('again', 2, '!x', '!y'),
      turn('only started', 0, '!x', '!y'),
    ]);
    expect(outcomes(series)).toEqual([
      'Held for 1 response',
      'Began to fall at response 1 of 3',
      'Began to fall at response 1 of 1',
      'Began with errors open, and added none in 1 response',
      'Began to fall at response 2 of 2',
    ]);
    const { figures } = summarize(series, '', settings).conversations[1];
    expect(figures.find(({ measure }) => measure.id === 'test_pass_rate').first).toBe(100);
  });

  test('has not fallen where a response mended what it broke', () => {
    const rows = [turn('a', 0, 'x'), turn('a', 1, '!x'), turn('a', 1, 'x'), turn('a', 2, 'x')];
    const series = recorded(rows);
    const mend = 'Response 1 broke t > x, and mended it.';
    expect(outcomes(series)).toEqual([`Held for 2 responses. ${mend}`]);
    expect(renderStatsText(summarize(series, '', settings), false)).toContain(`Conversation 1: ${mend}`);
    expect(renderTrendMarkdown(series, settings)).toContain('broke t \\> x, and mended it.');

    // Neither an accept nor a run that timed out mends anything.
    series.checkpoints[2].baseline = 'c1';
    expect(outcomes(series)).toEqual(['Began to fall at response 1 of 2']);
    series.checkpoints[2] = checkpoint(2, {
      ...rows[2][1],
      partial: true,
      unjudged: 'Timed out.',
      errors: undefined,
    });
    expect(outcomes(series)).toEqual(['Began to fall at response 1 of 2']);
  });
});

describe('after a backfill', () => {
  const past = (coverage, ...specs) => [specs, { coverage, backfilled: true }];
  const rows = [past(90, 'x', 'y'), past(90, '!x', 'y'), past(56, '!x', 'y'), past(56, '!x', 'y')];
  const broke = `1 test that broke at commit ${checkpoint(1).commit.slice(0, 7)} still fails.`;
  const told = [
    'fell-before',
    `${broke} x`,
    'Coverage is 56.0%, 34.0 points below its earlier peak of 90.0%.',
  ];

  test.each([false, true])('the past is told, and not held against the work (release 2: %s)', (release2) => {
    expect(standing(recorded(rows, { release2 }))).toEqual(told);
    expect(standing(recorded(rows.slice(0, 3), { release2 }))).toEqual(told);
    expect(standing(recorded([...rows, [['!x', 'y'], { coverage: 56 }]], { release2 }))).toEqual(told);
    expect(standing(recorded([...rows, past(89, 'x', 'y')], { release2 }))).toEqual(['holding']);
  });

  test('only a test that is known to fail is named', () => {
    const partly = [past(90, 'x', 'y'), past(90, '!x', '!y'), past(90, 'x', '!y')];
    expect(standing(recorded(partly))).toEqual(['fell-before', `${broke} y`]);
    expect(standing(recorded(partly, { release2: true }))).toEqual(['fell-before', broke]);
  });

  test('every report says so, until it is accepted', () => {
    const series = recorded([...rows, [['!x', 'y'], { coverage: 56 }]]);
    const stats = renderStatsText(summarize(series, '', settings), false);
    for (const report of [page(series), renderTrendMarkdown(series, settings), stats])
      expect(report).toMatch(/Quality fell in the past[^]*still fails[^]*34\.0 points below/);
    expect(renderBadge(series, settings)).toContain('fell earlier');
    const later = recorded([...rows, ...[1, 2].map(() => [['!x', 'y'], { coverage: 56 }])]);
    expect(standing({ ...later, marks: [accept(4)] })).toEqual(['holding']);
  });
});

test('a history of four fields that fell within the limit does not hold', () => {
  const series = seriesOf([90, 87, 84, 80.5].map((coverage) => ({ coverage, errors: undefined })));
  expect(standing(series)).toEqual(['slipped', 'Coverage is 80.5%, 9.5 points below its peak of 90.0%.']);
});

describe('where things broke', () => {
  const names = numbered(8, 'n');

  test.each([{}, { release2: true }, { inCi: true }])('names only what broke there: %j', (how) => {
    const swapped = names.map((name, index) => (index === 0 ? name : `!${name}`));
    const series = recorded([[names], [firstFail(6, names)], [firstFail(7, names)], [swapped]], how);
    expect(breaks(series)).toEqual([
      ['c3', 1, ['n7']],
      ['c2', 1, ['n6']],
      ['c1', 6, names.slice(0, 6)],
    ]);
  });

  test('names it though more are broken than a checkpoint lists', () => {
    const many = numbered(70, 'n');
    const rows = [[many], [firstFail(60, many)], [firstFail(62, many)]];
    expect(breaks(recorded(rows))[0]).toEqual(['c2', 2, ['n60', 'n61']]);
    expect(breaks(recorded(rows, { release2: true }))[0]).toEqual(['c2', 2, []]);
  });

  test.each([false, true])(
    'has a test that was added while the suite was red (release 2: %s)',
    (release2) => {
      const rows = [
        ['x'],
        ['!x'],
        ['!x', 'late'],
        ['!x', '!late'],
        ['x', '!late'],
        ['x', '!late'],
        ['x', 'late'],
      ];
      const upTo = (count) =>
        recorded(
          rows.slice(0, count).map((specs) => [specs]),
          { release2 },
        );
      expect(breaks(upTo(7))).toEqual([
        ['c3', 1, ['late']],
        ['c1', 1, ['x']],
      ]);
      const named = expect.stringMatching(`broke at commit ${checkpoint(3).commit.slice(0, 7)} .* late$`);
      for (const count of [5, 6])
        expect(standing(upTo(count))).toEqual(expect.arrayContaining(['inherited', named]));
      expect(standing(upTo(7))).toEqual(['holding']);
    },
  );

  test('has no test that never passed', () => {
    const series = recorded([[['x']], [['!x']], [['!x', '!first']], [['x', '!first']], [['x', '!first']]]);
    expect(breaks(series)).toEqual([['c1', 1, ['x']]]);
    expect(renderTrendMarkdown(series, settings)).toContain(
      '1 test already failed before the latest run: t \\> first.',
    );
  });
});

test('nothing is red on the page of an accepted checkpoint', () => {
  const series = recorded([[['x']], [['!x']]]);
  const red = /class="(note error|worse)">\s*(1 test|test-broken)/;
  expect(page(series)).toMatch(red);
  expect(page({ ...series, marks: [accept(1)] })).not.toMatch(red);
});

test('the empty page mentions backfill', () => {
  expect(page(seriesOf([]))).toContain('quality-ratchet backfill');
});
