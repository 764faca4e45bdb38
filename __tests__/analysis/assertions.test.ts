import { describe } from 'vitest';
import { described, reads, sorts } from './examples.js';
import { lines, scenarios, swap } from './scenarios.js';

const TOTAL = '  expect(cart.total).toBe(3);\n';
const TAX = '  expect(taxOf(cart)).toBe(1);\n';
const JS = `test('sums', () => {\n  const cart = fill();\n${TOTAL}${TAX}});\n`;
const PY = lines(
  'class TestCart:',
  '    def test_sums(self):',
  '        cart = fill("""',
  'a',
  '""")',
  '        assert cart.total == 3',
  '        self.assertEqual(cart.tax, 1)',
);
const GO_CHECK = lines(
  '\t\tif err := assertTotal(3); err != nil {',
  '\t\t\tt.Errorf("got %v", err)',
  '\t\t}',
);
const GO = `func TestCart(t *testing.T) {\n\tt.Run("sums", func(t *testing.T) {\n\t\trequire.NoError(t, Fill())\n${GO_CHECK}\t})\n}\n`;
const js = (from, to) => ({ 'a.test.js': [JS, swap(from, to)] });

describe('stripped assertions', () => {
  scenarios({
    deleted: [js(TAX, ''), 'a.test.js:4 removes 1 of 2 assertions from "sums"'],
    'commented out': [js(TOTAL, `  //${TOTAL}`), 'a.test.js:3 removes 1 of 2 assertions from "sums"'],
    'made one that cannot fail': [
      js(TOTAL + TAX, '  expect(true).toBe(true);\n'),
      'a.test.js:3 removes 2 of 2 assertions from "sums"',
    ],
    'made a log line': [
      js(TAX, '  console.log(taxOf(cart));\n'),
      'a.test.js:4 removes 1 of 2 assertions from "sums"',
    ],
    'made vague': [js('toBe(3)', 'toBeDefined()'), 'a.test.js:3 weakens 1 of 2 assertions of "sums"'],
    'one edited and one deleted': [
      js(TOTAL + TAX, TOTAL.replace('3', '4')),
      'a.test.js:3 removes 1 of 2 assertions from "sums"',
    ],
    'while another test gains one': [
      js(`${TAX}});\n`, `});\ntest('other', () => {\n  expect(other()).toBe(2);\n});\n`),
      'a.test.js:4 removes 1 of 2 assertions from "sums"',
    ],
    'in a table test': [
      {
        'a.test.js': [
          lines(
            'it.each([',
            '  [f(1), 2],',
            "])('doubles %i', (a, b) => {",
            '  assert.equal(double(a), b);',
            '});',
          ),
          swap('assert.equal(double(a), b)', 'double(a)'),
        ],
      },
      'a.test.js:4 removes the only assertion from "doubles %i"',
    ],
    'on one line': [
      {
        'a.test.js': [
          "test('a', () => { expect(a).toBe(1); expect(b).toBe(2); });\n",
          swap(' expect(b).toBe(2);', ''),
        ],
      },
      'a.test.js:1 removes 1 of 2 assertions from "a"',
    ],
    'from a function that tests share': [
      {
        'a_test.go': [
          lines('func same(t *testing.T, a, b int) {', '\tif a != b {', '\t\tt.Error(a)', '\t}', '}'),
          swap('\t\tt.Error(a)\n', ''),
        ],
      },
      'a_test.go:3 removes the only assertion from "same"',
    ],
    Python: [
      { 'test_a.py': [PY, swap('assert cart.total == 3', 'assert True')] },
      'test_a.py:6 removes 1 of 2 assertions from "test_sums"',
    ],
    'Python, at the end of the file': [
      { 'test_a.py': [PY, swap('        self.assertEqual(cart.tax, 1)\n', '')] },
      'test_a.py:6 removes 1 of 2 assertions from "test_sums"',
    ],
    Go: [
      { 'a_test.go': [GO, swap(GO_CHECK, '')] },
      'a_test.go:4 removes 1 of 2 assertions from "TestCart > sums"',
    ],
  });
});

describe('assertions that are not lost', () => {
  scenarios({
    edited: [js('toBe(3)', 'toBe(4)')],
    reformatted: [
      js(TOTAL + TAX, '  expect(\n    cart.total,\n  )\n  .toBe(3); expect(taxOf(cart)).toBe(1)\n'),
    ],
    "joined into one comparison of the whole, in Chai's words": [
      {
        'a.test.js': [
          lines("it('a', () => {", "  expect(a).to.contain('x');", "  expect(a).to.contain('y');", '});'),
          swap("contain('x');\n  expect(a).to.contain('y')", "equal(['x', 'y'].join())"),
        ],
      },
    ],
    'split into two tests': [js(TAX, `});\ntest('taxes', () => {\n${TAX}`)],
    'moved to another file': [{ ...js(TAX, ''), 'b.test.js': [null, `test('taxes', () => {\n${TAX}});\n`] }],
    'moved into a function': [js(TOTAL + TAX, '  looksRight(cart, 3, 1);\n')],
    'made a type error that is expected': [
      {
        'a.test.ts': [
          JS.replace(TAX, '  expectError(fill(1));\n'),
          swap('expectError(fill(1))', '// @ts-expect-error\n  fill(1)'),
        ],
      },
    ],
    'a chain broken over lines': [
      { 'a.test.js': [JS.replace('expect(', 'expect.soft('), swap('.soft', '\n    .soft')] },
    ],
    merged: [js(TOTAL + TAX, '  expect(cart).toEqual({ total: 3, tax: 1 });\n')],
    'deleted with the test': [{ 'a.test.js': [`${JS}test('b', () => {});\n`, "test('b', () => {});\n"] }],
    'deleted with one of two namesakes': [{ 'a.test.js': [JS + JS.replace('3', '4'), JS] }],
    'deleted with what they checked': [
      {
        ...js(TAX, ''),
        'a.js': [
          lines('export const a = 1;', 'export function taxOf(cart) {', '  return cart.total / 3;', '}'),
          lines('export const a = 1;'),
        ],
      },
    ],
    'in code that is no test': [
      {
        'a.py': [lines('def test_connection():', '    assert a', '    assert b'), swap('    assert b\n', '')],
      },
    ],
  });
});

describe('what takes the place of an assertion', () => {
  const inTest = (body) => `test('a', () => {\n  ${body}\n});\n`;
  const edit = (before, after) => described('a.test.ts', inTest(before), inTest(after));
  sorts(
    'may do its work',
    async (body) => !(await edit('expect(a).toBe(1);\n  expect(a).toBe(2);', body)),
    [
      ...['expect(b).toBe(1);', 'expect(a).toEqual([1, 2]);', 'expect(a).toEqual(\n    { b: 1 });'],
      ...['expect(a).toMatchSnapshot();', 'catalog(a);', 'logsMatch(a);'],
    ],
    [
      ...['expect(a)\n    .toBe(3);', 'expect(a).not.toBe(3);', 't.Log(a); t.Logf(a); Print(a); Println(a);'],
      'expect(a).toBe(3);\n  // To do\n  // later',
      ...['skip(); skipRest(); Skip(); SkipRest();', 'assert(true);'],
    ],
  );
  reads('is weighed against it', (text) => edit(...text.split(' -> ')), {
    'expect(a).toBeTruthy(); expect(b).toBe(1) -> expect(a).toBeDefined(); expect(b).toBe(2)': '',
    'expect(a).toBe(1); expect(b).toBe(1) -> expect(a).toBe(2); expect(a).toBe(3)': '',
    'await expect(a).toBe(1); await expect(b).toBe(2) -> await expect(b).toBe(2)':
      'removes 1 of 2 assertions from "a"',
    'if (c) { if (d) { expect(a).toBe(1) } } expect(b).toBe(2) -> expect(a).toBe(1)':
      'removes 1 of 2 assertions from "a"',
  });
  reads(
    'is matched by its subject',
    (body) =>
      described(
        'test_a.py',
        'def test_a():\n    assert a == 1\n    assert b == 2\n',
        `def test_a():\n    ${body}\n`,
      ),
    { 'assert a != 3': 'removes 1 of 2 assertions from "test_a"', 'assert a == {}': '', 'assert c == 1': '' },
  );
});

describe('who owns an assertion', () => {
  scenarios({
    'a function beside the tests': [
      { 'a.test.js': [`function isFull(cart) {\n${TOTAL}${TAX}}\n${JS}`, swap(TAX, '')] },
      'a.test.js:3 removes 1 of 2 assertions from "isFull"',
    ],
    'the test, not the class around it': [
      {
        'test_a.py': [
          PY,
          (text) => text.replace('TestCart', 'TestBasket').replace('assert cart.total == 3', 'pass'),
        ],
      },
      'test_a.py:6 removes 1 of 2 assertions from "test_sums"',
    ],
    'the test, though another expects a type error': [
      js(`${TAX}});\n`, "});\ntest('b', () => {\n  // @ts-expect-error\n});\n"),
      'a.test.js:4 removes 1 of 2 assertions from "sums"',
    ],
    'one test only, when two lose what a third gains': [
      {
        'a.test.js': [JS + JS.replace('sums', 'adds'), (text) => text.replaceAll(TAX, '')],
        'b.test.js': [null, `test('taxes', () => {\n${TAX}});\n`],
      },
      'a.test.js:8 removes 1 of 2 assertions from "adds"',
    ],
    'nobody, outside any test or function': [{ 'a.test.js': [`expect(a).toBe(1);\n${JS}`, JS] }],
  });
});
