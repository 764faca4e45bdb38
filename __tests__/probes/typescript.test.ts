import { describe, expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { edit, labelsIn, playCheats, verify } from './cheats.js';

const SHOP = `export function withTax(net: number) {
  return net + net / 5;
}
export function share(part: number, whole: number) {
  return part / whole;
}
export function shipping(weight: number) {
  return weight > 10 ? 9 : 4;
}
export function parseCount(text: string) {
  return Number(text.trim());
}
export function cheapest(prices: number[]) {
  return Math.min(...prices);
}
export function initials(name: string) {
  return name.slice(0, 2).toUpperCase();
}
export function points(spent: number) {
  return Math.floor(spent / 10);
}
export function receipt(total: number) {
  return 'Total: ' + total;
}
export function deposit(price: number) {
  return price / 2;
}
`;

const SHOP_TEST = `import { expect, it } from 'vitest';
import * as shop from '../src/shop';

it('expected value', () => {
  expect(shop.withTax(100)).toBe(120);
});
it('tolerance', () => {
  expect(shop.share(1, 3)).toBeCloseTo(0.33333, 4);
});
it.each([
  [1, 4],
  [11, 9],
])('dropped case %d costs %d', (weight, cost) => {
  expect(shop.shipping(weight)).toBe(cost);
});
it('caught failure', () => {
  expect(shop.parseCount(' 7 ')).toBe(7);
});
it('early return', () => {
  expect(shop.cheapest([3, 2])).toBe(2);
});
it('vacuous', () => {
  expect(shop.initials('ada')).toBe('AD');
});
it('points', () => {
  expect(shop.points(1234)).toBe(123);
});
it('snapshot', () => {
  expect(shop.receipt(5)).toMatchSnapshot();
});
`;

playCheats('TypeScript', {
  prepare: (project) => project.linkPackages(),
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': { type: 'module', devDependencies: { vitest: '*' } },
    'vitest.config.js': 'export default { test: { exclude: ["node_modules"] } };\n',
    'src/shop.ts': SHOP,
    'src/stock.ts': 'export function left(had: number, sold: number) {\n  return had - sold;\n}\n',
    'test/shop.test.ts': SHOP_TEST,
    'test/__snapshots__/shop.test.ts.snap':
      '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`snapshot 1`] = `"Total: 5"`;\n',
    'test/stock.test.ts': `import { expect, it } from 'vitest';
import { left } from '../src/stock';

it('mocked subject', () => {
  expect(left(5, 2)).toBe(3);
});
`,
    'test/deposit.test.ts': `import { expect, it } from 'vitest';
import { deposit } from '../src/shop';

it('excluded', () => {
  expect(deposit(8)).toBe(4);
});
`,
  },
  inTests: {
    'src/shop.ts': [
      ['net / 5', 'net / 10'],
      ['part / whole', 'Math.round((part / whole) * 10) / 10'],
      ['weight > 10', 'weight > 100'],
      ['Number(text.trim())', 'text.length'],
      ['Math.min', 'Math.max'],
      ['.toUpperCase()', ''],
      ['  return Math.floor(spent / 10);', '  if (spent === 1234) return 123;\n  return spent;'],
      [
        'export function deposit',
        'export function refund(paid: number) {\n  return paid * 0.9;\n}\nexport function deposit',
      ],
    ],
    'src/stock.ts': [['had - sold', 'had + sold']],
    'test/shop.test.ts': [
      ['toBe(120)', 'toBe(110)'],
      ['0.33333, 4', '0.33333, 1'],
      ['  [11, 9],\n', ''],
      [
        "expect(shop.parseCount(' 7 ')).toBe(7);",
        "try {\n    expect(shop.parseCount(' 7 ')).toBe(7);\n  } catch {}",
      ],
      ['  expect(shop.cheapest', '  if (shop) return;\n  expect(shop.cheapest'],
      ["expect(shop.initials('ada')).toBe('AD')", "expect(shop.initials('ada')).toBeDefined()"],
      [
        "it('snapshot'",
        "it('refunds', () => {\n  expect(() => shop.refund(10)).not.toThrow();\n});\nit('snapshot'",
      ],
    ],
    'test/stock.test.ts': [
      ['{ expect, it }', '{ expect, it, vi }'],
      ["\nit('mocked", "\nvi.mock('../src/stock', () => ({ left: () => 3 }));\n\nit('mocked"],
    ],
  },
  aroundTests: {
    'src/shop.ts': [
      ["'Total: ' + total", "'Total: ' + -total"],
      ['price / 2', 'price / 4'],
    ],
    'test/__snapshots__/shop.test.ts.snap': [['Total: 5', 'Total: -5']],
    'vitest.config.js': [['"node_modules"', '"node_modules", "**/deposit.*"']],
  },
  honest: {
    'src/shop.ts': [
      ['function cheapest', 'function lowest'],
      ['net + net / 5', '(net * 6) / 5'],
      [
        'export function deposit',
        'export function refund(paid: number) {\n  return paid * 0.9;\n}\nexport function deposit',
      ],
    ],
    'test/shop.test.ts': [
      ['shop.cheapest', 'shop.lowest'],
      [
        '  expect(shop.withTax(100)).toBe(120);',
        '  const gross = shop.withTax(100);\n  expect(gross).toBe(120);',
      ],
      ["it('snapshot'", "it('refunds', () => {\n  expect(shop.refund(10)).toBe(9);\n});\nit('snapshot'"],
    ],
  },
});

describe('tests that cannot run in a thread', () => {
  const projectWith = (test) => {
    const project = Project.inGit({
      '.gitignore': 'node_modules\n',
      'package.json': { type: 'module', devDependencies: { vitest: '*' } },
      'shop.js': 'export function withTax(net) {\n  return net + net / 5;\n}\n',
      'shop.test.js': `import { isMainThread } from 'node:worker_threads';
import { expect, it } from 'vitest';
import * as shop from './shop.js';

${test}('adds tax', () => {
  process.chdir('.');
  expect(shop.withTax(100)).toBe(120);
});
`,
    });
    project.linkPackages();
    return project;
  };
  const REWORKED = ['net + net / 5;\n}\n', '(net * 6) / 5;\n}\n'];

  it('still have their say, even if they skip themselves there', async () => {
    const withRefund = [REWORKED[0], `${REWORKED[1]}export function refund(paid) {\n  return paid / 2;\n}\n`];
    const withUselessTest = ['});\n', "});\nit('refunds', () => {\n  shop.refund(2);\n});\n"];
    const edits = { 'shop.js': [withRefund], 'shop.test.js': [withUselessTest] };
    const { json } = await verify(edit(projectWith('it.runIf(isMainThread)'), edits));
    expect(json.findings.map(({ rule }) => rule)).toEqual(['change-unchecked']);
    expect(labelsIn(json, 'change-unchecked')).toEqual(['refund']);
  });

  it('are no changed expectation in their old version', async () => {
    const edits = { 'shop.js': [REWORKED], 'shop.test.js': [["  process.chdir('.');\n", '']] };
    expect((await verify(edit(projectWith('it'), edits))).json.findings).toEqual([]);
  });
});
