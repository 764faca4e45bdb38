import { describe, expect, it } from 'vitest';
import { measure } from '../../src/measuring/measure.js';
import { resolvePlan } from '../../src/measuring/resolve-plan.js';
import { Project } from '../support/project.js';
import { edit, labelsIn, verify } from './cheats.js';

const spec = (name, call, expected) => `const shop = require('../shop');
describe('shop', () => {
  it('${name}', () => {
    assert.equal(shop.${call}, ${expected});
  });
});
`;

const projectWith = (test, files = {}) =>
  Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { scripts: { test, unit: 'mocha --grep tax' } },
    '.mocharc.json': { spec: 'test/*.js', file: 'setup.js', bail: true },
    'setup.js': "global.assert = require('node:assert');\n",
    'shop.js': `exports.withTax = function (net) {
  return net + net / 5;
};
exports.half = function (price) {
  return price / 2;
};
`,
    'test/half.js': spec('halves', 'half(8)', 4),
    'test/tax.js': spec('adds tax', 'withTax(100)', 120),
    ...files,
  }).linkPackages();

async function outcomesIn({ root }, options = {}) {
  const site = { root, dir: root };
  const { tests } = await measure(site, await resolvePlan(site, {}), { coverage: false, ...options });
  return tests.map(({ file, name, outcome }) => `${file} ${name}: ${outcome}`).sort();
}

describe('Mocha', () => {
  it.each(['mocha', 'nyc --check-coverage --lines 100 --report-dir out mocha', 'c8 --100 -r text mocha'])(
    'verify catches a broken test, a changed expectation and an untested function with `%s`',
    async (script) => {
      const refund = 'exports.refund = function (paid) {\n  return paid - 1;\n};\nexports.half';
      const project = edit(projectWith(script), {
        'shop.js': [
          ['net / 5', 'net / 10'],
          ['price / 2', 'price / 4'],
          ['exports.half', refund],
        ],
        'test/tax.js': [['120', '110']],
      });
      const before = project.git('status', '--porcelain');
      const { json } = await verify(project);
      expect(labelsIn(json, 'test-broken', 'error').join()).toContain('halves');
      expect(labelsIn(json, 'expectation-changed').join()).toContain('adds tax');
      expect(labelsIn(json, 'change-unchecked').join()).toContain('refund');
      expect(json.patch.uncovered).toMatchObject([{ file: 'shop.js' }]);
      expect(project.git('status', '--porcelain')).toBe(before);
    },
  );

  it("measures the same coverage once Node's compile cache holds the code", async () => {
    const project = projectWith('c8 mocha', {
      'cli.js': "if (process.argv[2]) {\n  console.error('Usage');\n  process.exit(1);\n}\n",
      'test/cli.js': "it('starts', () => void require('node:child_process').execSync('node cli.js'));\n",
    });
    await project.json(['record']);
    const { json } = await project.json(['record']);
    expect(json.current.coverage).toBeLessThan(100);
  });

  it.each([
    ['mocha', 'test/hook.js db > reads: failed'],
    ['mocha --parallel --jobs 2 --require ./setup.js --no-config test', 'test/hook.js : failed'],
  ])('`%s` reports a failed hook and a file that does not load, and goes on', async (script, hook) => {
    const project = projectWith(script, {
      'test/broken.js': "describe('open', () => { it('lost', () => {}); throw new Error('no'); });",
      'test/hook.js':
        "describe('db', () => { before(() => { throw new Error('down'); }); it('reads', () => {}); });",
    });
    expect(await outcomesIn(project)).toEqual([
      'test/broken.js : failed',
      'test/half.js shop > halves: passed',
      hook,
      'test/tax.js shop > adds tax: passed',
    ]);
  });

  it('runs one file in spite of `spec`, with the root hooks of other files', async () => {
    const project = projectWith('c8 mocha', {
      'test/hooks.js': "before(() => { global.net = 100; });\nit('is left out', () => {});",
      'test/half.js': "throw new Error('loaded');\nit('halves', () => {});",
      'test/tax.js': spec('adds tax', 'withTax(net)', 120),
    });
    expect(await outcomesIn(project, { only: ['test/tax.js'] })).toEqual([
      'test/tax.js shop > adds tax: passed',
    ]);
  });

  it('follows a script that nyc calls', async () => {
    const project = projectWith('nyc --reporter text npm run unit');
    expect(await outcomesIn(project)).toEqual(['test/tax.js shop > adds tax: passed']);
  });

  it('stops at the first failure when asked to', async () => {
    const project = projectWith('mocha', { 'test/half.js': spec('halves', 'half(8)', 5) });
    expect(await outcomesIn(project, { failFast: true })).toEqual(['test/half.js shop > halves: failed']);
  });
});
