import { describe, expect, test } from 'vitest';
import { mutate } from '../../src/analysis/mutants.js';
import { mutantsThatRun, runsByCoverage } from '../../src/analysis/pieces/entries.js';
import { piecesOf } from '../../src/analysis/pieces/pieces.js';
import { LINE_HIT, LINE_MISSED } from '../../src/engine/model/results.js';
import { fileDiff, reads } from './examples.js';
import { lines } from './scenarios.js';

const functionsOf = (...edit) => piecesOf({ files: [fileDiff(...edit)] });
const summary = async (...edit) =>
  (await functionsOf(...edit))
    .map(
      ({ name, line, lines: numbers, mutants }) =>
        `${name} ${numbers.join() || line}: ${mutants.flatMap(({ description, mayNotFit }) => (mayNotFit ? [] : description)).join(' / ')}`,
    )
    .join('\n');
/** What is found when `a -> b` replaces a by b in the text. */
const swapped = (path, text) => (edit) => summary(path, text, text.replace(...edit.split(' -> ')));

test('damage to lines that run comes before that to lines that do not', async () => {
  const text = (...cases) => lines('def f(a):', '    b = 0', '    if a:', ...cases, '    return b');
  const unreached = [1, 2, 3].map((n) => `        g(${n})`);
  const [piece] = await functionsOf('a.py', text('        pass'), text(...unreached, '    b = a + 1'));
  const hits = Uint8Array.from([0, 1, 2, 3, 4, 5, 6, 7, 8], (line) =>
    line > 3 && line < 7 ? LINE_MISSED : LINE_HIT,
  );
  const tried = mutantsThatRun(piece, { files: [{ path: 'a.py', hits }] });
  expect(piece.mutants.map(({ line }) => line)).toEqual([4, 7, 5]);
  expect(tried.map(({ description }) => description)).toEqual([
    'putting another value in place of `a + 1`',
    'putting the old code back',
    'leaving out `g(1)`',
  ]);
});

test('a constant runs though coverage began after its module was imported', async () => {
  const text = (limit) => lines('import a', `LIMIT = ${limit}`, 'def f():', '    return LIMIT');
  const [piece] = await functionsOf('a.py', text(1), text(2));
  const runs = (...hits) =>
    runsByCoverage(piece, {
      files: [
        {
          path: 'a.py',
          hits: Uint8Array.of(0, ...hits),
          lines: { covered: hits.filter((hit) => hit === LINE_HIT).length },
        },
      ],
    });
  expect(runs(LINE_MISSED, LINE_MISSED, LINE_MISSED, LINE_HIT)).toBe(true);
  expect(runs(LINE_MISSED, LINE_MISSED, LINE_MISSED, LINE_MISSED)).toBe(false);
});

test.each([
  ['a.go', lines('package a', 'func F(n int) {', '\tswitch n {', '\tcase 1:', '\t\tg(1)', '\t}', '}')],
  ['a.js', lines('', 'function f(n) {', '  switch (n) {', '    case 1:', '      g(1);', '  }', '}')],
])('in %s, what tells whether a case runs is put in that case', async (path, text) => {
  const [{ tripwires }] = await functionsOf(path, text, text.replace('g(1)', 'g(2)'));
  expect(tripwires).toMatchObject([{ line: 5, replacement: expect.stringMatching(/; $/) }]);
});

test("a throw's message is damaged too", async () => {
  const text = (last) => lines('def f(a):', '    g(a)', `    ${last}`);
  const [{ mutants }] = await functionsOf('a.py', text('return'), text('raise Bad("too deep")'));
  expect(mutants.slice(0, 2).map(({ replacement }) => replacement)).toEqual([
    'pass',
    expect.stringMatching(/^raise Bad\("x\d+"\)$/),
  ]);
});

describe('TypeScript', () => {
  const CART = lines(
    'class Cart {',
    '  total(rate: number) {',
    '    if (rate > 1) throw new Error("rate");',
    '    const prices = this.items.map((item) => {',
    '      count(item);',
    '      return item.price;',
    '    });',
    '    console.log("done");',
    '    return sum(prices) * rate;',
    '  }',
    '}',
  );
  reads('an edit is damaged on its own lines', swapped('cart.ts', CART), {
    '* rate -> / rate':
      'Cart.total 9: returning something else in place of `sum(prices) / rate` / changing the operator of `sum(prices) / rate`',
    '> 1 -> > 2':
      'Cart.total 3: negating the condition `rate > 2` / leaving out `throw new Error("rate")` / changing the operator of `rate > 2`',
    'count(item) -> tally(item)': 'Cart.total 5: leaving out `tally(item)`',
    'done -> finished': '',
    'prices = -> prices: number[] =': '',
    'count(item); -> count( item ) // each': '',
    'total -> sum': '',
    'item.price; -> item.price as keyof typeof Prices;': '',
    'item.price; -> item!.price satisfies Price<number>;': '',
    'count(item) -> count(<Item>item as const)': '',
    'item.price; -> item.cost as number;':
      'Cart.total 6: returning something else in place of `item.cost as number`',
    '"rate" -> \'rate\'': '',
  });

  reads('new code', (text) => summary('a.ts', null, `${text}\n`), {
    'export const half = (a) => a / 2;':
      'half 1: returning something else in place of `a / 2` / changing the operator of `a / 2`',
    'app.get("/", (request) => { send(request); });':
      'the callback of app.get("/") 1: emptying its body / leaving out `send(request)`',
    'const isCart = (a): a is Cart => { return "items" in a; };':
      'isCart 1: emptying its body / returning something else in place of `"items" in a`',
    'interface A { f(): void }\nfunction log(a) { console.warn(a); }\nfunction none() {}': '',
    'const rate = 2;': 'rate 1: changing its values / replacing its value',
  });

  test('tests, configuration and generated code are left alone', async () => {
    const text = 'function f() { return 1; }\n';
    for (const path of ['a.test.ts', 'vite.config.ts', '__mocks__/a.ts'])
      expect(await functionsOf(path, null, text)).toEqual([]);
    expect(await functionsOf('a.ts', null, `// @generated\n${text}`)).toEqual([]);
  });

  test('a function that moves to another file has not changed', async () => {
    expect(await piecesOf({ files: [fileDiff('a.ts', CART, '\n'), fileDiff('b.ts', null, CART)] })).toEqual(
      [],
    );
  });

  test('each mutant runs, and gives another result', async () => {
    const text = lines('function fee(a) {', '  if (a > 9) return 2', '  return a * 3', '}');
    const [{ mutants }] = await functionsOf('a.js', null, text);
    const results = (code) => new Function(`${code}; return [fee(10), fee(2)]`)();
    expect(results(text)).toEqual([2, 6]);
    expect(mutants.map((mutant) => results(mutate(text, [mutant])))).toEqual([
      [0, 0],
      [false, 6],
      [30, 2],
    ]);
  });

  test('a mutant of TypeScript is not type-checked, and keeps its first line', async () => {
    const text = lines('#!/usr/bin/env node', 'function f(): string { return g(); }');
    const [{ mutants }] = await functionsOf('a.ts', null, text);
    expect(mutate(text, [mutants[0]])).toBe(
      lines(
        '#!/usr/bin/env node',
        '// @ts-nocheck',
        'function f(): string { if (true) return 0 as never; return g(); }',
      ),
    );
  });
});

describe('Python', () => {
  const TAX = lines(
    'def tax(a):',
    '    """Why."""',
    '    log.info("a")',
    '    if a:',
    '        yield',
    '    due = a * 2',
    '    return due',
  );
  reads('edits', swapped('tax.py', TAX), {
    'a * 2 -> a + 3': 'tax 6: putting another value in place of `a + 3`',
    'if a: -> if a or b:': 'tax 4: negating the condition `a or b`',
    'if a: -> while a:': 'tax 4: negating the condition `a`',
    'Why -> How': '',
    'info -> debug': '',
    'due = -> due: int =': '',
  });

  test('an emptied body keeps its docstring', async () => {
    const [{ mutants }] = await functionsOf('tax.py', null, TAX);
    expect(mutate(TAX, [mutants[0]])).toBe(TAX.replace('    log', '    return 0\n    log'));
  });
});

reads(
  'Go',
  swapped(
    'a.go',
    lines(
      'package a',
      'func (c *Cart) Tax() (int, error) {',
      '\tok := false',
      '\trate := rateOf(c)',
      '\treturn rate, nil',
      '}',
    ),
  ),
  {
    'return rate -> return rate + 1':
      'Cart.Tax 5: returning something else in place of `rate + 1` / putting another value in place of `1`',
    'rateOf -> newRateOf': 'Cart.Tax 4: returning before line 4',
    'rateOf(c) -> rateOf(c)[0]': 'Cart.Tax 4: putting another value in place of `0`',
    'false -> make([]bool, c.n)': 'Cart.Tax 3: putting another value in place of `make([]bool, c.n)`',
  },
);

test("Rust's tests are not damaged, though they share the file", async () => {
  const text = lines('fn half(a: u8) -> u8 { a / 2 }', '#[cfg(test)]', 'mod tests { fn make() -> u8 { 4 } }');
  expect(await summary('a.rs', null, text)).toBe(
    'half 1: emptying its body / changing the operator of `a / 2`',
  );
});
