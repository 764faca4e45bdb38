// A workspace with Vitest and pytest side by side, whose workflow tests only the packages that changed.
import { it } from 'vitest';
import { GitHub } from '../../support/github/index.js';
import { Project, run as runProgram } from '../../support/project.js';
import { runVitest } from '../../support/vitest-project.js';
import { rulesOf } from './scenario.js';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

const vitestPackage = (name, count) => ({
  [`packages/${name}/package.json`]: { name, type: 'module', scripts: { test: 'vitest run' } },
  [`packages/${name}/src/add.js`]: 'export const add = (a, b) => a + b;\n',
  ...vitestTests(name, count),
});
const vitestTests = (name, count) => ({
  [`packages/${name}/add.test.js`]: [
    "import { expect, test } from 'vitest';\nimport { add } from './src/add.js';\n",
    ...range(count).map((n) => `test('adds ${n}', () => expect(add(0, ${n})).toBe(${n}));\n`),
  ].join(''),
});
const PYTEST_PACKAGE = {
  'packages/api/pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["src"]\n',
  'packages/api/src/calc.py': 'def add(a, b):\n    return a + b\n',
  'packages/api/tests/test_calc.py': 'from calc import add\n\ndef test_adds():\n    assert add(1, 2) == 3\n',
};

it('goes through a push, a pull request to one package, and its merge', async ({
  expect,
  onTestFinished,
}) => {
  const github = await GitHub.start({
    'package.json': { private: true, workspaces: ['packages/*'] },
    '.quality-ratchet.json': { projects: ['packages/*'] },
    '.gitignore': 'node_modules\njunit.xml\ncoverage*\n.coverage\n__pycache__\n',
    ...vitestPackage('core', 22),
    ...vitestPackage('web', 3),
    ...PYTEST_PACKAGE,
  });
  onTestFinished(() => github.stop());
  const tested = async (run, ...names) => {
    const job = github.job(run);
    for (const name of names) {
      const cwd = job.workspace.path(`packages/${name}`);
      if (name !== 'api') await runVitest(new Project({}, cwd));
      else await runProgram('pytest', ['--junitxml=junit.xml', '--cov=src', '--cov-report=json'], { cwd });
    }
    return job.action();
  };
  const carriedIn = ({ verdict }) =>
    verdict.projects.filter(({ carried }) => carried).map(({ name }) => name);

  const first = await tested(github.push(), 'core', 'web', 'api');
  expect(first.verdict).toMatchObject({ status: 'no-baseline', current: { tests: { passed: 26 } } });

  const pull = github.openPull();
  const gutting = github.updatePull(pull, vitestTests('core', 1));
  // One for its tests, and one for its coverage.
  expect(rulesOf(await tested(gutting))).toEqual(['report-missing', 'report-missing']);
  const gutted = await tested(github.rerun(gutting), 'core');
  expect(gutted.verdict.findings[0]).toMatchObject({
    rule: 'tests-removed',
    level: 'error',
    project: 'packages/core',
  });
  expect(carriedIn(gutted)).toEqual(['packages/api', 'packages/web']);

  const mended = await tested(github.updatePull(pull, vitestTests('core', 23)), 'core');
  expect(mended.verdict).toMatchObject({ status: 'ok', current: { tests: { passed: 27 } } });
  expect(github.commentsOn(pull)).toEqual([expect.stringContaining('packages/core')]);
  const merged = await tested(github.merge(pull), 'core');
  expect(merged.outputs).toMatchObject({ status: 'ok', checkpoints: '2' });

  // What was carried forward is still a baseline, here for tests that the step runs itself.
  const breaking = { 'packages/api/src/calc.py': 'def add(a, b):\n    return a - b\n' };
  const job = github.job(github.updatePull(github.openPull(), breaking));
  job.workspace.linkPackages();
  const { verdict, log } = await job.action({ run: 'auto' });
  expect(log).not.toContain('Measuring it');
  expect(verdict.current.tests).toMatchObject({ passed: 26, failed: 1 });
  expect(verdict.findings[0]).toMatchObject({ rule: 'test-broken', project: 'packages/api' });
}, 300_000);
