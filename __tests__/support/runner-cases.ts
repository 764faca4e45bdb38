import { expect } from 'vitest';
import { onlyTests } from '../../src/engine/model/plan.js';
import { testId } from '../../src/engine/model/results.js';
import { FileStore } from '../../src/history/file-store.js';
import { measure } from '../../src/measuring/measure.js';
import { resolvePlan } from '../../src/measuring/resolve-plan.js';

/** Measures a project by a plan that has been stored and read back. `outcomes` has each test's, by its id. */
export async function measured({ root }, { testsOnly, ...options } = {}, config = {}, request = {}) {
  const site = { root, dir: root };
  const plan = JSON.parse(JSON.stringify(await resolvePlan(site, config, request)));
  const result = await measure(site, testsOnly ? onlyTests(plan) : plan, options);
  return {
    ...result,
    outcomes: Object.fromEntries((result.tests ?? []).map((test) => [testId(test), test.outcome])),
  };
}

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
