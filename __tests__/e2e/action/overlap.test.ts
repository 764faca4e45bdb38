import { describe, it } from 'vitest';
import { barrier, junit, NAMES, reports, rulesOf, scenario, trendOf } from './scenario.js';

const EIGHT = [81, 82, 83, 84, 85, 86, 87, 88];

async function eightAtOnce(github, inputs, options, isFirstWrite) {
  const jobs = EIGHT.map((coverage) => github.job(github.push(), { files: reports(coverage), ...options }));
  github.server.fault = barrier(8, isFirstWrite);
  const steps = await Promise.all(jobs.reverse().map((job) => job.action(inputs)));
  github.server.fault = undefined;
  return steps;
}

describe('runs that overlap', () => {
  it('keeps 8 checkpoints of 8 runs at once in the cache and artifacts, in order', async (context) => {
    const { github, step } = await scenario(context);
    await eightAtOnce(github, {}, {}, ({ route }) => route.endsWith('CreateArtifact'));
    context.expect(trendOf(await step(github.push(), 89))).toEqual([...EIGHT, 89]);
  });

  it('keeps 8 checkpoints of 8 runs at once on the data branch', async (context) => {
    const { github } = await scenario(context);
    // With no cache and no artifacts, the branch alone has to carry them.
    const options = { permissions: { contents: 'write' }, env: { ACTIONS_RESULTS_URL: '' } };
    github.origin.git('config', 'receive.denyNonFastForwards', 'true');
    await eightAtOnce(github, { history: 'branch' }, options, ({ route }) => route.endsWith('receive-pack'));
    const stored = JSON.parse(github.origin.git('show', 'quality-ratchet-history:default/main/history.json'));
    context.expect(stored.history.map(({ coverage }) => coverage)).toEqual(EIGHT);
  });

  it.concurrent(
    'judges a late run against its predecessor, and lets a re-run replace its point',
    async (context) => {
      const { github, step } = await scenario(context);
      const { expect } = context;
      const [first, second, third] = [github.push(), github.push(), github.push()];
      await step(first, 70);
      await step(third, 90);
      const failing = { ...reports(71), 'junit.xml': junit({ failing: [NAMES[0]] }) };
      const late = await step(second, 71, {}, { files: failing });
      expect(late.verdict.baseline.commit).toBe(first.sha);
      expect(rulesOf(late)).toEqual(['test-broken']);

      const again = await step(github.rerun(second, 'failed'), 72);
      expect(rulesOf(again)).toEqual([]);
      expect(rulesOf(again, 'note')).toEqual(['flaky']);
      github.evictCache();
      expect(trendOf(await step(github.push(), 91))).toEqual([70, 72, 90, 91]);
    },
  );

  it.concurrent(
    'keeps an accept and a reset when a run that never saw them is merged in',
    async (context) => {
      const { github, step } = await scenario(context);
      const { expect } = context;
      await step(github.push(), 90);
      const fall = github.job(github.push(), { files: reports(60) });
      expect((await fall.action()).outputs.status).toBe('degraded');
      // More steps of the same run and name.
      expect((await fall.action()).summary).toContain('a name of its own');
      expect((await fall.action({ command: 'accept', reason: 'Dropped the legacy suite' })).code).toBe(0);
      github.evictCache();
      expect((await step(github.push(), 60)).outputs).toMatchObject({ status: 'ok', checkpoints: '3' });

      const slow = github.push();
      await step(github.dispatch(), 0, { command: 'reset' });
      const known = { caches: github.state.caches, artifacts: github.state.artifacts };
      Object.assign(github.state, { caches: [], artifacts: [] });
      await step(slow, 99);
      for (const store of ['caches', 'artifacts']) github.state[store].push(...known[store]);
      expect((await step(github.push(), 50)).outputs).toMatchObject({
        status: 'no-baseline',
        checkpoints: '1',
      });
    },
  );
});
