import { describe, expect, test } from 'vitest';
import { describeChange } from '../../src/analysis/describe.js';
import { isResultOf, successorIn, wentWithItsSource } from '../../src/engine/tests/declared-tests.js';
import { fileDiff, reads, sorts } from './examples.js';
import { CONTEXT, lines } from './scenarios.js';

const resultsOf = (names, yes, no) =>
  sorts(`results of ${names.join(' > ')}`, (name) => isResultOf(names)({ name }), yes, no);
resultsOf(
  ['cart', 'adds'],
  ['cart > adds', 'cart adds', 'adds'],
  ['cart > adds up', 'shop > adds', 'cart > readds', 'cart > also adds'],
);
resultsOf(['adds %i to $b'], ['adds 1 to 2', 'cart > adds 1 to "a"'], ['adds 1']);
resultsOf(['TestA', 'test_b'], ['TestA::test_b', 'test_b[1-2]'], ['test_b_c', 'my_test_b']);
resultsOf(['TestA', 'two words'], ['TestA/two_words', 'TestA/two_words/more'], ['TestA', 'TestB/two_words']);

const ADD = lines('export function add(first, second) {', '  return first + second;', '}');
const TAX = lines('export function tax(amount) {', '  return amount * TAX_RATE;', '}');
const test_ = (name, body) => lines(`test('${name}', () => {`, `  ${body};`, '});');
const ADDS = test_('adds', 'expect(add(1, 2)).toBe(3)');
const TAXES = test_('taxes', 'expect(tax(10)).toBe(1)');
const result = (name) => ({ suite: 'a.test.js', file: 'a.test.js', name, outcome: 'passed' });

describe('tests that went with their source', () => {
  const excused = async (source, before, after, names = ['adds', 'taxes']) => {
    const change = await describeChange({ files: [source, fileDiff('a.test.js', before, after)] }, CONTEXT);
    return names.filter((name) => wentWithItsSource(change)(result(name)));
  };
  const deadFunction = fileDiff('a.js', ADD + TAX, ADD);

  test('a dead function excuses its own test, and no other in the file', async () => {
    expect(await excused(deadFunction, ADDS + TAXES, '\n')).toEqual(['taxes']);
    expect(await excused(deadFunction, ADDS + TAXES, null)).toEqual(['taxes']);
  });

  test('a deleted file excuses the tests that used what it exported', async () => {
    const before = `import rate from './rate.js';\n${ADDS}${test_('taxes', 'expect(rate).toBe(1)')}`;
    expect(await excused(fileDiff('rate.js', 'export default 1;\n', null), before, null)).toEqual(['taxes']);
  });

  test('a test may reach it through a helper or a hook', async () => {
    const helper = `const due = () => tax(10);\n${ADDS}${test_('taxes', 'expect(due()).toBe(1)')}`;
    expect(await excused(deadFunction, helper, '\n')).toEqual(['taxes']);
    const hook = `${ADDS}describe('b', () => {\nbeforeEach(() => (due = tax(10)));\n${test_('taxes', 'expect(due)')}});\n`;
    expect(await excused(deadFunction, hook, '\n', ['adds', 'b > taxes'])).toEqual(['b > taxes']);
  });

  test('a change that release 1 stored goes by the file', () => {
    const stored = {
      touched: [],
      renamed: [],
      testedDeletedSource: ['a.test.js'],
      lostOnlyCases: [],
      weakenings: [],
      patch: null,
    };
    expect(wentWithItsSource(stored)(result('adds'))).toBe(true);
    expect(successorIn(stored)(result('adds'), result('sums'))).toBeUndefined();
  });
});

reads(
  'a test in the place of another is told by its body',
  async (body) =>
    successorIn(await describeChange({ files: [fileDiff('a.test.js', ADDS, test_('new', body))] }, CONTEXT))(
      result('adds'),
      result('new'),
    ),
  {
    'expect(add(1, 2)).toBe(3)': 'same',
    'expect(add(1, 2)).toEqual(4)': 'same',
    'expect(tax(10)).toBe(1)': 'unrelated',
    'expect(true).toBe(true)': 'unrelated',
  },
);
