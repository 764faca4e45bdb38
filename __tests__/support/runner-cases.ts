import { expect } from 'vitest';
import { countTests, testId } from '../../src/engine/results.js';
import { runTests } from '../../src/runners/run-tests.js';

/** Runs a git project's own runner, which must leave no trace in it. */
export async function runCleanly(project) {
  const run = await runTests({ cwd: project.root, root: project.root, output: null });
  expect(project.git('status', '--porcelain')).toBe('');
  const { tests, coverage, notices } = run.results;
  return {
    ...run,
    notices,
    counts: tests && countTests(tests),
    outcomes: tests && Object.fromEntries(tests.map((test) => [testId(test), test.outcome])),
    covered: coverage && coverage.files.map(({ path }) => path),
  };
}
