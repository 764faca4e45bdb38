// Random sequences of work and runs. Whatever happens in between, a break that a run has seen, and that was neither
// mended nor accepted, never ends in `ok`.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordUnjudged } from '../../src/workspace/record.js';
import { Project } from '../support/project.js';
import { accept, check, open, record } from '../support/recording.js';

const NAMES = ['adds', 'divides', 'rounds', 'parses', 'formats', 'sorts', 'merges', 'escapes'];
const MARKS = { passes: '', fails: '!', skipped: '~' };
const index = fc.nat(2);
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.tuple(
      fc.constant('edit'),
      index,
      fc.constantFrom('fails', 'fails', 'skipped', 'deleted', 'passes'),
    ),
  },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom('full', 'hook')) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('partial'), index) },
  {
    weight: 6,
    arbitrary: fc.tuple(
      fc.constantFrom('commit', 'branch', 'switch', 'clone', 'outage', 'timeout', 'accept'),
    ),
  },
);

/** The code says how each test does, so that git carries that from branch to branch and into clones. */
class World {
  project = Project.inGit({ 'code.json': Object.fromEntries(NAMES.map((name) => [name, 'passes'])) });
  branches = ['main'];
  /** By branch: the tests whose state a person has accepted, and those that a run has seen broken. */
  known = { main: { excused: new Set(), seen: new Set() } };

  get code() {
    return JSON.parse(this.project.read('code.json'));
  }
  get here() {
    return this.known[this.branches.at(-1)];
  }
  specs(names = NAMES) {
    const { code } = this;
    return names.flatMap((name) => (code[name] === 'deleted' ? [] : MARKS[code[name]] + name));
  }
  async run(names, recording) {
    const { verdict } = await record(this.project, this.specs(names), recording);
    for (const name of names) {
      const state = this.code[name];
      if (state === 'passes') this.here.seen.delete(name);
      else if (!this.here.excused.has(name) && (state === 'fails' || !recording.partial))
        this.here.seen.add(name);
    }
    this.holds(verdict);
  }
  holds({ status }) {
    const unmended = [...this.here.seen].filter((name) => this.code[name] !== 'passes');
    if (unmended.length > 0) expect(status, `with ${unmended} broken`).not.toBe('ok');
    return unmended.length;
  }

  edit(at, state) {
    this.project.write({ 'code.json': { ...this.code, [NAMES[at]]: state } });
  }
  full = () => this.run(NAMES, {});
  hook = () => this.run(NAMES, { store: 'local' });
  partial = (at) => this.run([NAMES[at], NAMES.at(-1)], { partial: true });
  commit = () => this.project.commit();
  timeout = async () => recordUnjudged(await open(this.project), 'The tests timed out.');
  branch() {
    const name = `topic-${Object.keys(this.known).length}`;
    this.known[name] = structuredClone(this.here);
    this.branches.push(name);
    this.project.git('switch', '--create', name);
  }
  async switch() {
    if (this.branches.length < 2) return;
    this.commit();
    this.branches.pop();
    this.project.git('switch', this.branches.at(-1));
    // What was uncommitted when the branch was made stays with that branch, accepts included.
    this.here.seen.clear();
    await this.full();
  }
  async clone() {
    this.commit();
    const clone = new Project();
    clone.git('clone', this.project.root, '.');
    this.project = clone;
    this.branches = this.branches.slice(-1);
    await this.full();
  }
  async outage() {
    this.commit();
    await record(
      this.project,
      this.specs().map((spec) => spec.replace(/^(?![!~])/, '!')),
      { store: 'local' },
    );
    await this.full();
  }
  async accept() {
    await this.full();
    await accept(this.project);
    const broken = NAMES.filter((name) => this.code[name] !== 'passes');
    this.known[this.branches.at(-1)] = { excused: new Set(broken), seen: new Set() };
  }
}

test('no unmended, unaccepted break ends in ok', async () => {
  let endedBroken = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
    const world = new World();
    await world.full();
    world.commit();
    for (const [name, ...args] of steps) await world[name](...args);
    world.holds(await check(world.project));
    await world.full();
    await world.full();
    endedBroken += Math.sign(world.holds(await check(world.project)));
  });
  await fc.assert(property, { seed: 12, numRuns: Number(process.env.PROPERTY_RUNS ?? 25) });
  expect(endedBroken).toBeGreaterThan(5);
}, 600_000);
