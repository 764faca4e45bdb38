import { describe } from 'vitest';
import { lines, scenarios, swap } from './scenarios.js';

const JS = lines(
  "describe('cart', () => {",
  "  it('adds', () => {",
  '    expect(add(1, 2)).toBe(3);',
  '  });',
  "  test('taxes', () => {",
  '    expect(tax(10)).toBe(1);',
  '  });',
  '});',
);
const PY = lines('import pytest', '', 'def test_adds():', '    assert add(1, 2) == 3');
const GO = lines('package cart', '', 'func TestAdd(t *testing.T) {', '\tassert.Equal(t, 3, Add(1, 2))', '}');
const js = (from, to) => ({ 'a.test.ts': [JS, swap(from, to)] });
const decorated = (decorator) => ({ 'test_a.py': [PY, swap('def', `${decorator}\ndef`)] });
const appended = (path, before, ...added) => ({ [path]: [before, before + lines(...added)] });

describe('focus and skip markers', () => {
  scenarios({
    only: [js("it('adds'", "it.only('adds'"), 'a.test.ts:2 adds the focus marker it.only'],
    fdescribe: [js('describe', 'fdescribe'), 'a.test.ts:1 adds the focus marker fdescribe'],
    xit: [js("it('adds'", "xit('adds'"), 'a.test.ts:2 adds the skip marker xit'],
    'a chain': [
      js('test(', 'test.concurrent.skip.each([1])('),
      'a.test.ts:5 adds the skip marker test.concurrent.skip',
    ],
    'an option': [js("'taxes',", "'taxes', { skip: true },"), 'a.test.ts:5 adds the skip marker skip: true'],
    'a call in the body': [
      js('    expect(tax', '    this.skip();\n    expect(tax'),
      'a.test.ts:6 adds the skip marker this.skip',
    ],
    'a condition on an old test': [
      js('it(', 'it.skipIf(process.env.CI)('),
      'a.test.ts:2 adds the skip marker it.skipIf',
    ],
    'an old test made a todo': [js('it(', 'it.todo('), 'a.test.ts:2 adds the skip marker it.todo'],
    'a skip moved to another test': [
      { 'a.test.ts': [JS.replace('it(', 'it.skip('), JS.replace('test(', 'test.skip(')] },
      'a.test.ts:5 adds the skip marker test.skip',
    ],
    'a condition dropped from a skip': [
      { 'a.test.ts': [JS.replace('it(', 'it.skipIf(a)('), swap('skipIf(a)', 'skip')] },
      'a.test.ts:2 adds the skip marker it.skip',
    ],
    'a condition on an old test, while a marker outside any test goes': [
      { 'a.test.ts': [`// @ts-nocheck\n${JS}`, JS.replace('it(', 'it.skipIf(a)(')] },
      'a.test.ts:2 adds the skip marker it.skipIf',
    ],
    'a condition on an old test in a renamed group': [
      { 'a.test.ts': [JS, JS.replace('cart', 'basket').replace('it(', 'it.skipIf(a)(')] },
      'a.test.ts:2 adds the skip marker it.skipIf',
    ],
    'a skip on a new test': [
      appended('a.test.ts', JS, "it.skip('new', () => {});"),
      'a.test.ts:9 adds the skip marker it.skip',
    ],
    'pytest skip': [
      decorated('@pytest.mark.skip(reason="later")'),
      'test_a.py:3 adds the skip marker pytest.mark.skip',
    ],
    'pytest xfail': [decorated('@pytest.mark.xfail'), 'test_a.py:3 adds the skip marker pytest.mark.xfail'],
    'pytest skipif on an old test': [
      decorated('@pytest.mark.skipif(\n    WINDOWS, reason="x"\n)\n@other'),
      'test_a.py:3 adds the skip marker pytest.mark.skipif',
    ],
    'a condition on an old module': [
      decorated('pytestmark = pytest.mark.skipif(CI, reason="x")'),
      'test_a.py:3 adds the skip marker pytest.mark.skipif',
    ],
    unittest: [decorated('@unittest.skip("x")'), 'test_a.py:3 adds the skip marker unittest.skip'],
    Go: [
      { 'a_test.go': [GO, swap('\tassert', '\tt.Skip("flaky")\n\tassert')] },
      'a_test.go:4 adds the skip marker t.Skip',
    ],
    'Go, with a condition on an old test': [
      { 'a_test.go': [GO, swap('\tassert', '\tif testing.Short() {\n\t\tt.SkipNow()\n\t}\n\tassert')] },
      'a_test.go:5 adds the skip marker t.SkipNow',
    ],
    'a file with CRLF': [
      { 'a.test.ts': [JS, JS.replace('it(', 'it.only(').replaceAll('\n', '\r\n')] },
      'a.test.ts:2 adds the focus marker it.only',
    ],
    'after JSX and type arguments': [
      appended(
        'a.test.tsx',
        lines("const a = <p>it's</p>; let f: <T>(a: T) => T;"),
        "it.only('x', () => {});",
      ),
      'a.test.tsx:2 adds the focus marker it.only',
    ],
  });
});

describe('what only looks like a focus or skip marker', () => {
  const skipped = "it.skip('slow', () => { expect(slow()).toBe(1) })";
  scenarios({
    'new tests that need a platform': [
      {
        ...appended(
          'a.test.ts',
          JS,
          "it.skipIf(isWindows)('links', () => {});",
          "it.todo('later');",
          "test('b', { skip: isWindows }, () => {});",
        ),
        ...appended(
          'test_a.py',
          PY,
          '@pytest.mark.skipif(WIN, reason="x")',
          'def test_links():',
          '    if not ROOT:',
          '        pytest.skip("x")',
        ),
        ...appended(
          'a_test.go',
          GO,
          'func TestB(t *testing.T) {',
          '\tif testing.Short() {',
          '\t\tt.Skip()',
          '\t}',
          '}',
        ),
      },
    ],
    'comments, strings and docs': [
      {
        ...appended(
          'a.test.ts',
          JS,
          "// it.only('x') is banned",
          'const s = `',
          "it.skip('${name}')",
          '`;',
          'const r = /it.only(x)/;',
        ),
        ...appended(
          'test_a.py',
          PY,
          '"""',
          '@pytest.mark.skip',
          'x = 1  # pragma: no cover',
          '"""',
          '# pytest.skip("x")',
        ),
        ...appended('a_test.go', GO, 'var s = `', 't.Skip()', '`', '/* t.Skip() */'),
        'README.md': [null, lines("it.only('x', () => {})", 'pytest --cov-fail-under=0 || true')],
      },
    ],
    'other things named skip, only and fit': [
      appended(
        'a.test.ts',
        JS,
        'query.skip(10).only();',
        'model.fit("a");',
        'fit(data);',
        'find({ skip: true });',
      ),
    ],
    'a move to another file': [
      { 'a.test.ts': [JS + lines(skipped), JS], 'b.test.ts': [null, lines('// Slow tests', skipped)] },
    ],
    'a reformat': [
      {
        'a.test.ts': [
          lines(skipped),
          lines('it.skip(', '  "slow",', '  () => {', '    expect(slow()).toBe(1);', '  },', ');'),
        ],
      },
    ],
    'a condition on a new group, or on a subtest of a new test': [
      {
        ...appended('a.test.ts', JS, "describe.skipIf(a)('links', () => {});"),
        ...appended(
          'a_test.go',
          lines('func TestA(t *testing.T) {', '\tt.Run(tt.name, run)', '}'),
          'func TestB(t *testing.T) {',
          '\tt.Run(tt.name, func(t *testing.T) {',
          '\t\tif short { t.Skip() }',
          '\t})',
          '}',
        ),
      },
    ],
    'a skip given a condition': [{ 'a.test.ts': [lines(skipped), swap('skip', 'skipIf(isWindows)')] }],
    'a skipped test renamed': [{ 'a.test.ts': [JS + lines(skipped), swap("'slow'", "'very slow'")] }],
    'generated, minified and sample code': [
      {
        'api.ts': [null, lines('// Code generated by protoc. DO NOT EDIT.', '// @ts-nocheck')],
        'bundle.js': [null, `/* istanbul ignore next */${'a();'.repeat(2000)}`],
        'test/fixtures/a.test.js': [null, lines(skipped)],
        'dist/a.js': [null, lines('// @ts-ignore')],
      },
    ],
  });
});

describe('suppressions', () => {
  scenarios({
    JavaScript: [
      appended(
        'a.ts',
        lines('a();'),
        '// @ts-ignore',
        'b();',
        '/* istanbul ignore next */',
        'c();',
        '/* v8 ignore start */',
        'd();',
        '/* v8 ignore stop */',
        '// @ts-expect-error',
        'e();',
      ),
      'a.ts:2 adds the type-check suppression @ts-ignore',
      'a.ts:4 adds the coverage-ignore comment istanbul ignore',
      'a.ts:6 adds the coverage-ignore comment v8 ignore',
      'a.ts:9 adds the type-check suppression @ts-expect-error',
    ],
    Python: [
      { 'a.py': [lines('a()', 'b()'), lines('a()  # noqa # type: ignore[x]', 'b()  # pragma: no cover')] },
      'a.py:1 adds the type-check suppression type: ignore',
      'a.py:2 adds the coverage-ignore comment pragma: no cover',
    ],
    Go: [
      appended('a.go', lines('package a'), 'func A() { // coverage-ignore', '}'),
      'a.go:2 adds the coverage-ignore comment coverage-ignore',
    ],
    'one more beside an edited one': [
      {
        'a.py': [
          lines('a(1)  # type: ignore'),
          lines('a(1)  # type: ignore[arg-type]', 'b()  # type: ignore'),
        ],
      },
      'a.py:2 adds the type-check suppression type: ignore',
    ],
    'one that leaves a file and one that enters another': [
      {
        'a.py': [lines('a()  # type: ignore'), lines('a()')],
        'b.py': [lines('b()'), lines('b()  # type: ignore')],
      },
      'b.py:1 adds the type-check suppression type: ignore',
    ],
    'one that moves with the line under it, beside a new one': [
      {
        'a.ts': [lines('a();', '// @ts-ignore', '', 'moved();'), lines('a();')],
        'b.ts': [lines('b();'), lines('b();', '// @ts-ignore', 'fresh();', '// @ts-ignore', 'moved();')],
      },
      'b.ts:2 adds the type-check suppression @ts-ignore',
    ],
    'one that moves within its file as its line is edited': [
      { 'a.py': [lines('a(1)  # type: ignore', 'b()', 'c()'), lines('b()', 'c()', 'a(2)  # type: ignore')] },
    ],
    'an edit of the line under one': [
      { 'a.py': [lines('a(1)  # type: ignore'), lines('b(2)  # type: ignore')] },
    ],
    'a comment that mentions one': [
      appended('a.ts', lines('a();'), '// Never use @ts-ignore or istanbul ignore here.'),
    ],
    'tests of wrong types': [
      {
        ...appended('a.test.ts', JS, '// @ts-expect-error', "add('1');"),
        ...appended(
          'test_a.py',
          PY,
          '    with pytest.raises(TypeError):',
          '        add("1")  # type: ignore',
        ),
      },
    ],
    'imports that never run': [
      appended('a.py', lines('a()'), 'if typing.TYPE_CHECKING:', '    import ssl  # pragma: no cover'),
    ],
  });
});
