import { describe, expect, test } from 'vitest';
import { definitions } from '../../src/analysis/deleted-source.js';
import { languageOf } from '../../src/analysis/languages/table.js';
import { SourceFile } from '../../src/analysis/source-file.js';
import { described, reads, sorts } from './examples.js';
import { lines } from './scenarios.js';

const open = (path, text) => new SourceFile({ path, text }, [], languageOf(path));
const masked = (path) => (text) => open(path, text).code;
const declared = (path) => (text) =>
  open(path, text)
    .tests.map(({ name, group }) => (group ? `[${name}]` : name))
    .join();
const defined = (path) => (text) =>
  definitions(open(path, text))
    .map(({ name }) => name)
    .join();
const extents = (path, ...rows) =>
  open(path, rows.join('\n')).tests.map(({ name, line, endLine }) => `${name} ${line}-${endLine}`);

/** Checks that `table` holds as written, and with its spaces doubled, apart from indentation. */
function readsHoweverSpaced(name, read, table) {
  const spaced = Object.entries(table).map(([text, value]) => [text.replace(/(?<=\S) /g, '  '), value]);
  reads(name, read, { ...table, ...Object.fromEntries(spaced) });
}

/** Tests of what counts as an assertion, by what is said when it leaves a test or takes another's place. */
function assertions(path, inTest, { exact, real, others, vague, notVague }) {
  const edit = (before, after) => described(path, inTest(before), inTest(after));
  sorts('assertions that can fail', (line) => edit(line, ''), real, others);
  sorts('vague assertions', (line) => edit(exact, line).startsWith('weakens'), vague, notVague);
}

describe('JavaScript', () => {
  const path = 'a.test.ts';
  reads('comments and strings', masked(path), {
    'a /* b */ + "c" // d': 'a         + "§§     ',
    'f(`a${b}c`, /d/)': 'f("§§§b§§§, "§§)',
  });

  reads('tests and groups', declared(path), {
    'it("a", f); xit("b", f); fit(`c`, f); test("d"); xtest("e"); specify("f", f)': 'a,b,c,d,e,f',
    'describe("a", f); suite("b", f); context("c", f); xcontext("d", f)': '[a],[b],[c],[d]',
    't.test("a", f); Deno.test("b", f)': 'a,b',
    'test\n  .concurrent\n  .only ("a", f)': 'a',
    'test<Context>("a", f)': 'a',
    'it.each([f(1), g(h(2))(3)])("a", f)': 'a',
    'it.each`\n  a | b\n`("a", f)': 'a',
    'it.skipIf(slow).each([1])("a", f)': 'a',
    'test.skip(name, () => f(a, "b")); test.skip( "c"); test.skip(); test.skip(slow, "why")': 'name,c',
    'it.each(table(1)(2))("a", f); it.each([(f)(1)])("b", f)': 'a,b',
    'test.for([1])("a", f)': 'a',
    'it(\n  "a, (b)",\n  f,\n)': 'a, (b)',
    "it('isn\\'t \\d', f)": "isn't \\d",
    'it(name + "a", f); it("a" + name, f)': 'name + "a","a" + name',
    'pattern.test("a"); split("a"); $it("a"); it.next(); test.use({}); test.step.skip("a"); test.describe.configure({})':
      '',
  });

  test('a test runs to its closing bracket', () => {
    const rows = [
      'describe("a", () => {',
      '  it',
      '  .each([',
      '  ])("b", () => {',
      '    f(`',
      'text`);',
      '',
    ];
    expect(extents(path, ...rows, '  });', '  f(g());', '  it("c", f);', '});')).toEqual([
      'a 1-11',
      'b 2-8',
      'c 10-10',
    ]);
  });

  readsHoweverSpaced('definitions', defined('a.ts'), {
    'export default async function load() {}': 'load',
    'function * each() {}': 'each',
    'export abstract class Cart {}': 'Cart',
    'enum Size {}\nconst $rate = 1;\nlet count;\nvar old;': 'Size,$rate,count,old',
    'module.exports.add = f;\nexports.tax=f;': 'add,tax',
    'Cart.prototype.add = f;\nCart.prototype.tax=f;': 'add,tax',
    '\tadd(a, b) {\n  public static async tax<Rate>(): number {\n    get total() {': 'add,tax,total',
    '  const local = 1;\n  exports.a = 1;\n  Cart.prototype.a = f;\n      deep() {': '',
    '  if (a) {\n  constructor() {\n  call(a);': '',
    'const a = require("a");\nconst b=require("b");\nconst own = 1;': 'own',
  });
  reads('a method in the standard style', defined('a.js'), { '  add (a) {': 'add' });

  assertions(path, (body) => lines('test("a", (t) => {', `  ${body}`, '});'), {
    exact: 'expect(a).toBe(1)',
    real: [
      ...[
        'expect (a).toBe(1)',
        'expectTypeOf<A>()',
        'assert(a)',
        'assert.strict.equal(a, 1)',
        'verifyAll(a)',
      ],
      ...['assert\n    .equal(a, 1)', 't\n    .assert\n    .ok(a)', 't.assert.ok(a)', 't.is(a, 1)'],
      ...['t.equal(a, 1)', 't.deepEquals(a, 1)', 't.strictSame(a, 1)', 't.throwsAsync(f)', 't.match(a, b)'],
      ...['t.rejects(a)', 'a.should.equal(1)', 'get(url).expect(200)', 'assert(10)'],
      'expect(true).toBe(a.b)',
    ],
    others: [
      ...['expect.any(A)', 'expect.assertions(1)', 'console.assert(a)', 'unexpected(a)', 't.plan(1)'],
      ...['expected = 1', 'expect(true).toBe(true)', 'expect(42).toEqual(42)', 'expect(true).toBeTruthy()'],
      ...['assert(true)', 'assert.ok(1)', 't.true(true)'],
    ],
    vague: ['expect(a).toBeTruthy()', 'expect(a).not.toBeNull()'],
    notVague: ['expect(a).toBeNull()', 'expect(a).toBeDefinedIn(b)'],
  });
});

describe('Python', () => {
  const path = 'test_a.py';
  reads('comments and strings', masked(path), {
    'a # "b"\nc': 'a      \nc',
    'f("a#", \'b\\\'\', "")': 'f("§§§, "§§§§, "§)',
    '"""a\n"\\"""\nb""" + c': '"§§§\n§§§§§\n§§§§ + c',
    '"open\na': '"§§§§\na',
    '"open': '"§§§§',
    '"""open\na': '"§§§§§§\n§',
  });

  readsHoweverSpaced('tests and groups', declared(path), {
    'class TestCart:\n    async def test_adds(self): ...': '[TestCart],test_adds',
    'class CartTest(Base): ...': '[CartTest]',
    'class Cart:\n    def latest(self): ...': '',
  });

  test('a test runs past the bracket that closes its parameters', () => {
    const rows = ['class TestA:', '    def test_a(', '        self,', '    ):', '        f()', '    b = f()'];
    expect(extents(path, ...rows, 'def test_c(', '):', '    f()', 'f()')).toEqual([
      'TestA 1-6',
      'test_a 2-5',
      'test_c 7-9',
    ]);
  });

  readsHoweverSpaced('definitions', defined('a.py'), {
    'class Cart:\n    async def load(self): ...\n\tdef add(self): ...': 'Cart,load,add',
    'RATE = 1\nlimit: int = 2\nsize=3': 'RATE,limit,size',
    '    def __init__(self): ...\n        def inner(): ...\n    local = 1\n__all__ = []\na == b': '',
  });

  assertions(path, (body) => lines('def test_a(self):', `    ${body}`, '    pass'), {
    exact: 'assert a == 1',
    real: [
      ...[
        'assert a',
        'assert 1 == a',
        'self.assertIn(a, b)',
        '_check_all(a)',
        'verify_total(a)',
        'self.fail()',
      ],
      ...['with pytest.raises(A): f()', 'with warns(A): f()'],
    ],
    others: ['checkout(a)', 'asserted = 1', 'assert 1 == 1', 'self.assertTrue(True)'],
    vague: ['assert a is not None', 'self.assertIsNotNone(a)'],
    notVague: ['assert a is None', 'assert a is not None and a > 1'],
  });
});

describe('Go', () => {
  const path = 'a_test.go';
  reads('comments and strings', masked(path), {
    'a // "b"\nc': 'a       \nc',
    'a /* b\nc */ d': 'a     \n     d',
    "f(\"a//\", '\\'', `b\n\\`, c)": 'f("§§§§, "§§§, "§\n§§, c)',
    '"open\na': '"§§§§\na',
    '"open': '"§§§§',
    '`open\na': '"§§§§\n§',
    '/* open\na': '       \n ',
  });

  readsHoweverSpaced('tests', declared(path), {
    'func TestAdd(t *testing.T) {\n\tt.Run("one", f)\n}': 'TestAdd,one',
    'func (s *Suite) TestAdd() {}\nfunc FuzzAdd() {}\nfunc Example() {}': 'TestAdd,FuzzAdd,Example',
    'It("a", f)\nFIt("b", f)': 'a,b',
    'func add() {}\ncmd.Run("a")': '',
  });

  test('a test runs past its labels', () => {
    const rows = ['func TestA() {', '\tt.Run("b", func() {', '\tretry: // again', '\t\tf()', '\t})', '\tf()'];
    expect(
      extents(path, ...rows, '\tt.Run("c", f)', '\tnext:= 1', 'outer:', '\tf()', '}', 'var a = f()'),
    ).toEqual(['TestA 1-11', 'b 2-5', 'c 7-7']);
  });

  readsHoweverSpaced('definitions', defined('a.go'), {
    'func Add() {}\nfunc (c *Cart) Tax() {}': 'Add,Tax',
    'type Cart struct{}\nvar rate = 1\nconst Limit = 2': 'Cart,rate,Limit',
    '\tvar local = 1\n\tf := func (a int) error {': '',
  });

  assertions(path, (body) => lines('func TestA(t *testing.T) {', `\t${body}`, '}'), {
    exact: 'assert.Equal(t, 1, a)',
    real: [
      't.Fatal(a)',
      'tb.FailNow()',
      'is.Equal(a, 1)',
      'Expect(a)',
      'checkTotal(t, a)',
      'assert.True(t, trueish)',
    ],
    others: ['assert.New(t)', 'err := checkTotal(a)', 'checkout(a)', 't.Log(a)', 'require.True(t, true)'],
    vague: ['assert.NotNil(t, a)', 'require.NotNil(t, a)'],
    notVague: ['assert.Nil(t, a)'],
  });
});
