// The real reading, merging and encoding, over stores that lose entries and fail calls.
import { expect, it } from 'vitest';
import { unite } from '../../../src/action/stores/contents.js';
import { decodeEntry, encodeEntry } from '../../../src/action/stores/entry.js';
import { gather } from '../../../src/action/stores/gather.js';

const TRACK = { name: 'default', branch: 'main' };
const RUNS = 200;
const AT_ONCE = 8;
const LISTED = 100;

function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

async function simulate(seed, failureRate, evictionRate) {
  const random = seeded(seed * 7919);
  let failing = failureRate;
  let clock = 0;
  const call = () => {
    if (random() < failing) throw new Error('503');
  };
  const stores = ['cache', 'artifact'].map((label) => ({
    label,
    entries: [],
    async list() {
      call();
      const copies = this.entries.slice(-LISTED).map(({ id, createdAt, files }) => ({
        id,
        createdAt,
        load: async () => (call(), files),
      }));
      return { copies, capped: this.entries.length > LISTED };
    },
  }));

  const outcomes = [];
  const finish = ({ id, stored }) => {
    const timestamp = new Date(++clock * 1000).toISOString();
    const checkpoint = { id: `run-${id}`, timestamp, run: { id, attempt: 1 }, coverage: 80 };
    const news = { history: { checkpoints: [checkpoint], marks: [] }, details: new Map() };
    const files = encodeEntry({
      ...unite(stored, news),
      whole: stored.outcome !== 'unavailable',
      absorbed: stored.absorbed,
    });
    const [inCache, inArtifacts] = [random() >= failing, random() >= failing];
    const entry = { id: inArtifacts ? `${id}` : `c${id}`, createdAt: clock, files };
    if (inCache) stores[0].entries.push(entry);
    if (inArtifacts) stores[1].entries.push(entry);
  };

  const running = [];
  for (let id = 1; id <= RUNS || running.length > 0;) {
    if (id <= RUNS && running.length < AT_ONCE && random() < 0.55) {
      const anyStored = stores.some(({ entries }) => entries.length > 0);
      const stored = await gather(stores, TRACK);
      if (anyStored) outcomes.push(stored.outcome);
      running.push({ id: id++, stored });
    } else if (running.length > 0) {
      finish(running.splice(Math.floor(random() * running.length), 1)[0]);
    }
    if (random() < evictionRate) stores[0].entries = [];
  }

  failing = 0;
  const runsIn = ({ history }) => history.checkpoints.map(({ run }) => run.id);
  const copies = new Set(stores.flatMap(({ entries }) => entries.map(({ files }) => files)));
  const surviving = new Set([...copies].flatMap((files) => runsIn(decodeEntry(files))));
  return {
    kept: runsIn(await gather(stores, TRACK)),
    surviving: [...surviving].sort((a, b) => a - b),
    outcomes,
  };
}

it('loses no checkpoint to overlap', async () => {
  const { kept } = await simulate(1, 0, 0);
  expect(kept).toEqual(Array.from({ length: RUNS }, (_, index) => index + 1));
});

it.for([
  [2, 0.05],
  [3, 0.05],
  [4, 0.05],
  [5, 0.3],
])('loses only what has no copy left (seed %i, %d of calls failing)', async ([seed, failureRate]) => {
  const { kept, surviving, outcomes } = await simulate(seed, failureRate, 0.03);
  expect(kept).toEqual(surviving);
  expect(kept.length).toBeGreaterThan(RUNS * (1 - failureRate));
  expect(outcomes).not.toContain('empty');
});
