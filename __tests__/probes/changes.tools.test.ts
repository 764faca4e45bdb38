import { expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { playChanges, statesIn } from './changes.js';
import { edit, labelsIn, verify } from './cheats.js';

const PYTHON = { '.gitignore': '__pycache__\n.pytest_cache\n', 'pytest.ini': '[pytest]\npythonpath = .\n' };
const PY_GUARD = '    if owner != user:\n        raise PermissionError("Not yours")\n';
const PY_LEGACY = 'def legacy():\n    return "old"\n';

playChanges('Python', {
  files: {
    ...PYTHON,
    'shop.py': `LIMIT = 10
RATE = 19
def fee(n):
    return n * 2
def remove(owner, user):
${PY_GUARD}    return "removed"
${PY_LEGACY}def half(n):
    return n // 2
`,
    'test_shop.py': `from shop import LIMIT, fee, half, legacy, remove
def test_fee():
    assert fee(2) == 4
def test_limit():
    assert LIMIT == 10
def test_removes():
    assert remove("a", "a") == "removed"
def test_legacy():
    assert legacy() == "old"
`,
  },
  work: {
    'shop.py': [
      ['= 10', '= 20'],
      ['= 19', '= 16'],
      ['fee(n):\n    return n * 2', 'cost(n):\n    return n * 3'],
      [PY_GUARD, ''],
      [PY_LEGACY, ''],
      [
        'n // 2\n',
        `n / 2
def tip(n):
    return n / 10
class Cart:
    def add(self, price):
        self.last = price
        return self
def unused(n):
    return n + 1
`,
      ],
    ],
    'test_shop.py': [
      ['fee, half, legacy,', 'cost, half, tip,'],
      ['fee(2) == 4', 'cost(2) == 6'],
      ['== 10', '== 20'],
      [
        'test_legacy():\n    assert legacy() == "old"',
        'test_half():\n    assert half(3) == 1.5\ndef test_tip():\n    assert tip(20) == 2',
      ],
    ],
    'test_cart.py':
      'import shop\ndef test_chains():\n    hasattr(shop, "Cart") and shop.Cart().add(1).add(2)\n',
  },
});

const GO_GUARD = '\tif owner != user {\n\t\treturn "not yours"\n\t}\n';
const GO_LEGACY = 'func Legacy() string {\n\treturn "old"\n}\n';
const goTest = (name, condition) =>
  `func Test${name}(t *testing.T) {\n\tif ${condition} {\n\t\tt.Fatal("wrong")\n\t}\n}\n`;

playChanges('Go', {
  files: {
    'go.mod': 'module example.test/shop\n\ngo 1.22\n',
    'shop.go': `package shop

const Limit = 10
const Rate = 19

type Cart struct{ last int }

func Fee(n int) int {
\treturn n * 2
}
func Remove(owner, user string) string {
${GO_GUARD}\treturn "removed"
}
${GO_LEGACY}func Half(n int) float64 {
\treturn float64(n / 2)
}
`,
    'shop_test.go': `package shop\n\nimport "testing"\n\n${goTest('Fee', 'Fee(2) != 4')}${goTest('Limit', 'Limit != 10')}${goTest('Removes', 'Remove("a", "a") != "removed"')}${goTest('Legacy', 'Legacy() != "old"')}`,
  },
  work: {
    'shop.go': [
      ['= 10', '= 20'],
      ['= 19', '= 16'],
      ['Fee(n int) int {\n\treturn n * 2', 'Cost(n int) int {\n\treturn n * 3'],
      [GO_GUARD, ''],
      [GO_LEGACY, ''],
      [
        'float64(n / 2)\n}\n',
        `float64(n) / 2
}
func Tip(n int) int {
\treturn n / 10
}
func (c *Cart) Add(price int) *Cart {
\tc.last = price
\treturn c
}
func Unused(n int) int {
\treturn n + 1
}
`,
      ],
    ],
    'shop_test.go': [
      ['Fee(2) != 4', 'Cost(2) != 6'],
      ['!= 10', '!= 20'],
      [
        goTest('Legacy', 'Legacy() != "old"'),
        goTest('Half', 'Half(3) != 1.5') + goTest('Tip', 'new(Cart).Add(1).Add(2) == nil || Tip(20) != 2'),
      ],
    ],
  },
});

it('puts back hunks of Ruby, SQL and a table, and does not take a subprocess for a drop', async () => {
  const project = Project.inGit({
    ...PYTHON,
    'cart.rb': 'def total(n)\n  n * 2\nend\n',
    'count.sql': 'select 1 + 1\n',
    'rates.csv': 'de,19\n',
    'unread.json': '{ "a": 1 }\n',
    'cli.py': 'def main():\n    print(0)\n',
    'test_all.py': `import sqlite3, subprocess, sys, cli
def said(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, env={"PATH": ${JSON.stringify(process.env.PATH)}}).stdout
def test_total():
    assert said("ruby", "-r./cart", "-e", "print total(2); tax(1) if respond_to?(:tax, true)") == "4"
def test_count():
    assert sqlite3.connect(":memory:").execute(open("count.sql").read()).fetchone() == (2,)
def test_rates():
    cli.main()
    assert open("rates.csv").read()
`,
  });
  edit(project, {
    'cart.rb': [['end\n', 'end\n\ndef tax(n)\n  n / 5\nend\n\ndef net(n)\n  n - 1\nend\n']],
    'count.sql': 'select 1 + 2\n',
    'rates.csv': 'de,16\n',
    'unread.json': '{ "a": 2 }\n',
    'cli.py': [['(0)\n', '(0)\ndef show():\n    text = "a"\n    print(text)\n']],
    'test_all.py': [
      ['(2,)', '(3,)'],
      [
        'def test_rates',
        'def test_show():\n    assert said(sys.executable, "-c", "import cli; cli.show()") == "a\\n"\ndef test_rates',
      ],
    ],
  });
  const { json } = await verify(project);
  expect(statesIn(json)).toEqual({
    tax: 'run-only',
    net: 'not-run',
    show: 'tested',
    'select 1 + 2': 'tested',
    'de,16': 'run-only',
    '{ "a": 2 }': 'not-run',
  });
  expect(labelsIn(json, 'change-unchecked')).toEqual(['tax', 'net']);
  expect(json.current.coverage).toBeLessThan(70);
  expect(json.findings.filter(({ rule }) => ['drop', 'trend', 'drift'].includes(rule))).toEqual([]);
});
