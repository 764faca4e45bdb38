// backfill and blame, on real git and `node --test`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cleanEnv, Project, scratchFolder } from '../support/project.js';

const HISTORY = '.claude/quality_history.json';
const rate = (value) => ({ 'rate.js': `module.exports = ${value};\n` });
const testFile = (...tests) =>
  [
    "const { test } = require('node:test'), assert = require('node:assert'), rate = require('./rate.js');",
    ...tests.map(([name, body]) => `test('${name}', () => { ${body} });`),
  ].join('\n');
const TESTS = [
  ['has a rate', 'assert.ok(rate)'],
  ['charges one', 'assert.equal(rate, 1)'],
];

/** Each of `changes` is a commit, a day after the one before. */
function projectWith(...changes) {
  const project = new Project({ 'package.json': { scripts: { test: 'node --test' } } });
  project.git('init', '--quiet');
  project.commits = [{ ...rate(1), 'a.test.js': testFile(...TESTS) }, ...changes].map((files, day) => {
    project.write(files).git('add', '--all');
    const env = cleanEnv({ GIT_COMMITTER_DATE: `2026-01-${10 + day}T12:00:00Z` });
    execFileSync('git', ['commit', '--quiet', '--allow-empty', '-m', `Day ${day}`], {
      cwd: project.root,
      env,
    });
    return project.git('rev-parse', 'HEAD');
  });
  return project;
}

const stored = (project) => JSON.parse(project.read(HISTORY)).history;
const stateOf = (project) => [
  project.git('status', '--porcelain', '--branch'),
  project.git('reflog'),
  project.git('worktree', 'list'),
];

describe.concurrent('backfill', () => {
  it('gives a history that answers questions, has gaps for what does not build, and blames nobody today', async () => {
    const project = projectWith(rate('('), rate(1), rate(2), { README: 'x' });
    const [first, gap, good, bad, head] = project.commits;
    await project.cli(['backfill', '--commits', '1']);
    const run = await project.json(['backfill', '--since', '2026-01-10']);
    expect(run).toMatchObject({ code: 0, json: { measured: 3, skipped: 1, gaps: [{ commit: gap }] } });
    expect(run.stderr).toMatch(/^\[1\/4\] \w{7} 2026-01-13 +1 passed, 1 failed.*left\)$/m);
    expect(stored(project).map(({ commit }) => commit)).toEqual([first, good, bad, head]);
    expect(stored(project)[2]).toMatchObject({
      timestamp: '2026-01-13T12:00:00.000Z',
      broken: ['a.test.js > charges one'],
    });
    expect(stored(project)[3].baseline).toBe(stored(project)[2].id);

    expect((await project.json(['blame', 'charges'])).json).toMatchObject({
      commit: bad,
      response: null,
      runs: 0,
    });
    const { json: verdict } = await project.json(['record']);
    expect(verdict.findings.filter(({ level, inherited }) => level === 'error' && !inherited)).toEqual([]);
    expect(project.git('status', '--porcelain')).toBe('?? .claude/');
  });

  it('gives each project of a monorepo its series, and answers from them', async () => {
    const inPackage = (name, value) => ({
      [`${name}/package.json`]: { scripts: { test: 'node --test' } },
      [`${name}/rate.js`]: rate(value)['rate.js'],
      [`${name}/a.test.js`]: testFile(...TESTS),
    });
    const project = Project.inGit({
      '.quality-ratchet.json': { projects: ['a', 'b'] },
      ...inPackage('a', 1),
    });
    const good = project.commit(inPackage('b', 1));
    const bad = project.commit(inPackage('b', 2));
    expect((await project.json(['backfill'])).json).toMatchObject({ measured: 3, gaps: [] });
    const count = (name) => stored(project).filter((point) => point.name === name).length;
    expect([undefined, 'a', 'b'].map(count)).toEqual([3, 3, 2]);

    const test = 'b/a.test.js > charges one';
    expect((await project.json(['blame', 'charges'])).json).toMatchObject({ test, commit: bad, runs: 0 });
    expect((await project.json(['report', '--since', good])).json.since.broken).toMatchObject([
      { test, commit: bad },
    ]);
    expect((await project.json(['record'])).json.status).not.toBe('degraded');
  });

  it('excuses nothing that broke after the first recorded checkpoint', async () => {
    const project = projectWith();
    await project.write({ 'uncommitted.js': '' }).cli(['record']);
    project.commit(rate(2));
    expect((await project.json(['backfill'])).json).toMatchObject({ measured: 2, skipped: 0 });
    expect((await project.json(['record'])).json.status).toBe('degraded');
  });
});

describe.concurrent('blame', () => {
  it('finds a break among 200 commits in about 10 runs of one file, and touches nothing', async () => {
    const log = `${scratchFolder()}/runs`;
    const logging = (name) => `require('fs').appendFileSync(${JSON.stringify(log)}, '${name}');`;
    const project = projectWith({
      'a.test.js': logging('a') + testFile(...TESTS),
      'b.test.js': logging('b'),
      '.quality-ratchet.json': { sandbox: { write: [dirname(log)] } },
    });
    const stream = Array.from({ length: 198 }, (_, index) => {
      const text = rate(index < 61 ? 1 : 2)['rate.js'];
      const from = index === 0 ? `from ${project.commits[1]}\n` : '';
      return `commit refs/heads/main\ncommitter A <a@example.invalid> ${1.8e9 + index} +0000\ndata <<.\nStep ${index}\n.\n${from}M 644 inline rate.js\ndata ${text.length}\n${text}\n`;
    });
    execFileSync('git', ['fast-import', '--quiet'], {
      cwd: project.root,
      env: cleanEnv(),
      input: stream.join(''),
    });
    project.git('reset', '--quiet', '--hard');
    const before = stateOf(project);

    const { code, json } = await project.json(['blame', 'charges']);
    expect([code, json.test, json.suspects]).toMatchObject([
      0,
      'a.test.js > charges one',
      [{ id: json.commit, subject: 'Step 61' }],
    ]);
    expect([...readFileSync(log, 'utf8')].sort().join('')).toMatch(/^a{8,11}bb$/);
    expect(stateOf(project)).toEqual(before);
  });

  it('follows a moved file, and names the commits that do not build as suspects too', async () => {
    const project = projectWith(rate('('), rate(2), {
      'a.test.js': null,
      'moved.test.js': testFile(...TESTS),
    });
    const { stdout } = await project.cli(['blame', 'charges']);
    expect(stdout).toMatch(/one of these commits.*\n.*Day 2\n.*Day 1\nIt took/);
  });

  it('tells a test that never passed, one that passes, and uncommitted work', async () => {
    const project = projectWith({
      'a.test.js': testFile(...TESTS, ['is free', 'assert.equal(rate, 0)']),
    }).write(rate(2));
    const blamed = async (part) => (await project.json(['blame', part])).json;
    expect(await blamed('free')).toMatchObject({
      status: 'never-passed',
      commit: null,
      suspects: [{ subject: 'Day 1' }],
    });
    expect(await blamed('has a')).toMatchObject({ status: 'passing', runs: 1 });
    expect(await blamed('charges')).toMatchObject({ status: 'uncommitted', commit: null });
    expect((await blamed('nothing')).error).toContain(
      'Failing: a.test.js > charges one, a.test.js > is free',
    );
  });

  it('blames no commit for a flaky test', async () => {
    const folder = scratchFolder();
    const log = JSON.stringify(`${folder}/runs`);
    const flips = `const fs = require('fs'); fs.appendFileSync(${log}, '.'); assert.ok(fs.statSync(${log}).size % 2 === 0)`;
    const project = projectWith(
      { 'a.test.js': testFile(['flips', flips]), '.quality-ratchet.json': { sandbox: { write: [folder] } } },
      {},
      {},
      {},
    );
    expect((await project.json(['blame', 'flips'])).json).toMatchObject({ status: 'flaky', commit: null });
  });

  it('names the response that broke a test, and its commit once there is one', async () => {
    const project = projectWith();
    const event = (name) => ({
      input: JSON.stringify({
        hook_event_name: name,
        session_id: 's',
        cwd: project.root,
        source: 'startup',
        last_assistant_message: String(Math.random()),
      }),
    });
    await project.cli(['hook', '--agent', 'claude'], event('SessionStart'));
    for (const files of [{ 'other.js': '' }, rate(2)])
      await project.write(files).cli(['hook', '--agent', 'claude'], event('Stop'));
    expect((await project.json(['blame', 'charges'])).json).toMatchObject({
      response: 2,
      commit: null,
      runs: 0,
    });
    const commit = project.commit();
    expect((await project.json(['blame', 'charges'])).json).toMatchObject({ response: 2, commit, runs: 0 });
  });
});
