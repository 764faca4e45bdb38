// What counts as a change to code, and what is said of code that could not be read or measured.
import { describe, expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { changedLinesOf } from '../../src/analysis/white-space.js';
import { readDiff } from '../../src/git/diff.js';
import { Project } from '../support/project.js';
import { fileDiff, sorts } from './examples.js';
import { CONTEXT, lines, scenarios } from './scenarios.js';

describe('white space with no meaning changes no line', () => {
  const BLOCKS = lines('if (a) {', '  if (b) {', '    c();', '  }', '  d();', '}');
  const PY = lines('if a:', '\tb()', '\tc()');
  scenarios(
    {
      reindented: [{ 'A.cs': [BLOCKS, BLOCKS.replace(/^ +/gm, '$&$&')] }],
      wrapped: [{ 'a.js': [lines('f(a, b);'), lines('f(', '  a,b', ');')] }],
      'put inside a new block': [
        { 'a.js': [lines('a();', 'b();'), lines('try {', '  a();', '  b();', '} finally {}')] },
        1,
        4,
      ],
      'but not in a string': [{ 'a.js': [lines('f("a b");'), lines('f("a  b");')] }, 1],
      'nor in a line that moves': [
        { 'a.js': [lines('a();', 'b();', 'c();'), lines('b();', 'c();', 'a();')] },
        3,
      ],
      "Python's tabs made spaces": [{ 'a.py': [PY, PY.replaceAll('\t', '    ')] }],
      'but not a Python line that leaves its block': [{ 'a.py': [PY, PY.replace('\tc', 'c')] }, 3],
    },
    (_, diff) => changedLinesOf(diff.files[0]),
  );
});

sorts(
  'edits that change no code',
  async (edit) => (await describeChange({ files: [fileDiff(...edit.split('|'))] }, CONTEXT)).codeUnchanged,
  ['README.md|a|b', 'docs/a.svg|a|b', 'out/lcov.info|a|b', 'history.json|[]|[{}]', 'a.js|f(a)|f( a )\n'],
  [
    'a.js|f(a)|f(b)',
    'requirements.txt|a|b',
    'test/fixtures/a.md|a|b',
    'pom.xml|a|b',
    'a.yml|a:\n b: 1|a:\nb: 1',
  ],
);

sorts(
  'changed source that the coverage report should name',
  async (file) => {
    const coverage = { files: ['src/b.ts', 'b.py', 'b.go', 'B.cs'].map((path) => ({ path })) };
    const [path, text] = file.split('|');
    return (await describeChange({ files: [fileDiff(path, null, `${text}\n`)] }, { ...CONTEXT, coverage }))
      .unmeasured.length;
  },
  [
    'src/a.tsx|export const a = f();',
    'a.py|def f():\n    g()',
    'a.go|package a\nfunc A() { b() }',
    'A.cs|F();',
  ],
  [
    'src/b.ts|f();',
    'src/a.ts|import a from "./a";\nexport type B = 1;\nexport interface C {}\nexport * from "./d";\n// f()',
    'a/__init__.py|"""Why."""\nfrom a import b\n__all__ = ["b"]',
    'a.go|package a\nconst A = 1\ntype B struct{}\nvar C = 2',
    ...[
      'a.test.ts|f();',
      'vite.config.ts|f();',
      'a.d.ts|f();',
      'docs/conf.py|f()',
      'a.rs|fn a() { b() }',
      'a.sh|f',
    ],
  ],
);

test('a test file that is too large to read is not passed over in silence', async () => {
  const large = 'f();\n'.repeat(220_000);
  const project = Project.inGit({ 'a.test.js': large, 'a.js': large, 'b.json': large });
  project.write({
    'a.test.js': `${large}it.only("a", f);\n`,
    'a.js': `${large}g();\n`,
    'b.json': `${large}1`,
  });
  const coverage = { files: [{ path: 'a.js' }] };
  expect(await describeChange(await readDiff(project.root, 'HEAD'), { ...CONTEXT, coverage })).toMatchObject({
    unchecked: [{ rule: 'gate-weakened', file: 'a.test.js' }],
    unmeasured: [{ file: 'a.js', cause: 'size' }],
  });
});

test('source past the limit of one change is refused, and not parsed', async () => {
  const text = 'f();\n'.repeat(3_500_000);
  const { unchecked } = await describeChange(
    { files: [{ before: { path: 'a.js', text }, after: null, hunks: [] }] },
    CONTEXT,
  );
  expect(unchecked).toMatchObject([
    { rule: 'gate-weakened', cause: expect.stringContaining('too much source') },
  ]);
});

test('one line of 300 KB gives a finding for each marker on it', async () => {
  const line = Array.from(
    { length: 6000 },
    (_, index) => `it.skip("${String(index).padStart(35, 'a')}", f);`,
  ).join('');
  const { weakenings } = await describeChange({ files: [fileDiff('a.test.js', null, line)] }, CONTEXT);
  expect(weakenings).toHaveLength(6000);
}, 60_000);

test("one project's change leaves out the others' files", async () => {
  const files = ['a/a.test.js', 'b/a.test.js'].map((path) => fileDiff(path, null, 'it.only("a", f);\n'));
  expect(
    await describeChange({ files }, { ...CONTEXT, within: (path) => path.startsWith('b/') }),
  ).toMatchObject({
    touched: ['a/a.test.js', 'b/a.test.js'],
    weakenings: [{ file: 'b/a.test.js' }],
  });
});
