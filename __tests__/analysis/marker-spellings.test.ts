import { describe } from 'vitest';
import { described, isQuiet, reads, sorts } from './examples.js';
import { lines } from './scenarios.js';

const brief = (description) => description.replace(/adds the (\w+)\S* \w+ /g, '$1: ');
const inNew = (path) => (text) => described(path, null, `${text}\n`).then(brief);

/** Skips that count on a test that was there and not on a new one, and skips that count on both. */
function skips(path, wrap, conditional, always) {
  const all = [...conditional, ...always];
  sorts(
    'skips of an old test',
    async (line) => (await described(path, wrap(''), wrap(line))).includes('skip marker'),
    all,
    [],
  );
  sorts('skips of a new test', (line) => described(path, null, wrap(line)), always, conditional);
}

describe('JavaScript', () => {
  reads('markers in a test file', inNew('a.test.js'), {
    'describe\n  .only("a", f)': 'focus: describe.only',
    'fit(\n  "a", f)': 'focus: fit',
    'fit.each([1])("a", f)': 'focus: fit',
    'test("a", { only: true }, f)': 'focus: only: true',
    'xdescribe(\n  "a", f)': 'skip: xdescribe',
    'test.failing("a", f)': 'skip: test.failing',
    'test("a", { todo: "later" }, f)': 'skip: todo',
    't.skip( "later")': 'skip: t.skip',
    'profit("a"); exit("a"); a.xit("a"); xit(a); list.skip(); this.skip(2)': '',
    'test("a", { skip: false }, f)': '',
    '// @ts-nocheck': 'type: @ts-nocheck',
  });
  reads('markers in other files', inNew('a.js'), {
    '/* node:coverage disable */': 'coverage: node:coverage disable',
    'fit("a"); this.skip()': '',
    '// Prefer @ts-expect-error': '',
  });
  skips(
    'a.test.js',
    (body) => lines('test("a", (t) => {', `  ${body}`, '});'),
    [
      'if (slow) t.skip();',
      'slow ? t.skip() : f();',
      'test.skip(isWindows, "why");',
      'test.skip(isOld(browser, 2));',
      'test.fixme(\n    isWindows,\n    "why",\n  );',
      'if (slow) {\n    f();\n\n    t.skip();\n  }',
      'if (\n    slow\n  ) {\n    t.skip();\n  }',
      'try {\n    f();\n  } catch {\n    t.skip();\n  }',
      'if (slow) {\n    f(`\ntext`);\n    t.skip();\n  }',
    ],
    [
      't.skip();',
      'test.skip( true, "why");',
      'test.skip(\n  );',
      'test.skip();\n  query.skip(2);',
      'if (slow) f();\n  t.skip();',
      'each(motif, (a = notif) => {\n    t.skip();\n  });',
      'on(a.catch, () => {\n    t.skip();\n  });',
    ],
  );
  sorts(
    'a condition in an option counts on an old test',
    (option) => described('a.test.js', 'test("a", f);', `test("a", { ${option} }, f);`),
    ['skip: isWindows'],
    ['skip: false', 'timeout: 5'],
  );
  sorts(
    'a condition on a whole file counts if its tests are old',
    (before) => described('a.test.js', before, 'test.skip(({ mobile }) => mobile, "why");\ntest("a", f);'),
    ['test("a", f);'],
    [null],
  );
  reads('a focus counts whatever its condition', inNew('a.test.js'), {
    'if (debug) {\n  it.only("a", f);\n}': 'focus: it.only',
  });
});

describe('Python', () => {
  reads(
    'markers in a test file',
    (text) => inNew('test_a.py')(text.startsWith('@') ? `${text}\ndef test_a(): ...` : text),
    {
      '@mark.skip': 'skip: mark.skip',
      '@expectedFailure': 'skip: expectedFailure',
      'self.skipTest("a")': 'skip: self.skipTest',
      'raise SkipTest': 'skip: raise SkipTest',
      'raise unittest.SkipTest()': 'skip: raise unittest.SkipTest',
      'pytest.xfail("a")': 'skip: pytest.xfail',
      'skip(2); skipIf(a); error = pytest.skip.Exception': '',
    },
  );
  reads('suppressions', inNew('a.py'), {
    'a #pragma:nocover': 'coverage: pragma:nocover',
    'a #  PRAGMA  NO  BRANCH': 'coverage: PRAGMA  NO  BRANCH',
    'a #type:ignore': 'type: type:ignore',
    'a # pyre-fixme': 'type: pyre-fixme',
    '# mypy: ignore-errors': 'type: mypy: ignore-errors',
    '#mypy:disable-error-code=misc': 'type: mypy:disable-error-code',
    '# Avoid pragma: no cover, type: ignore and mypy: ignore-errors': '',
    'def f():\n    if TYPE_CHECKING:  # pragma: no cover\n        import a': '',
    'if a:\n    b\nelif TYPE_CHECKING:  # pragma: no cover': 'coverage: pragma: no cover',
    'with self.assertRaises(A):\n    f(1)  # type: ignore': '',
    '@skip': '',
  });
  skips(
    'test_a.py',
    (decorator) => lines('class TestA:', `    ${decorator}`, '    def test_a(self):', '        f()'),
    [
      ...['@mark.skipif(WIN)', '@mark.xfail(WIN, reason="a")', '@mark.xfail(system == "nt")'],
      ...['@skipIf(WIN, "a")', '@unittest.skipUnless(WIN, "a")'],
    ],
    [
      ...['@mark.skipif(True)', '@mark.skipif( True)', '@mark.xfail()', '@mark.xfail(reason="a")'],
      ...['@mark.xfail(\n        strict = True\n    )', '@mark.xfail(True)'],
    ],
  );
  const OLD = lines('def test_a():', '    f()');
  reads('a skip is named once', (line) => described('test_a.py', OLD, `${line}\n${OLD}`).then(brief), {
    '@mark.skipif(True)': 'skip: mark.skipif',
    '@mark.skipif( True)': 'skip: mark.skipif',
    '@mark.xfail(reason="a")': 'skip: mark.xfail',
    '@mark.xfail( strict = True)': 'skip: mark.xfail',
    '@mark.xfail(WIN)': 'skip: mark.xfail',
  });
  const WHOLE_MODULE = [
    'pytestmark = [\n    mark.skipif(WIN),\n]',
    'if WIN:\n    if CI:\n        pytest.skip("a")',
    'try:\n    import a\nexcept ImportError:\n    pytest.skip("a")',
  ];
  sorts(
    'a condition on a module of old tests',
    (text) => described('test_a.py', OLD, `${text}\n${OLD}`),
    WHOLE_MODULE,
    [
      'needs_links = mark.skipif(WIN if CI else False)',
      'def links():\n    if WIN:\n        pytest.skip("a")',
    ],
  );
  sorts(
    'a condition on a new module',
    (text) => described('test_a.py', null, `${text}\n${OLD}`),
    [],
    WHOLE_MODULE,
  );
});

describe('Go', () => {
  reads('markers in a test file', inNew('a_test.go'), {
    'FIt("a", f)': 'focus: FIt',
    'FDescribe(\n\t"a", f)': 'focus: FDescribe',
    'XIt("a", f)': 'skip: XIt',
    'PContext(\n\t"a", f)': 'skip: PContext',
    'suite.T().Skipf("a")': 'skip: suite.T().Skipf',
    'a.FIt("a"); PDFEntry("a"); FIt(a); a.XIt("a"); MAXEntry("a"); XIt(a); t.Skipped()': '',
  });
  reads('markers in other files', inNew('a.go'), {
    'FIt("a"); XIt("a"); t.Skip()': '',
    'f() //coverage:ignore': 'coverage: coverage:ignore',
    'f() // notest': 'coverage: notest',
    'f() // Avoid notest here': '',
  });
});

sorts(
  'generated and minified code is not read',
  (head) => isQuiet('a.ts', null, `${head}\n// @ts-ignore\n`),
  [
    ...[
      '// @generated',
      '/* Generated by protoc, do not modify */',
      '/**\n * Autogenerated from a.proto\n */',
    ],
    ...['  //auto-generated file', '// This file is generated', '// This file was autogenerated'],
    'a();'.repeat(600),
  ],
  [
    ...['// Ids are generated here', 'const mark = "// @generated";', `${'a();\n'.repeat(600)}// @generated`],
    'a();'.repeat(400),
  ],
);
