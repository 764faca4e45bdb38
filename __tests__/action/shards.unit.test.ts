import { expect, it } from 'vitest';
import { latestAttempts } from '../../src/action/shards.js';

const NAMES = ['reports-1', 'reports-12', 'reports (linux, 20)', 'reports [c++]', '.reports'];

it.each([
  ['*', NAMES],
  ['reports-?', ['reports-1']],
  ['reports (linux, *)', ['reports (linux, 20)']],
  ['reports [c++]', ['reports [c++]']],
  ['!reports-1', []],
])('the pattern %s chooses %j', (pattern, chosen) => {
  const artifacts = NAMES.map((name, index) => ({ name, id: -index }));
  expect(latestAttempts(artifacts, pattern).map(({ name }) => name)).toEqual(chosen);
});
