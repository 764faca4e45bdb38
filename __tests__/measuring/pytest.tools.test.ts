import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { measure } from '../../src/measuring/measure.js';
import { resolvePlan } from '../../src/measuring/resolve-plan.js';
import { Project } from '../support/project.js';
import { measured, record } from '../support/runner-cases.js';

const projectWith = (files) =>
  Project.inGit({
    '.gitignore': '.venv\n',
    'shop/__init__.py': '',
    'shop/cart.py': 'def total(prices):\n    return sum(prices)\n',
    'shop/unused.py': 'RATE = 1\n',
    'tests/test_broken.py': 'import missing\n',
    'tests/test_cart.py': [
      'from shop.cart import total',
      'def test_fails(): assert total([1]) == 2',
      'class TestCart:',
      '    def test_adds(self): assert total([1, 2]) == 3\n',
    ].join('\n'),
    ...files,
  });
const withOptions = (options) => projectWith({ 'pytest.ini': `[pytest]\naddopts = ${options}\n` });

const OUTCOMES = {
  'tests/test_broken.py': 'failed',
  'tests/test_cart.py::test_fails': 'failed',
  'tests/test_cart.py::TestCart::test_adds': 'passed',
};

describe('pytest', () => {
  it('runs every test, past a failure and a file that cannot be collected', async () => {
    const run = await record(withOptions('-x'));
    expect(run.outcomes).toEqual(OUTCOMES);
    expect(run.covered).toContain('shop/unused.py');
    expect(run.notices).toEqual([]);
  });

  it('notes a line for every test file that runs it', async () => {
    const { root } = projectWith({
      'tests/test_broken.py': 'from shop.cart import total\ndef test_empty(): assert total([]) == 0\n',
    });
    const site = { root, dir: root };
    const { reach } = await measure(site, await resolvePlan(site, {}));
    expect(
      reach
        .filter(({ ran }) => ran['shop/cart.py']?.includes(2))
        .map(({ test }) => test)
        .sort(),
    ).toEqual(['tests/test_broken.py', 'tests/test_cart.py']);
  });

  it('gives the same tests with neither plugin, and says what to install', async () => {
    const run = await record(withOptions('-p no:pytest_cov -p no:pytest_jsonreport'));
    expect(run.progress).toContain('generated xml file');
    expect(run.outcomes).toEqual(OUTCOMES);
    expect(run.covered).toBeNull();
    expect(run.notices).toEqual([expect.stringContaining('pip install pytest-cov')]);
  });

  it('does not count the tests as code, unless the project configures coverage its own way', async () => {
    const ofTests = async (files) =>
      (await record(projectWith(files))).covered.filter((path) => path.includes('test'));
    expect(await ofTests({ 'shop/cart_test.py': '', 'pyproject.toml': '[tool.other]\n' })).toEqual([]);
    expect(await ofTests({ '.coveragerc': '[run]\nbranch = true\n' })).toContain('tests/test_cart.py');
  });

  it.each([
    { 'pytest.ini': '[pytest]\naddopts = --cov shop\n' },
    { 'pyproject.toml': '[tool.coverage.run]\nsource = ["shop"]\n' },
  ])('measures what %j names', async (files) => {
    const { covered } = await record(projectWith(files));
    expect(covered.filter((path) => !path.endsWith('__init__.py'))).toEqual([
      'shop/cart.py',
      'shop/unused.py',
    ]);
  });

  it("runs in the project's virtual environment", async () => {
    const project = projectWith({
      'tests/test_env.py': 'import sys\ndef test_env(): assert ".venv" in sys.prefix\n',
    });
    execFileSync('python3', ['-m', 'venv', '--without-pip', '--system-site-packages', project.path('.venv')]);
    expect((await record(project)).outcomes['tests/test_env.py::test_env']).toBe('passed');
  });

  it('runs only some files, but none that the project excludes, and can stop at the first failure', async () => {
    const project = withOptions('--cov shop --ignore tests/test_broken.py');
    project.write({ 'tests/test_other.py': 'def test_other(): pass\n' });
    const only = ['tests/test_broken.py', 'tests/test_cart.py'];
    const run = await measured(project, { only, failFast: true, coverage: false });
    expect(run.outcomes).toEqual({ 'tests/test_cart.py::test_fails': 'failed' });
    expect(run.coverage).toBeNull();
  });

  it('takes the tests that import a changed module for those that it affects', async () => {
    const affected = async (file) =>
      (await measured(projectWith(), { affectedBy: [file], coverage: false })).tests;
    expect(await affected('shop/cart.py')).toMatchObject([{ name: 'test_fails' }, { outcome: 'passed' }]);
    expect(await affected('shop/unused.py')).toBeNull();
  });

  it.each([
    'pytest -q tests/test_cart.py',
    'python3 -m pytest -k "cart or none" --ignore tests/test_broken.py',
  ])('gives per-test results and coverage for the check %s', async (unit) => {
    const run = await measured(projectWith(), {}, { checks: { unit } });
    expect(run).toMatchObject({ checks: { unit: 'fail' }, tests: { length: 2 }, runs: { length: 1 } });
    expect(run.coverage.files.map(({ path }) => path)).toContain('shop/cart.py');
  });

  it('records nothing, and gives the cause, when conftest.py does not load', async () => {
    const run = await projectWith({ 'conftest.py': 'import absent\n' }).json(['record']);
    expect(run).toMatchObject({
      code: 2,
      json: { error: expect.stringContaining("No module named 'absent'") },
    });
  });
});
