import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Project, REPOSITORY } from '../support/project.js';
import { measured, record } from '../support/runner-cases.js';

const STALE = '<testsuite name="old"><testcase classname="old" name="old"/></testsuite>';

function projectWith(test, header, files = {}) {
  return Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { scripts: { test } },
    'junit.xml': STALE,
    'sum.js': 'exports.sum = (a, b) => a + b;\nexports.unused = () => {\n  return 1;\n};\n',
    'sum.test.js': `${header}
      const assert = require('node:assert');
      describe('sum', () => {
        it('adds', () => assert.equal(sum(1, 2), 3));
        it('fails', () => assert.equal(sum(1, 2), 4));
        it.skip('waits', () => {});
      });
      it('has its environment', () => assert.equal(process.env.MODE_OF_SCRIPT, 'on'));`,
    'broken.test.js': "throw new Error('cannot load');",
    ...files,
  });
}

const OUTCOMES = {
  'broken.test.js': 'failed',
  'sum.test.js > sum > adds': 'passed',
  'sum.test.js > sum > fails': 'failed',
  'sum.test.js > sum > waits': 'skipped',
  'sum.test.js > has its environment': 'passed',
};
const ENV = process.platform === 'win32' ? 'set MODE_OF_SCRIPT=on&&' : 'MODE_OF_SCRIPT=on';
const REQUIRE = "const { sum } = require('./sum.js');";
const IMPORT = "import { describe, it } from 'vitest'; import { sum } from './sum.js';";

describe("a project's test script, with its watch mode and its reporters", () => {
  it.each([
    ['vitest --watch false --coverage --reporter dot --bail 1', IMPORT],
    ['jest --watchAll false --bail', REQUIRE],
    ['node --test --watch --test-reporter tap', `const { describe, it } = require('node:test'); ${REQUIRE}`],
  ])('%s runs once, for every test and its coverage', async (script, header) => {
    const run = await record(projectWith(`${ENV} ${script}`, header).linkPackages());
    expect(run.notices).toEqual([]);
    expect(run.outcomes).toEqual(OUTCOMES);
    expect(run.covered).toContain('sum.js');
  });
});

describe.each([
  [
    'vitest run --no-file-parallelism unit',
    'const { it } = await import("vitest"); import { one } from "../one.js";',
    'mjs',
  ],
  ['jest -i --coverage unit', 'const { one } = require("../one.js");', 'js'],
  [
    'node --test unit/*.js',
    'const { it } = require("node:test"); const { one } = require("../one.js");',
    'js',
  ],
])('a run of a few tests with %s', (script, header, extension) => {
  const failing = `${header} it('fails', () => { throw new Error('no ' + one); });`;
  const [a, b, c] = ['unit/a', 'unit/b', 'other/c'].map((name) => `${name}.test.${extension}`);
  const project = (test) =>
    new Project({
      'package.json': { scripts: { test: `npm run lint && ${test}`, lint: 'exit 1' } },
      'one.js': 'exports.one = 1;',
      [a]: failing,
      [b]: failing,
      [c]: `${header.replace(/(import|const) { one }.*/, '')} it('passes', () => {});`,
    }).linkPackages();
  const quick = { testsOnly: true, coverage: false };

  it('runs those of the files that the script would, without its linter or coverage', async () => {
    const run = await measured(project(script), { ...quick, only: [b, c, 'unit/gone.test.js'] });
    expect(run.outcomes).toEqual({ [`${b} > fails`]: 'failed' });
    expect(run.coverage).toBeNull();
    expect((await measured(project(script), { ...quick, only: [c] })).runs[0].outcome).toBe('skip');
  });

  it('stops at the first failure', async () => {
    const more = ['d', 'e', 'f'].map((name) => [`unit/${name}.test.${extension}`, failing]);
    const { tests } = await measured(project(script).write(Object.fromEntries(more)), {
      ...quick,
      failFast: true,
    });
    // Jest has begun the next file by the time that it counts failures.
    expect(tests.length).toBeLessThan(3);
    expect(tests[0]).toMatchObject({ name: 'fails', message: expect.stringContaining('no 1') });
  });

  it('finds the tests that a change affects, where the runner can tell and the script names no files', async () => {
    const options = { ...quick, affectedBy: ['one.js'] };
    expect((await measured(project(script), options)).runs[0].outcome).toBe('skip');
    const { outcomes } = await measured(project(script.replace(/ unit.*/, '')), options);
    expect(Object.keys(outcomes).sort()).toEqual(
      script.startsWith('node') ? [] : [`${a} > fails`, `${b} > fails`],
    );
  });
});

describe('node --test', () => {
  it('is found with no script, and has its tests read though they load no source', async () => {
    const run = await record(
      Project.inGit({ 'package.json': {}, 'a.test.js': "require('node:test').test('a');" }),
    );
    expect(run.outcomes).toEqual({ 'a.test.js > a': 'passed' });
  });

  it('is a check of the guard with no script', async () => {
    const project = new Project({
      'package.json': {},
      'a.test.js': "require('node:test').test('a', () => x);",
    });
    const { checks, outcomes } = await measured(project, {}, {}, { purpose: 'guard' });
    expect(checks).toEqual({ typecheck: 'skip', test: 'fail' });
    expect(outcomes).toEqual({ 'a.test.js > a': 'failed' });
  });
});

describe('Vitest', () => {
  it('runs without its coverage package, and says what to install', async () => {
    const project = projectWith(`${ENV} node node_modules/vitest/vitest.mjs`, IMPORT);
    mkdirSync(project.path('node_modules'));
    symlinkSync(join(REPOSITORY, 'node_modules/vitest'), project.path('node_modules/vitest'), 'junction');
    const run = await record(project);
    expect(run.outcomes).toEqual(OUTCOMES);
    expect(run.covered).toBeNull();
    expect(run.notices).toEqual([expect.stringMatching(/npm install -D @vitest\/coverage-v8@4\.\d+\.\d+$/)]);
  });

  it('records nothing, and gives the cause, when its configuration throws', async () => {
    const files = { 'vitest.config.mjs': 'throw new Error("no such plugin");' };
    const run = await projectWith('vitest', IMPORT, files).linkPackages().json(['record']);
    expect(run).toMatchObject({
      code: 2,
      json: { error: expect.stringMatching(/exit code 1 .*Error: no such plugin/) },
    });
  });
});

it('a test of node:test that is skipped with an empty reason is skipped', async () => {
  const project = new Project({
    'package.json': { scripts: { test: 'node --test' } },
    'a.test.js': `const test = require('node:test');
      test('skips', (t) => t.skip(''));
      test('waits', (t) => t.todo(''));
      test('runs', { skip: false }, () => {});`,
  });
  expect((await measured(project, { coverage: false })).outcomes).toEqual({
    'a.test.js > skips': 'skipped',
    'a.test.js > waits': 'skipped',
    'a.test.js > runs': 'passed',
  });
});
