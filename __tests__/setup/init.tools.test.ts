import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { actIn } from '../support/act.js';
import { GitHub } from '../support/github/index.js';
import { Project, run, scratchFolder } from '../support/project.js';

const javascript = (script, more) => ({ 'package.json': { scripts: { test: script }, ...more } });

test.each([
  [
    'Vitest',
    {
      ...javascript('vitest', { devDependencies: { '@vitest/coverage-v8': '*' } }),
      '.nvmrc': '24',
      'pnpm-lock.yaml': '',
    },
  ],
  ['Jest', { ...javascript('jest'), 'yarn.lock': '' }],
  ['node --test', javascript('node --test')],
  [
    'pytest',
    {
      'pyproject.toml': '[project]\n[project.optional-dependencies]\ntest = ["pytest"]\n',
      '.python-version': '3.13',
    },
  ],
  ['pytest with uv', { 'pytest.ini': '', 'uv.lock': '' }],
  ['Go', { 'go.mod': 'module example.test/m\n' }],
  ['a configured command', { '.quality-ratchet.json': { run: 'make test NOTE="${{ not an expression }}"' } }],
  ['no runner', { 'notes.txt': '' }],
])('the workflow for %s passes actionlint and zizmor, at the root and in a package', async (_, files) => {
  const inPackage = Object.entries({ '.quality-ratchet.json': {}, ...files }).map(([path, content]) => [
    `packages/my app/${path}`,
    content,
  ]);
  const project = Project.inGit({ ...files, ...Object.fromEntries(inPackage) });
  for (const folder of ['packages/my app', '.'])
    expect((await project.cli(['init'], { cwd: project.path(folder) })).code).toBe(0);
  expect(project.git('status', '--porcelain', '--untracked-files=all', '.github').split('\n')).toHaveLength(
    4,
  );
  expect(await run('actionlint', [], { cwd: project.root })).toMatchObject({ code: 0, stdout: '' });
  const { code, stdout } = await run('zizmor', ['--offline', '.github'], { cwd: project.root });
  expect(code, stdout).toBe(0);
});

const TESTS = 'from calc import add\n\n\ndef test_adds():\n    assert add(1, 2) == 3\n';

test.each([
  [
    'pytest',
    {
      'calc.py': 'def add(a, b):\n    return a + b\n',
      'unused.py': 'def never():\n    return 1\n',
      'pytest.ini': '[pytest]\naddopts = -x\n',
      'test_calc.py': TESTS,
    },
    { 'test_calc.py': TESTS.replace('def test', 'import pytest\n@pytest.mark.skip\ndef test') },
  ],
  [
    'node --test',
    {
      ...javascript('node --test'),
      'add.js': 'exports.add = (a, b) => a + b;',
      'a.test.js': "require('./add'); require('node:test')('adds', () => {});",
    },
    { 'a.test.js': "require('node:test').skip('adds', () => {});" },
  ],
])(
  "a fresh %s project's workflow runs under act, measures what record does, and a push that skips a test is red",
  async (_, files, skip) => {
    const github = await GitHub.start();
    onTestFinished(() => github.stop());
    const project = Project.inGit(files);
    const act = actIn(project, github);
    const offline = {
      PIP_NO_INDEX: 1,
      PIP_DISABLE_PIP_VERSION_CHECK: 1,
      npm_config_offline: true,
      npm_config_audit: false,
    };
    await project.cli(['init', '--uses', './ratchet']);
    project.commit();
    const first = await act(offline);
    const recorded = await project.cli(['record', '--history-file', join(scratchFolder(), 'history.json')]);
    const coverageIn = ({ stdout }) => /Coverage +([\d.]+%)/.exec(stdout)?.[1];
    expect(coverageIn(first), first.stdout).toBe(coverageIn(recorded));
    expect([first.code, first.stdout], first.stdout + first.stderr).toEqual([
      0,
      expect.stringMatching(/Coverage +\d[^]*status=no-baseline/),
    ]);
    project.commit(skip);
    expect(await act(offline)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/error test-skipped[^]*status=degraded/),
    });
  },
);

test('the workflow installs the tool that the build needs, and the action builds before the tests', async () => {
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const project = Project.inGit({
    'package.json': {
      scripts: { build: 'copier', test: 'node --test' },
      devDependencies: { copier: 'file:copier' },
    },
    'copier/package.json': { name: 'copier', version: '1.0.0', bin: 'copier.js' },
    'copier/copier.js': "#!/usr/bin/env node\nrequire('fs').cpSync('src', 'out', { recursive: true });\n",
    '.gitignore': 'node_modules/\nout/\n',
    'src/add.js': 'exports.add = (a, b) => a + b;',
    'a.test.js': `const { add } = require('./out/add.js');
      require('node:test')('adds', () => require('node:assert').equal(add(1, 2), 3));`,
  });
  const act = actIn(project, github);
  const offline = { npm_config_offline: true, npm_config_audit: false };
  await project.cli(['init', '--uses', './ratchet']);
  project.commit();
  const first = await act(offline);
  expect([first.code, first.stdout], first.stdout + first.stderr).toEqual([
    0,
    expect.stringContaining('pass-rate=100'),
  ]);
  project.commit({ 'src/add.js': 'exports.add = (a, b) => a - b;' });
  expect(await act(offline)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/error test-broken[^]*status=degraded/),
  });
});
