import { expect } from 'vitest';
import { testId } from '../../src/engine/results.js';
import { FileStore } from '../../src/history/file-store.js';

/** Runs `record` in a git project, where it must leave nothing but the history. */
export async function record(project) {
  const run = await project.json(['record']);
  expect(run.code, run.stderr).toBe(0);
  expect(project.git('status', '--porcelain')).toBe('?? .claude/');
  const store = new FileStore(project.path('.claude/quality_history.json'));
  const { tests, files } = await store.readDetail((await store.read()).checkpoints[0].detail);
  return {
    progress: run.stderr,
    notices: run.json.notices,
    counts: run.json.current.tests,
    outcomes: Object.fromEntries(tests.map((test) => [testId(test), test.outcome])),
    covered: files && files.map(({ path }) => path),
  };
}
