import { expect, test } from 'vitest';
import { renderInspection } from '../../src/render/inspection.js';
import { Project } from '../support/project.js';
import { junit, lcov, readText } from '../support/reports.js';

const FAILING = junit('Cart', 'pays', 'adds').replace(
  '/>',
  '><failure message="declined&#27;[2J"/></testcase>',
);
const project = new Project({
  'a.c': '',
  'out/junit.xml': FAILING,
  'out/lcov.info': lcov('a.c', '1110'),
  'cut.xml': FAILING.slice(0, -3),
});

test('--json gives the merged figures, and null for what is absent', async () => {
  expect((await project.json(['inspect', 'out/*'])).json).toMatchObject({
    tests: { passed: 1, failed: 1, skipped: 0 },
    coverage: { percent: 75, lines: { covered: 3, total: 4 }, branches: null, statements: null },
  });
  expect((await project.json(['inspect', 'out/junit.xml'])).json.coverage).toBeNull();
});

test('a pipe gets plain text', async () => {
  const { code, stdout } = await project.cli(['inspect', 'out']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/lines +3\/4 +75\.00%/);
  expect(stdout).toContain('Cart > pays: declined');
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test('a terminal gets colour and a ruled table', async () => {
  const text = renderInspection(await readText(FAILING), String, true);
  expect(text).toContain('│ \x1b[31m  failed');
});

test.each([
  ['cut.xml', 'Cannot read cut.xml: it is truncated'],
  ['none.xml', 'No report matches none.xml'],
])('%s is refused with exit code 2', async (file, message) => {
  expect(await project.cli(['inspect', 'out/junit.xml', file])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a lint report is told by its content, alone or among others, and a crash is refused', async () => {
  const project = new Project({
    'types.txt': 'a.ts(1,1): error TS2322: No.\n',
    'junit.xml': '<testsuite><testcase name="a"/></testsuite>',
    'crash.txt': "a.ts(1,1): error TS1005: ',' expected.\n",
    'run.sarif': { runs: [{ results: [], invocations: [{ executionSuccessful: false }] }] },
  });
  expect((await project.json(['inspect', 'types.txt', 'junit.xml'])).json).toMatchObject({
    tests: { passed: 1 },
    lint: { total: 1, errors: 1, warnings: 0 },
  });
  expect((await project.cli(['inspect', 'crash.txt'])).stdout).toMatch(/TS1005 +1[^]*may lack findings/);
  expect(await project.cli(['inspect', 'run.sarif'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('run.sarif'),
  });
});
