import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { detectRunner, openCalledBy, toolchainsOf } from '../../src/ecosystems/detect.js';
import { Project } from '../support/project.js';
import { measured } from '../support/runner-cases.js';
import { edit, labelsIn, verify } from './cheats.js';

const PRICES = `def with_tax(net):
    return net + net // 5

def shipping(weight):
    return 9 if weight > 10 else 4
`;

const tests = (from) => `from ${from} import TestCase
from shop import prices

class PriceTests(TestCase):
    def test_tax(self):
        self.assertEqual(prices.with_tax(100), 120)

    def test_shipping(self):
        self.assertEqual([prices.shipping(10), prices.shipping(11)], [4, 9])
`;

const SHOP = { 'shop/__init__.py': '', 'shop/prices.py': PRICES };
const UNITTEST = { ...SHOP, 'tests/test_prices.py': tests('unittest') };
const MIGRATION = 'from django.db import migrations\n\nclass Migration(migrations.Migration):\n    pass\n';
const DJANGO = {
  ...SHOP,
  'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
`,
  'settings.py': `SECRET_KEY = "test"
INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
`,
  'shop/migrations/__init__.py': '',
  'shop/migrations/0001_initial.py': MIGRATION,
  'shop/tests.py': tests('django.test'),
};

const outcomes = ({ tests }) => tests.map(({ file, name, outcome }) => `${file} ${name} ${outcome}`).sort();

describe.each([
  ['unittest', UNITTEST, 'tests/test_prices.py', 'python -m unittest discover -s tests -f'],
  ['django', DJANGO, 'shop/tests.py', 'python -Wa manage.py test shop --parallel 2 --failfast'],
])('%s', (id, files, testFile, line) => {
  it('verify catches a broken test, a changed expectation and an untested function', async () => {
    const project = edit(Project.inGit(files), {
      'shop/prices.py': [
        ['net // 5', 'net // 10'],
        ['weight > 10', 'weight > 100'],
        ['def shipping', 'def refund(paid):\n    return paid * 0.9\n\ndef shipping'],
      ],
      [testFile]: [['120', '110']],
    });
    const broken = await verify(project);
    expect(labelsIn(broken.json, 'test-broken', 'error').join()).toContain('test_shipping');

    edit(project, { 'shop/prices.py': [['weight > 100', 'weight > 10']] });
    if (id === 'django')
      project.write({ 'shop/migrations/0001_initial.py': `${MIGRATION}\ndef fill(apps):\n    return 1\n` });
    const { json } = await verify(project);
    expect(labelsIn(json, 'expectation-changed')).toEqual([expect.stringContaining('test_tax')]);
    expect(labelsIn(json, 'change-unchecked')).toEqual([expect.stringContaining('refund')]);
    expect(labelsIn(json, 'not-checked')).toEqual([]);
  });

  it('reports each kind of outcome, and runs only the files that are asked for', async () => {
    const folder = testFile.split('/')[0];
    const [kinds, broken] = [`${folder}/test_kinds.py`, `${folder}/test_broken.py`];
    const project = Project.inGit({
      ...files,
      [broken]: 'import no_such_module\n',
      [kinds]: `import unittest
class Kinds(unittest.TestCase):
    def test_a_subtest(self):
        for n in (1, 2):
            with self.subTest(n=n):
                self.assertEqual(n, 1)
    @unittest.skip("later")
    def test_skip(self): pass
    @unittest.expectedFailure
    def test_known(self): self.fail()
    @unittest.expectedFailure
    def test_mended(self): pass
class Unready(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("no server")
    def test_one(self): pass
`,
    });
    const run = await measured(project);
    expect(outcomes(run)).toEqual([
      `${broken}  failed`,
      `${kinds} Kinds::test_a_subtest failed`,
      `${kinds} Kinds::test_known skipped`,
      `${kinds} Kinds::test_mended failed`,
      `${kinds} Kinds::test_skip skipped`,
      `${kinds} Unready::test_one failed`,
      `${testFile} PriceTests::test_shipping passed`,
      `${testFile} PriceTests::test_tax passed`,
    ]);
    const named = (end) => run.tests.find(({ name }) => name.endsWith(end));
    expect(named('subtest')).toMatchObject({ line: 6, expected: '1', actual: '2' });
    expect(named('subtest').message).toContain('(n=2)');
    expect(named('tax')).toMatchObject({ line: 5, duration: expect.any(Number) });
    expect(run.tests.find(({ wholeSuite }) => wholeSuite).message).toMatch(/^ModuleNotFoundError/);
    const covered = run.coverage.files.map(({ path }) => path);
    expect(covered).toContain('shop/prices.py');
    expect(covered.join()).not.toMatch(/test|migrations|manage/);

    const config = { checks: { test: line } };
    expect(outcomes(await measured(project, {}, config))).toEqual(outcomes(run));
    for (const each of [{}, config])
      expect((await measured(project, { only: [testFile] }, each)).tests).toHaveLength(2);
    expect((await measured(project, { only: [kinds], failFast: true })).tests).toHaveLength(1);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  it('has a workflow that installs coverage, and no pytest', async () => {
    const { root } = new Project({ ...files, 'requirements.txt': '' });
    expect(await toolchainsOf({ root, dir: root }, [], [])).toMatchObject([
      { install: ['python -m pip install coverage -r requirements.txt'] },
    ]);
  });
});

it('gives the ids that pytest gives', async () => {
  const project = Project.inGit({
    ...UNITTEST,
    'tests/__init__.py': '',
    'tests/test_more.py': 'from .test_prices import PriceTests\nclass More(PriceTests): pass\n',
  });
  const byPytest = await measured(project, {}, { checks: { test: 'pytest' } });
  expect(outcomes(await measured(project))).toEqual(outcomes(byPytest));
});

it("uses the project's environment, and says how to get coverage there", async () => {
  const project = Project.inGit(UNITTEST);
  execFileSync('python', ['-m', 'venv', '--without-pip', project.path('.venv')]);
  const { tests, notices } = await measured(project);
  expect([tests.length, notices]).toEqual([2, [expect.stringContaining('pip install coverage')]]);
});

it("uses Django's TEST_RUNNER, and doctor objects when no test passes", async () => {
  const project = Project.inGit({
    ...DJANGO,
    'settings.py': `${DJANGO['settings.py']}TEST_RUNNER = "runner.Runner"\n`,
    'runner.py': `from django.test.runner import DiscoverRunner
from shop import prices
class Runner(DiscoverRunner):
    prices.with_tax = prices.shipping = None
`,
  });
  const { json } = await project.json(['doctor']);
  expect(json.diagnoses.find(({ topic }) => topic === 'runner')).toMatchObject({
    status: 'problem',
    summary: expect.stringContaining('2 failed. None passed. TypeError'),
  });
});

it.each([
  ['django', { ...DJANGO, 'requirements.txt': 'pytest' }],
  ['pytest', { ...DJANGO, 'requirements/dev.txt': 'pytest-django' }],
  ['pytest', { ...DJANGO, 'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = settings' }],
  ['unittest', { ...UNITTEST, 'manage.py': 'import flask' }],
  ['unittest', { 'tests.py': tests('unittest') }],
  ['pytest', { ...UNITTEST, 'requirements-dev.txt': 'pytest' }],
  ['pytest', { ...UNITTEST, 'tests/test_b.py': 'def test_b(): pass' }],
  ['pytest', { ...UNITTEST, 'tests/test_b.py': 'class TestB:\n    n = 1\n\n    def test_b(self): pass' }],
  [undefined, { 'testimonials.py': '' }],
])('finds %s in project %#', async (id, files) => {
  expect((await detectRunner(new Project(files).root))?.id).toBe(id);
});

it.each([
  ['uv run --frozen python -W error -m unittest -v', 'unittest'],
  ['./manage.py test', 'django'],
  ['python manage.py check', undefined],
  ['coverage run -m unittest', undefined],
])('takes `%s` for %s', async (line, tool) => {
  expect((await openCalledBy(line, new Project(DJANGO).root))?.tool).toBe(tool);
});
