import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Project, REPOSITORY } from '../support/project.js';
import { record } from '../support/runner-cases.js';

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
    ['vitest --watch --coverage --reporter dot --bail 1', IMPORT],
    ['jest --watchAll --bail', REQUIRE],
    ['node --test --watch --test-reporter tap', `const { describe, it } = require('node:test'); ${REQUIRE}`],
  ])('%s runs once, for every test and its coverage', async (script, header) => {
    const run = await record(projectWith(`${ENV} ${script}`, header).linkPackages());
    expect(run.notices).toEqual([]);
    expect(run.outcomes).toEqual(OUTCOMES);
    expect(run.covered).toContain('sum.js');
  });
});

describe('node --test', () => {
  it('is found with no script, and has its tests read though they load no source', async () => {
    const run = await record(
      Project.inGit({ 'package.json': {}, 'a.test.js': "require('node:test').test('a');" }),
    );
    expect(run.outcomes).toEqual({ 'a.test.js > a': 'passed' });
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
    expect(run.notices).toEqual([expect.stringContaining('npm install -D @vitest/coverage-v8')]);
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
