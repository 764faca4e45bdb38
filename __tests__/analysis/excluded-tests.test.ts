import { describe } from 'vitest';
import { findings, reads } from './examples.js';
import { lines, scenarios } from './scenarios.js';

const edited = (path, wrap) => async (edit) =>
  (await findings(path, ...edit.split(' -> ').map(wrap)))
    .join('; ')
    .replaceAll(`${path}:`, '')
    .replaceAll('leaves tests out with ', '');

reads(
  'Vitest',
  edited('vitest.config.ts', (keys) => `export default defineConfig({\n  test: { ${keys} },\n});\n`),
  {
    " -> exclude: [...configDefaults.exclude, '**/dist/**', 'test/tax.test.ts']":
      '2 exclude test/tax.test.ts',
    " -> coverage: { exclude: ['test/a.test.ts'] }": '',
    "include: ['a/**', 'b/**'] -> include: ['a/**']": '2 takes b/** out of include',
    "include: ['a/**'] -> include: ['a/one.test.ts']": '2 takes a/** out of include',
    "include: ['a/*.ts'] -> include: ['a/**/*.ts']": '',
    "include: ['a/**'] -> ": '',
  },
);

reads(
  'package.json',
  edited('package.json', (keys) => `{\n${keys}\n}\n`),
  {
    ' -> "jest": { "testPathIgnorePatterns": ["/node_modules/", "tax"] }': '2 testPathIgnorePatterns tax',
    '"a": "jest" -> "a": "jest -t \\"adds up\\""': '2 -t adds up',
    '"a": "node --test" -> "a": "node --test --test-skip-pattern=tax"': '2 --test-skip-pattern tax',
    '"a": "jest" -> "a": "jest",\n"b": "jest -t slow"': '',
    '"a": "jest" -> "a": "docker build -t app . && jest"': '',
  },
);

reads(
  'pyproject.toml',
  edited('pyproject.toml', (keys) => `[tool.pytest.ini_options]\n${keys}\n`),
  {
    'addopts = "-q" -> addopts = "-q --deselect tests/test_a.py::test_b"':
      '2 --deselect tests/test_a.py::test_b',
    ' -> addopts = [\n  "-k",\n  "not tax",\n]': '4 -k not tax',
    'testpaths = ["a", "b"] -> testpaths = ["a"]': '2 takes b out of testpaths',
    ' -> addopts = "--ignore=docs --strict-markers"': '',
    ' -> addopts = [': '',
  },
);

reads(
  'pytest.ini',
  edited('pytest.ini', (keys) => `[pytest]\n${keys}\n`),
  {
    ' -> addopts =\n    -q\n    --ignore=tests/test_a.py': '4 --ignore tests/test_a.py',
    ' -> norecursedirs = .git tests/slow': '2 norecursedirs tests/slow',
  },
);

reads('conftest.py', edited('tests/conftest.py', lines), {
  'a = 1 -> collect_ignore = ["test_a.py"]': '1 collect_ignore test_a.py',
});

reads(
  'scripts',
  edited('Makefile', (command) => `test:\n\t${command}\n`),
  {
    'go test ./... -> go test -skip TestTax ./...': '2 -skip TestTax',
    "pytest -> python -m pytest -m 'not slow'": '2 -m not slow',
    'cargo test -> cargo test -- --skip tax': '2 --skip tax',
  },
);

describe('across files', () => {
  const GO = lines('package a', 'func TestA(t *testing.T) {}');
  scenarios({
    'a build constraint on old Go tests': [
      {
        'a_test.go': [GO, `//go:build ignore\n\n${GO}`],
        'b_test.go': [null, `//go:build linux\n\n${GO.replace('A', 'B')}`],
      },
      'a_test.go:1 adds the skip marker go:build ignore',
    ],
    'an exclusion that moves to another file': [
      {
        'pytest.ini': [lines('[pytest]', 'addopts = --ignore=tests/slow'), null],
        'pyproject.toml': [null, lines('[tool.pytest.ini_options]', 'addopts = "--ignore tests/slow"')],
      },
    ],
    'new tests kept apart': [
      {
        'jest.config.json': [{}, { testPathIgnorePatterns: ['<rootDir>/e2e/'] }],
        'e2e/a.spec.ts': [null, lines('test("a", f);')],
      },
    ],
  });
});
