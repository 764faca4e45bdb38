import { describe, it } from 'vitest';
import { junit, NAMES, noticesOf, reports, rulesOf, scenario, trendOf } from './scenario.js';

const MAY_PUSH = { permissions: { contents: 'write', actions: 'read', 'pull-requests': 'write' } };
const BRANCH = { history: 'branch' };
const FILE = '.claude/quality_history.json';
const BROKEN = { files: { ...reports(80), 'junit.xml': junit({ failing: [NAMES[0]] }) } };

function expire(github) {
  github.evictCache();
  for (const artifact of github.state.artifacts) artifact.expired = true;
}

describe.concurrent('permanent history', () => {
  it('moves to a data branch and back, and leaves the checkout untouched', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 79);
    const job = github.job(github.push(), {
      files: reports(80),
      checkout: { persistCredentials: true },
      ...MAY_PUSH,
    });
    const checkout = () =>
      ['status --porcelain --ignored', 'show-ref --head', 'config --list --local'].map((command) =>
        job.workspace.git(...command.split(' ')),
      );
    const before = checkout();
    expect(noticesOf(await job.action(BRANCH))).toBe('');
    expect(checkout()).toEqual(before);
    expect(github.origin.git('show', 'quality-ratchet-history:default/main/badge.svg')).toMatch(/<svg[^]*80/);

    expire(github);
    const tip = github.origin.git('rev-parse', 'quality-ratchet-history');
    const pull = await step(github.updatePull(github.openPull()), 80, BRANCH, { ...MAY_PUSH, ...BROKEN });
    expect(rulesOf(pull)).toEqual(['test-broken']);
    expect(github.origin.git('rev-parse', 'quality-ratchet-history')).toBe(tip);

    const readOnly = await step(github.push(), 81, BRANCH);
    expect(readOnly).toMatchObject({ code: 0, log: expect.stringContaining('contents: write') });
    expire(github);
    expect(trendOf(await step(github.push(), 82))).toEqual([79, 80, 82]);
  });

  it('leaves a data branch that it cannot read as it is', async (context) => {
    const { github, step } = await scenario(context);
    const broken = github.push({ 'default/main/history.json': '{"history": [' }, 'quality-ratchet-history');
    const result = await step(github.push(), 80, BRANCH, MAY_PUSH);
    context.expect(result.outputs.status).toBe('unjudged');
    context.expect(noticesOf(result)).toContain('history.json');
    context.expect(github.origin.git('rev-parse', 'quality-ratchet-history')).toBe(broken.sha);
  });

  it("moves to a committed file and back, and reads a pull request's from the base", async (context) => {
    const old = {
      timestamp: '2025-11-09T10:30:00',
      response_count: 5,
      test_pass_rate: 100,
      coverage: 78,
      note: 'kept',
    };
    const { github, step } = await scenario(context, { [FILE]: { history: [old] } });
    const { expect } = context;
    expect(trendOf(await step(github.push(), 79))).toEqual([79]);
    const job = github.job(github.push(), { files: reports(80) });
    expect(trendOf(await job.action({ history: 'file' }))).toEqual([78, 79, 80]);
    expect(job.workspace.git('status', '--porcelain')).toBe(`M ${FILE}`);
    expect(JSON.parse(job.workspace.read(FILE)).history[0]).toMatchObject(old);
    github.push({ [FILE]: job.workspace.read(FILE) });

    const run = github.updatePull(github.openPull(), { [FILE]: { history: [] } });
    const pull = await step(run, 80, { history: 'file' }, BROKEN);
    expect(pull.verdict.baseline).toMatchObject({ coverage: 80, distance: 1 });
    expect(rulesOf(pull)).toEqual(['test-broken']);

    expire(github);
    expect(trendOf(await step(github.push(), 81))).toEqual([79, 80, 81]);
  });
});
