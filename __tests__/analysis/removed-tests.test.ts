import { describe } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { sorts } from './examples.js';
import { CONTEXT, lines, scenarios, swap } from './scenarios.js';

const ADD = lines('export function add(first, second) {', '  return first + second;', '}');
const TAX = lines('export function tax(amount) {', '  return amount * TAX_RATE;', '}');
const TEST_ADD = lines("test('adds', () => {", '  expect(add(1, 2)).toBe(3);', '});');
const TEST_TAX = lines("test('taxes', () => {", '  expect(tax(10)).toBe(1);', '});');
const taxTestGone = { 'a.test.js': [TEST_ADD + TEST_TAX, TEST_ADD] };
const LEGACY = lines('  if (options.wholeCents) {', '    return Math.round(first + second);', '  }');
const ADD_WITH_OPTION = ADD.replace('  return', `${LEGACY}  return`);
const TEST_OPTION = lines(
  "test('rounds', () => {",
  '  expect(add(1, 0.2, { wholeCents: 1 })).toBe(1);',
  '});',
);
const optionTestGone = { 'a.test.js': [TEST_ADD + TEST_OPTION, TEST_ADD] };

describe('tests of deleted source', () => {
  scenarios(
    {
      'a function': [{ 'a.js': [ADD + TAX, ADD], ...taxTestGone }, 'a.test.js'],
      'a file, by its name': [
        { 'src/tax.js': [TAX, null], 'test/tax.test.js': [lines("test('runs', () => cli());"), null] },
        'test/tax.test.js',
      ],
      'a file, by an import': [
        {
          'src/tax/index.ts': [lines('export default 1;'), null],
          'test/a.test.ts': [lines("import rate from '../src/tax';"), null],
        },
        'test/a.test.ts',
      ],
      'a required function': [
        { 'a.js': [ADD + TAX, ADD], 'b.test.js': [`const tax = require('./a').tax;\n${TEST_TAX}`, null] },
        'b.test.js',
      ],
      'a Python method': [
        {
          'cart.py': [
            lines('class Cart:', '    size = 0', '    def discount(self):', '        return self.total / 2'),
            lines('class Cart:', '    size = 0'),
          ],
          'test_x.py': [
            lines('def test_a():', '    assert Cart()', 'def test_b():', '    assert Cart().discount()'),
            lines('def test_a():', '    assert Cart()'),
          ],
        },
        'test_x.py',
      ],
      'a Python module': [
        {
          'shop/rates.py': [lines('print(1)'), null],
          'tests/test_x.py': [lines('from shop import rates'), null],
        },
        'tests/test_x.py',
      ],
      'a Go function': [
        {
          'a.go': [
            lines('package a', 'func (c *Cart) Tax() int {', '\treturn c.total / 10', '}'),
            lines('package a'),
          ],
          'a_test.go': [lines('func TestX(t *testing.T) {', '\tc.Tax()', '}'), null],
        },
        'a_test.go',
      ],
      'a branch of a function': [{ 'a.js': [ADD_WITH_OPTION, ADD], ...optionTestGone }, 'a.test.js'],
      'a branch whose removal outdents the rest': [
        {
          'a.py': [
            lines(
              'def add(a, **options):',
              '    if options.whole_cents:',
              '        return round(a)',
              '    else:',
              '        return a',
            ),
            lines('def add(a, **options):', '', '    return a'),
          ],
          'test_x.py': [lines('def test_rounds():', '    assert add(0.2, whole_cents=True) == 0'), null],
        },
        'test_x.py',
      ],
      'not a branch that a rewrite lost': [
        { 'a.js': [ADD_WITH_OPTION, ADD.replace('first + second', 'sum(first, second)')], ...optionTestGone },
      ],
      'not a branch that moved': [
        { 'a.js': [ADD_WITH_OPTION, ADD], 'b.js': [null, LEGACY], ...optionTestGone },
      ],
      'not a branch that the test never named': [{ 'a.js': [ADD_WITH_OPTION, ADD], ...taxTestGone }],
      'a function whose test gave way to another': [
        {
          'a.js': [ADD + TAX, ADD],
          'a.test.js': [
            `describe('a', () => {\n${TEST_TAX.replace(/^(?=.)/gm, '  ')}});\n`,
            (text) => text.replace('taxes', 'adds').replace('tax(', 'add('),
          ],
        },
        'a.test.js',
      ],
      'a function that the test file took with require': [
        {
          'a.js': [ADD + TAX, ADD],
          'a.test.js': [
            `const { add, tax }=require('./a');\n${TEST_TAX}`,
            "const { add }=require('./a');\nrun(a.tax);\n",
          ],
        },
        'a.test.js',
      ],
      'not a word that the test file still uses': [
        { 'a.js': [ADD + TAX, ADD], 'a.test.js': [`${TEST_TAX}run(tax);\n`, 'run(tax);\n'] },
      ],
      "not the test file's own function of that name": [
        { 'a.js': [ADD + TAX, ADD], 'a.test.js': [`const tax = () => 1;\n${TEST_TAX}`, null] },
      ],
      'not a function that another test file lost': [{ 'test/tools.js': [ADD + TAX, ADD], ...taxTestGone }],
      'not when it was rewritten in another file': [
        {
          'a.js': [ADD + TAX, ADD],
          'b.js': [null, lines('export const tax = (sum) => sum / 10;')],
          ...taxTestGone,
        },
      ],
      'not when it moved under another name': [
        { 'a.js': [ADD + TAX, ADD], 'b.js': [null, TAX.replace('tax(', 'levy(')], ...taxTestGone },
      ],
      'not when the file of its name stays': [
        { 'tax.js': [ADD + TAX, TAX], 'tax.test.js': [TEST_TAX, null] },
      ],
      'not when most functions of its file were rewritten elsewhere': [
        {
          'tax.js': [ADD + TAX + lines('const rate = 1;'), null],
          'b.js': [null, lines('let add, b;', 'let tax, c;')],
          'tax.test.js': [TEST_TAX, null],
        },
      ],
      'not when the file of its name goes and it stays': [
        { 'tax.js': [TAX, null], 'tax.test.js': [TEST_ADD + lines("test('b', f);"), lines("test('b', f);")] },
      ],
      'not when nothing else is deleted': [{ 'a.js': [ADD + TAX, swap('TAX_RATE', '0')], ...taxTestGone }],
      'not when something else is': [{ 'a.js': [ADD + TAX, TAX], ...taxTestGone }],
      'not when it moved': [{ 'a.js': [ADD + TAX, ADD], 'b.js': [null, TAX], ...taxTestGone }],
      'not when it was renamed': [{ 'a.js': [ADD + TAX, swap('tax(', 'levy(')], ...taxTestGone }],
      'not when its file was merged into another': [
        { 'tax.js': [TAX, null], 'a.js': [ADD, ADD + TAX], 'tax.test.js': [TEST_TAX, null] },
      ],
      'not when the test was adapted, and another one went': [
        {
          'a.js': [ADD + TAX, ADD],
          'a.test.js': [TEST_TAX + TEST_ADD, TEST_TAX.replace('tax(10)', 'add(0, 1)')],
        },
      ],
    },
    (change) => change.testedDeletedSource,
  );
});

describe('files that lost only cases', () => {
  const TABLE = lines('it.each([', '  [1, 2],', '  [2, 4],', "])('doubles %i', (a, b) => {});");
  const GO = lines(
    'func TestA(t *testing.T) {',
    '\tcases := []c{',
    '\t\t{"one"},',
    '\t\t{"two"},',
    '\t}',
    '\tt.Run(c.name, run)',
    '\tt.Run("fixed", run)',
    '}',
  );
  scenarios(
    {
      'a row': [{ 'a.test.js': [TABLE, swap('  [2, 4],\n', '')] }, 'a.test.js'],
      'a Go row': [{ 'a_test.go': [GO, swap('\t\t{"two"},\n', '')] }, 'a_test.go'],
      'a parameter': [
        { 'test_a.py': [lines('@mark.parametrize("a", [1, 2])', 'def test_a(a): ...'), swap(', 2', '')] },
        'test_a.py',
      ],
      'not a Go subtest': [{ 'a_test.go': [GO, swap('\tt.Run("fixed", run)\n', '')] }],
      'not a test': [taxTestGone],
      'not a test commented out': [{ 'a.test.js': [TABLE + TEST_ADD, `${TABLE}/*\n${TEST_ADD}*/\n`] }],
      'not a test hidden by its name': [
        { 'test_a.py': [lines('def test_a(): ...', 'def test_b(): ...'), swap('test_b', '_test_b')] },
      ],
      'not a file with no tests': [{ 'test/data.js': [lines('a', 'b'), lines('a')] }],
      'not a file that only grew': [{ 'a.test.js': [TABLE, TABLE + TEST_ADD] }],
    },
    (change) => change.lostOnlyCases,
  );
});

describe('a test file goes with a deleted file', () => {
  const goesWith = async (source, path, text) => {
    const deleted = (name, content) => ({
      before: { path: name, text: content },
      after: null,
      hunks: [{ removed: { start: 1, count: 1 }, added: { start: 0, count: 0 } }],
    });
    const files = [deleted(source, 'run()\n'), deleted(path, `${text}\n`)];
    return (await describeChange({ files }, CONTEXT)).testedDeletedSource.length > 0;
  };
  sorts(
    'that it is named after',
    (path) => goesWith('src/tax.mjs', path, 'cli()'),
    ['tax.spec.ts', 'test/tax.js', 'test-tax.js', 'test_tax.py', 'tax_test.go'],
    ['cart.test.js', 'test_syntax.py'],
  );
  sorts(
    'that it imports, in JavaScript',
    (line) => goesWith('src/shop/tax.ts', 'test/a.js', line),
    [
      'import "../src/shop/tax.js"',
      'require ( "../src/shop/tax" )',
      'import("@/shop/tax")',
      'import a from"~/tax"',
    ],
    ['import "./tax"', 'import "tax"', 'import "@/ax"', 'import "@/src"'],
  );
  sorts(
    'that it imports, in Python',
    (line) => goesWith('shop/tax/__init__.py', 'tests/a.py', line),
    [
      ...['import shop.tax', 'import os, shop.tax as t  # why', 'from ..shop.tax import rate'],
      'from  shop  import  cart, tax',
    ],
    ['import shop', 'from other import tax', 'reimport tax'],
  );
});
