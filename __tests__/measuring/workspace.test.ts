import { describe, expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { measured } from '../support/runner-cases.js';

const testOf = (name) => `require('node:test').test('${name}', () => require('./index.js'));`;
const member = (name, files = {}) => ({
  [`packages/${name}/package.json`]: { name, scripts: { test: `OWN=${name} node --test` } },
  [`packages/${name}/index.js`]: `require('assert').equal(process.env.OWN, require('path').basename(process.cwd()));\n`,
  [`packages/${name}/index.test.js`]: testOf(name),
  ...files,
});
const workspace = (test, files) =>
  Project.inGit({
    'package.json': { workspaces: ['packages/*'], scripts: { test } },
    ...member('a'),
    ...member('b'),
    ...files,
  });
const PASSING = { 'packages/a/index.test.js > a': 'passed', 'packages/b/index.test.js > b': 'passed' };
const junit = (...files) =>
  `<testsuite name="s">${files.map((file) => `<testcase classname="${file}" file="${file}" name="t"/>`).join('')}</testsuite>`;

// The packages' scripts are written for sh.
const withSh = describe.skipIf(process.platform === 'win32');

withSh('a root script that hands over to its workspace', () => {
  it("builds, then runs each package's script once, in its folder, and adds up their coverage", async () => {
    const project = workspace('echo built >> log && npm test --workspaces');
    const run = await measured(project);
    expect(run.tests).toHaveLength(2);
    expect(run).toMatchObject({ outcomes: PASSING, exitCode: 0, notices: [] });
    expect(run.coverage.files.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['packages/a/index.js', 'packages/b/index.js']),
    );
    expect(run.runs[0].tail).toBe('');
    expect(project.read('log')).toBe('built\n');
  });

  it('starts only the packages that hold the test files asked for', async () => {
    const project = workspace('npm test -ws', { 'packages/a/package.json': { scripts: { test: 'exit 1' } } });
    const { runs } = await measured(project, { only: ['packages/b/index.test.js'], coverage: false });
    expect(runs.map(({ outcome }) => outcome)).toEqual(['skip', 'pass']);
  });

  it('shows a package that crashes as a failure, and goes on', async () => {
    const crashing = {
      'packages/a/package.json': { scripts: { test: 'node -e "throw new Error(\'no database\')"' } },
    };
    const { tests } = await measured(workspace('npm test -ws', crashing));
    expect(tests).toMatchObject([
      {
        suite: 'packages/a',
        crash: true,
        message: expect.stringMatching(/in packages\/a .*Error: no database/),
      },
      { name: 'b', outcome: 'passed' },
    ]);
  });
});

withSh('projects', () => {
  it('run by their own configuration, and the root by its own', async () => {
    const project = workspace('npm test -ws', {
      'packages/b/.quality-ratchet.json': {
        run: 'cp made r.xml',
        tests: 'r.xml',
        checks: { types: 'exit 1' },
        metrics: { size: { run: 'cat size' } },
      },
      'packages/b/made': junit('index.test.js'),
      'packages/b/size': '7',
      'packages/docs/package.json': {},
    });
    const lint = 'echo "packages/a/index.js:1:1: too long" && exit 1';
    const { projects } = await measured(project, {}, { projects: ['auto'], checks: { lint } });
    expect(projects).toMatchObject({
      '.': { tests: null, checks: { lint: 'fail' }, exitCode: undefined, lint: [{ findings: [] }] },
      'packages/a': {
        tests: [{ name: 'a' }],
        exitCode: 0,
        lint: [{ findings: [{ file: 'packages/a/index.js' }] }],
      },
      'packages/b': {
        tests: [{ suite: 'packages/b/index.test.js' }],
        checks: { 'types (packages/b)': 'fail' },
        metrics: { size: 7 },
      },
      'packages/docs': { tests: null, coverage: null, exitCode: undefined },
    });
  });

  it.each([[{ tests: ['junit.xml'], coverage: ['lcov.info'] }], [{}]])(
    "read their own reports and their share of the root's, given %j",
    async (globs) => {
      const project = workspace('', { ...member('c'), 'e2e.test.js': '' }).write({
        'packages/a/junit.xml': junit('index.test.js'),
        'junit.xml': junit('packages/b/index.test.js', 'e2e.test.js'),
        'lcov.info':
          'SF:packages/a/index.js\nDA:1,1\nend_of_record\nSF:packages/b/index.js\nDA:1,0\nend_of_record\n',
      });
      const run = await measured(project, {}, { projects: ['packages/*'] }, { purpose: 'read', ...globs });
      expect(run).toMatchObject({ notices: [], tests: { length: 3 } });
      expect(run.projects).toMatchObject({
        '.': { tests: [{ suite: 'e2e.test.js' }], coverage: null },
        'packages/a': {
          tests: [{ suite: 'packages/a/index.test.js' }],
          coverage: { headline: { covered: 1, total: 1 } },
        },
        'packages/b': {
          tests: [{ suite: 'packages/b/index.test.js' }],
          coverage: { headline: { covered: 0, total: 1 } },
        },
        'packages/c': { tests: null, coverage: null },
      });
    },
  );

  it("are tested by the root's runner where they have no script", async () => {
    const files = {
      'packages/a/package.json': {},
      'packages/a/index.test.js': "it('a', () => {});",
      'packages/b': null,
    };
    const { projects } = await measured(
      workspace('jest', files).linkPackages(),
      { coverage: false },
      { projects: ['auto'] },
    );
    expect(projects['packages/a'].tests).toMatchObject([{ name: 'a', outcome: 'passed' }]);
  });

  it('that name no folder are refused', async () => {
    await expect(measured(new Project(), {}, { projects: ['auto'] })).rejects.toThrow(/names no folder/);
  });
});
