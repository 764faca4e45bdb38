// The real base in Python and Go, with real pip and the real Go cache.
import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { cleanEnv, Project } from '../support/project.js';
import { labelsIn, verify } from './cheats.js';

const SHOP = 'def with_tax(net):\n    return net + net // 5\n';
const PYPROJECT =
  '[project]\nname = "shop"\nversion = "1"\n[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n';
const TESTS =
  'def test_tax():\n    from shop.tax import with_tax\n    assert with_tax(100) == 120\n\ndef test_one():\n    pass\n\ndef test_two():\n    pass\n';
const PIP = 'python -m pip install --quiet --no-index --no-build-isolation';
const BROKEN = SHOP.replace('// 5', '// 10');

function pythonProject(files) {
  const project = Project.inGit({
    '.gitignore': '.venv\nbuild\n*.egg-info\n__pycache__\n',
    'tests/test_tax.py': TESTS,
    ...files,
  });
  execFileSync('python3', ['-m', 'venv', '--without-pip', '--system-site-packages', project.path('.venv')]);
  const env = {
    VIRTUAL_ENV: project.path('.venv'),
    PATH: project.path('.venv/bin') + delimiter + process.env.PATH,
  };
  const pip = (what) =>
    execFileSync('sh', ['-c', `${PIP} ${what}`], { cwd: project.root, env: cleanEnv(env), stdio: 'pipe' });
  const installed = (code) =>
    execFileSync(project.path('.venv/bin/python'), ['-Ic', code], { encoding: 'utf8' }).trim();
  return { project, options: { env }, pip, installed };
}
const brokenIn = async (project, options) =>
  labelsIn((await verify(project, [], options)).json, 'test-broken', 'error');

it('takes a package installed with `pip install .` for no proof, and lets `build` install into the copy', async () => {
  const { project, options, pip, installed } = pythonProject({
    'pyproject.toml': PYPROJECT,
    'src/shop/__init__.py': '',
    'src/shop/tax.py': SHOP,
  });
  project.write({ 'src/shop/tax.py': BROKEN });
  pip('.');
  const { json } = await verify(project, [], options);
  expect([json.status, json.inherited_tests]).toEqual(['unjudged', []]);
  expect(JSON.stringify(json.findings)).toContain("The package shop was installed from today's source");

  project.commit({ 'src/shop/tax.py': SHOP, '.quality-ratchet.json': { build: `${PIP} .` } });
  expect(await brokenIn(project.write({ 'src/shop/tax.py': BROKEN }), options)).toEqual([
    'tests/test_tax.py::test_tax',
  ]);
  expect(installed('from shop.tax import *; print(with_tax(100))')).toBe('110');
});

it('sees through an editable package that has no __init__.py', async () => {
  const layout = '[tool.setuptools]\npackages = ["shop"]\npackage-dir = { shop = "lib/code" }\n';
  const { project, options, pip } = pythonProject({
    'pyproject.toml': PYPROJECT + layout,
    'lib/code/tax.py': SHOP,
  });
  pip('-e .');
  expect(await brokenIn(project.write({ 'lib/code/tax.py': BROKEN }), options)).toEqual([
    'tests/test_tax.py::test_tax',
  ]);
});

it("installs the base's pinned requirements into the copy alone", async () => {
  const wheels = new Project();
  for (const [version, source] of [
    ['1', SHOP],
    ['2', BROKEN],
  ]) {
    const { root } = new Project({
      'pyproject.toml': PYPROJECT.replace('"1"', `"${version}"`),
      'shop/__init__.py': '',
      'shop/tax.py': source,
    });
    execFileSync('python', [
      '-m',
      'pip',
      'wheel',
      '--quiet',
      '--no-index',
      '--no-build-isolation',
      '-w',
      wheels.root,
      root,
    ]);
  }
  const requirements = (version) => ({
    'requirements.txt': `--no-index\n--find-links ${pathToFileURL(wheels.root)}\nshop==${version}\n`,
  });
  const { project, options, pip, installed } = pythonProject(requirements(1));
  project.write(requirements(2));
  pip('-r requirements.txt');
  expect(await brokenIn(project, options)).toEqual(['tests/test_tax.py::test_tax']);
  expect(installed('from shop.tax import *; print(with_tax(100))')).toBe('110');
});

it.each([{}, { run: 'go test -json ./... > go-test.json', tests: 'go-test.json' }])(
  "does not let Go's cache replay a pass, with %j",
  async (config) => {
    const program = (word) => ({ 'cmd/main.go': `package main\n\nfunc main() { print("${word}") }\n` });
    const project = Project.inGit({
      ...program('hello'),
      '.gitignore': 'go-test.json\n',
      '.quality-ratchet.json': config,
      'go.mod': 'module example.test/greet\n\ngo 1.22\n',
      'e2e/e2e_test.go': `package e2e

import (
\t"os/exec"
\t"testing"
)

func TestGreets(t *testing.T) {
\tif out, _ := exec.Command("go", "run", "../cmd").CombinedOutput(); string(out) != "hello" {
\t\tt.Fatal(string(out))
\t}
}
`,
    });
    await project.cli(['record']);
    expect((await project.write(program('bye')).json(['record'])).json.status).toBe('degraded');
  },
);
