// The bundled CLI on scratch projects.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLI, Project } from '../support/project.js';
import { suite, testFindings } from '../support/verdicts.js';
import { junitOf, lcovOf } from '../support/written-reports.js';

const HISTORY = '.claude/quality_history.json';
const REPORTS = ['--tests', 'junit.xml', '--coverage', 'lcov.info'];
const IGNORED = { '.gitignore': 'junit.xml\nlcov.info\n' };
const stored = (project) => JSON.parse(project.read(HISTORY));
const entry = (coverage, index) => ({
  timestamp: `2025-11-09T1${index}:30:00`,
  response_count: 5 * (index + 1),
  test_pass_rate: 100,
  coverage,
});

async function record(project, { tests = ['x', 'y'], covered = 90, flags = [] } = {}) {
  project.write({ 'junit.xml': junitOf(suite('a.test.js', ...tests)), 'lcov.info': lcovOf(covered) });
  const { code, json } = await project.json(['record', ...REPORTS, ...flags]);
  expect(code).toBe(0);
  return json;
}

test('work that was uncommitted at the baseline is part of the baseline', async () => {
  const testWith = (body) => ({ 'a.test.js': `test('x', () => {\n  ${body};\n});\n` });
  const project = Project.inGit(IGNORED).write(testWith('expect(total()).toBe(3)'));
  await record(project);
  project.write(testWith('total()'));
  expect((await record(project)).findings).toMatchObject([{ rule: 'gate-weakened' }]);
  expect((await record(project)).findings).toEqual([]);
});

test('a regression stays flagged until it is fixed or accepted', async () => {
  const project = Project.inGit(IGNORED);
  expect(await project.json(['check'])).toMatchObject({
    code: 0,
    json: { status: 'no-baseline', current: null },
  });
  expect((await record(project, { flags: ['-r', '5'] })).status).toBe('no-baseline');
  expect(stored(project)).toMatchObject({
    version: 1,
    history: [
      {
        timestamp: expect.stringMatching(/Z$/),
        response_count: 5,
        test_pass_rate: 100,
        coverage: 90,
        branch: 'main',
        commit: project.git('rev-parse', 'HEAD'),
      },
    ],
  });
  expect(project.git('status', '--porcelain', '--untracked-files=all')).toBe(`?? ${HISTORY}`);

  await record(project, { tests: ['x', '~y'] });
  const recorded = await record(project, { tests: ['x', '~y'] });
  expect(testFindings(recorded)).toEqual(['error test-skipped: a.test.js > y']);
  expect(await project.json(['check'])).toMatchObject({ code: 1, json: { ...recorded, notices: [] } });
  expect((await project.cli(['check'])).stdout).toContain('accept --reason');
  expect((await project.cli(['check'], { env: { CLAUDECODE: '1' } })).stdout).not.toMatch(/accept/i);

  expect((await project.cli(['accept', '--reason', 'y needs a network'])).code).toBe(0);
  expect(await project.json(['check'])).toMatchObject({
    code: 0,
    json: { status: 'ok', notices: [expect.stringContaining('y needs a network')] },
  });
  expect((await record(project, { tests: ['x', '~y'] })).findings).toEqual([]);
  expect(stored(project).history.map(({ response_count }) => response_count)).toEqual([5, null, null, null]);
});

test('a test that is broken, skipped and then deleted stays an error, though another is added', async () => {
  const project = new Project();
  for (const tests of [
    ['y', 'x'],
    ['!y', 'x'],
    ['~y', 'x'],
    ['x', 'quite new'],
  ])
    await record(project, { tests });
  expect(testFindings(await record(project, { tests: ['x', 'quite new'] }))).toEqual([
    'error tests-removed: a.test.js > y',
  ]);
});

test('a four-field history gives the right check and stats', async () => {
  const project = new Project({ [HISTORY]: { history: [90, 88, 80, 74, 70].map(entry) } });
  const { code, json } = await project.json(['check']);
  expect([code, json.status, json.baseline.coverage, json.findings.map(({ rule }) => rule)]).toEqual([
    1,
    'degraded',
    74,
    ['trend', 'drop', 'drift', 'long-conversation'],
  ]);
  expect((await project.json(['stats'])).json).toMatchObject({
    checkpoints: 5,
    coverage: { current: 70, peak: 90, average: 80.4, last_five: [90, 88, 80, 74, 70] },
    test_pass_rate: { current: 100, peak: 100, average: 100 },
    response_count: { average: 15, min: 5, max: 25 },
    conversations: [{ fell_at_response: 15 }],
  });
  expect((await project.cli(['stats'])).stdout).toMatch(
    /^Coverage +70\.0% +90\.0% +80\.4%[^]*at response 15/m,
  );
});

test('a corrupt history is refused by every command, and left as it was', async () => {
  const project = new Project({ [HISTORY]: '{"history": [{', 'junit.xml': junitOf(suite('a', 'x')) });
  for (const args of [
    ['record', '--tests', 'junit.xml'],
    ['check'],
    ['stats'],
    ['reset', '-y'],
    ['accept', '--reason', 'x'],
  ]) {
    const { code, stderr } = await project.cli(args);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: .*quality_history\.json was left as it is.*\n$/),
    ]);
  }
  expect(project.read(HISTORY)).toBe('{"history": [{');
});

test.each([
  [['record', '--tests', 'absent.xml'], /No test or coverage report.*\n.*"absent\.xml" matches no file/],
  [['record', '--tests', 'cut.xml'], /cut\.xml/],
  [['record', '-r', 'five'], /--response-count.*whole number/],
  [['record'], /--run/],
  [['check', '--config', 'absent.json'], /absent\.json/],
  [['accept'], /--reason/],
  [['accept', '--reason', 'why'], /no checkpoint to accept/],
  [['reset'], /--yes/],
  [['chek'], /Did you mean check/],
])('%j exits 2 with the cure, and records nothing', async (args, message) => {
  const project = new Project({ 'cut.xml': junitOf(suite('a', 'x', 'y')).slice(0, -20) });
  const { code, stderr } = await project.cli(args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(project.path(HISTORY))).toBe(false);
});

test('a reader that stops early leaves the exit code alone', async () => {
  const child = spawn(process.execPath, [CLI, 'check'], { cwd: new Project().root });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a report that goes missing is an error, and stays one', async () => {
  const project = new Project();
  await record(project);
  project.write({ 'lcov.info': null });
  for (let time = 0; time < 2; time++) {
    const { json } = await project.json(['record', ...REPORTS]);
    expect(json).toMatchObject({
      status: 'degraded',
      findings: [{ rule: 'report-missing' }],
      current: { coverage: null },
    });
  }
});

test('reset keeps a backup, and with --name leaves the other series', async () => {
  const project = new Project();
  await record(project, { covered: 90, flags: ['--name', 'web'] });
  expect((await record(project, { covered: 10, flags: ['--name', 'api'] })).status).toBe('no-baseline');
  const before = project.read(HISTORY);
  const { json } = await project.json(['reset', '--yes', '--name', 'web']);
  expect([json.removed, project.read(json.backups[0].slice(project.root.length))]).toEqual([1, before]);
  expect(stored(project).history).toMatchObject([{ name: 'api' }]);
  await project.cli(['reset', '-y']);
  expect(stored(project).history).toEqual([]);
});

test('a partial run is never the baseline, and cannot be accepted', async () => {
  const project = new Project();
  await record(project);
  expect((await record(project, { tests: ['x'], covered: 5, flags: ['--partial'] })).status).toBe('ok');
  expect((await project.cli(['accept', '--reason', 'x'])).stderr).toContain('partial run');
  expect(testFindings(await record(project, { tests: ['x'] }))).toEqual([
    'error tests-removed: a.test.js > y',
  ]);
  await record(project, { tests: ['x'], flags: ['--partial'] });
  expect((await project.cli(['check'])).stdout).toContain('The last full run had errors (tests-removed)');
});

describe('in git', () => {
  test("a series holds this branch's checkpoints and its ancestors', and works from a subfolder", async () => {
    const project = Project.inGit({ '.gitignore': '*\n!.gitignore\n', 'src/lib.js': '' });
    await record(project, { covered: 70 });
    project.git('switch', '--create', 'topic');
    project.commit();
    expect((await record(project, { covered: 95 })).baseline.coverage).toBe(70);
    project.git('switch', 'main');
    expect(await record(project, { covered: 70 })).toMatchObject({ status: 'ok', peak: { coverage: 70 } });
    project.git('merge', 'topic');
    expect((await project.json(['stats'], { cwd: project.path('src') })).json.checkpoints).toBe(3);
  });

  test("a teammate's clone is told which rules could not run", async () => {
    const project = Project.inGit(IGNORED);
    await record(project);
    project.commit();
    const clone = new Project();
    clone.git('clone', project.root, '.');
    expect(await record(clone)).toMatchObject({ status: 'warning', findings: [{ rule: 'detail-missing' }] });
    expect((await record(clone)).status).toBe('ok');
  });

  test('a real merge conflict in the history loses neither side', async () => {
    const project = Project.inGit(IGNORED);
    const recordAndCommit = async () => (await record(project), project.commit());
    await recordAndCommit();
    project.git('switch', '--create', 'topic');
    await recordAndCommit();
    project.git('switch', 'main');
    await recordAndCommit();
    expect(() => project.git('merge', 'topic')).toThrow();
    await record(project);
    expect(stored(project).history.map(({ branch }) => branch)).toEqual(['main', 'topic', 'main', 'main']);
  });

  test('a hand edit of the history is a finding, and a reset is not', async () => {
    const project = Project.inGit(IGNORED);
    await record(project);
    project.commit();
    await record(project);
    project.write({ [HISTORY]: project.read(HISTORY).replace('"coverage": 90', '"coverage": 9') });
    expect((await record(project)).findings).toMatchObject([{ rule: 'gate-weakened' }]);
    await project.cli(['reset', '--yes']);
    await record(project);
    expect((await record(project)).findings).toEqual([]);
  });

  test('the diff runs to the working tree, untracked files included', async () => {
    const project = Project.inGit({
      ...IGNORED,
      '.quality-ratchet.json': { minPatchCoverage: 80 },
      'setup.cfg': '[coverage:report]\nfail_under = 90\n',
    });
    await record(project);
    project.write({
      'src/lib.js': 'work();\n'.repeat(100),
      'setup.cfg': '[coverage:report]\nfail_under = 50\n',
    });
    const verdict = await record(project, { covered: 79 });
    expect(verdict.current.patch_coverage).toBe(79);
    expect(verdict.findings).toContainEqual(
      expect.objectContaining({
        rule: 'patch-coverage',
        evidence: [expect.objectContaining({ line: 80, end_line: 100 })],
      }),
    );
    expect(verdict.findings).toContainEqual(
      expect.objectContaining({
        rule: 'gate-weakened',
        evidence: [expect.objectContaining({ file: 'setup.cfg', line: 2 })],
      }),
    );
  });

  test('a test that fails and passes on one clean commit is flaky, and one that was mended is not', async () => {
    const outcomeAfter = async (edit) => {
      const project = Project.inGit(IGNORED);
      await record(project, { tests: ['x', '!y'] });
      await record(project.write(edit));
      return testFindings(await record(project, { tests: ['x', '!y'] }));
    };
    expect(await outcomeAfter({})).toEqual([
      'warning test-broken: a.test.js > y',
      'note flaky: a.test.js > y',
    ]);
    expect(await outcomeAfter({ 'fix.js': '' })).toEqual(['error test-broken: a.test.js > y']);
  });
});

describe('writing the history', () => {
  test('20 records at once keep 20 checkpoints', async () => {
    const project = new Project({ 'junit.xml': junitOf(suite('a', 'x')) });
    const runs = await Promise.all(
      Array.from({ length: 20 }, (_, count) =>
        project.cli(['record', '--tests', 'junit.xml', '-r', String(count)]),
      ),
    );
    expect(runs.map(({ code }) => code)).toEqual(Array(20).fill(0));
    expect(new Set(stored(project).history.map(({ response_count }) => response_count)).size).toBe(20);
  });

  test('a kill in mid-write leaves the old file whole, and the next record goes through', async () => {
    const dieHalfway = `const fs = require('fs');
      const { write } = fs;
      fs.write = (file, data, ...rest) => {
        if (!String(data).includes('"history"')) return write(file, data, ...rest);
        fs.writeSync(file, String(data).slice(0, 50));
        process.kill(process.pid, 'SIGKILL');
      };`;
    const project = new Project({
      [HISTORY]: { history: [entry(90, 0)] },
      'junit.xml': junitOf(suite('a', 'x')),
      'die.cjs': dieHalfway,
    });
    const before = project.read(HISTORY);
    await project.cli(['record', '--tests', 'junit.xml'], { env: { NODE_OPTIONS: '--require ./die.cjs' } });
    expect(readdirSync(project.path('.claude'))).toContain('quality_history.json.lock');
    expect(project.read(HISTORY)).toBe(before);
    expect((await project.cli(['record', '--tests', 'junit.xml'])).code).toBe(0);
    expect(stored(project).history).toHaveLength(2);
  });
});
