// Each earlier release's own bundle writes each kind of state, and today's carries on from it.
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, it } from 'vitest';
import { hasRelease, NO_RELEASES, RELEASES, unpackRelease } from '../../scripts/releases.js';
import { Session } from '../support/agents.js';
import { broken, shop, workspaceRoot } from '../support/fronts.js';
import { Project, run, scratchFolder } from '../support/project.js';
import { junit, lcov, NAMES, reports, rulesOf, scenario, trendOf } from './action/scenario.js';

const folders = {};
beforeAll(() => {
  for (const release of Object.keys(RELEASES).filter(hasRelease))
    folders[release] = unpackRelease(release, scratchFolder('ratchet-release-'));
  if (!folders[1]) console.warn(`The tests of earlier releases did not run. ${NO_RELEASES}`);
});
beforeEach(({ skip }) => skip(!folders[1], NO_RELEASES));

// The "tests" copy the reports that the project holds as text.
const RUNNER = `const fs = require('fs');
fs.mkdirSync('out', { recursive: true });
fs.writeFileSync('out/junit.xml', fs.readFileSync('tests.txt'));
fs.writeFileSync('out/lcov.info', fs.readFileSync('coverage.txt'));
process.exitCode = fs.readFileSync('tests.txt', 'utf8').includes('<failure') ? 1 : 0;
`;
const [INHERITED, BROKEN] = [NAMES[2], NAMES[4]];
const failing = (...names) => ({ 'tests.txt': junit({ failing: [INHERITED, ...names] }) });

/** One project, as today's CLI and as an earlier release's see it. */
function newProject(release, files) {
  const today = Project.inGit(
    files ?? {
      '.gitignore': 'out/\n',
      '.quality-ratchet.json': { run: 'node runner.cjs', tests: 'out/junit.xml', coverage: 'out/lcov.info' },
      'runner.cjs': RUNNER,
      'coverage.txt': lcov(90),
      ...failing(),
    },
  );
  const old = new Project({}, today.root);
  old.cli = (args, options) =>
    run(process.execPath, [join(folders[release], 'dist/cli/index.js'), ...args], {
      cwd: today.root,
      ...options,
    });
  return { today, old };
}

const brokenIn = ({ findings }) => findings.find(({ rule }) => rule === 'test-broken')?.tests;

describe.concurrent.each(Object.keys(RELEASES))('after release %s, on a machine', (release) => {
  it('a history keeps its checkpoints, detail and accept', async ({ expect }) => {
    const { today, old } = newProject(release);
    await old.cli(['record']);
    today.commit({ 'coverage.txt': lcov(70) });
    await old.cli(['record']);
    await old.cli(['accept', '--reason', 'Generated code']);
    const stored = () => JSON.parse(today.read('.claude/quality_history.json'));
    const before = stored();

    today.commit(failing(BROKEN));
    const { json } = await today.json(['record']);
    expect(json).toMatchObject({ status: 'degraded', baseline: { coverage: 70 }, peak: { coverage: 70 } });
    expect(brokenIn(json)).toEqual([expect.stringContaining(BROKEN)]);
    expect(stored()).toMatchObject({ history: [...before.history, {}], records: before.records });
  });

  it("a conversation keeps its baseline, its count and the hook's open error", async ({ expect }) => {
    const { today, old } = newProject(release);
    const session = new Session(old);
    await session.start();
    expect(await session.respond({ 'coverage.txt': lcov(91) })).toEqual({});
    expect((await session.respond(failing(BROKEN))).block).toContain(BROKEN);

    session.project = today;
    // The agent has been told of that error, and is not blocked for it again.
    expect((await session.respond({ 'coverage.txt': lcov(92) })).block).toBeUndefined();
    expect(brokenIn((await today.json(['check'])).json)).toEqual([expect.stringContaining(BROKEN)]);
    const { block } = await session.respond(failing(BROKEN, NAMES[6]));
    expect(block).toContain(NAMES[6]);
    expect(block).not.toContain(INHERITED);
    expect((await session.goOn(failing())).block).toBeUndefined();
    expect((await today.json(['check'])).code).toBe(0);
    expect((await today.json(['stats'])).json.conversations).toMatchObject([{ responses: 4 }]);
  });

  it.for([
    ['revert', failing(BROKEN), 'main'],
    ['keep', { 'coverage.txt': lcov(91) }, 'work'],
  ])('a guarded task that it began ends in %s', async ([decision, work, branch], { expect }) => {
    const { today, old } = newProject(release);
    expect((await old.cli(['guard', 'before', '--branch', 'work', '--strict'])).code).toBe(0);
    today.commit(work);
    const { json } = await today.json(['guard', 'after']);
    expect(json).toMatchObject({ decision, checks: { test: { before: 'fail', after: 'fail' } } });
    expect(json.reasons.join().includes(BROKEN)).toBe(decision === 'revert');
    expect(today.git('branch', '--show-current')).toBe(branch);
  });
});

describe.concurrent.each(Object.keys(RELEASES))('after release %s, on GitHub', (release) => {
  const breaking = { files: reports(80, { failing: [BROKEN] }) };

  it.for([
    ['cache entries', (github) => (github.state.artifacts = [])],
    ['artifacts', (github) => github.evictCache()],
  ])('%s carry the history on, and the comment is the same one', async ([, loseOtherStore], context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const old = { actionFolder: folders[release] };
    await step(github.push(), 80, {}, old);
    const pull = github.openPull();
    await step(github.updatePull(pull), 81, {}, old);
    const [{ id }] = github.state.comments;
    loseOtherStore(github);

    const result = await step(github.updatePull(pull), 80, {}, breaking);
    expect(trendOf(result)).toEqual([80, 81, 80]);
    expect(rulesOf(result)).toEqual(['test-broken']);
    expect(github.state.comments).toMatchObject([{ id, body: expect.stringContaining(BROKEN) }]);
  });

  it("a fork's verdict that it uploaded is posted", async (context) => {
    const { github, step } = await scenario(context);
    await step(github.push(), 80);
    const pull = github.openPull({ fork: true });
    const run = github.updatePull(pull);
    const { verdict } = await step(run, 80, {}, { actionFolder: folders[release], ...breaking });

    const result = await github.job(github.complete(run), { checkout: false }).action({ command: 'comment' });
    context.expect(result.verdict).toMatchObject(verdict);
    context.expect(github.commentsOn(pull)).toEqual([context.expect.stringContaining(BROKEN)]);
  });
});

describe.concurrent('after release 2, in a monorepo', () => {
  const files = {
    ...workspaceRoot(undefined, ['default', 'till']),
    ...shop('default/'),
    ...shop('till/', 'till'),
    '.quality-ratchet.json': {
      projects: 'auto',
      verify: { budget: 60 },
      metrics: { size: { run: 'echo 5' } },
    },
    'till/.quality-ratchet.json': { rules: { 'test-broken': 'warning', drop: 'off', trend: 'off' } },
  };

  it('a history and a conversation carry on, also for a folder named default', async ({ expect }) => {
    const { today, old } = newProject(2, files);
    await old.cli(['record']);
    const session = new Session(old);
    await session.start();
    session.project = today;
    expect(await session.respond({ 'till/more.js': '' })).toEqual({});
    expect((await session.respond(broken('default/'))).block).toMatch(/test-broken[^]*shop adds tax/);
    expect(brokenIn((await today.json(['record'])).json)).toEqual(['default/shop.test.js > shop adds tax']);
  });

  it.for([
    ['revert', broken('default/')],
    ['keep', broken('till/', 'till')],
  ])("a guarded task ends in %s, by each project's settings", async ([decision, work], { expect }) => {
    const { today, old } = newProject(2, {
      ...files,
      'till/.quality-ratchet.json': { rules: { 'test-broken': 'warning', 'check-broken': 'warning' } },
    });
    await old.cli(['guard', 'before']);
    today.commit({ ...work, 'till/.quality-ratchet.json': null });
    const { json } = await today.json(['guard', 'after']);
    expect(json, json.reasons?.join()).toMatchObject({
      decision,
      verdict: { current: { metrics: { size: 5 } } },
    });
  });
});
