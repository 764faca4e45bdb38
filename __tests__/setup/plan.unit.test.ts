// What init finds in a project, and what doctor finds in a workflow.
import { chmodSync } from 'node:fs';
import { basename, delimiter } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { planSetup } from '../../src/setup/plan.js';
import { reviewWorkflows } from '../../src/setup/workflow-review.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { Project } from '../support/project.js';

const installed = (...programs) => ({
  '.venv/pyvenv.cfg': '',
  ...Object.fromEntries(
    programs.flatMap((name) => [name, `${name}.exe`]).map((file) => [`.venv/bin/${file}`, '']),
  ),
});

async function planned(files) {
  const project = new Project(files);
  for (const file of Object.keys(files)) chmodSync(project.path(file), 0o755);
  vi.stubEnv('PATH', project.path('.venv/bin') + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { edits, notices } = await planSetup(await openWorkspace(project.root, {}), {
    agents: [],
  });
  const text = (name) => edits.find(({ path }) => basename(path) === name)?.after;
  const { steps } = parse(text('quality-ratchet.yml')).jobs.quality;
  const install = steps.find(({ name }) => name === 'Install')?.run.trim();
  return { steps, install, notices, config: JSON.parse(text('.quality-ratchet.json') ?? 'null') };
}

test.each([
  {
    'pyproject.toml':
      '[project]\nname = "a"\noptional-dependencies.tests = ["x"]\noptional-dependencies.docs = ["y"]\n',
  },
  {
    'pyproject.toml':
      '\ufeff[project]\r\nname = "a"\r\n[project.optional-dependencies]\r\n"tests" = [\r\n  "x",\r\n]\r\n',
  },
  { 'setup.py': 'setup(extras_require={"docs": [], "tests": ["x"]})\n' },
  { 'setup.py': 'setup()\n', 'setup.cfg': '[options.extras_require]\ntests =\n  x\n[other]\ndev = 1\n' },
])('the workflow installs the tests extra of %j', async (files) => {
  expect((await planned({ ...files, 'pytest.ini': '' })).install).toBe(
    "python -m pip install pytest pytest-cov -e '.[tests]'",
  );
});

test('Go is set up, its modules are fetched, and go vet is a check', async () => {
  expect(await planned({ 'go.mod': 'module example.test/m\n', ...installed('go') })).toMatchObject({
    steps: [
      {},
      { uses: expect.stringContaining('actions/setup-go@'), with: { 'go-version-file': 'go.mod' } },
      {},
      {},
    ],
    install: 'go mod download',
    config: { checks: { vet: 'go vet ./...', test: 'auto' } },
  });
});

describe('linters', () => {
  const python = {
    ...installed('ruff', 'mypy'),
    'pyrightconfig.json': {},
    'pyproject.toml': '[tool.ruff.lint]\n[tool.mypy]\nfiles = ["src"]\n[tool.pytest.ini_options]\n',
  };

  test('that the project has become checks, and are installed in CI', async () => {
    const { config, install } = await planned(python);
    expect(config.checks).toEqual({ ruff: expect.stringMatching(/^ruff check/), mypy: 'mypy', test: 'auto' });
    expect(install).toContain('ruff mypy');
  });

  test('count only if they are installed', async () => {
    const manifest = { scripts: { test: 'vitest' }, devDependencies: { typescript: '*' } };
    const { config } = await planned({
      'package.json': manifest,
      'tsconfig.json': {},
      'a.ts': '',
      'eslint.config.js': '',
    });
    expect(Object.keys(config.checks)).toEqual(['typecheck', 'test']);
  });

  test('are only proposed where there is a configuration', async () => {
    const { config, notices } = await planned({ ...python, '.quality-ratchet.json': {} });
    expect([config, notices.join()]).toEqual([
      null,
      expect.stringContaining('could also have: "checks":{"ruff"'),
    ]);
  });
});

test('a workspace gets projects, and each of its languages is installed', async () => {
  expect(
    await planned({
      'package.json': { workspaces: ['web'] },
      'package-lock.json': {},
      'web/package.json': { scripts: { test: 'vitest' } },
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["api"]\n',
      'api/pyproject.toml': '[project]\nname = "api"\n',
    }),
  ).toMatchObject({
    config: { projects: 'auto' },
    install: 'npm ci\npython -m pip install pytest pytest-cov -e ./api',
  });
});

describe('a workflow', () => {
  const review = async (text) =>
    (await reviewWorkflows(new Project({ '.github/workflows/q.yml': text }).root)).map(
      ({ status, summary }) => `${status} ${summary}`,
    );
  const job = 'jobs:\n  q:\n    steps:\n      - uses: acme/quality-ratchet@v1\n';

  test('with every trigger and permission is in order', async () => {
    expect(await review(`on: [push, pull_request, merge_group]\npermissions: write-all\n${job}`)).toEqual([
      expect.stringMatching(/^ok/),
    ]);
  });

  test('is told which it lacks', async () => {
    expect(await review(`on: pull_request\npermissions:\n  contents: read\n${job}`)).toEqual([
      expect.stringMatching(/^problem .* on push/),
      expect.stringMatching(/^warning .* on merge_group/),
      expect.stringMatching(/^problem .* does not grant actions: read, pull-requests: write/),
    ]);
  });

  test('that does not parse is none', async () => {
    expect(await review('on: [push\n')).toEqual([expect.stringMatching(/^warning No workflow/)]);
  });
});

test('TypeScript projects that depend on each other are checked by one build', async () => {
  const { config } = await planned({
    'package.json': { devDependencies: { typescript: '*' } },
    'tsconfig.json': { files: [], references: [{ path: 'app' }] },
    'app/tsconfig.json': { references: [{ path: '../lib' }] },
    'app/a.ts': '',
    'lib/tsconfig.json': { compilerOptions: { composite: true } },
    'lib/a.ts': '',
  });
  expect(config.checks).toEqual({ typecheck: 'tsc --build tsconfig.json --force --pretty false' });
});
