import { chmodSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { familyEnded, familyStarted, HANG } from '../support/processes.js';
import { Project } from '../support/project.js';
import { measured } from '../support/runner-cases.js';

const JUNIT = '<testsuite name="s"><testcase classname="s" name="one"/></testsuite>';
const writing = (text, more = '') =>
  `require('fs').writeFileSync('junit.xml', ${JSON.stringify(text)}); ${more}`;
const runIn = async (project, config, options) =>
  (await measured(project, options, { run: 'node run.cjs', ...config })).runs[0];

it("a check and a metric find the project's own tools by name", async () => {
  const project = new Project({
    'node_modules/.bin/js-tool': 'echo 3',
    '.venv/bin/py-tool': 'true',
    '.venv/pyvenv.cfg': '',
  });
  for (const tool of ['node_modules/.bin/js-tool', '.venv/bin/py-tool']) chmodSync(project.path(tool), 0o755);
  const config = { checks: { js: 'js-tool', py: 'py-tool' }, metrics: { size: 'js-tool' } };
  expect(await measured(project, {}, config)).toMatchObject({
    checks: { js: 'pass', py: 'pass' },
    metrics: { size: 3 },
  });
});

describe('a run command', () => {
  it('has its report read, whatever its exit code, even if an identical one was there', async () => {
    const project = new Project({ 'junit.xml': JUNIT, 'run.cjs': writing(JUNIT, 'process.exit(3)') });
    expect(await runIn(project)).toMatchObject({ exitCode: 3, results: { tests: [{ name: 'one' }] } });
  });

  it('never has an old report read, even one dated in the future', async () => {
    const project = new Project({ 'junit.xml': JUNIT, 'run.cjs': 'throw new TypeError("no database")' });
    utimesSync(project.path('junit.xml'), new Date('2099-01-01'), new Date('2099-01-01'));
    const { results } = await runIn(project, { tests: ['junit.xml'] });
    expect(results.tests).toBeNull();
    expect(results.notices).toEqual([
      '`node run.cjs` ended with exit code 1 and wrote no test report: TypeError: no database',
      'Not read, as left by an earlier run: junit.xml.',
    ]);
  });

  it('that crashes halfway through its report has no tests', async () => {
    const project = new Project({ 'run.cjs': writing(JUNIT.slice(0, 40), 'process.exit(1)') });
    const { results } = await runIn(project, { tests: ['junit.xml'] });
    expect(results.tests).toBeNull();
    expect(results.notices.join()).toContain('junit.xml');
  });

  it('gets no input to wait for', async () => {
    const project = new Project({ 'run.cjs': 'process.stdin.resume().on("end", () => console.log("end"))' });
    expect((await runIn(project)).tail).toBe('end');
  });

  it('is over when it exits, though a server that it started holds its output open', async () => {
    const server = `require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 1e5)'], { stdio: 'inherit', detached: true })`;
    const project = new Project({ 'run.cjs': `console.log(${server}.pid); process.exit()` });
    const { tail } = await runIn(project);
    expect(process.kill(Number(tail))).toBe(true);
  });

  it('is ended with all its descendants on an abort', async () => {
    const project = new Project({ 'hang.cjs': HANG });
    const abort = new AbortController();
    const run = runIn(project, { run: 'node hang.cjs ids' }, { signal: abort.signal });
    await familyStarted(project.path('ids'));
    abort.abort();
    await expect(run).rejects.toThrow(/aborted/);
    await familyEnded(project.path('ids'));
  });

  it('has no results when it runs over its time', async () => {
    const project = new Project({ 'run.cjs': writing(JUNIT, 'setTimeout(() => {}, 1e5)') });
    expect(await runIn(project, {}, { timeoutMs: 500 })).toMatchObject({
      exceeded: 'time',
      results: { tests: null, notices: ['`node run.cjs` was stopped after 0.5 s.'] },
    });
  });

  it('is asked for when no runner is found', async () => {
    await expect(runIn(new Project(), { run: undefined })).rejects.toThrow(/--run/);
  });
});
