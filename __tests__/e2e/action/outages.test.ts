import { describe, it } from 'vitest';
import { NO_ANSWER, REJECTED, UNAVAILABLE } from '../../support/github/index.js';
import { noticesOf, restVersionsOf, rulesOf, scenario, trendOf } from './scenario.js';

const down =
  (...services) =>
  ({ service, route }) =>
    services.some((name) => service === name || route.includes(`/actions/${name}`)) ? REJECTED : undefined;

const NO_ACTIONS_READ = { permissions: { contents: 'read', 'pull-requests': 'write' } };

// These mostly wait, so they share the time.
describe.concurrent('outages', () => {
  it.for([
    ['answers 503', UNAVAILABLE],
    ['never answers', NO_ANSWER],
  ])('ends within 45 seconds, unjudged, when everything %s', async ([, reply], context) => {
    const { github, step } = await scenario(context);
    const run = github.updatePull(github.openPull());
    let firstCall;
    github.server.fault = () => {
      firstCall ??= Date.now();
      return reply;
    };
    const result = await step(run, 80, { 'fail-on-degradation': true });
    context.expect(Date.now() - firstCall).toBeLessThan(44_000);
    context.expect(result).toMatchObject({ code: 1, outputs: { status: 'unjudged', coverage: '80' } });
    context.expect(result.summary).toContain('80.0%');
  });

  it('serves from one store, is unjudged with none, and is whole again afterwards', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    github.server.fault = down('cache');
    expect(trendOf(await step(github.push(), 81))).toEqual([80, 81]);
    github.server.fault = down('artifacts');
    // The last run is only in an artifact, so it is missing for now.
    expect(trendOf(await step(github.push(), 82))).toEqual([80, 82]);

    github.server.fault = ({ route }) => (/^GET|DownloadURL/.test(route) ? REJECTED : undefined);
    expect(await step(github.push(), 83)).toMatchObject({ code: 0, outputs: { status: 'unjudged' } });
    github.server.fault = undefined;
    expect(trendOf(await step(github.push(), 84))).toEqual([80, 81, 82, 83, 84]);
  });

  it('skips a corrupt entry and an oversized one with a warning, once', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    const [{ name }] = github.state.artifacts.filter((artifact) => artifact.name.includes('history'));
    github.state.blobs.set(github.state.caches[0].blob, Buffer.from('not an archive'));
    github.upload(github.push(), name, { 'entry.json': '{"version":', 'history.json': '' });
    github.upload(github.push(), name, {}).size = 2 ** 30;

    const result = await step(github.push(), 81);
    expect(trendOf(result)).toEqual([80, 81]);
    expect(noticesOf(result)).toMatch(/larger than 256 MB[^]*entry\.json[^]*cannot be restored/);
    expect(result.annotations.join('\n')).toContain('::warning::Skipped');
    expect(noticesOf(await step(github.push(), 82))).toBe('');
  });

  it('waits out a short rate limit, and gives up at once on a long one', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    const pull = github.openPull();
    const limit = (seconds) => ({
      status: 403,
      headers: { 'retry-after': String(seconds) },
      body: { message: 'You have exceeded a secondary rate limit.' },
    });
    const tries = [];
    github.server.fault = ({ route }) =>
      /^POST .*comments$/.test(route) && tries.push(Date.now()) === 1 ? limit(4) : undefined;
    await step(github.updatePull(pull), 80);
    expect(github.commentsOn(pull)).toHaveLength(1);
    expect(tries[1] - tries[0]).toBeGreaterThanOrEqual(4000);

    github.server.fault = ({ service }) => (service === 'rest' ? limit(600) : undefined);
    const run = github.updatePull(pull);
    const result = await step(run, 60);
    expect(rulesOf(result)).toContain('drop');
    expect(result.log).toContain('rate limit lasts another');
    expect(result.log).not.toContain('actions: read');
    const calls = github.server.calls.filter(({ runId }) => runId === run.id);
    expect(calls.filter(({ route }) => route.includes('comments'))).toEqual([]);
  });

  it('works from the cache without actions: read, and takes no outage for a fresh start', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const first = await step(github.push(), 80, {}, NO_ACTIONS_READ);
    expect(first.outputs.status).toBe('no-baseline');
    expect(noticesOf(first)).toMatch(/actions: read.*7 days/);

    github.server.fault = ({ route }) => (route.endsWith('DownloadURL') ? REJECTED : undefined);
    expect((await step(github.push(), 81, {}, NO_ACTIONS_READ)).outputs.status).toBe('unjudged');
    github.server.fault = undefined;
    expect(trendOf(await step(github.push(), 82, {}, NO_ACTIONS_READ))).toEqual([80, 81, 82]);
  });

  it('works from the cache on Enterprise Server', async (context) => {
    const { github, step } = await scenario(context);
    await step(github.push(), 80, {}, { enterprise: true });
    const pull = github.openPull();
    const result = await step(github.updatePull(pull), 60, {}, { enterprise: true });
    context.expect(rulesOf(result)).toContain('drop');
    context.expect(noticesOf(result)).toMatch(/^This server has no artifacts.*7 days[^\n]*$/);
    context.expect(restVersionsOf(github)).toEqual(['2022-11-28']);
    context.expect(github.commentsOn(pull)).toHaveLength(1);
  });
});
