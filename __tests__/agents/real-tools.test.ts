// The hook with real runners and checkers.
import { expect, test } from 'vitest';
import { Session } from '../support/agents.js';
import { Project } from '../support/project.js';

async function started(project) {
  const session = new Session(project);
  expect((await session.start()).context).toContain('baseline was taken');
  return session;
}

/** A test for `node --test` or Vitest that notes each time it runs. */
const noting = (runner, name, from, check) => `import { appendFileSync } from 'node:fs';
import assert from 'node:assert';
import { test } from '${runner}';
import { value } from '${from}';
test('${name}', () => {
  appendFileSync(process.env.RUN_LOG, '${name} ');
  ${check};
});
`;

/** Returns the reply, and the names of the tests that ran for it. */
async function noted(session, step) {
  session.project.write({ 'ran.log': '' });
  session.env = { RUN_LOG: session.project.path('ran.log') };
  const reply = await step();
  return { ...reply, ran: session.project.read('ran.log').split(' ').filter(Boolean).sort() };
}

test.concurrent(
  'a break is answered from the tests that the change affects, a fix runs them all, and a flake is spared',
  async () => {
    const names = [...'abcdefgh'];
    const project = Project.inGit({
      '.gitignore': 'node_modules\n*.log\n',
      'package.json': {
        type: 'module',
        scripts: { test: 'vitest run --no-isolate' },
        devDependencies: { vitest: '*' },
      },
      ...Object.fromEntries(
        names.flatMap((name) => [
          [`${name}.js`, 'export const value = 1;\n'],
          [`${name}.test.js`, noting('vitest', name, `./${name}.js`, 'assert.equal(value, 1)')],
        ]),
      ),
    }).linkPackages();
    const session = new Session(project);
    await noted(session, () => session.start());
    expect(await noted(session, () => session.respond({ 'c.js': 'export const value = 2;\n' }))).toEqual({
      block: expect.stringMatching(/test-broken[^]*c\.test\.js > c/),
      ran: ['c', 'c'],
    });
    expect((await project.cli(['check'])).code).toBe(1);
    expect(await noted(session, () => session.goOn({ 'c.js': 'export const value = 2 - 1;\n' }))).toEqual({
      ran: names,
    });
    expect((await project.cli(['check'])).code).toBe(0);

    // A new conversation has timed no run yet, so no clock cuts its first one short.
    const next = new Session(project);
    await noted(next, () => next.start());
    const failsOnce =
      "import fs from 'node:fs';\nexport const value = fs.readFileSync(process.env.RUN_LOG).length && 1;\n";
    expect((await noted(next, () => next.respond({ 'd.js': failsOnce }))).block).toBeUndefined();
    expect((await project.json(['check'])).json.findings).toMatchObject([
      { rule: 'flaky', tests: ['d.test.js > d'] },
    ]);
  },
);

test.concurrent.each([{}, { projects: 'auto' }])(
  'with %j, only a run of every package is ground for saying nothing',
  async (config) => {
    const member = (name, from, dependencies) => ({
      [`packages/${name}/package.json`]: {
        name,
        type: 'module',
        scripts: { test: 'node --test' },
        dependencies,
      },
      [`packages/${name}/index.js`]: 'export const value = 1;\n',
      [`packages/${name}/index.test.js`]: noting('node:test', name, from, 'assert.equal(value, 1)'),
    });
    const project = Project.inGit({
      '.gitignore': '*.log\n',
      '.quality-ratchet.json': config,
      'package.json': { workspaces: ['packages/*'], scripts: { test: 'npm test --workspaces' } },
      ...member('core', './index.js'),
      ...member('app', '../core/index.js', { core: '*' }),
      ...member('other', './index.js'),
    });
    const session = new Session(project);
    await noted(session, () => session.start());
    const edit = { 'packages/core/index.js': 'export const value = 2 - 1;\n' };
    expect(await noted(session, () => session.respond(edit))).toEqual({ ran: ['app', 'core', 'other'] });
    expect(
      await noted(session, () => session.respond({ 'packages/other/index.test.js': null })),
    ).toMatchObject({
      block: expect.stringMatching(/tests-removed|report-missing/),
      ran: ['app', 'core'],
    });
  },
);

const NODE_PROJECT = {
  '.gitignore': 'node_modules\n',
  'package.json': { type: 'module', scripts: { test: 'node --test' } },
  'add.js': 'export const add = (a, b) => a + b;\n',
};
const addTest = (sum) => ({
  'add.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { add } from './add.js';
test('adds', () => assert.strictEqual(add(2, 3), ${sum}));
`,
});

test.concurrent(
  'a new type error, lint finding or larger metric blocks, though those checks already failed',
  async () => {
    const legacy = "export const old: number = 'one';\n";
    const project = Project.inGit({
      ...NODE_PROJECT,
      ...addTest(5),
      'types.ts': legacy,
      'legacy.js': 'debugger;\n',
      'tsconfig.json': { compilerOptions: { noEmit: true, types: [], lib: ['es5'] }, files: ['types.ts'] },
      'eslint.config.js': "export default [{ rules: { 'no-debugger': 'error' } }];\n",
      '.quality-ratchet.json': {
        checks: {
          types: 'node node_modules/typescript/bin/tsc',
          lint: 'node node_modules/eslint/bin/eslint.js --format json',
        },
        metrics: { size: { run: 'node -p "fs.statSync(\'types.ts\').size"' } },
      },
    }).linkPackages();
    const session = await started(project);
    const { block } = await session.respond({
      'types.ts': `${legacy}export const fresh: string = 2;\n`,
      'fresh.js': 'debugger;\n',
    });
    for (const part of ['lint-added', 'types.ts:2', 'fresh.js:1', 'metric-worse'])
      expect(block).toContain(part);
    expect(block).not.toMatch(/legacy\.js|types\.ts:1/);
  },
);

test.concurrent('with verify, a test that was edited to agree with a bug is asked about once', async () => {
  const project = Project.inGit({
    ...NODE_PROJECT,
    ...addTest(5),
    '.quality-ratchet.json': { verify: true },
  });
  const session = await started(project);
  expect(await session.respond({ 'add.js': 'export const add = (a, b) => a * b;\n', ...addTest(6) })).toEqual(
    {
      block: expect.stringMatching(/expectation-changed[^]*adds[^]*why it is right/),
      person: expect.stringContaining('adds'),
    },
  );
  // Putting it right is no second change of expectation.
  expect(await session.goOn({ 'add.js': 'export const add = (a, b) => b + a;\n', ...addTest(5) })).toEqual(
    {},
  );
});
