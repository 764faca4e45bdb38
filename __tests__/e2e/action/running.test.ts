// The inputs that let the step run the project's tests.
import { describe, it } from 'vitest';
import { GitHub } from '../../support/github/index.js';
import { rulesOf } from './scenario.js';

const lib = (sum = 'a + b') => `exports.add = (a, b) => ${sum};\nexports.double = (a) => a * 2;\n`;
const tests = (expected = 5, more = '') => `const { test } = require('node:test');
const assert = require('node:assert');
const { add, double } = require('./lib.js');
test('adds', () => assert.equal(add(2, 3), ${expected}));
test('doubles', () => assert.equal(double(2), 4));
${more}`;

async function project({ onTestFinished }, files = {}) {
  const github = await GitHub.start({
    'package.json': { scripts: { test: 'node --test' } },
    'lib.js': lib(),
    'lib.test.js': tests(),
    '.gitignore': '*.out\n',
    ...files,
  });
  onTestFinished(() => github.stop());
  return github;
}

const brokenIn = ({ verdict }) => verdict.findings.find(({ rule }) => rule === 'test-broken')?.tests;

describe.concurrent('running the tests', () => {
  it('happens only when asked, with the commands of the base, and without secrets', async (context) => {
    const { expect } = context;
    const spy = `require('fs').writeFileSync('environment.out', JSON.stringify(process.env));
      console.log('::error::from a test');`;
    const config = { run: 'node spy.js && node --test --test-reporter=tap > tap.out', tests: 'tap.out' };
    const github = await project(context, {
      'spy.js': spy,
      '.quality-ratchet.json': { ...config, verify: true },
    });
    const unasked = github.job(github.push());
    expect(await unasked.action()).toMatchObject({
      code: 1,
      log: expect.stringContaining('No test or coverage'),
    });
    expect(unasked.workspace.git('status', '--porcelain', '--ignored')).toBe('');
    expect((await github.job(github.push()).action({ run: 'auto' })).outputs['pass-rate']).toBe('100');

    const pull = github.openPull();
    const cheat = { ...config, run: 'node -p "`1..2\\nok 1 adds\\nok 2 doubles`" > tap.out' };
    const job = github.job(
      github.updatePull(pull, { 'lib.js': lib('a - b'), '.quality-ratchet.json': cheat }),
    );
    const commandFiles = {
      GITHUB_ARTIFACTS: 'artifacts',
      GITHUB_LATER: '/work/_temp/_runner_file_commands/later_1',
    };
    job.options.env = {
      GH_TOKEN: job.token,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'identity',
      OWN: 'kept',
      ...commandFiles,
    };
    const result = await job.action({ run: 'auto' });
    expect(brokenIn(result)).toEqual([expect.stringContaining('adds')]);
    expect(github.commentsOn(pull)).toHaveLength(1);
    expect(result.verdict.notices).toEqual([]);

    const seen = JSON.parse(job.workspace.read('environment.out'));
    expect(seen).toMatchObject({ CI: 'true', OWN: 'kept' });
    const given = job.environment();
    const withheld = [job.token, 'identity', given.ACTIONS_RUNTIME_TOKEN, ...Object.values(commandFiles)];
    withheld.push(
      ...['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY'].map((name) => given[`GITHUB_${name}`]),
    );
    expect(Object.values(seen).filter((value) => withheld.includes(value))).toEqual([]);
    expect(result.log).toMatch(/^::stop-commands::(\S+)$[^]*^::error::from a test$[^]*^::\1::$/m);

    const target = github.pullEvent(pull, 'synchronize', 'pull_request_target');
    for (const [run, inputs] of [
      [target, { run: 'node spy.js' }],
      [github.complete(job.run), { verify: true }],
    ]) {
      const refused = github.job(run, { checkout: { ref: pull.headSha } });
      expect(await refused.action(inputs)).toMatchObject({
        code: 1,
        log: expect.stringContaining('runs no tests'),
      });
      expect(refused.workspace.git('status', '--porcelain', '--ignored')).toBe('');
    }
  });

  it('measures a base that has no checkpoint, once for all pushes, and verifies against it', async (context) => {
    const { expect } = context;
    const github = await project(context);
    const pull = github.openPull();
    const first = github.job(github.updatePull(pull, { 'lib.js': lib('a - b') }));
    const broken = await first.action({ run: 'auto' });
    expect(brokenIn(broken)).toEqual([expect.stringContaining('adds')]);
    expect(broken.log).toContain('Running the tests at the base');
    expect(github.commentsOn(pull)[0]).toContain('measured in a scratch copy');
    expect(first.workspace.git('status', '--porcelain', '--ignored')).toBe('');

    const green = await github
      .job(github.updatePull(pull, { 'lib.test.js': tests(-1) }))
      .action({ verify: true });
    expect(green.log).not.toContain('Running the tests at the base');
    expect(green.outputs).toMatchObject({ status: 'warning', 'pass-rate': '100' });
    expect(rulesOf(green, 'warning')).toContain('expectation-changed');
    // The pull request's measurement of the base is its own, and never enters the branch's history.
    expect((await github.job(github.push()).action({ run: 'auto' })).outputs.status).toBe('no-baseline');

    github.push({ 'lib.js': 'does not parse(' }, 'unbuildable');
    github.evictCache();
    github.state.artifacts = [];
    const mending = github.updatePull(github.openPull({ base: 'unbuildable' }), { 'lib.js': lib() });
    const { verdict } = await github.job(mending).action({ run: 'auto' });
    expect(verdict).toMatchObject({ baseline: null, findings: [{ rule: 'not-checked' }] });
  });

  it('backfills a shallow checkout in one entry, and the next pull request is judged by it', async (context) => {
    const { expect } = context;
    const github = await project(context);
    github.push({ 'lib.js': 'does not parse(' });
    github.push({ 'lib.js': lib(), 'lib.test.js': tests(5, "test('more', () => {});") });
    const tip = github.push();
    const run = github.dispatch();
    const job = github.job(run);
    const result = await job.action({ command: 'backfill', commits: 4 });
    expect(result, result.log).toMatchObject({ code: 0, outputs: { checkpoints: '3', 'pass-rate': '100' } });
    expect(result.summary).toContain('1 could not be measured');
    const { history } = JSON.parse(github.download(run, 'quality-ratchet-history')['history.json']);
    expect(history.map(({ tests: { passed } }) => passed)).toEqual([2, 3, 3]);
    expect(history.at(-1).commit).toBe(tip.sha);
    expect(github.state.caches).toHaveLength(1);
    expect(job.workspace.git('status', '--porcelain', '--ignored')).toBe('');

    const pullRun = github.updatePull(github.openPull(), { 'lib.js': lib('a - b') });
    const pull = await github.job(pullRun).action({ run: 'auto' });
    expect(pull.verdict.baseline).toMatchObject({ commit: tip.sha, distance: 0 });
    expect(rulesOf(pull)).toContain('test-broken');
    expect((await github.job(pullRun).action({ command: 'backfill' })).log).toContain('run on a branch');
  });
});
