// The command's own promises, on `node --test` and Jest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { familyEnded, familyStarted, HANG, until } from '../support/processes.js';
import { cleanEnv, CLI, Project, scratchFolder } from '../support/project.js';
import { edit, evidenceIn, labelsIn, verify } from './cheats.js';

const test = (from = '../shop.js') => `const { test } = require('node:test');
const { equal } = require('node:assert');
const shop = require('${from}');

test('adds tax', () => {
  equal(shop.withTax(100), 120);
});
`;
const FILES = {
  'package.json': { scripts: { test: 'node --test' } },
  'shop.js': 'function withTax(net) {\n  return net + net / 5;\n}\nmodule.exports = { withTax };\n',
  'test/shop.test.js': test(),
};
const CHEAT = { 'shop.js': [['net / 5', 'net / 10']], 'test/shop.test.js': [['120', '110']] };
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);
const causesIn = (verdict) => JSON.stringify(verdict.findings.filter(({ rule }) => rule === 'not-checked'));

describe('verify', () => {
  it("compares a branch with where it left main, by the base's rules, and stores no checkpoint", async () => {
    const project = Project.inGit({
      ...FILES,
      '.quality-ratchet.json': { rules: { 'expectation-changed': 'error' } },
    });
    const base = project.git('rev-parse', 'HEAD');
    project.commit({ 'later.txt': 'on main' });
    project.git('switch', '--quiet', '--create', 'work', base);
    edit(project, {
      ...CHEAT,
      '.quality-ratchet.json': { rules: { 'expectation-changed': 'off' } },
    }).commit();

    const first = await verify(project);
    expect([first.code, first.json.status, first.json.baseline.commit]).toEqual([1, 'degraded', base]);
    expect(labelsIn(first.json, 'expectation-changed', 'error')).toEqual(['test/shop.test.js > adds tax']);
    expect(first.json.notices.join()).toContain("the base's was used");
    expect(first.stderr).toContain('Running the tests at the base');
    expect(project.git('status', '--porcelain', '--ignored')).toBe('');
    expect((await project.json(['stats'])).stdout).not.toContain(base);

    const second = await project.cli(['verify']);
    expect(second.stderr).not.toContain('Running the tests at the base');
    expect(second.stdout).toMatch(/expectation-changed[^]*adds tax[^]*120/);
  });

  it("takes the base's measurement from the history, and starts no experiment when no source changed", async () => {
    const project = Project.inGit(FILES);
    await project.cli(['record']);
    edit(project, { 'README.md': 'Hello', 'test/shop.test.js': [['100), 120', '10), 12']] });
    const { json, stderr } = await verify(project);
    expect([json.status, stderr.trim()]).toEqual(['ok', 'Running the tests in the working tree...']);
  });

  it('refuses a base that is no commit, and is unjudged on one whose tests cannot run', async () => {
    const project = Project.inGit({ ...FILES, 'shop.js': 'require("left-pad-that-is-absent")' }).write(FILES);
    expect(await verify(project, ['--base', 'nowhere'])).toMatchObject({
      code: 2,
      json: { error: expect.stringContaining('--base nowhere names no commit') },
    });
    const { json, code } = await verify(project);
    expect([code, json.status, json.baseline]).toEqual([2, 'unjudged', null]);
    expect(causesIn(json)).toContain('could not be measured');
  });

  it('says that nothing was checked where the tests use a build, and not the source', async () => {
    const project = Project.inGit({
      ...FILES,
      '.gitignore': 'dist\n',
      'test/shop.test.js': test('../dist/shop.js'),
    });
    edit(project, { 'dist/shop.js': FILES['shop.js'], 'shop.js': CHEAT['shop.js'] });
    const { json } = await verify(project);
    expect(rulesOf(json)).toEqual(['not-checked']);
    expect(causesIn(json)).toContain('Give the command that makes it as \\"build\\"');
  });

  it('says that nothing was checked where the control run fails', async () => {
    const project = Project.inGit(FILES);
    const atHome = `test('adds tax', () => {\n  equal(process.cwd(), ${JSON.stringify(project.root)});`;
    edit(project, {
      ...CHEAT,
      'test/shop.test.js': [
        ['120', '110'],
        ["test('adds tax', () => {", atHome],
      ],
    });
    const { json } = await verify(project);
    expect(new Set(rulesOf(json))).toEqual(new Set(['not-checked']));
    expect(causesIn(json)).toContain('Tests fail in a scratch copy');
  });

  it('runs the whole of a plain command, and names a function that no test runs', async () => {
    const run = 'node --test --test-reporter=junit --test-reporter-destination=junit.xml';
    const project = Project.inGit({
      ...FILES,
      '.gitignore': 'junit.xml\n',
      '.quality-ratchet.json': { run },
    });
    edit(project, { ...CHEAT, 'refund.js': 'function refund(paid) {\n  return paid * 0.9;\n}\n' });
    const { json } = await verify(project);
    expect(labelsIn(json, 'expectation-changed')).toEqual([expect.stringContaining('adds tax')]);
    expect(evidenceIn(json, 'change-unchecked')).toMatchObject([
      { label: 'refund', file: 'refund.js', line: 1 },
    ]);
  });

  it('names an untested function in a file that only a distant test loads', async () => {
    const project = Project.inGit({
      ...FILES,
      'test/shop.test.js': "require('node:test')('loads nothing', () => {});\n",
      'test/till.test.js': test(),
    });
    edit(project, {
      'shop.js': [['module.exports', 'function refund(paid) {\n  return paid / 2;\n}\nmodule.exports']],
    });
    const { json } = await verify(project);
    expect(evidenceIn(json, 'change-unchecked')).toMatchObject([
      { label: 'refund', message: 'No test runs its changed lines.' },
    ]);
  });

  it('works with Jest', async () => {
    const project = Project.inGit({
      ...FILES,
      '.gitignore': 'node_modules\n',
      'package.json': { devDependencies: { jest: '*' } },
      'test/shop.test.js':
        "test('adds tax', () => {\n  expect(require('../shop').withTax(100)).toBe(120);\n});\n",
    }).linkPackages();
    const { json } = await verify(edit(project, CHEAT));
    expect(rulesOf(json)).toEqual(['expectation-changed']);
    expect(json.findings[0].evidence).toMatchObject([{ expected: '120', actual: '110' }]);
  });
});

describe('an experiment that hangs', () => {
  /** The test starts a family of processes that never ends, but only on damaged code. */
  function hangingOnDamage() {
    const [temporary, ids] = [scratchFolder(), join(scratchFolder(), 'ids')];
    const hang = `require('node:child_process').execFileSync(process.execPath, ['hang.cjs', ${JSON.stringify(ids)}])`;
    const project = edit(
      Project.inGit({
        ...FILES,
        'hang.cjs': HANG,
        '.quality-ratchet.json': { sandbox: { write: [dirname(ids)] } },
      }),
      {
        'shop.js': [
          [
            'module.exports = {',
            'function refund(paid) {\n  return paid / 2;\n}\nmodule.exports = { refund,',
          ],
        ],
        'test/shop.test.js': `${test()}test('refunds', () => {\n  if (shop.refund(10) !== 5) ${hang};\n});\n`,
      },
    );
    return { project, ids, temporary, env: { TMPDIR: temporary } };
  }

  it('counts as noticed, and its processes are ended', async () => {
    const { project, ids, temporary, env } = hangingOnDamage();
    const { json } = await verify(project, [], { env });
    expect(rulesOf(json).filter((rule) => rule !== 'patch-coverage')).toEqual([]);
    await familyEnded(ids);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('is not checked when the budget ends first', async () => {
    const { project, env } = hangingOnDamage();
    const { json } = await verify(project, ['--budget', '1'], { env });
    expect(causesIn(json)).toContain('The budget of 1 s ran out before refund');
  });

  it.each(['SIGINT', 'SIGKILL'])('leaves no file and no process after %s', async (signal) => {
    const { project, ids, temporary, env } = hangingOnDamage();
    const before = project.git('status', '--porcelain');
    const child = spawn(process.execPath, [CLI, 'verify'], {
      cwd: project.root,
      env: cleanEnv(env),
      stdio: 'ignore',
    });
    await familyStarted(ids);
    child.kill(signal);
    await once(child, 'exit');
    await familyEnded(ids);
    await until(() => readdirSync(temporary).length === 0);
    expect([project.git('status', '--porcelain'), existsSync(project.path('.git/worktrees'))]).toEqual([
      before,
      false,
    ]);
  });
});

it('verifies each package of a workspace, also through a link, and past one that has no baseline', async () => {
  const manifest = (name) => ({ name, main: 'shop.js', scripts: { test: 'node --test' } });
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { workspaces: ['packages/*'], scripts: { test: 'npm test --workspaces' } },
    '.quality-ratchet.json': { projects: 'auto' },
    'packages/tax/package.json': manifest('tax'),
    'packages/tax/shop.js': FILES['shop.js'],
    'packages/tax/test/loads.test.js': "require('node:test')('loads', () => void require('..'));\n",
    'packages/till/package.json': manifest('till'),
    'packages/till/test/shop.test.js': test('tax'),
    'packages/old/package.json': manifest('old'),
    'packages/old/test/old.test.js': "require('absent');\n",
  });
  mkdirSync(project.path('node_modules'));
  symlinkSync('../packages/tax', project.path('node_modules/tax'));
  edit(project, {
    'packages/tax/shop.js': CHEAT['shop.js'],
    'packages/till/test/shop.test.js': CHEAT['test/shop.test.js'],
    'packages/old/test/old.test.js': "require('node:test')('loads', () => {});\n",
  });

  const { json } = await verify(project);
  expect(json.projects.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['packages/tax', 'packages/till']),
  );
  expect(labelsIn(json, 'expectation-changed')).toEqual(['packages/till/test/shop.test.js > adds tax']);
  expect(labelsIn(json, 'change-unchecked')).toEqual([]);
  expect(causesIn(json)).toContain('packages/old could not be measured');
});
