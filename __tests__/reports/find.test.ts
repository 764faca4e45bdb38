import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findReports } from '../../src/reports/find.js';
import { Project } from '../support/project.js';
import { junit, lcov } from '../support/reports.js';

const [TESTS, COVERAGE] = [junit('A', 'a'), lcov('a.c', '1')];

async function found(project, wanted = {}) {
  const { files, unmatched } = await findReports({ cwd: project.root, ...wanted });
  return { files: files.map((file) => relative(project.root, file).replaceAll('\\', '/')), unmatched };
}

describe('discovery', () => {
  test("takes this project's reports and nothing else", async () => {
    const reports = {
      'junit.xml': TESTS,
      'mod/target/surefire-reports/TEST-A.xml': TESTS,
      'packages/a/coverage/lcov.info': COVERAGE,
    };
    const project = Project.inGit({ 'test/samples/junit.xml': TESTS }).write({
      ...reports,
      'node_modules/x/junit.xml': TESTS,
      'vendor/x/lcov.info': COVERAGE,
      'py311/pyvenv.cfg': '',
      'py311/share/junit.xml': TESTS,
      'worktree/.git': 'gitdir: elsewhere',
      'worktree/junit.xml': TESTS,
      'tsconfig.test.json': '{}',
      'phpunit.xml': '<phpunit><testsuites/></phpunit>',
      'test/empty.json': '',
      'report-log.jsonl': '{"$report_type": "TestReport", "nodeid": "a"}\n',
    });
    expect((await found(project)).files).toEqual(Object.keys(reports));
    expect((await found(project, { tests: [] })).files).toEqual(['packages/a/coverage/lcov.info']);
  });

  test.each([TESTS.slice(0, -5), '<?xml version="1.0"?><testsu', ''])(
    'keeps %j, so that reading refuses it',
    async (text) => {
      expect((await found(new Project({ 'junit.xml': text }))).files).toEqual(['junit.xml']);
    },
  );
});

describe('patterns', () => {
  const project = new Project({
    'out [1]/a (x).xml': TESTS,
    'out [1]/b.xml': TESTS,
    'out [1]/notes.json': '{}',
    'node_modules/c.xml': TESTS,
  });
  const both = ['out [1]/a (x).xml', 'out [1]/b.xml'];

  test.each([
    [['**/*.xml'], both],
    [['out [1]/*.xml'], both],
    [['out [1]'], both],
    [[project.path('out [1]/*.xml')], both],
    [['out [1]\\a (x).xml'], [both[0]]],
    [['**/*.xml', '!**/b.xml'], [both[0]]],
  ])('case %# matches', async (tests, files) => {
    expect(await found(project, { tests, coverage: [] })).toEqual({ files, unmatched: [] });
  });

  test('one that matches nothing is named', async () => {
    expect(await found(new Project({ 'new.xml': TESTS }), { tests: ['n*.xml', 'none/*'] })).toEqual({
      files: ['new.xml'],
      unmatched: ['none/*'],
    });
  });

  test('lint reports are found only where they are named', async () => {
    const { root } = new Project({
      'report.sarif': '{"runs":[]}',
      'lint/tsc.txt': '',
      'lint/results.json': '[]',
    });
    expect(await findReports({ cwd: root })).toEqual({ files: [], lint: [], unmatched: [] });
    expect(await findReports({ cwd: root, lint: ['lint', 'none.json'] })).toMatchObject({
      lint: [expect.stringContaining('results.json'), expect.stringContaining('tsc.txt')],
      unmatched: ['none.json'],
    });
  });
});
