import { describe, expect, test } from 'vitest';
import { recordUnjudged } from '../../src/workspace/record.js';
import { Project } from '../support/project.js';
import { accept, check, errorsOf, HISTORY, open, record, resultsOf } from '../support/recording.js';
import { suite } from '../support/verdicts.js';

async function started(tests = ['x', 'y']) {
  const project = Project.inGit({ 'lib.js': 'one\n' });
  await record(project, tests);
  project.commit();
  return project;
}
const errorsAfter = async (project, tests, recording) =>
  errorsOf((await record(project, tests, recording)).verdict);

describe('an accept on a spike branch', () => {
  test.each([
    ['uncommitted work', (project) => project.write({ 'lib.js': 'spike\n' })],
    ['committed work', (project) => project.commit({ 'lib.js': 'spike\n' })],
    ['no work', () => {}],
  ])('with %s does not excuse main', async (_, work) => {
    const project = await started();
    project.git('switch', '--create', 'spike');
    work(project);
    await record(project, ['x']);
    await accept(project);
    project.git('checkout', '--', 'lib.js');
    project.git('switch', 'main');
    expect(await errorsAfter(project.write({ 'lib.js': 'main\n' }), ['x'])).toEqual(['tests-removed: y']);
  });

  test('does not when the history alone is then committed on main', async () => {
    const project = await started();
    project.git('switch', '--create', 'spike');
    await record(project.write({ 'lib.js': 'spike\n' }), ['x']);
    await accept(project);
    project.git('checkout', '--', 'lib.js');
    project.git('switch', 'main');
    project.commit();
    expect(await errorsAfter(project, ['x'])).toEqual(['tests-removed: y']);
  });
});

test('an uncommitted accept goes along to a branch that is made from it', async () => {
  const project = await started();
  await record(project.write({ 'lib.js': 'two\n' }), ['x']);
  await accept(project);
  project.git('switch', '--create', 'topic');
  expect((await record(project, ['x'])).verdict.status).toBe('ok');
});

test('an amend with a branch rename keeps the baseline', async () => {
  const project = Project.inGit({ 'lib.js': 'one\n' });
  project.git('switch', '--create', 'draft');
  project.commit({ 'lib.js': 'two\n' });
  await record(project, ['x', 'y']);
  project.git('commit', '--amend', '--message', 'Reworded');
  project.git('branch', '--move', 'ready');
  expect(await errorsAfter(project, ['x', '!y'])).toEqual(['test-broken: y']);
});

describe.each([
  ['a squash merge', ['merge', '--squash', 'topic']],
  ['a merge', ['merge', '--no-ff', '--no-commit', 'topic']],
])('%s', (_, merge) => {
  async function merged(onMain = async () => {}) {
    const project = await started();
    project.git('switch', '--create', 'topic');
    await record(project.write({ 'lib.js': 'topic\n' }), ['x']);
    await accept(project);
    await record(project, ['x', 'quite new']);
    project.commit();
    project.git('switch', 'main');
    await onMain(project);
    try {
      project.git(...merge);
    } catch {
      // Both sides appended to the history, which is read with its conflict markers.
    }
    project.commit();
    project.git('branch', '--delete', '--force', 'topic');
    return project;
  }

  test("keeps the accept and the branch's new tests", async () => {
    const project = await merged();
    expect(await errorsAfter(project, ['x', '!quite new'])).toEqual(['test-broken: quite new']);
  });

  test('keeps them when main was recorded meanwhile', async () => {
    const project = await merged(async (main) => (await record(main, ['x', 'y']), main.commit()));
    for (let time = 0; time < 2; time++)
      expect(await errorsAfter(project, ['x', '!quite new'])).toEqual(['test-broken: quite new']);
  });

  test('keeps the accept in a clone that never had the branch', async () => {
    const clone = new Project();
    clone.git('clone', '--no-local', (await merged()).root, '.');
    expect((await record(clone, ['x', 'quite new'])).verdict.baseline.tests).toMatchObject({ passed: 2 });
    expect((await check(clone)).findings.map(({ rule }) => rule)).toEqual(['detail-missing']);
  });
});

describe('check', () => {
  test("sees the hook's error behind an entry that is five minutes ahead of the clock", async () => {
    const project = await started();
    await record(project, ['x', 'y']);
    const history = JSON.parse(project.read(HISTORY));
    history.history.at(-1).timestamp = new Date(Date.now() + 300_000).toISOString();
    project.write({ [HISTORY]: history });
    const [first] = history.history;
    await record(project, ['x', '!y'], { store: 'local', conversation: 'c', baseline: first, origin: first });
    expect(errorsOf(await check(project))).toEqual(['test-broken: y']);
  });

  test("goes on reporting what a conversation inherited, from a diff against check's own baseline", async () => {
    const project = Project.inGit({ 'setup.cfg': '[coverage:report]\nfail_under = 90\n' });
    await record(project, ['x', 'y']);
    project.write({ 'setup.cfg': '[coverage:report]\nfail_under = 10\n' });
    const hook = { store: 'local', conversation: 'c' };
    const { checkpoint: origin } = await record(project, ['x', '!y'], hook);
    let baseline = origin;
    for (const text of ['two', 'three']) {
      const response = await record(project.write({ 'lib.js': text }), ['x', '!y'], {
        ...hook,
        baseline,
        origin,
      });
      expect(response.verdict.status).toBe('ok');
      baseline = response.checkpoint;
    }
    const verdict = await check(project);
    expect(errorsOf(verdict)).toEqual(['test-broken: y']);
    expect(verdict.findings.map(({ rule }) => rule)).toContain('gate-weakened');
  });

  test('is unjudged after a run that gave nothing, and exits 2 with the verdict', async () => {
    const project = await started();
    await recordUnjudged(await open(project), 'The tests timed out.');
    expect(await project.json(['check'])).toMatchObject({
      code: 2,
      json: {
        status: 'unjudged',
        findings: [{ rule: 'not-checked', evidence: [{ message: 'The tests timed out.' }] }],
      },
    });
    expect((await record(project, ['x', 'y'])).verdict.status).toBe('ok');
  });

  test('says when HEAD has moved on, unless to the very work that was recorded', async () => {
    const project = await started();
    await record(project.write({ 'lib.js': 'two\n' }), ['x', 'y']);
    project.commit();
    expect((await check(project)).notices).toEqual([]);
    project.commit({ 'lib.js': 'three\n' });
    expect((await check(project)).notices).toEqual([expect.stringContaining('HEAD has moved on')]);
  });
});

test('a diff that cannot be read is not-checked, and an unjudged run is no baseline', async () => {
  const project = Project.inGit({ '.quality-ratchet.json': { rules: { 'gate-weakened': 'error' } } });
  await record(project, ['x']);
  project.write({
    [HISTORY]: project.read(HISTORY).replace(/"commit": "\w+"/, `"commit": "${'f'.repeat(40)}"`),
  });
  for (let time = 0; time < 2; time++) expect((await record(project, ['x'])).verdict.status).toBe('unjudged');
  await accept(project);
  expect((await record(project, ['x'])).verdict.status).toBe('ok');
});

describe('a partial run', () => {
  const partial = { partial: true };

  test('clears only the errors of the tests that it ran', async () => {
    const project = await started(['x', 'y', 'z']);
    await record(project.write({ 'lib.js': 'two' }), ['!x', '!y', 'z']);
    expect(await errorsAfter(project, ['z', '~x'], partial)).toEqual(['test-broken: x, y']);
    expect(await errorsAfter(project.write({ 'lib.js': 'three' }), ['x'], partial)).toEqual([
      'test-broken: y',
    ]);
    expect(errorsOf(await check(project))).toEqual(['test-broken: y']);
    await record(project.write({ 'lib.js': 'four' }), ['y'], partial);
    expect((await check(project)).status).toBe('ok');
  });

  test('does not clear what an earlier partial run found', async () => {
    const project = await started();
    await record(project, ['!x'], partial);
    expect(await errorsAfter(project, ['y'], partial)).toEqual(['test-broken: x']);
  });
});

test('a new worktree has the detail of the one that it was made from', async () => {
  const project = await started();
  const other = new Project();
  project.git('worktree', 'add', '-b', 'topic', other.root);
  expect(await errorsAfter(other, ['x', '!y'])).toEqual(['test-broken: y']);
});

test('a branch does not inherit the work of a deleted one of the same name', async () => {
  const project = await started();
  project.git('switch', '--create', 'fix');
  project.commit({ 'lib.js': 'discarded\n' });
  await record(project, ['x', 'y', 'discarded'], { store: 'local' });
  project.git('switch', 'main');
  project.git('branch', '--delete', '--force', 'fix');
  project.git('switch', '--create', 'fix');
  expect((await record(project, ['x', 'y'])).verdict.status).toBe('ok');
});

test.each([
  ['check-broken', { checks: { lint: 'pass' } }, { checks: { lint: 'fail' } }],
  ['metric-worse', { metrics: { size: 10 } }, { metrics: { size: 20 } }],
])('a run that leaves it out does not clear %s', async (rule, good, bad) => {
  const project = Project.inGit();
  const rules = async (more) =>
    (await record(project, { ...resultsOf(suite('a', 'x')), ...more })).checkpoint.errors;
  const seen = [];
  for (const more of [good, bad, {}, {}, bad, good]) seen.push(...(await rules(more)), '|');
  expect(seen.join('')).toBe(`|${`${rule}|`.repeat(4)}|`);
});

test("a run with an error sets no metric's best", async () => {
  const project = Project.inGit();
  const run = (size, test) => record(project, { ...resultsOf(suite('a', test)), metrics: { size } });
  await run(1000, 'x');
  await run(0, '!x');
  expect((await run(1000, 'x')).verdict.status).toBe('ok');
});

test('backfilling what came before the first run does not blame that run', async () => {
  const project = Project.inGit();
  await record(project, ['x', '!y']);
  const history = JSON.parse(project.read(HISTORY));
  const [first] = history.history;
  const past = {
    ...first,
    id: 'past',
    backfilled: true,
    test_pass_rate: 100,
    tests: { passed: 2, failed: 0, skipped: 0 },
    detail: undefined,
  };
  project.write({ [HISTORY]: { ...history, history: [past, first] } });
  expect((await check(project)).status).toBe('no-baseline');
});
