// The checks that init proposes must turn red on a type error, a lint error and a broken test.
import { realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { Project, REPOSITORY, run, scratchFolder } from '../support/project.js';

/** Runs init, records the project as it is and then with its faults, and tells where each finding is. */
async function story(project, faults, env) {
  expect((await project.cli(['init', '--agent', 'none'], { env })).code).toBe(0);
  const { checks, projects } = JSON.parse(project.read('.quality-ratchet.json'));
  // Without `verify`, as the probes would only add time.
  project.commit({ '.quality-ratchet.json': { checks, projects } });
  const first = await project.json(['record'], { env });
  expect(Object.values(first.json.current.checks), first.stderr).toEqual(
    Object.keys(checks).map(() => 'pass'),
  );
  const { json } = await project.write(faults).json(['record'], { env });
  expect(json.status).toBe('degraded');
  const errors = json.findings.filter(({ level }) => level === 'error');
  return { checks, coverage: first.json.current.coverage, errors: JSON.stringify(errors) };
}

const sumTest = (path) => `import assert from 'node:assert';
import test from 'node:test';
import { sum } from '${path}';
test('adds', () => assert.equal(sum(1, 2), 3));\n`;
const SUM = 'export const sum = (a: number, b: number): number => a + b;\n';
const OXLINT = { rules: { 'no-debugger': 'error' } };
const compilerOptions = { strict: true, noEmit: true, types: [], lib: ['es5'], skipLibCheck: true };

/** As in Vite's templates, the root's configuration only refers to others. */
function application(devDependencies, files) {
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': {
      type: 'module',
      scripts: { test: 'node --test', typecheck: 'tsc --noEmit' },
      devDependencies,
    },
    'tsconfig.json': `{ "files": [], // None of its own.
      "references": [{ "path": "./tsconfig.app.json" }, { "path": "./tsconfig.empty.json" }] }`,
    'tsconfig.empty.json': { compilerOptions, include: ['nowhere'] },
    'src/sum.ts': SUM,
    'sum.test.js': sumTest('./src/sum.ts'),
    ...files,
  });
  symlinkSync(dirname(dirname(which.sync('vue-tsc'))), project.path('node_modules'), 'junction');
  return project;
}

test('an application whose tsconfig.json only has references, with Oxlint', async () => {
  const project = application(
    { typescript: '*', oxlint: '*' },
    { 'tsconfig.app.json': { compilerOptions, include: ['src'] }, '.oxlintrc.json': OXLINT },
  );
  const { checks, errors } = await story(project, {
    'src/sum.ts': SUM.replace('+', '-'),
    'src/typed.ts': "export const count: number = 'none';\n",
    'src/linted.ts': 'debugger;\nexport {};\n',
  });
  expect(Object.keys(checks)).toEqual(['oxlint', 'typecheck (tsconfig.app.json)', 'test']);
  for (const sign of ['TS2322', 'no-debugger', 'test-broken']) expect(errors).toContain(sign);

  project.write({ '.quality-ratchet.json': { checks: { types: 'npm run typecheck' } }, 'sum.test.js': null });
  expect((await project.json(['doctor'])).json.diagnoses).toContainEqual({
    topic: 'checks',
    status: 'problem',
    summary: 'types reads no source file, so it always passes.',
    cure: expect.stringContaining('--project tsconfig.app.json'),
  });
});

test('a Vue application has the types in its components checked', async () => {
  const component = (value) => `<script setup lang="ts">\nconst count: number = ${value};\n</script>\n`;
  const project = application(
    { typescript: '*', 'vue-tsc': '*' },
    {
      'tsconfig.app.json': { compilerOptions: { ...compilerOptions, lib: ['es2020'] }, include: ['src'] },
      'src/App.vue': component('1'),
    },
  );
  const { errors } = await story(project, { 'src/App.vue': component("'none'") });
  expect(errors).toMatch(/TS2322/);
});

test("a Yarn 4 workspace with Plug'n'Play, whose packages have the settings", async () => {
  // Yarn needs no registry for packages that only pass on to the real tools.
  const tool = (name, program, path) => ({
    [`tools/${name}/package.json`]: { name, version: '1.0.0', bin: { [program]: 'bin.cjs' } },
    [`tools/${name}/bin.cjs`]: `const { status } = require('child_process').spawnSync(process.execPath,
      [${JSON.stringify(path)}, ...process.argv.slice(2)], { stdio: 'inherit', env: { ...process.env, NODE_OPTIONS: '' } });
      process.exit(status);`,
  });
  const project = Project.inGit({
    '.gitignore': '.yarn\n.pnp.*\n',
    '.yarnrc.yml': 'enableNetwork: false\nenableTelemetry: false\nglobalFolder: .yarn/global\n',
    'yarn.lock': '',
    'package.json': {
      workspaces: ['packages/*'],
      devDependencies: { typescript: 'portal:tools/compiler', oxlint: 'portal:tools/linter' },
    },
    ...tool('compiler', 'tsc', join(REPOSITORY, 'node_modules/typescript/bin/tsc')),
    ...tool('linter', 'oxlint', realpathSync(which.sync('oxlint'))),
    'packages/a/package.json': { name: 'a', type: 'module', scripts: { test: 'node --test test/**/*.js' } },
    'packages/a/tsconfig.json': { compilerOptions, include: ['src'] },
    'packages/a/.oxlintrc.json': OXLINT,
    'packages/a/src/sum.ts': SUM,
    'packages/a/test/sum.js': sumTest('../src/sum.ts'),
    'packages/a/test/more/other.js': "import test from 'node:test';\ntest('other', () => {});\n",
  });
  const installed = await run('yarn', ['install'], { cwd: project.root });
  expect(installed.code, installed.stdout).toBe(0);
  const { errors, coverage } = await story(project, {
    'packages/a/src/sum.ts': SUM.replace('+', '-'),
    'packages/a/src/typed.ts': "export const count: number = 'none';\n",
    'packages/a/src/linted.ts': 'debugger;\nexport {};\n',
  });
  for (const sign of ['TS2322', 'no-debugger', 'test-broken']) expect(errors).toContain(sign);
  // Yarn's own loaders are not the project's code.
  expect(coverage).toBe(100);
});

test('a Poetry project, whose linters are only in its environment', async () => {
  const project = Project.inGit({
    '.gitignore': '__pycache__\n.*_cache\n',
    'pyproject.toml': '[tool.poetry]\npackage-mode = false\n[tool.ruff]\n[tool.mypy]\nfiles = ["calc.py"]\n',
    'poetry.lock': '',
    'calc.py': 'def add(a: int, b: int) -> int:\n    return a + b\n',
    'test_calc.py': 'from calc import add\n\n\ndef test_adds():\n    assert add(1, 2) == 3\n',
  });
  const bin = scratchFolder();
  for (const name of ['poetry', 'python', 'git', 'sh']) symlinkSync(which.sync(name), join(bin, name));
  const env = {
    PATH: bin,
    POETRY_VIRTUALENVS_PATH: scratchFolder('environments-'),
    POETRY_CACHE_DIR: scratchFolder(),
    POETRY_VIRTUALENVS_OPTIONS_SYSTEM_SITE_PACKAGES: 'true',
    POETRY_VIRTUALENVS_OPTIONS_NO_PIP: 'true',
  };
  const made = await run('poetry', ['run', 'python', '-c', 'import sys; print(sys.prefix)'], {
    cwd: project.root,
    env,
  });
  expect(made.stdout, made.stderr).toContain(env.POETRY_VIRTUALENVS_PATH);
  for (const name of ['ruff', 'mypy']) symlinkSync(which.sync(name), join(made.stdout.trim(), 'bin', name));
  const { checks, errors } = await story(
    project,
    { 'calc.py': 'import os\n\n\ndef add(a: int, b: int) -> int:\n    return str(a + b)\n' },
    env,
  );
  expect(Object.keys(checks)).toEqual(['ruff', 'mypy', 'test']);
  for (const sign of ['return-value', 'F401', 'test-broken']) expect(errors).toContain(sign);
});
