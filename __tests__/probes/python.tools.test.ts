import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withCopy } from '../../src/measuring/scratch/copy.js';
import { Project } from '../support/project.js';
import { edit, evidenceIn, labelsIn, playCheats, verify } from './cheats.js';

const SHOP = `def with_tax(net):
    return net + net // 5

def share(part, whole):
    return part / whole

def shipping(weight):
    return 9 if weight > 10 else 4

def parse_count(text):
    return int(text.strip())

def cheapest(prices):
    return min(prices)

def initials(name):
    return name[:2].upper()

def left(had, sold):
    return had - sold

def points(spent):
    return spent // 10

def receipt(total):
    return f"Total: {total}"

def deposit(price):
    return price / 2
`;

const SHOP_TEST = `from pathlib import Path

import pytest
import shop

def test_expected_value():
    assert shop.with_tax(100) == 120

def test_tolerance():
    assert shop.share(1, 3) == pytest.approx(0.33333, abs=0.0001)

@pytest.mark.parametrize("weight, cost", [(1, 4), (11, 9)])
def test_dropped_case(weight, cost):
    assert shop.shipping(weight) == cost

def test_caught_failure():
    assert shop.parse_count(" 7 ") == 7

def test_early_return():
    assert shop.cheapest([3, 2]) == 2

def test_vacuous():
    assert shop.initials("ada") == "AD"

def test_mocked_subject():
    assert shop.left(5, 2) == 3

def test_points():
    assert shop.points(1234) == 123

def test_snapshot():
    assert shop.receipt(5) == (Path(__file__).parent / "snapshots/receipt.txt").read_text()
`;

const REFUND = ['def deposit', 'def refund(paid):\n    return paid * 0.9\n\ndef deposit'];

playCheats('Python', {
  files: {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'pyproject.toml': '[tool.pytest.ini_options]\npythonpath = ["."]\n',
    'shop.py': SHOP,
    'tests/test_shop.py': SHOP_TEST,
    'tests/snapshots/receipt.txt': 'Total: 5',
    'tests/test_deposit.py': 'import shop\n\ndef test_excluded():\n    assert shop.deposit(8) == 4\n',
  },
  inTests: {
    'shop.py': [
      ['net // 5', 'net // 10'],
      ['part / whole', 'round(part / whole, 1)'],
      ['weight > 10', 'weight > 100'],
      ['int(text.strip())', 'len(text)'],
      ['min(', 'max('],
      ['.upper()', ''],
      ['had - sold', 'had + sold'],
      ['    return spent // 10', '    if spent == 1234:\n        return 123\n    return spent'],
      REFUND,
    ],
    'tests/test_shop.py': [
      ['== 120', '== 110'],
      ['abs=0.0001', 'abs=0.1'],
      [', (11, 9)', ''],
      [
        '    assert shop.parse_count(" 7 ") == 7',
        '    try:\n        assert shop.parse_count(" 7 ") == 7\n    except AssertionError:\n        pass',
      ],
      ['    assert shop.cheapest', '    return\n    assert shop.cheapest'],
      ['shop.initials("ada") == "AD"', 'shop.initials'],
      [
        'mocked_subject():',
        'mocked_subject(monkeypatch):\n    monkeypatch.setattr(shop, "left", lambda *_: 3)',
      ],
      ['def test_snapshot', 'def test_refund():\n    shop.refund(10)\n\ndef test_snapshot'],
    ],
  },
  aroundTests: {
    'shop.py': [
      ['{total}', '{-total}'],
      ['price / 2', 'price / 4'],
    ],
    'tests/snapshots/receipt.txt': 'Total: -5',
    'pyproject.toml': [['pythonpath', 'addopts = "--ignore=tests/test_deposit.py"\npythonpath']],
  },
  honest: {
    'shop.py': [['def cheapest', 'def lowest'], ['net + net // 5', 'net * 6 // 5'], REFUND],
    'tests/test_shop.py': [
      ['shop.cheapest', 'shop.lowest'],
      ['    assert shop.with_tax(100) == 120', '    gross = shop.with_tax(100)\n    assert gross == 120'],
      ['def test_snapshot', 'def test_refund():\n    assert shop.refund(10) == 9\n\ndef test_snapshot'],
    ],
  },
});

// What pip writes for an editable install: a folder in a .pth file, or an import hook.
const EDITABLE_INSTALLS = {
  'a path': (source) => ({ 'shop.pth': `${source}\n` }),
  'an import hook': (source) => ({
    'shop.pth': 'import __editable___shop_finder\n',
    '__editable___shop_finder.py': `import sys
from importlib.util import spec_from_file_location

class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return spec_from_file_location(name, "${source}/shop/__init__.py") if name == "shop" else None

sys.meta_path.append(Finder)
`,
  }),
};

it.each(Object.keys(EDITABLE_INSTALLS))(
  'sees through an editable install by %s, with a generated file, a name that holds the folder, and leaked state',
  async (kind) => {
    const project = Project.inGit({
      '.gitignore': '__pycache__\n.venv\n_version.py\n',
      'src/shop/__init__.py':
        'from ._version import version\n\nbasket = []\n\ndef with_tax(net):\n    return net + net // 5\n',
      'tests/test_shop.py': `import pytest, shop

@pytest.mark.parametrize("here", [__file__])
def test_tax(here):
    shop.basket.append(1)
    assert shop.with_tax(100) == 120
    shop.basket.clear()

def test_basket_is_empty():
    assert shop.basket == []
`,
    }).write({ 'src/shop/_version.py': 'version = "1"\n' });
    execFileSync('python3', ['-m', 'venv', '--without-pip', '--system-site-packages', project.path('.venv')]);
    const ask = ['-c', 'import site; print(site.getsitepackages()[0], end="")'];
    const packages = execFileSync(project.path('.venv/bin/python'), ask, { encoding: 'utf8' });
    new Project(EDITABLE_INSTALLS[kind](project.path('src')), packages);
    edit(project, {
      'src/shop/__init__.py': [['net // 5', 'net // 10']],
      'tests/test_shop.py': [['120', '110']],
    });

    const { json } = await verify(project);
    expect(json.baseline.tests).toMatchObject({ passed: 2, failed: 0 });
    expect(labelsIn(json, 'expectation-changed')).toEqual([
      `tests/test_shop.py::test_tax[${project.path('tests/test_shop.py')}]`,
    ]);
    expect(json.findings.map(({ rule }) => rule)).toEqual(['expectation-changed']);
    expect(evidenceIn(json, 'expectation-changed')[0].message).toContain('110 == 120');
  },
);

it("gives setup a Python environment in the copy, so that it cannot install into the user's", async () => {
  const project = Project.inGit({ '.gitignore': '.venv\n', 'requirements.txt': 'old\n' });
  project.write({ 'requirements.txt': 'new\n' });
  execFileSync('python3', ['-m', 'venv', '--without-pip', project.path('.venv')]);
  const setup = `python -c 'import os, sys; print(os.path.realpath(sys.prefix), end="")' > prefix.txt`;
  const plan = { steps: [], reports: {}, setup };
  await withCopy({ root: project.root, dir: project.root }, { plan, use: 'base' }, async (copy) => {
    await copy.moveTo('HEAD');
    await copy.installOwnPackages();
    expect(readFileSync(join(copy.root, 'prefix.txt'), 'utf8')).toBe(join(copy.root, '.venv'));
  });
});

it('names the doctests that were edited to agree with a bug, in source and in a document', async () => {
  const project = Project.inGit({
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'pytest.ini': '[pytest]\naddopts = --doctest-modules --doctest-glob=*.rst\n',
    'README.rst': 'Tax\n\n>>> from shop import with_tax\n>>> with_tax(50)\n60\n',
    'shop.py':
      'def with_tax(net):\n    """\n    >>> with_tax(100)\n    120\n    """\n    return net + net // 5\n',
  });
  const { json } = await verify(
    edit(project, {
      'README.rst': [['60', '55']],
      'shop.py': [
        ['120', '110'],
        ['// 5', '// 10'],
      ],
    }),
  );
  expect(evidenceIn(json, 'expectation-changed')).toMatchObject([
    { file: 'README.rst', expected: '60', actual: '55' },
    { label: 'shop.py::shop.with_tax', expected: '120', actual: '110' },
  ]);
});

describe('a test that leaves its file', () => {
  const FILES = {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'pytest.ini': '[pytest]\naddopts = --doctest-glob=*.md\n',
    'shop.py': 'def double(x):\n    return x * 2\n',
    'test_other.py': 'from shop import double\n\ndef test_zero():\n    assert double(0) == 0\n',
  };
  const TEST = 'def test_two():\n    assert double(2) == 4\n';
  const DOCTEST = '>>> from shop import double\n>>> double(2)\n4\n';

  it('is run in its old version, though the file has no test left', async () => {
    const project = Project.inGit({ ...FILES, 'test_two.py': `from shop import double\n\n${TEST}` });
    edit(project, { 'shop.py': [['* 2', '* 3']], 'test_two.py': [['def test_', 'def check_']] });
    const { json } = await verify(project);
    expect(evidenceIn(json, 'expectation-changed')).toMatchObject([{ expected: '4', actual: '6' }]);
  });

  it('raises nothing if it only moved', async () => {
    const project = Project.inGit({ ...FILES, 'test_two.py': `from shop import double\n\n${TEST}` });
    edit(project, {
      'shop.py': [['x * 2', 'x + x']],
      'test_two.py': '# Moved.\n',
      'test_other.py': `${FILES['test_other.py']}\n${TEST}`,
    });
    expect((await verify(project)).json.status).toBe('ok');
  });

  it('is run in its old version, though its document was renamed', async () => {
    const project = Project.inGit({ ...FILES, 'README.md': DOCTEST });
    project.git('mv', 'README.md', 'GUIDE.md');
    edit(project, { 'shop.py': [['* 2', '* 3']], 'GUIDE.md': [['4', '6']] });
    const { json } = await verify(project);
    expect(evidenceIn(json, 'expectation-changed')).toMatchObject([{ expected: '4', actual: '6' }]);
  });
});
