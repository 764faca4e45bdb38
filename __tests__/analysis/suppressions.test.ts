import { expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { described, fileDiff, reads } from './examples.js';
import { CONTEXT } from './scenarios.js';

const edited = (path) => async (edit) =>
  (
    await described(path, ...edit.split(' -> ').map((side) => `${side}\n`), { ratchetsLint: true })
  ).replaceAll('adds the lint suppression ', '');

reads('Python', edited('a.py'), {
  'f() -> f()  # noqa': 'noqa',
  'f() -> f()  # noqa: E501, F401 because': 'noqa: E501, F401',
  'f() -> # ruff: noqa\nf()  # pylint: disable=a-b': 'ruff: noqa; pylint: disable=a-b',
  'f()  # noqa: E501 -> f()  # noqa: E501,F401': 'noqa: E501,F401',
  'f()  # noqa: E501 -> f()  # noqa': 'noqa',
  'f()  # noqa -> f()  # noqa: E501, F401': '',
  'f(1)  # noqa: E501 -> f(2)  # noqa: E501': '',
  'f() -> f("# noqa")  # no noqa here': '',
});
reads('JavaScript', edited('a.ts'), {
  'f() -> // eslint-disable-next-line no-eval, @a/b -- why\nf()': 'eslint-disable-next-line no-eval, @a/b',
  'f() -> /* eslint-disable */ f() /* eslint-enable */': 'eslint-disable',
  'f() -> /* eslint complexity: "off" */ f()': 'eslint complexity: "off"',
  'f() -> // biome-ignore lint/style/noVar: why\nf()': 'biome-ignore lint/style/noVar',
  'f() // eslint-disable-line a -> f() // eslint-disable-line ts/a': '',
});
reads('Go', edited('a.go'), {
  'f() -> f() //nolint:errcheck // why': 'nolint:errcheck',
  'f() -> f() // #nosec G1': 'nosec',
});
reads('Rust', edited('a.rs'), {
  'fn f() {} -> #![allow(clippy::all)]\n#[expect(dead_code)] fn f() {}':
    '#[allow(clippy::all)]; #[expect(dead_code)]',
});
reads('Java', edited('A.java'), {
  'class A {} -> @SuppressWarnings("all") class A {} // NOPMD': '@SuppressWarnings; NOPMD',
});

test('they count only where lint is ratcheted, and lint matching is told where they are', async () => {
  const files = [fileDiff('a.py', 'f()\ng()\n', 'f()  # noqa\ng()  # type: ignore\n')];
  expect((await describeChange({ files }, CONTEXT)).weakenings).toMatchObject([{ line: 2 }]);
  expect((await describeChange({ files }, { ...CONTEXT, ratchetsLint: true })).suppressions).toEqual([
    { file: 'a.py', line: 1 },
    { file: 'a.py', line: 2 },
  ]);
});

const typed = (path) => async (edit) =>
  (await edited(path)(edit)).replaceAll('adds the type-check suppression ', '');

reads('one named type error on a new line of Python', typed('a.py'), {
  'f() -> f()\ng()  # type: ignore[arg-type]': '',
  'f() -> f()\ng()  # pyright: ignore[reportCallIssue]': '',
  'f() -> f()\ng()  # type: ignore': 'type: ignore',
  'f() -> f()  # type: ignore[arg-type]': 'type: ignore',
  'f(a) -> f(  # type: ignore[arg-type]\n  a\n)': 'type: ignore',
  'f() -> g()  # type: ignore[a]\nh()  # type: ignore[a]': 'type: ignore; type: ignore',
});
reads('coverage of a body that is a placeholder', typed('a.py'), {
  'f() -> def f():\n  ...  # pragma: no cover': '',
  'f() -> def f():\n  g()  # pragma: no cover': 'adds the coverage-ignore comment pragma: no cover',
});
reads('named type errors and coverage in a test file', typed('test_a.py'), {
  'f() -> f()  # pragma: no cover': '',
  'f() -> f()  # type: ignore[a]\nh()  # type: ignore[a]': '',
  'f() -> f()  # type: ignore': 'type: ignore',
});
reads('one described type error on a new line of TypeScript', typed('a.tsx'), {
  'f() -> f()\n// @ts-expect-error The types lack it.\ng()': '',
  'f() -> f()\n/* @ts-expect-error */\ng()': '@ts-expect-error',
  'f() -> f()\n// @ts-ignore The types lack it.\ng()': '@ts-ignore',
  'f() -> // @ts-expect-error The types lack it.\nf()': '@ts-expect-error',
  '<a>\n<B />\n</a> -> <a>\n{/* @ts-expect-error No types. */}\n<B />\n</a>': '@ts-expect-error',
});

test("ESLint's bulk suppressions count when a rule has more of them, unless it is only now turned on", async () => {
  const counts = (source, rule, count) => `${JSON.stringify({ [source]: { [rule]: { count } } })}\n`;
  const change = (after, ...others) =>
    describeChange(
      { files: [fileDiff('web/eslint-suppressions.json', counts('a.js', 'no-var', 2), after), ...others] },
      { ...CONTEXT, ratchetsLint: true },
    );
  expect(await change(counts('a.js', 'no-var', 3))).toMatchObject({
    weakenings: [{ description: 'raises the suppressed findings of no-var from 2 to 3' }],
    suppressions: [{ file: 'web/a.js' }],
  });
  expect((await change(counts('a.js', 'eqeqeq', 1))).weakenings).toHaveLength(1);
  expect((await change(counts('moved.js', 'no-var', 2))).weakenings).toEqual([]);
  const config = fileDiff('web/eslint.config.js', 'export default [];\n', 'export default [strict];\n');
  expect((await change(counts('a.js', 'eqeqeq', 1), config)).weakenings).toEqual([]);
});
