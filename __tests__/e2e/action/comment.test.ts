import { describe, it } from 'vitest';
import { ACTIONS_BOT } from '../../support/github/index.js';
import { barrier, junit, reports, scenario } from './scenario.js';

describe.concurrent('the one comment', () => {
  it.for([ACTIONS_BOT, { login: 'release-robot', type: 'User' }, { login: 'our-app[bot]', type: 'Bot' }])(
    'is found past the first page by $login, among quotes of its marker',
    async (account, context) => {
      const { github, step } = await scenario(context);
      const pull = github.openPull();
      await step(github.updatePull(pull), 70, {}, { account });
      const [own] = github.state.comments;
      const others = Array.from({ length: 150 }, (_, id) => ({
        id,
        pull: pull.number,
        user: id % 2 ? { login: 'visitor', type: 'User' } : { login: 'other-app[bot]', type: 'Bot' },
        body: own.body,
      }));
      others[0] = { ...others[0], user: account, body: `> ${own.body}` };
      github.state.comments = [...structuredClone(others), own];

      const result = await step(github.updatePull(pull), 75, {}, { account });
      context.expect(github.state.comments).toEqual([...others, own]);
      context.expect(own.body).toContain('75.0%');
      context.expect(result.outputs['comment-url']).toContain(`#issuecomment-${own.id}`);
    },
  );

  it("stays one, with the newest run's verdict, when runs race or finish late", async (context) => {
    const { github, step } = await scenario(context);
    const pull = github.openPull();
    const [oldest, older, newest] = [1, 2, 3].map(() => github.updatePull(pull));
    github.server.fault = barrier(2, ({ route }) => /^POST .*comments$/.test(route));
    await Promise.all([step(older, 72), step(newest, 73)]);
    await step(oldest, 71);
    context.expect(github.commentsOn(pull)).toEqual([context.expect.stringContaining('73.0%')]);
  });

  it('is one for each name, as is the series', async (context) => {
    const { github } = await scenario(context, { 'api/.quality-ratchet.json': { threshold: 50 } });
    const { expect } = context;
    const both = async (run, api, web) => {
      const inFolder = (folder, coverage) =>
        Object.entries(reports(coverage)).map(([path, text]) => [`${folder}/${path}`, text]);
      const job = github.job(run, {
        files: Object.fromEntries([...inFolder('api', api), ...inFolder('web', web)]),
      });
      return [
        await job.action({ name: 'api', 'working-directory': 'api' }),
        await job.action({ name: 'Web, "new" -->', 'working-directory': 'web' }),
      ];
    };
    await both(github.push(), 90, 50);
    const pull = github.openPull();
    const [api, web] = await both(github.updatePull(pull), 70, 30);
    expect(api.verdict).toMatchObject({ status: 'warning', baseline: { coverage: 90 } });
    expect(web.verdict).toMatchObject({ status: 'degraded', baseline: { coverage: 50 } });
    expect(github.commentsOn(pull)).toEqual([
      expect.stringContaining('70.0%'),
      expect.stringContaining('30.0%'),
    ]);
  });

  it('fits with 50,000 broken tests, and never goes on showing an older verdict', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const names = Array.from({ length: 50_000 }, (_, index) => `case ${index}`);
    await step(github.push(), 80, {}, { files: reports(80, { names }) });
    const pull = github.openPull();
    const broken = junit({ names, failing: { includes: () => true } });
    const run = github.updatePull(pull);
    const result = await step(run, 80, {}, { files: { ...reports(80), 'junit.xml': broken } });
    expect(github.commentsOn(pull)).toEqual([expect.stringContaining('50,000')]);
    expect(result.annotations.filter((line) => line.startsWith('::error')).length).toBeLessThanOrEqual(10);
    expect(github.download(run, 'quality-ratchet-verdict')['verdict.json'].length).toBeLessThan(2 ** 22);

    const files = { ...reports(80), 'junit.xml': broken.slice(0, 999) };
    const unreadable = await step(github.updatePull(pull), 80, {}, { files });
    expect(unreadable).toMatchObject({ code: 1, outputs: { status: 'degraded' } });
    expect(github.commentsOn(pull)).toEqual([expect.stringContaining('Cannot read junit')]);
  });
});
