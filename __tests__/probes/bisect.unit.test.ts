import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bisect, holds } from '../../src/past/bisect.js';

/** `sightingAt` is given an age. */
function lineOf(length, sightingAt, known = []) {
  const looks = [];
  const look = async (age) => (looks.push(age), sightingAt(age));
  return { length, known: new Map(known), look, looks };
}

const brokenAt = (culprit) => (age) => (age <= culprit ? 'failed' : 'passed');

it('finds any break among 200 commits in 8 runs, and a recent one among 50,000 as quickly', async () => {
  for (const length of [200, 50_000]) {
    for (let culprit = 0; culprit < 199; culprit++) {
      const line = lineOf(length, brokenAt(culprit));
      expect(await bisect(line)).toEqual({ failing: culprit, before: culprit + 1, was: 'passed' });
      expect(line.looks.length).toBeLessThanOrEqual(8);
    }
  }
});

it.each([255, 256, 257, 30_000])('reaches back to a break %i commits ago', async (culprit) => {
  expect(await bisect(lineOf(50_000, brokenAt(culprit)))).toMatchObject({
    failing: culprit,
    before: culprit + 1,
  });
});

it('runs only what the history leaves open', async () => {
  const line = lineOf(200, brokenAt(50), [
    [49, 'failed'],
    [51, 'passed'],
  ]);
  expect([await bisect(line), line.looks]).toEqual([{ failing: 50, before: 51, was: 'passed' }, [50]]);
});

it('tells a test that never passed', async () => {
  expect(await bisect(lineOf(9, () => 'failed'))).toEqual({ failing: 8, before: 9, was: 'absent' });
  const added = (age) => (age <= 3 ? 'failed' : 'absent');
  expect(await bisect(lineOf(9, added))).toEqual({ failing: 3, before: 4, was: 'absent' });
});

it('narrows a break down as far as a stretch that does not build allows', async () => {
  const age = fc.integer({ min: 1, max: 198 });
  await fc.assert(
    fc.asyncProperty(age, age, age, async (culprit, one, other) => {
      const [from, to] = [Math.min(one, other), Math.max(one, other)];
      const builds = (at) => at < from || at > to;
      const line = lineOf(200, (at) => (builds(at) ? brokenAt(culprit)(at) : 'unknown'));
      expect(await bisect(line)).toMatchObject({
        failing: builds(culprit) ? culprit : from - 1,
        before: builds(culprit + 1) ? culprit + 1 : to + 1,
      });
      expect(line.looks.length).toBeLessThan(32);
    }),
    { seed: 15 },
  );
});

it('notices a flake on either side of the boundary', async () => {
  const boundary = { failing: 2, before: 3, was: 'passed' };
  const answers = (...sightings) => lineOf(9, () => sightings.shift());
  expect(await holds(answers('failed', 'failed', 'passed', 'passed'), boundary, 4)).toBe(true);
  expect(await holds(answers('failed', 'passed'), boundary, 4)).toBe(false);
  expect(await holds(answers('failed', 'failed', 'failed'), boundary, 4)).toBe(false);
});
