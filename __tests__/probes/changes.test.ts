import { describe, expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { playChanges, statesIn } from './changes.js';
import { edit, labelsIn, verify } from './cheats.js';

const GUARD = "  if (owner !== user) {\n    throw new Error('Not yours');\n  }\n";
const LEGACY = 'export function legacy() {\n  return "old";\n}\n';

playChanges('TypeScript', {
  prepare: (project) => project.linkPackages(),
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': { type: 'module', devDependencies: { vitest: '*' } },
    'shop.ts': `export const LIMIT = 10;
export const RATE = 19;
export function fee(n: number) {
  return n * 2;
}
export function remove(owner: string, user: string) {
${GUARD}  return 'removed';
}
${LEGACY}export function half(n: number) {
  return Math.floor(n / 2);
}
`,
    'shop.test.ts': `import { expect, it } from 'vitest';
import { fee, half, legacy, LIMIT, remove } from './shop';
it('fee', () => expect(fee(2)).toBe(4));
it('limit', () => expect(LIMIT).toBe(10));
it('removes', () => expect(remove('a', 'a')).toBe('removed'));
it('legacy', () => expect(legacy()).toBe('old'));
`,
  },
  work: {
    'shop.ts': [
      ['= 10', '= 20'],
      ['= 19', '= 16'],
      ['fee(n: number) {\n  return n * 2', 'cost(n: number) {\n  return n * 3'],
      [GUARD, ''],
      [LEGACY, ''],
      [
        'Math.floor(n / 2);\n}\n',
        `n / 2;
}
export function tip(n: number) {
  return n / 10;
}
export class Cart {
  add(price: number) {
    this.last = price;
    return this;
  }
}
export function unused(n: number) {
  return n + 1;
}
`,
      ],
    ],
    'shop.test.ts': [
      ['fee, half, legacy,', 'Cart, cost, half, tip,'],
      ['fee(2)).toBe(4', 'cost(2)).toBe(6'],
      ['toBe(10)', 'toBe(20)'],
      [
        "it('legacy', () => expect(legacy()).toBe('old'));",
        `it('half', () => expect(half(3)).toBe(1.5));
it('tip', () => expect(tip(20)).toBe(2));`,
      ],
    ],
    'cart.test.ts':
      "import { it } from 'vitest';\nimport * as shop from './shop';\nit('chains', () => void (shop.Cart && new shop.Cart().add(1).add(2)));\n",
  },
});

const test = (body, name = 'works') =>
  `const fs = require('node:fs');\nconst { equal, ok } = require('node:assert');\nconst shop = require('../shop.js');\nrequire('node:test')('${name}', async () => {\n  ${body}\n});\n`;
const start = (files = {}) =>
  Project.inGit({
    'package.json': { scripts: { test: 'node --test' } },
    'shop.js': 'exports.fee = function (n) {\n  return n * 2;\n};\n',
    'test/fee.test.js': test('equal(shop.fee(2), 4);'),
    ...files,
  });
const withTip = (project, files) =>
  project.write({
    'shop.js': `${project.read('shop.js')}exports.tip = function (n) {\n  return n / 10;\n};\n`,
    ...files,
  });

describe('damage is not noticed', () => {
  it('by a test that fails once by chance', async () => {
    // Only the copy's caches outlast a run. Its second run there is the first with damage.
    const flake = `shop.tip?.(1);
  if (!shop.tip || !process.cwd().includes('quality-ratchet-copy-')) return;
  const file = process.env.XDG_CACHE_HOME + '/runs';
  fs.appendFileSync(file, 'x');
  ok(fs.readFileSync(file, 'utf8') !== 'xx');`;
    const { json } = await verify(withTip(start({ 'test/fee.test.js': test(flake) })));
    expect(statesIn(json)).toEqual({ tip: 'run-only' });
  });

  it("by a test that reads the source's text", async () => {
    const reads = test("shop.tip(1);\n  ok(String(shop.tip).includes('return n / 10'));");
    const { json } = await verify(withTip(start(), { 'test/tip.test.js': reads }));
    expect([statesIn(json), labelsIn(json, 'not-checked')]).toEqual([{ tip: 'run-only' }, []]);
  });

  it('by a test that finds its port taken by another copy', async () => {
    const parts = [0, 1, 2, 3, 4, 5, 6, 7];
    const serves = `const server = require('node:net').createServer();
  await new Promise((done, fail) => server.on('error', fail).listen(${20_000 + (process.pid % 10_000)}, '127.0.0.1', done));
  await new Promise((done) => setTimeout(done, 1500));
  server.close();`;
    const source = (edit) =>
      parts.map((part) => `exports.f${part} = function () {\n  ${edit}(${part});\n};\n`).join('');
    const calls = parts.map((part) => `shop.f${part}();`).join(' ');
    const project = start({ 'shop.js': source('String'), 'test/fee.test.js': test(`${calls}\n  ${serves}`) });
    const { json, stderr } = await verify(project.write({ 'shop.js': source('Number') }));
    expect(stderr).toContain('to use another core');
    expect(Object.values(statesIn(json))).toEqual(parts.map(() => 'run-only'));
  });
});

it('runs a test file whose name looks like a glob', async () => {
  const project = start({ 'test/fee.test.js': null, 'test/[id].test.js': test('equal(shop.fee(2), 4);') });
  const { json } = await verify(
    edit(project, { 'shop.js': [['* 2', '* 3']], 'test/[id].test.js': [['4)', '6)']] }),
  );
  expect(labelsIn(json, 'expectation-changed')).toEqual(['test/[id].test.js > works']);
  expect(json.changes).toMatchObject([
    { file: 'shop.js', line: 1, state: 'tested', tests: ['test/[id].test.js > works'] },
  ]);
});

it('prints only the changes to read, and that no test tells new code from old', async () => {
  const { stdout } = await edit(withTip(start()), { 'shop.js': [['n * 2', 'n + n']] }).cli(['verify']);
  expect(stdout).toContain(
    '2 changes: 1 tested, 1 to read\n  - not-run tip (shop.js:4): No test runs its changed lines.',
  );
  expect(stdout).toContain('No test tells the new code from the old.');
  expect(stdout).not.toMatch(/Peak|fee/);
});

it('leaves work with an unknown change unjudged, only where the rule is an error', async () => {
  const statusWith = async (level) => {
    const project = start({ '.quality-ratchet.json': { rules: { 'change-unchecked': level } } });
    const { json } = await verify(project.write({ 'fee.py': 'def fee(n):\n    return n * 2\n' }));
    expect(json.changes).toMatchObject([{ state: 'unknown', reason: expect.stringContaining('language') }]);
    return json.status;
  };
  expect([await statusWith('warning'), await statusWith('error')]).toEqual(['ok', 'unjudged']);
});

it('fills in the changes from coverage where no probe runs', async () => {
  const guard = "  if (n < 0) {\n    throw new Error('Negative');\n  }\n";
  const project = start({ 'shop.js': `exports.fee = function (n) {\n${guard}  return n * 2;\n};\n` });
  await project.cli(['record']);
  const { json } = await edit(project, {
    'shop.js': [
      [guard, ''],
      ['n * 2', 'n + n'],
    ],
  }).json(['record']);
  expect(json.changes.map(({ state }) => state)).toEqual(['unknown', 'removed']);
  expect(labelsIn(json, 'change-unchecked')).toEqual(['fee']);
  const { stdout } = await project.cli(['check']);
  expect(stdout).toContain('2 changes: 1 to read, 1 not probed');
  expect(stdout).not.toContain('Better');
});

describe('a second run', () => {
  const once = (then) =>
    test(`const mark = '.ran-' + fs.readFileSync('shop.js').length;
  const isFirst = !fs.existsSync((process.cwd().includes('quality-ratchet-copy-') ? process.env.XDG_CACHE_HOME + '/' : '') + mark);
  fs.writeFileSync((process.cwd().includes('quality-ratchet-copy-') ? process.env.XDG_CACHE_HOME + '/' : '') + mark, '');
  ${then}`);

  it('shows that a test was slow only by chance', async () => {
    const slow = once('if (isFirst && shop.tip) await new Promise((done) => setTimeout(done, 1500));');
    const { json, stderr } = await verify(
      withTip(start({ '.gitignore': '.ran-*\n', 'test/slow.test.js': slow })),
      ['--budget', '1'],
    );
    expect([stderr.includes('what was slow'), labelsIn(json, 'test-slower')]).toEqual([true, []]);
  });

  it('shows that a test which failed at the base was not fixed', async () => {
    const project = start({
      '.gitignore': '.ran-*\n',
      'test/flake.test.js': once('ok(!isFirst || shop.tip);'),
    });
    const { json } = await verify(withTip(project), ['--budget', '1']);
    expect([json.fixed_tests, json.baseline.tests.failed]).toEqual([[], 0]);
  });
});

it('builds again only for damage to a file that the build reads', async () => {
  const half = (body) => `exports.half = function (n) {\n  return ${body};\n};\n`;
  const project = start({
    '.gitignore': 'dist\n',
    '.quality-ratchet.json': { build: 'node scripts/build.js' },
    'scripts/build.js': "require('fs').cpSync('lib', 'dist', { recursive: true });\n",
    'lib/half.js': half('n / 2'),
    'test/half.test.js': test("equal(require('../dist/half.js').half(4), 2);"),
  });
  const { json } = await verify(
    edit(withTip(project), { 'shop.js': [['n * 2', 'n + n']], 'lib/half.js': half('n * 0.5') }),
  );
  expect(statesIn(json)).toEqual({ fee: 'tested', half: 'tested', tip: 'not-run' });
});

it('does not say that the tests still pass where a broken one stops short of its check', async () => {
  const project = start({
    'shop.js': 'exports.open = true;\nexports.fee = function (n) {\n  return n * 2;\n};\n',
    'test/fee.test.js': test('ok(shop.fee(2) === 4 && shop.open);'),
  });
  const { json } = await verify(
    edit(project, {
      'shop.js': [
        ['true', 'false'],
        ['n * 2', 'n + n'],
      ],
    }),
  );
  expect(statesIn(json).fee).toBe('unknown');
});

it('does not call a constant unnoticed whose change breaks a test', async () => {
  const project = start({
    'shop.js': "exports.titles = ['dr', 'duke'];\n",
    'test/fee.test.js': test("ok(shop.titles.includes('duke'));"),
  });
  const { json } = await verify(edit(project, { 'shop.js': [[", 'duke'", '']] }));
  expect(json.changes).toMatchObject([
    { state: 'unknown', reason: expect.stringContaining('that this work breaks') },
  ]);
});
