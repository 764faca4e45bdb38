// Release 1's own bundle writes each kind of state, and today's carries on from it.
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, it } from 'vitest';
import { hasRelease1, NO_RELEASE_1, unpackRelease1 } from '../../scripts/release-1.js';
import { Session } from '../support/agents.js';
import { Project, run, scratchFolder } from '../support/project.js';
import { junit, lcov, NAMES, reports, rulesOf, scenario, trendOf } from './action/scenario.js';

let release1;
beforeAll(() => {
  if (hasRelease1()) release1 = unpackRelease1(scratchFolder('ratchet-release-1-'));
  else console.warn(`The test of release 1's bundle did not run. ${NO_RELEASE_1}`);
});
beforeEach(({ skip }) => skip(!release1, NO_RELEASE_1));

// The "tests" copy the reports that the project holds as text.
const RUNNER = `const fs = require('fs');
fs.mkdirSync('out', { recursive: true });
fs.writeFileSync('out/junit.xml', fs.readFileSync('tests.txt'));
fs.writeFileSync('out/lcov.info', fs.readFileSync('coverage.txt'));
process.exitCode = fs.readFileSync('tests.txt', 'utf8').includes('<failure') ? 1 : 0;
`;
const [INHERITED, BROKEN] = [NAMES[2], NAMES[4]];
const failing = (...names) => ({ 'tests.txt': junit({ failing: [INHERITED, ...names] }) });

/** One project, as today's CLI and as release 1's see it. */
function newProject() {
  const today = Project.inGit({
    '.gitignore': 'out/\n',
    '.quality-ratchet.json': { run: 'node runner.cjs', tests: 'out/junit.xml', coverage: 'out/lcov.info' },
    'runner.cjs': RUNNER,
    'coverage.txt': lcov(90),
    ...failing(),
  });
  const old = new Project({}, today.root);
  old.cli = (args, options) =>
    run(process.execPath, [join(release1, 'dist/cli/index.js'), ...args], { cwd: today.root, ...options });
  return { today, old };
}

const brokenIn = ({ findings }) => findings.find(({ rule }) => rule === 'test-broken')?.tests;

describe.concurrent('on a machine', () => {
  it('a history keeps its checkpoints, detail and accept, and release 1 can still read it', async ({
    expect,
  }) => {
    const { today, old } = newProject();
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
    expect(brokenIn((await old.json(['check'])).json)).toEqual(brokenIn(json));
  });

  it("a conversation keeps its baseline, its count and the hook's open error", async ({ expect }) => {
    const { today, old } = newProject();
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
  ])('a guarded task that release 1 began ends in %s', async ([decision, work, branch], { expect }) => {
    const { today, old } = newProject();
    expect((await old.cli(['guard', 'before', '--branch', 'work', '--strict'])).code).toBe(0);
    today.commit(work);
    const { json } = await today.json(['guard', 'after']);
    expect(json).toMatchObject({ decision, checks: { test: { before: 'fail', after: 'fail' } } });
    expect(json.reasons.join().includes(BROKEN)).toBe(decision === 'revert');
    expect(today.git('branch', '--show-current')).toBe(branch);
  });
});

describe.concurrent('on GitHub', () => {
  const broken = { files: reports(80, { failing: [BROKEN] }) };

  it.for([
    ['cache entries', (github) => (github.state.artifacts = [])],
    ['artifacts', (github) => github.evictCache()],
  ])('%s carry the history on, and the comment is the same one', async ([, loseOtherStore], context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const old = { actionFolder: release1 };
    await step(github.push(), 80, {}, old);
    const pull = github.openPull();
    await step(github.updatePull(pull), 81, {}, old);
    const [{ id }] = github.state.comments;
    loseOtherStore(github);

    const result = await step(github.updatePull(pull), 80, {}, broken);
    expect(trendOf(result)).toEqual([80, 81, 80]);
    expect(rulesOf(result)).toEqual(['test-broken']);
    expect(github.state.comments).toMatchObject([{ id, body: expect.stringContaining(BROKEN) }]);

    // A branch that has not upgraded yet reads what today's release adds.
    await step(github.push(), 82);
    const behind = await step(github.updatePull(github.openPull()), 80, {}, { ...old, ...broken });
    expect(trendOf(behind)).toEqual([80, 82, 80]);
    expect(rulesOf(behind)).toEqual(['test-broken']);
  });

  it("a fork's verdict that release 1 uploaded is posted", async (context) => {
    const { github, step } = await scenario(context);
    await step(github.push(), 80);
    const pull = github.openPull({ fork: true });
    const run = github.updatePull(pull);
    const { verdict } = await step(run, 80, {}, { actionFolder: release1, ...broken });

    const result = await github.job(github.complete(run), { checkout: false }).action({ command: 'comment' });
    context.expect(result.verdict).toMatchObject(verdict);
    context.expect(github.commentsOn(pull)).toEqual([context.expect.stringContaining(BROKEN)]);
  });
});
