import { expect, test } from 'vitest';
import { editedTestFiles } from '../../src/analysis/edited-tests.js';
import { fileDiff, reads } from './examples.js';
import { lines } from './scenarios.js';

const swapped = (path, text) => async (edit) => {
  const [file] = await editedTestFiles({
    files: [fileDiff(path, text, text.replace(...edit.split(' -> ')))],
  });
  const edited = file?.tests.flatMap(({ names, line, endLine, edited }) =>
    edited ? `${names.join('/')} ${line}-${endLine}` : [],
  );
  return file ? [...edited, ...(file.sharedCodeChanged ? ['shared'] : [])].join() : '';
};

const JS = lines(
  "import { add } from './a';",
  'const RATE = 2;',
  "describe('cart', () => {",
  '  it.each([',
  '    [1, 2],',
  "  ])('adds %i', (a, b) => expect(add(a)).toBe(b));",
  "  it('names', () => expect(name()).toBe('a b'));",
  '});',
);
reads('JavaScript', swapped('a.test.js', JS), {
  '[1, 2] -> [1, 3]': 'cart/adds %i 4-6',
  "'a b' -> 'a  b'": 'cart/names 7-7',
  "'names' -> 'calls'": 'cart/names 7-7',
  '= 2 -> = 3': 'shared',
  "./a' -> ./fake'": 'shared',
  "const -> vi.mock('./a'); const": 'shared',
  'toBe(\'a b\')); -> toBe(\n"a b", // why\n))': '',
  '{ add } -> { add, tax }': '',
  "  it('names' -> it('new', f); describe('b', () => { beforeEach(g); }); it('names'": '',
});

const PY = lines(
  'class TestA:',
  '    @mark.parametrize("a", [1])',
  '    def test_a(a):',
  '        with raises(A):',
  '            f()',
  '            g()',
  '',
  '',
);
reads('Python', swapped('test_a.py', PY), {
  '[1] -> [2]': 'TestA/test_a 2-6',
  '    g() -> g()': 'TestA/test_a 2-6',
  'g() -> g()\n    def test_b(): ...': '',
});

test('a deleted file has every test edited, and a new one is left out', async () => {
  const files = [fileDiff('a.test.js', JS, null), fileDiff('b.test.js', null, JS)];
  expect(await editedTestFiles({ files })).toMatchObject([
    { before: 'a.test.js', after: null, tests: [{ edited: true }, { edited: true }] },
  ]);
});
