import { describe, it } from 'vitest';
import { FORK_ID } from '../../support/github/model.js';
import {
  junit,
  lcov,
  NAMES,
  reports,
  restVersionsOf,
  rulesOf,
  scenario,
  source,
  trendOf,
} from './scenario.js';

// These run side by side, so each lasts as long as all of them.
describe.concurrent("a pull request's verdict", { timeout: 300_000 }, () => {
  it('judges lines, checks and the gate against the first parent of a shallow checkout', async (context) => {
    const config = { minPatchCoverage: 90 };
    const { github, step } = await scenario(context, { '.quality-ratchet.json': config });
    const { expect } = context;
    const pull = github.openPull();
    github.updatePull(pull, {
      'src/lib.js': source(104),
      '.quality-ratchet.json': { threshold: 90, rules: { 'patch-coverage': 'off', 'check-broken': 'off' } },
    });
    // Main moves on, so the merge commit numbers the pull request's lines differently from its head.
    const header = '// one\n// two\n// three\n';
    const base = github.push({ 'src/lib.js': header + source() });
    await step(base, 100, { checks: 'types: success\nlint: failure' });

    const run = github.pullEvent(pull, 'synchronize');
    run.payload.pull_request.base.sha = github.clone.git('rev-parse', 'main~1');
    const hostile = '@everyone <img src=x>\n::error::forged ##[error]forged';
    const files = {
      'junit.xml': junit({ names: [...NAMES, hostile], failing: [hostile] }),
      'coverage/lcov.info': lcov(104, { lines: 107 }),
    };
    const job = github.job(run, { files });
    const result = await job.action({ checks: 'types: failure\nlint: failure' });

    expect(result.verdict.baseline).toMatchObject({ commit: base.sha, distance: 0 });
    expect(result.verdict.patch.uncovered).toEqual([{ file: 'src/lib.js', ranges: [[105, 107]] }]);
    expect(rulesOf(result)).toEqual(['check-broken', 'patch-coverage']);
    expect(result.verdict.findings[0].evidence).toMatchObject([{ label: 'types' }]);
    expect(rulesOf(result, 'warning')).toContain('gate-weakened');
    expect(result.annotations.join('\n')).toMatch(/file=src\/lib\.js,line=105,endLine=107/);
    expect(result.log).not.toMatch(/^\s*::error::forged|##\[error\]/m);
    expect(github.commentsOn(pull)[0]).toContain(`/blob/${run.sha}/src/lib.js#L105-L107`);
    expect(job.workspace.git('status', '--porcelain')).toBe('');
  });

  it('ratchets lint and metrics, and annotates only the new finding', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const linted = (...lines) => ({ files: { ...reports(80), 'lint.txt': lines.join('\n') } });
    const old = "src/lib.js:3:1: error: 'value3' is never used";
    await step(github.push(), 80, { lint: 'lint.txt', metrics: 'bundle: 1000' }, linted(old));

    const run = github.updatePull(github.openPull(), { 'src/lib.js': `${source()}debugger;\n` });
    const inputs = { lint: 'lint.txt', metrics: 'bundle: 1200' };
    const result = await step(run, 80, inputs, linted(old, 'src/lib.js:101:1: error: Unexpected debugger'));
    expect(rulesOf(result)).toEqual(['lint-added', 'metric-worse']);
    expect(result.verdict.current).toMatchObject({ lint: { total: 2, added: 1 }, metrics: { bundle: 1200 } });
    const inSource = result.annotations.filter((line) => line.includes('file=src/lib.js'));
    expect(inSource).toEqual([expect.stringMatching(/^::error .*line=101.*Unexpected debugger/)]);
  });

  it('finds the base however the workflow checks out', async (context) => {
    const { github, step } = await scenario(context, { '.quality-ratchet.json': { threshold: 1 } });
    const { expect } = context;
    const forkPoint = github.push();
    await step(forkPoint, 80);
    const pull = github.openPull();
    github.updatePull(pull, {
      'src/lib.js': source().replace('= 1;', '= 0;'),
      '.quality-ratchet.json': null,
    });
    const tip = github.push({ 'other.js': '' });
    await step(tip, 85);
    const run = github.pullEvent(pull, 'synchronize');

    const checkout = { ref: pull.headSha, fetchDepth: 0, persistCredentials: true };
    const job = github.job(run, { files: reports(80), checkout });
    const ofHead = await job.action();
    expect(ofHead.verdict).toMatchObject({ baseline: { commit: forkPoint.sha }, patch: { total: 1 } });

    const bare = await step(github.pullEvent(pull, 'synchronize'), 83, {}, { checkout: false });
    expect(bare.verdict).toMatchObject({ baseline: { commit: tip.sha }, patch: null });
    expect(rulesOf(bare)).toContain('drop');
    expect(bare.summary).toContain('Run actions/checkout');

    const target = await step(github.pullEvent(pull, 'synchronize', 'pull_request_target'), 85);
    expect(target).toMatchObject({ code: 1, log: expect.stringContaining('has the base checked out') });
  });

  it('takes the nearest earlier checkpoint, for other branches and the merge queue too', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const recorded = github.push();
    await step(recorded, 80);
    github.push({}, 'release/1');
    github.push();
    github.push();
    const pull = github.openPull();
    const [run, queued] = [github.updatePull(pull), github.enqueue(pull)];
    await step(github.push(), 95);

    for (const stale of [run, queued]) {
      const result = await step(stale, 80);
      expect(result.verdict).toMatchObject({ status: 'ok', baseline: { commit: recorded.sha, distance: 2 } });
      expect(trendOf(result)).toEqual([80, 80]);
    }

    const backport = github.openPull({ base: 'release/1' });
    const borrowed = await step(github.updatePull(backport), 80);
    expect(borrowed.verdict.baseline).toMatchObject({ commit: recorded.sha, distance: 1 });
    const release = github.push({}, 'release/1');
    expect((await step(release, 79)).verdict.baseline.commit).toBe(recorded.sha);
    const own = await step(github.updatePull(backport), 79);
    expect(own.verdict.baseline).toMatchObject({ commit: release.sha, distance: 0 });
  });

  it('turns errors into warnings under the label, and keeps main green after the merge', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const gate = { 'fail-on-degradation': true };
    await step(github.push(), 90);
    const pull = github.openPull();
    const first = github.updatePull(pull);
    expect((await step(first, 60, gate)).code).toBe(1);

    pull.labels = ['ratchet-accept'];
    const labeled = await step(github.pullEvent(pull, 'labeled'), 60, gate);
    expect(labeled).toMatchObject({ code: 0, outputs: { status: 'warning', checkpoints: '2' } });
    expect(github.commentsOn(pull)[0]).toMatch(/accepted/i);
    // A re-run has the old payload, without the label.
    expect((await step(github.rerun(first), 60, gate)).code).toBe(0);
    expect((await step(github.enqueue(pull), 60, gate)).code).toBe(0);

    // The merge's own run is cancelled by the next push, as `concurrency` does.
    github.merge(pull);
    expect((await step(github.push(), 60, gate)).code).toBe(0);
    expect((await step(github.push(), 60, gate)).outputs.status).toBe('ok');
    expect((await step(github.push(), 40, gate)).code).toBe(1);

    const next = github.openPull({ labels: ['ratchet-accept'] });
    github.updatePull(next);
    const merge = github.merge(next);
    expect((await step(merge, 20, gate)).code).toBe(0);
    const { records: marks } = JSON.parse(github.download(merge, 'quality-ratchet-history')['history.json']);
    expect(marks.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('#1'),
      expect.stringContaining('#2'),
    ]);
    expect(restVersionsOf(github)).toEqual(['2026-03-10']);
  });

  it('makes at most 12 REST calls among 100 history artifacts and 5,000 others', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const genuine = github.push();
    await step(genuine, 80);
    const newest = github.state.artifacts.find((artifact) => artifact.name.includes('history'));
    const files = github.download(genuine, newest.name);
    const older = Array.from({ length: 99 }, () => github.upload(genuine, newest.name, files));
    const entry = { ...JSON.parse(files['entry.json']), absorbed: {} };
    for (const { id, createdAt } of [newest, ...older]) entry.absorbed[id] = +createdAt;
    github.upload(genuine, newest.name, { ...files, 'entry.json': JSON.stringify(entry) });
    for (let index = 0; index < 5000; index++) github.upload(genuine, `build-${index}`, {});

    const pull = github.openPull();
    const restCalls = async () => {
      const run = github.updatePull(pull);
      github.evictCache();
      expect((await step(run, 80)).verdict).toMatchObject({ status: 'ok', notices: [] });
      return github.server.calls.filter(({ runId, service }) => runId === run.id && service === 'rest')
        .length;
    };
    expect(await restCalls()).toBeLessThanOrEqual(12);
    expect(await restCalls()).toBeLessThanOrEqual(12);

    // Far more than that, and listed from the other end.
    for (let index = 0; index < 3000; index++) {
      github.state.artifacts.push({
        ...older[0],
        id: index + 1,
        createdAt: new Date(index),
        expired: index < 2900,
      });
      entry.absorbed[index + 1] = index;
    }
    github.upload(genuine, newest.name, { ...files, 'entry.json': JSON.stringify(entry) });
    github.state.artifactOrder = 'oldest-first';
    expect(await restCalls()).toBeLessThanOrEqual(14);
  });

  it('caps its paging, and tells a history that expired from one that is out of reach', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    const genuine = github.state.artifacts.find((artifact) => artifact.name.includes('history'));
    const behind = async (changes) => {
      const newer = Array.from({ length: 2000 }, (_, id) => ({
        ...genuine,
        id,
        createdAt: new Date(),
        ...changes,
      }));
      github.state.artifacts = [genuine, ...newer];
      github.evictCache();
      const run = github.push();
      const { outputs } = await step(run, 80, { command: 'check' });
      const calls = github.server.calls.filter(({ runId }) => runId === run.id);
      return [outputs.status, calls.filter(({ route }) => route.endsWith('/actions/artifacts')).length];
    };
    expect(await behind({ expired: true })).toEqual(['no-baseline', 1]);
    expect(await behind({ run: { ...genuine.run, headRepositoryId: FORK_ID } })).toEqual(['unjudged', 10]);
  });
});
