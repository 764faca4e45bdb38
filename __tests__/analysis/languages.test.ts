import { describe, expect, test } from 'vitest';
import { openFile } from '../../src/analysis/edits.js';
import { described, reads, sorts } from './examples.js';
import { lines } from './scenarios.js';

const open = (path, text) => openFile({ path, text });
const declared = (path) => async (text) =>
  (await open(path, text)).tests.map(({ name, group }) => (group ? `[${name}]` : name)).join();
const defined = (path) => async (text) => (await open(path, text)).definitions.map(({ name }) => name).join();
const extents = async (path, ...rows) =>
  (await open(path, rows.join('\n'))).tests.map(({ name, line, endLine }) => `${name} ${line}-${endLine}`);

/** A test that a marker is seen after each of `before`, and is not seen in the place of each `MARKER` of `around`. */
function hides(path, marker, before, around) {
  const isSeen = async (text) => (await described(path, null, `${text.replace('MARKER', marker)}\n`)) !== '';
  sorts(
    'only a comment or a string hides a marker',
    isSeen,
    before.map((text) => `${text}\nMARKER`),
    around,
  );
}

/** Checks that `table` holds as written, and with its spaces doubled, apart from indentation. */
function readsHoweverSpaced(name, read, table) {
  const spaced = Object.entries(table).map(([text, value]) => [text.replace(/(?<=\S) /g, '  '), value]);
  reads(name, read, { ...table, ...Object.fromEntries(spaced) });
}

/** Tests of what counts as an assertion, by what is said when it leaves a test or takes another's place. */
function assertions(path, inTest, { exact, real, others, vague, notVague }) {
  const edit = (before, after) => described(path, inTest(before), inTest(after));
  sorts('assertions that can fail', (line) => edit(line, ''), real, others);
  sorts('vague assertions', async (line) => (await edit(exact, line)).startsWith('weakens'), vague, notVague);
}

describe('JavaScript', () => {
  const path = 'a.test.ts';
  hides(
    path,
    'it.only("a", f);',
    ['a /* b */ + "c" // d', 'f(`a${b}c`, /d"/)', 'const a = <T>b;', 'try {} catch (e: any) {}'],
    ['/* a\nMARKER */', '// MARKER', "f('MARKER')", 'f(`a${b}\nMARKER`)', 'f(/MARKER/)'],
  );
  hides(
    'a.test.jsx',
    'it.only("a", f);',
    ['const a = <p>src/*.js</p>;', "const a = <p title='a\\\\'>it's `b {/* c */}</p>;"],
    ['<p>MARKER</p>'],
  );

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

  test('a test runs to its closing bracket', async () => {
    const rows = [
      'describe("a", () => {',
      '  it',
      '  .each([',
      '  ])("b", () => {',
      '    f(`',
      'text`);',
      '',
    ];
    expect(await extents(path, ...rows, '  });', '  f(g());', '  it("c", f);', '});')).toEqual([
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
    'class A {\n\tadd(a, b) {}\n  public static async tax<Rate>(): number {}\n    get total() {} }':
      'A,add,tax,total',
    'f(() => { const local = 1; function inner() {} });': '',
    'class A { constructor() { if (a) { call(a); } } }': 'A',
    'const a = require("a");\nconst b=require("b");\nconst own = 1;': 'own',
  });
  reads('a method in the standard style', defined('a.js'), { 'f({\n  add (a) {}\n})': 'add' });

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
  hides(
    path,
    'pytest.skip()',
    ['a # "b', 'f("a#", \'b\\\'\', "")', '"""a\n"\\"""\nb""" + c', '"open'],
    ['# MARKER', '"""a\nMARKER"""', 'f"{a} MARKER"', '"""open\nMARKER'],
  );

  readsHoweverSpaced('tests and groups', declared(path), {
    'class TestCart:\n    async def test_adds(self): ...': '[TestCart],test_adds',
    'class CartTest(Base): ...': '[CartTest]',
    'class Cart:\n    def latest(self): ...': '',
  });

  test('a test ends where it should after syntax that the grammar lacks', async () => {
    const first = [
      'def test_a():',
      '    with (',
      '        f() as (a, b),',
      '        g(1) as c,',
      '    ):',
      '        yield',
    ];
    const second = [
      'def test_b():',
      '    with (a / b).open() as c:',
      '        match c:',
      '            case A(): f()',
    ];
    expect(await extents(path, ...first, ...second, 'def test_c(): ...')).toEqual([
      'test_a 1-6',
      'test_b 7-10',
      'test_c 11-11',
    ]);
  });

  test('a test runs past the bracket that closes its parameters', async () => {
    const rows = ['class TestA:', '    def test_a(', '        self,', '    ):', '        f()', '    b = f()'];
    expect(await extents(path, ...rows, 'def test_c(', '):', '    f()', 'f()')).toEqual([
      'TestA 1-6',
      'test_a 2-5',
      'test_c 7-9',
    ]);
  });

  readsHoweverSpaced('definitions', defined('a.py'), {
    'class Cart:\n    async def load(self): ...\n    def add(self): ...': 'Cart,load,add',
    'RATE = 1\nlimit: int = 2\nsize=3': 'RATE,limit,size',
    'def __init__(self):\n    def inner(): ...\n    local = 1\n__all__ = []\na == b': '',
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
  hides(
    path,
    't.Skip()',
    ['a // "b', '/* b\nc */', 'a := b /* c */', 'a := true', "f(\"a//\", '\\'', `b\n\\`, c)", '"open'],
    ['// MARKER', 'a := `b\nMARKER`', '/* open\nMARKER'],
  );

  readsHoweverSpaced('tests', declared(path), {
    'func TestAdd(t *testing.T) {\n\tt.Run("one", f)\n}': 'TestAdd,one',
    'func (s *Suite) TestAdd() {}\nfunc FuzzAdd() {}\nfunc Example() {}': 'TestAdd,FuzzAdd,Example',
    'It("a", f)\nFIt("b", f)': 'a,b',
    'func add() {}\ncmd.Run("a")': '',
  });

  test('a test runs past its labels', async () => {
    const rows = ['func TestA() {', '\tt.Run("b", func() {', '\tretry: // again', '\t\tf()', '\t})', '\tf()'];
    expect(
      await extents(path, ...rows, '\tt.Run("c", f)', '\tnext:= 1', 'outer:', '\tf()', '}', 'var a = f()'),
    ).toEqual(['TestA 1-11', 'b 2-5', 'c 7-7']);
  });

  readsHoweverSpaced('definitions', defined('a.go'), {
    'func Add() {}\nfunc (c *Cart) Tax() {}': 'Add,Tax',
    'type Cart struct{}\nvar rate = 1\nconst Limit = 2': 'Cart,rate,Limit',
    'func A() {\n\tvar local = 1\n\tf := func (a int) error {}\n}': 'A',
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
