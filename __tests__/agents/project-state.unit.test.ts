import { describe, expect, test } from 'vitest';
import { needOf, next } from '../../src/agents/project-state.js';

const point = (id, tests = { passed: 2, failed: 0, skipped: 0 }, more = {}) => ({
  id,
  tree: `tree ${id}`,
  tests,
  ...more,
});
const after = (project, ...transitions) => transitions.reduce(next, project);
const taken = (checkpoint, environment = 'old') => ({ type: 'baseline-taken', checkpoint, environment });
const judged = (checkpoint, open) => ({ type: 'judged', checkpoint, open, warnings: [] });
const watching = (checkpoint = point('start')) =>
  after({ dir: 'project' }, { type: 'baseline-due', tree: checkpoint.tree }, taken(checkpoint));
const TURN_ENDED = { type: 'turn-ended' };
const OPEN = { keys: ['x'] };

describe('what a state needs', () => {
  const due = next(watching(), { type: 'baseline-due', tree: 'pulled' });
  const failed = (tooSlow) => next(due, { type: 'failed', tree: 'pulled', tooSlow });

  test.each([
    ['a first start', {}, { phase: 'start' }, 'begin'],
    ['a stop with no start before it', {}, { changed: true }, 'begin'],
    ['a tree that is due, whatever else', due, { changed: true }, 'measure-baseline'],
    ['no change', watching(), {}, 'nothing'],
    ['a change', watching(), { changed: true }, 'judge'],
    ['a change before a clear', watching(), { changed: true, phase: 'start' }, 'defer'],
    ['a change since errors were left open', watching(), { changed: true, phase: 'handover' }, 'judge'],
    ['a failed baseline and a change', failed(false), { changed: true }, 'measure-baseline'],
    ['a slow baseline and a change', failed(true), { changed: true }, 'nothing'],
    ['a slow baseline and a new configuration', failed(true), { configEdited: true }, 'begin'],
  ])('%s', (_, project, situation, need) => {
    expect(needOf(project, { phase: 'stop', changed: false, configEdited: false, ...situation })).toBe(need);
  });
});

describe('the baseline', () => {
  test('moves to a good run only when the turn ends, and the origin stays', () => {
    const good = next(watching(), judged(point('good')));
    expect(good.baseline.id).toBe('start');
    expect(next(good, TURN_ENDED)).toMatchObject({ baseline: { id: 'good' }, origin: { id: 'start' } });
  });

  test.each([
    ['a run with an error', judged(point('bad'), OPEN)],
    ['an unjudged run', judged(point('unsure', undefined, { errors: ['not-checked'] }))],
    ['a partial run', judged(point('few', undefined, { partial: true }))],
  ])('does not move to %s, nor to a good run before it in that turn', (_, run) => {
    expect(after(watching(), judged(point('good')), run, TURN_ENDED).baseline.id).toBe('start');
  });

  test('and its errors outlast a run that gave no verdict', () => {
    const project = after(watching(), judged(point('bad'), OPEN), {
      type: 'failed',
      tree: 'slow',
      tooSlow: true,
    });
    expect(project).toMatchObject({ baseline: { id: 'start' }, open: OPEN, tree: 'slow' });
  });

  test('that is accepted closes the errors, and one that is returned to leaves them to be judged', () => {
    const broken = next(watching(), judged(point('bad'), OPEN));
    const moved = (accepted) =>
      next(broken, { type: 'baseline-moved', checkpoint: point('other'), accepted });
    expect([moved(true).open, moved(false).open]).toEqual([undefined, OPEN]);
  });

  test('is kept until the commits that came in are measured, but not after a reset', () => {
    const pulled = next(watching(), { type: 'baseline-due', tree: 'pulled' });
    expect([pulled.baseline.id, pulled.dir]).toEqual(['start', 'project']);
    expect(next(pulled, taken(point('new')))).toMatchObject({ origin: { id: 'new' }, tree: 'tree new' });
    expect(next(watching(), { type: 'restarted', tree: 'now' }).baseline).toBeUndefined();
  });
});

describe('when packages change', () => {
  const ill = watching(point('start', { passed: 2, failed: 24, skipped: 0 }));
  const installed = { type: 'environment-seen', environment: 'new' };

  test('only a baseline in which tests did not pass is measured again', () => {
    expect(next(ill, installed).due).toEqual({ tree: 'tree start', again: true });
    expect(next(ill, { ...installed, environment: 'old' }).due).toBeUndefined();
    expect(next(watching(), installed).due).toBeUndefined();
  });

  test.each([
    [26, 'again'],
    [1, 'start'],
  ])('and with %i passing, the baseline is %s', (passed, id) => {
    const project = after(ill, installed, taken(point('again', { passed, failed: 26 - passed, skipped: 0 })));
    expect([project.baseline.id, project.due]).toEqual([id, undefined]);
  });
});
