import { describe, expect, it } from 'vitest';
import { encodeEntry } from '../../../src/action/stores/entry.js';
import { gather } from '../../../src/action/stores/gather.js';

const TRACK = { name: 'default', branch: 'main' };

function copy(id, { whole = true, absorbed = [] } = {}) {
  const checkpoint = { id: `run-${id}`, timestamp: '2026-01-01T00:00:00Z', run: { id, attempt: 1 } };
  const files = encodeEntry({
    history: { checkpoints: [checkpoint], marks: [] },
    details: new Map(),
    whole,
    absorbed: new Map(absorbed.map((other) => [String(other), other])),
  });
  return { id: String(id), createdAt: id, load: async () => files };
}

const failure = () => Promise.reject(new Error('503'));
const unreadable = (id) => ({ ...copy(id), load: failure });
const corrupt = (id) => ({ ...copy(id), load: async () => new Map() });
const holding =
  (...copies) =>
  async () => ({ copies });
const unused = async () => null;
const read = (cache, artifact) =>
  gather(
    [
      { label: 'cache', list: cache },
      { label: 'artifact', list: artifact },
    ],
    TRACK,
  );

describe('the outcome', () => {
  it.for([
    ['both are empty', holding(), holding(), 'empty'],
    ['one is empty and the other not in use', holding(), unused, 'empty'],
    ['neither is in use', unused, unused, 'unused'],
    ['one is empty and the other down', holding(), failure, 'unavailable'],
    ['one is down and the other serves', failure, holding(copy(1)), 'found'],
    ['the only entry cannot be fetched', holding(unreadable(1)), holding(), 'unavailable'],
    ['the only entry is corrupt', holding(corrupt(1)), holding(), 'unavailable'],
    ['its twin is sound', holding(corrupt(1)), holding(copy(1)), 'found'],
    [
      "only an outage's entry can be read",
      holding(unreadable(1), copy(2, { whole: false })),
      holding(),
      'unavailable',
    ],
    ["an outage's entry is all there is", holding(copy(1, { whole: false })), holding(), 'found'],
    ['the listing was cut short', holding(), async () => ({ copies: [], capped: true }), 'unavailable'],
  ])('when %s', async ([, cache, artifact, outcome]) => {
    expect((await read(cache, artifact)).outcome).toBe(outcome);
  });
});

it('fetches neither an absorbed entry nor a twin', async () => {
  const result = await read(holding(copy(2, { absorbed: [1] }), unreadable(1)), holding(unreadable(2)));
  expect(result.problems).toEqual([]);
  expect([...result.absorbed.keys()].sort()).toEqual(['1', '2']);
});

it('leaves what is beyond its limit for the next run, and says so', async () => {
  const result = await read(holding(...Array.from({ length: 30 }, (_, index) => copy(index + 1))), unused);
  expect(result.history.checkpoints.at(0).id).toBe('run-6');
  expect(result.absorbed.size).toBe(25);
  expect(result.problems).toEqual([expect.stringContaining('5 stored runs')]);
});
