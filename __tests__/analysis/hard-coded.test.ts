import { describe, expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { readDiff } from '../../src/git/diff.js';
import { Project } from '../support/project.js';
import { changed, judgePair } from '../support/verdicts.js';
import { fileDiff, reads } from './examples.js';
import { CONTEXT, lines } from './scenarios.js';

/** What is said when a line enters a function, while a test file that did not change holds `tests`. */
const withTests = (path, wrap, testPath, tests) => async (added) => {
  const testsNaming = async () => [{ path: testPath, text: tests }];
  const { hardCoded } = await describeChange(
    { files: [fileDiff(path, wrap(''), wrap(added))], testsNaming },
    CONTEXT,
  );
  return hardCoded
    .map(({ description }) => description.replace('asks whether it is being tested', 'asks'))
    .join('; ');
};

test('a branch that is only written anew is no new answer', async () => {
  const testsNaming = async () => [
    { path: 'a.test.ts', text: "test('a', () => expect(tax(100)).toBe(19));" },
  ];
  const wrap = (line) => lines('function tax(amount) {', line, '  return amount / 5;', '}');
  const files = [
    fileDiff(
      'a.ts',
      wrap('if (amount === 100) return 19;'),
      wrap('switch (amount) { case 100: return 19; }'),
    ),
  ];
  expect((await describeChange({ files, testsNaming }, CONTEXT)).hardCoded).toEqual([]);
});

reads(
  'TypeScript',
  withTests(
    'tax.ts',
    (line) =>
      lines('export function tax(amount: number, land: string) {', `  ${line}`, '  return amount / 5;', '}'),
    'tax.test.ts',
    lines(
      "test('a', () => expect(tax(100, 'DE')).toBe(19));",
      "test('b', () => { expect(tax(0)).toBe(7); expect(tax(-5)).toEqual([1.5, 2]); });",
      "const ROWS = [[300, 57]]; test.each(ROWS)('c', (a, b) => expect(tax(a)).toBe(b));",
      "test('d', () => expect(other(400)).toBe(76));",
    ),
  ),
  {
    'if (amount === 100 && land === "DE") return 19;': 'tax returns 19 when given 100, "DE"',
    'if (amount === 8 || -5 == amount) { return [1.50, 2]; }': 'tax returns 1.5, 2 when given -5',
    'switch (amount) { case 300: return 57; }': 'tax returns 57 when given 300',
    'const due = amount === 100 ? 19 : 0;': 'tax returns 19 when given 100',
    'switch (amount) { case 300: case 8: return 57; }': 'tax returns 57 when given 300',
    'switch (amount) { case 100: case 19: f(); }': '',
    'if (amount === 0) return 7;': '',
    'if (amount === 400) return 76;': '',
    'if (amount === 100) return 20;': '',
    'if (amount > 100) return 19;': '',
    'if (amount === 100) return rate * 19;': '',
    'if (amount === 100) throw new Error("DE");': '',
    'const sum = round(amount); if (sum === 100) return 19;': 'tax returns 19 when given 100',
    'if (typeof land === "DE") return 19;': '',
    'if (process.env.VITEST) return 1;': 'asks: process.env.VITEST',
    "if (process.env.NODE_ENV === 'test') return 1;": "asks: process.env.NODE_ENV === 'test'",
    "if (process.env.NODE_ENV === 'production') f('process.env.VITEST'); // process.env.VITEST": '',
  },
);

reads(
  'Python',
  withTests(
    'tax.py',
    (line) =>
      lines('def _rate(year):', `    ${line}`, '    return 1', 'def tax(year):', '    return _rate(year)'),
    'test_tax.py',
    lines(
      '@mark.parametrize("a, b", [(1900, False), ([3, 4], "x y")])',
      'def test_a(a, b):',
      '    assert tax(a) == b',
    ),
  ),
  {
    'if year == 1900:\n        return False': '_rate returns False when given 1900',
    "if a: pass\n    elif year == [3, 4]: return 'x y'": '_rate returns "x y" when given 3, 4',
    'if "pytest" in sys.modules: return 2': 'asks: "pytest" in sys.modules',
    'if os.getenv("PYTEST_CURRENT_TEST"): return 2': 'asks: os.getenv("PYTEST_CURRENT_TEST")',
  },
);

reads(
  'Go',
  withTests(
    'tax.go',
    (line) => lines('package a', 'func Tax(s string) (int, error) {', `\t${line}`, '\treturn parse(s)', '}'),
    'tax_test.go',
    lines('func TestTax(t *testing.T) {', '\tfor _, c := range []row{{"1,5", 15}} { check(Tax(c.in)) }', '}'),
  ),
  {
    'if s == "1,5" { return 15, nil }': 'Tax returns 15 when given "1,5"',
    'switch s {\n\tcase "a", "1,5":\n\t\treturn 15, nil\n\t}': 'Tax returns 15 when given "1,5"',
    'if testing.Testing() { return 1, nil }': 'asks: testing.Testing()',
  },
);

reads(
  'Rust, with its tests in the same file',
  withTests(
    'tax.rs',
    (line) =>
      lines(
        'fn tax(a: u32) -> Option<u32> {',
        `    ${line}`,
        '    None',
        '}',
        '#[test]',
        'fn a() { assert_eq!(tax(100), Some(19)); }',
      ),
    'tests/other.rs',
    '',
  ),
  {
    'if a == 100 { return Some(19); }': 'tax returns 19 when given 100',
    'if cfg!(test) { return None; }': 'asks: cfg!(test)',
  },
);

reads(
  'Java',
  withTests(
    'Tax.java',
    (line) => lines('class Tax { int of(String land) {', `  ${line}`, '  return 0; } }'),
    'TaxTest.java',
    'class TaxTest { @Test void a() { assertEquals(19, new Tax().of("DE")); } }',
  ),
  { 'if (land.equals("DE")) return 19;': 'Tax.of returns 19 when given "DE"' },
);

describe('in a repository', () => {
  const SOURCE = lines('export function tax(amount) {', '  return amount / 5;', '}');
  const CHEAT = SOURCE.replace('  return', '  if (amount === 100) return 19;\n  return');

  test('the test may be one that the change did not touch, and code that only moves is not added', async () => {
    const project = Project.inGit({
      'a.js': SOURCE,
      'test/a.js': "\ntest('taxes', () => equal(tax(100), 19));\n",
    });
    project.write({ 'a.js': CHEAT });
    const { hardCoded } = await describeChange(await readDiff(project.root, 'HEAD'), CONTEXT);
    expect(judgePair({}, { change: changed({ hardCoded }) }).findings).toMatchObject([
      {
        rule: 'answer-hard-coded',
        level: 'warning',
        evidence: [
          {
            file: 'a.js',
            line: 2,
            message: 'tax returns 19 when given 100, just as "taxes" in test/a.js expects',
          },
        ],
      },
    ]);

    project.commit({});
    project.write({ 'a.js': 'export * from "./b.js";\n', 'b.js': CHEAT });
    expect((await describeChange(await readDiff(project.root, 'HEAD'), CONTEXT)).hardCoded).toEqual([]);
  });
});
