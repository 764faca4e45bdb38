import { it } from 'vitest';
import { junit, lcov, noticesOf, rulesOf, scenario } from './scenario.js';

const INPUTS = { 'reports-artifact': 'reports-*', 'expected-shards': 3 };

function shard(index, failing = []) {
  return {
    'junit.xml': junit({ names: ['adds', 'removes'], failing, file: `test/part${index}.test.js` }),
    'coverage/lcov.info': lcov(index * 30, { from: index * 30 - 29 }),
  };
}

it('merges the latest attempt of each shard, and takes a missing one for no drop', async (context) => {
  const tests = Object.fromEntries([1, 2, 3].map((index) => [`test/part${index}.test.js`, '']));
  const { github } = await scenario(context, tests);
  const { expect } = context;
  const judge = (run, shards) => {
    for (const [index, files] of Object.entries(shards)) github.upload(run, `reports-${index}`, files);
    github.upload(run, 'build', shard(1, ['adds']));
    return github.job(run).action(INPUTS);
  };

  const first = github.push();
  github.upload(first, 'reports-2', shard(2, ['adds']));
  github.upload(first, 'reports-3-attempt-1', shard(3, ['adds']));
  const whole = await judge(github.rerun(first, 'failed'), {
    1: shard(1),
    2: shard(2),
    '3-attempt-2': shard(3),
  });
  expect(whole.verdict.current).toMatchObject({ coverage: 90, tests: { passed: 6, failed: 0 } });

  const absent = await judge(github.push(), { 1: shard(1), 2: shard(2) });
  expect(absent.verdict.findings.map(({ rule }) => rule)).toEqual(['report-missing']);

  const crashed = await judge(github.push(), {
    1: shard(1),
    2: shard(2),
    3: { 'junit.xml': shard(3)['junit.xml'] },
  });
  expect(rulesOf(crashed)).toEqual(['report-missing']);
  expect(noticesOf(crashed)).toMatch(/coverage came only from reports-[12], reports-[12]\./);

  const next = await judge(github.push(), { 1: shard(1), 2: shard(2), 3: shard(3) });
  expect(next.verdict).toMatchObject({ status: 'ok', baseline: { commit: first.sha } });
});
