import { describe, expect, it } from 'vitest';
import { isCheck, onlyTests, runsTests } from '../../src/engine/model/plan.js';
import { parseMetrics } from '../../src/measuring/metrics.js';
import { resolvePlan } from '../../src/measuring/resolve-plan.js';
import { Project } from '../support/project.js';

const VITEST = { 'package.json': { scripts: { test: 'vitest', unit: 'vitest run unit', lint: 'eslint .' } } };
const PYTEST = { 'pytest.ini': '' };
const planOf = (files, config, request) => {
  const { root } = new Project(files);
  return resolvePlan({ root, dir: root }, config, request);
};
/** Each step's name, with `!` for a check and `*` where it runs tests. */
const outline = ({ steps }) =>
  steps.map((step) => `${step.name}${isCheck(step) ? '!' : ''}${runsTests(step) ? '*' : ''}`).join(' | ');

describe('checks beside the tests', () => {
  it.each([
    [VITEST, { checks: { lint: 'npm run lint' } }, 'lint! | test*'],
    [VITEST, { checks: { all: 'npm run test', lint: 'npm run lint' } }, 'all!* | lint!'],
    [VITEST, { checks: { unit: 'npm run unit' } }, 'unit!*'],
    [VITEST, { checks: { ci: 'make ci' }, run: 'make ci' }, 'ci!*'],
    [VITEST, { checks: { test: 'npm test', lint: 'npm run lint' }, run: 'make ci' }, 'lint! | test*'],
    [
      PYTEST,
      { checks: { py: 'uv run pytest -q', go: 'go test -race ./...', vet: 'go vet ./...' } },
      'py!* | go!* | vet!',
    ],
    [PYTEST, { checks: { types: 'mypy pytest' } }, 'types! | test*'],
    [PYTEST, { checks: { test: 'make test' } }, 'test!* | test, for its report*'],
    [PYTEST, { checks: { all: 'auto', lint: 'ruff check' } }, 'all!* | lint!'],
    [{}, { checks: { test: 'auto' }, run: 'make ci' }, 'test!*'],
    [{}, { checks: { lint: 'ruff check' } }, 'lint!'],
  ])('in %j, %j runs %s', async (files, config, steps) => {
    expect(outline(await planOf(files, config))).toBe(steps);
  });

  it('are all that the guard runs', async () => {
    expect(outline(await planOf(VITEST, { checks: { lint: 'xo' } }, { purpose: 'guard' }))).toBe('lint!');
  });

  it('are left out of an experiment, as are lint and metrics', async () => {
    const config = {
      checks: { lint: 'ruff check', test: 'make test' },
      lint: ['a'],
      metrics: { size: 'du' },
    };
    const plan = onlyTests(await planOf(PYTEST, config));
    expect(plan.reports.lint).toBeUndefined();
    expect(plan).toMatchObject({
      steps: [{ runner: 'pytest' }],
      metrics: undefined,
    });
  });
});

it('a plan that only reads has no command, and its globs start where they were typed', async () => {
  const { root } = new Project(VITEST);
  const config = { checks: { lint: 'xo' }, metrics: { size: 'du' }, lint: ['lint.json'] };
  const request = { purpose: 'read', from: 'src', tests: ['*.xml', '!old.xml'], metrics: { a: 1 } };
  expect(await resolvePlan({ dir: root }, config, request)).toEqual({
    steps: [],
    ranIn: 'src',
    reports: { tests: ['src/*.xml', '!src/old.xml'], lint: ['lint.json'] },
    metrics: { a: 1 },
  });
});

describe("a workspace's root", () => {
  const workspace = (scripts, more = {}) => ({
    'package.json': { workspaces: ['packages/*'], scripts, devDependencies: { vitest: '4' } },
    'packages/a/package.json': {
      name: '@shop/a',
      scripts: { test: 'vitest', build: 'tsc', 'test:e2e': 'jest' },
    },
    'packages/b/package.json': { name: 'bee', scripts: { test: 'jest' } },
    'packages/docs/package.json': { name: 'docs' },
    ...more,
  });
  const [A, B] = ['test (packages/a)*', 'test (packages/b)*'];

  it.each([
    ['npm test --workspaces --if-present', [A, B]],
    ['npm run test -w packages/a', [A]],
    ['pnpm -r test', [A, B]],
    ['pnpm --filter "./packages/*" --filter=!bee run test', [A]],
    ['pnpm -F "{packages/b}" test -- --filter a', [B]],
    ['yarn workspaces foreach -A --exclude @shop/a run test', [B]],
    ['pnpm -r --filter=!. test', [A, B]],
    ['pnpm --filter "*/a" --filter be test', [A]],
    [`pnpm --filter 'packages/{a,b}' test`, [A, B]],
    ['yarn workspace bee test', [B]],
    ['turbo run build test --filter=...[main]', [A, B]],
    ['npx nx run-many -t test,test:e2e', [A, 'test:e2e (packages/a)*', B]],
    ['lerna run test --scope "@shop/*"', [A]],
    ['npm run everywhere', [A, B]],
    ['pnpm -r build && pnpm -r test', ['test*', A, B]],
    ['pnpm -r build && vitest', ['test*']],
    [undefined, [A, B]],
  ])('with the test script %s runs %j', async (test, steps) => {
    expect(outline(await planOf(workspace({ test, everywhere: 'pnpm -r test' }), {}))).toBe(
      steps.join(' | '),
    );
  });

  it("runs by itself where it has a runner's configuration and no script", async () => {
    expect(outline(await planOf(workspace({}, { 'vitest.config.ts': '' }), {}))).toBe('test*');
  });

  it('with no script keeps its own pytest suite', async () => {
    const files = workspace({}, { 'package.json': { workspaces: ['packages/*'] }, ...PYTEST });
    expect(outline(await planOf(files, {}))).toBe(['test*', A, B].join(' | '));
  });

  it('has a check for each package', async () => {
    const files = workspace({ test: 'pnpm -r test' });
    const checks = (name) => `${name} (packages/a)!* | ${name} (packages/b)!*`;
    expect(outline(await planOf(files, {}, { purpose: 'guard' }))).toBe(`typecheck! | ${checks('test')}`);
    expect(outline(await planOf(files, { checks: { all: 'npm test' } }))).toBe(checks('all'));
  });

  it('runs each module of go.work', async () => {
    const files = { 'go.work': 'use ./a\nuse ./b\n', 'a/go.mod': 'module a', 'b/go.mod': 'module b' };
    expect(outline(await planOf(files, {}))).toBe('test (a)* | test (b)*');
  });
});

describe('metrics', () => {
  it('are read from flags and from lines', () => {
    const entries = [
      'bundle=1250',
      ' size:gzip: -1.5e3\r',
      '',
      '# a note',
      'time:.5',
      'a:b = 0',
      'bundle=1250',
    ];
    expect(parseMetrics(entries)).toEqual({ bundle: 1250, 'size:gzip': -1500, time: 0.5, 'a:b': 0 });
  });

  it.each(['', '12 kB', '1,250', 'NaN', '1e999', '0x10'])('refuse the value %j by name', (value) => {
    expect(() => parseMetrics([`bundle=${value}`])).toThrow(/metric bundle .* not a number/);
  });

  it('refuse an entry with no name, a name that could not be stored, and two values for one', () => {
    expect(() => parseMetrics(['constructor=2'])).toThrow(/cannot be named constructor/);
    expect(() => parseMetrics(['1250'])).toThrow(/needs a name/);
    expect(() => parseMetrics(['a=1', 'a=2'])).toThrow(/a is given twice/);
  });
});
