// Where init proposes `build`, and which command.
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planSetup } from '../../src/setup/plan.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { Project } from '../support/project.js';

async function planned(files) {
  const project = Project.inGit({ '.gitignore': 'dist/\n', ...files });
  const { edits, notices } = await planSetup(await openWorkspace(project.root, {}), { agents: [] });
  const config = edits.find(({ path }) => basename(path) === '.quality-ratchet.json')?.after;
  return { build: JSON.parse(config ?? '{}').build, notices: notices.join('\n') };
}

const buildOf = async (files) => (await planned(files)).build;

describe('in one package', () => {
  const single = (code, scripts = {}, more = {}) => ({
    'package.json': {
      name: 'calc',
      main: 'dist/index.js',
      scripts: { build: 'tsc', test: 'node --test', ...scripts },
    },
    'test/a.test.js': code,
    ...more,
  });
  const IMPORT = "import { add } from '../dist/index.js';";

  test.each([
    IMPORT,
    "const { add } = require('../dist');",
    "const { add } = require('..');",
    "import { add } from 'calc';",
    "const cli = join(__dirname, '..', 'dist', 'cli.js');",
    "const cli = new URL('../dist/cli.js', import.meta.url);",
    "execSync('node dist/cli.js');",
    "spawn('node', ['dist/cli.js']);",
  ])('a test needs the build if it says %s', async (code) => {
    expect(await buildOf(single(code))).toBe('npm run build');
  });

  test.each([
    ['the script names the output', single('', { test: 'node --test "dist/**/*.test.js"' })],
    ['pretest only checks types', single(IMPORT, { pretest: 'tsc --noEmit' })],
    ['the build comes after the tests', single(IMPORT, { posttest: 'npm run build' })],
  ])('it is proposed when %s', async (_, files) => {
    expect(await buildOf(files)).toBe('npm run build');
  });

  test.each([
    [
      'the tests import the source',
      single("import '../src/index.js';", { build: 'vite build', test: 'vitest' }),
    ],
    ['the folder is only data', single("expect(isOutput('dist/a.js')).toBe(true);")],
    ['the test writes the folder', single("await import('./tmp/dist/a.js');")],
    ['the script leaves the folder out', single('', { test: 'rimraf dist && vitest --exclude dist' })],
    ['only browser tests use it', single('', {}, { 'e2e/a.spec.js': IMPORT })],
    ['the output is committed', single(IMPORT, {}, { '.gitignore': '' })],
    ['there is no build script', single(IMPORT, { build: undefined })],
    ['pretest builds', single(IMPORT, { pretest: 'npm run build' })],
    ['the script builds', single(IMPORT, { test: 'tsc && node --test' })],
    [
      'a script that it calls builds',
      single(IMPORT, { test: 'run-s test:*', 'test:a': 'tsup', 'test:b': 'jest' }),
    ],
  ])('it is not proposed when %s', async (_, files) => {
    expect(await buildOf(files)).toBeUndefined();
  });

  test.each([
    [{}, true],
    [{ run: 'node --test' }, true],
    [{ run: 'npm run build && node --test' }, false],
    [{ build: 'make' }, false],
  ])('the configuration %j is left as it is, with a proposal: %s', async (config, isProposed) => {
    const { build, notices } = await planned(single(IMPORT, {}, { '.quality-ratchet.json': config }));
    expect([build, notices.includes('could also have: "build":"npm run build"')]).toEqual([
      undefined,
      isProposed,
    ]);
  });
});

describe('in a workspace', () => {
  const member = (name, more) => ({ name, main: 'dist/index.js', scripts: { build: 'tsc' }, ...more });
  const workspace = (root = {}, more = {}) => ({
    'package.json': { workspaces: ['packages/*'], ...root },
    'packages/app/package.json': member('app', {
      scripts: { build: 'tsc', test: 'vitest' },
      dependencies: { core: '*' },
    }),
    'packages/core/package.json': member('core', { dependencies: { util: '*' } }),
    'packages/util/package.json': member('util'),
    'packages/docs/package.json': member('docs'),
    ...more,
  });
  const fromSource = {
    'packages/core/package.json': member('core', {
      exports: { types: './dist/a.d.ts', default: './src/a.ts' },
    }),
  };

  test.each([
    ['npm', 'npm run build -w util && npm run build -w core'],
    ['yarn', 'yarn workspace util run build && yarn workspace core run build'],
    ['bun', 'bun run --filter util build && bun run --filter core build'],
    ['pnpm', 'pnpm -r --filter "*^..." run build'],
  ])('%s builds the dependencies of what is tested, in order', async (manager, command) => {
    expect(await buildOf(workspace({ packageManager: `${manager}@1.0.0` }))).toBe(command);
  });

  test("a build in the root's script is proposed if that script will not run", async () => {
    const scripts = { build: 'tsc', test: 'vitest' };
    const files = {
      'package.json': { workspaces: ['app', 'core'], scripts: { test: 'tsc -b && vitest' } },
      'app/package.json': member('app', { scripts, dependencies: { core: '*' } }),
      'core/package.json': member('core', { scripts }),
    };
    expect(await buildOf(files)).toBe('npm run build -w core');
  });

  test('the root builds packages that have no script for it', async () => {
    const files = { 'packages/core/package.json': member('core', { scripts: {} }) };
    expect(await buildOf(workspace({ scripts: { build: 'tsc -b', test: 'vitest' } }, files))).toBe(
      'npm run build',
    );
  });

  test.each([
    ['the dependency exports its source', workspace({}, fromSource)],
    ['the root builds first', workspace({ scripts: { test: 'turbo run build && turbo run test' } })],
    ["the root's pretest builds", workspace({ scripts: { pretest: 'tsc -b', test: 'npm test -ws' } })],
    [
      'aliases lead to the source',
      workspace(
        {},
        { 'packages/app/vitest.config.js': "({ alias: { 'core': '../core/src', 'util': '../util/src' } })" },
      ),
    ],
  ])('it is not proposed when %s', async (_, files) => {
    expect(await buildOf(files)).toBeUndefined();
  });

  const withRunner = (runner, files, script = `${runner} run test`) =>
    workspace({ scripts: { test: script }, devDependencies: { [runner]: '*' } }, { ...fromSource, ...files });
  const turbo = (tasks) => ({ 'turbo.json': { tasks: { build: { outputs: ['dist/**'] }, ...tasks } } });
  const nx = (dependsOn) => ({ 'nx.json': { targetDefaults: { test: { dependsOn } } } });

  test.each([
    ['turbo', turbo({ test: { dependsOn: ['^build'] } }), 'turbo run build --filter "*^..."'],
    ['turbo', turbo({ test: { dependsOn: ['build'] } }), 'turbo run build --filter "!docs" --filter "!util"'],
    [
      'turbo',
      turbo({ 'app#test': { dependsOn: ['ready'] }, ready: { dependsOn: ['^build', 'ready'] } }),
      'turbo run build --filter "*^..."',
    ],
    [
      'turbo',
      {
        'turbo.json': '// No outputs.\n{ "pipeline": { "build": {}, "test": { "dependsOn": ["^build"], } } }',
      },
      'turbo run build --filter "*^..." --force',
    ],
    ['turbo', turbo({ test: {} }), undefined],
    ['turbo', { 'turbo.json': '[' }, undefined],
    ['nx', nx([{ target: 'build', dependencies: true }]), 'nx run-many -t build --exclude "app,docs,util"'],
    ['lerna', nx(['build']), 'lerna run build --ignore "docs" --ignore "util"'],
    [
      'lage',
      { 'lage.config.js': "({ pipeline: { build: ['^build'], test: { dependsOn: ['build'] } } })" },
      'lage build',
    ],
  ])('%s with %j gives %s', async (runner, files, command) => {
    expect(await buildOf(withRunner(runner, files))).toBe(command);
  });

  test('a build in the command that hands over is not lost', async () => {
    expect(await buildOf(withRunner('turbo', turbo({ test: {} }), 'turbo run build test'))).toMatch(
      /^turbo run build/,
    );
  });

  test('a task runner that the workflow would not install is not called', async () => {
    expect(await buildOf(workspace({}, turbo({ test: { dependsOn: ['^build'] } })))).toMatch(
      /^npm run build/,
    );
  });

  test('a configured command follows the graph itself', async () => {
    const files = {
      ...turbo({ test: { dependsOn: ['^build'] } }),
      '.quality-ratchet.json': { run: 'npm test' },
    };
    expect((await planned(withRunner('turbo', files))).notices).not.toContain('"build"');
  });
});
