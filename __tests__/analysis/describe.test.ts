import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { piecesOf } from '../../src/analysis/pieces/pieces.js';
import { editedTestFiles } from '../../src/analysis/edited-tests.js';
import { describeChange } from '../../src/analysis/describe.js';
import { readDiff } from '../../src/git/diff.js';
import { Project } from '../support/project.js';
import { CONTEXT, lines } from './scenarios.js';

let diff;
beforeAll(async () => {
  const project = Project.inGit({
    'a.js': lines('a', 'b'),
    'old.js': lines(...'klmnop'),
    'gone.js': 'gone\n',
  });
  project.write({ 'a.js': lines('a', ...'12345', 'b', '6'), 'old.js': null, 'new.js': lines(...'klmnop') });
  project.write({ 'gone.js': null, 'untracked.js': lines('x'), 'notes.md': lines('y') });
  diff = await readDiff(project.root, 'HEAD');
});

/** One digit a line: 0 for no code, 1 for missed, 2 for hit. */
const patchWith = async (files) => {
  const covered = Object.entries(files).map(([path, digits]) => ({
    path,
    hits: digits && Uint8Array.from(`0${digits}`),
    lines: { covered: 0, total: 0 },
  }));
  return (await describeChange(diff, { ...CONTEXT, coverage: { files: covered } })).patch;
};

test('lists touched and renamed paths', async () => {
  const { touched, renamed } = await describeChange(diff, CONTEXT);
  expect(touched.sort()).toEqual(['a.js', 'gone.js', 'new.js', 'notes.md', 'old.js', 'untracked.js']);
  expect(renamed).toEqual([['old.js', 'new.js']]);
});

test('patch coverage counts changed lines of code, and joins uncovered ones across blanks', async () => {
  expect(await patchWith({ 'a.js': '11012111', 'new.js': '111111', 'untracked.js': '2' })).toEqual({
    covered: 2,
    total: 6,
    uncovered: [
      {
        file: 'a.js',
        ranges: [
          [2, 4],
          [6, 6],
          [8, 8],
        ],
      },
    ],
  });
});

test('patch coverage is null without line data, and empty when no code changed', async () => {
  expect((await describeChange(diff, CONTEXT)).patch).toBeNull();
  expect(await patchWith({ 'a.js': undefined })).toBeNull();
  expect(await patchWith({ 'other.js': '12' })).toEqual({ covered: 0, total: 0, uncovered: [] });
});

test('half-written files never fail it, and findings point into the file', async () => {
  const piece = fc.constantFrom(
    ...[
      '\n',
      '\n  ',
      '"',
      "'",
      '`',
      '"""',
      '${',
      '/*',
      '//',
      '#',
      '\\',
      '(',
      ')',
      '{',
      '}',
      '[',
      ': ',
      '- ',
      '😀',
      '@',
    ],
    ...[
      'it.only(',
      'it.each(',
      'def test_a',
      'func TestA(',
      't.Skip()',
      'expect(',
      'assert ',
      '# type: ignore',
      'steps:',
      'pytest || true',
      'null',
      '#[test] fn a(',
      'class A { @Test void a(',
      'function f(a) { if (a == 5) return ',
    ],
  );
  const text = fc.array(piece, { maxLength: 25 }).map((pieces) => pieces.join(''));
  const path = fc.constantFrom(
    'a.test.tsx',
    'test_a.py',
    'a_test.go',
    'a.rs',
    'ATest.java',
    'a.ts',
    'a.sh',
    'package.json',
    '.github/workflows/a.yml',
    CONTEXT.configPath,
    CONTEXT.historyPath,
  );
  const all = (content) => ({ start: 1, count: content.split('\n').length });
  const property = fc.asyncProperty(path, text, text, async (file, before, after) => {
    const hunks = [{ removed: all(before), added: all(after) }];
    const files = [{ before: { path: file, text: before }, after: { path: file, text: after }, hunks }];
    await Promise.all([piecesOf({ files }), editedTestFiles({ files })]);
    for (const { line } of (await describeChange({ files }, CONTEXT)).weakenings) {
      expect(line).toBeGreaterThan(0);
      expect(line).toBeLessThanOrEqual(all(after).count);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
