import { expect, test } from 'vitest';
import { newFailures, withFlakesMarked } from '../../src/engine/tests/retries.js';
import { suite } from '../support/verdicts.js';

const run = (...specs) => suite('a.test.js', ...specs);

test('only a test that passed at the baseline is worth running again', () => {
  const failures = newFailures(run('x', '!legacy', 'z'), run('!x', '!legacy', 'z', '!written first'), false);
  expect(failures.map(({ name }) => name)).toEqual(['x']);
});

test('a test has failed only if it failed in both runs', () => {
  const marked = withFlakesMarked(
    run('!both', '!first', 'second', 'never'),
    run('!both', 'first', '!second', 'never'),
  );
  expect(marked.map(({ outcome, retries }) => [outcome, retries])).toEqual([
    ['failed', undefined],
    ['passed', 1],
    ['passed', 1],
    ['passed', undefined],
  ]);
});
