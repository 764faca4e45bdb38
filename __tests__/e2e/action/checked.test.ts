// `ok` means checked, and a regression stays in view until it is mended or accepted.
import { utimesSync } from 'node:fs';
import { describe, it } from 'vitest';
import { REJECTED } from '../../support/github/index.js';
import { NAMES, reports, rulesOf, scenario, source } from './scenario.js';

const GATE = { 'fail-on-degradation': true };
const CONFIG = '.quality-ratchet.json';
const failing = (...names) => ({ files: reports(80, { failing: names }) });
const found = ({ verdict }, rule) => verdict.findings.find((finding) => finding.rule === rule);

describe.concurrent('what could not be checked', () => {
  it("is unjudged where the base's configuration is unreadable, until a person accepts", async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    github.push({ [CONFIG]: '{ "threshold": 1, }' });
    const pull = github.openPull();
    const mending = await step(github.updatePull(pull, { [CONFIG]: { threshold: 1 } }), 80, GATE);
    expect(mending).toMatchObject({ code: 1, outputs: { status: 'unjudged' } });
    expect(github.commentsOn(pull)[0]).toContain('not valid JSON');
    pull.labels = ['ratchet-accept'];
    expect((await step(github.pullEvent(pull, 'labeled'), 80, GATE)).code).toBe(0);
  });

  it('is a finding where the diff cannot be fetched, or a report is stale', async (context) => {
    const { github, step } = await scenario(context, {
      [CONFIG]: { rules: { 'gate-weakened': 'error' } },
      '.coveragerc': '[report]\nfail_under = 85\n',
    });
    const { expect } = context;
    await step(github.push(), 80);
    const lowering = github.updatePull(github.openPull(), { '.coveragerc': '[report]\nfail_under = 10\n' });
    github.server.fault = ({ service }) => (service === 'git' ? REJECTED : undefined);
    const blind = await step(lowering, 80, GATE);
    expect(blind).toMatchObject({ code: 1, outputs: { status: 'unjudged' } });
    expect(JSON.stringify(found(blind, 'not-checked'))).toContain('gate-weakened');
    github.server.fault = undefined;

    const job = github.job(
      github.updatePull(github.openPull(), { 'src/lib.js': source().replace('= 1;', '= 0;') }),
      failing(),
    );
    const yesterday = new Date(Date.now() - 24 * 3600 * 1000);
    utimesSync(job.workspace.path('junit.xml'), yesterday, yesterday);
    expect(JSON.stringify(found(await job.action(), 'not-checked'))).toContain('junit.xml');
  });
});

describe.concurrent('a regression on main', () => {
  it('is an error once and on every audit, a warning on pushes, and inherited by a pull request', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80, { checks: 'types: success' });
    const culprit = github.push();
    const broken = await step(culprit, 80, { checks: 'types: skipped' }, failing(NAMES[0]));
    expect(rulesOf(broken)).toEqual(['test-broken']);

    const later = await step(github.push(), 80, { checks: 'types: failure' }, failing(NAMES[0]));
    expect(rulesOf(later)).toEqual(['check-broken']);
    expect(found(later, 'still-broken')).toMatchObject({ level: 'warning', inherited: false });
    expect(later.summary).toContain(culprit.sha.slice(0, 7));

    const again = (run) => step(run, 80, { ...GATE, checks: 'types: success' }, failing(NAMES[0]));
    for (const audit of [github.schedule(), github.dispatch()]) {
      expect(rulesOf(await again(audit))).toEqual(['still-broken']);
    }
    const pull = await again(github.updatePull(github.openPull()));
    expect(pull).toMatchObject({ code: 0, outputs: { status: 'ok' } });
    expect(found(pull, 'still-broken').inherited).toBe(true);
    expect((await step(github.schedule(), 80, { checks: 'types: success' })).outputs.status).toBe('ok');
  });
});

describe.concurrent('behind an accepted pull request', () => {
  it("is not blamed for that one's errors, in the queue or just after its merge, but for its own", async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    const [accepted, behind] = [github.openPull({ labels: ['ratchet-accept'] }), github.openPull()];
    await step(github.updatePull(accepted, { 'a.txt': '' }), 80, {}, failing(NAMES[0]));
    github.updatePull(behind, { 'b.txt': '' });
    const group = github.enqueue(behind, github.enqueue(accepted));

    expect(await step(group, 80, GATE, failing(NAMES[0]))).toMatchObject({ code: 0 });
    expect(rulesOf(await step(group, 80, GATE, failing(NAMES[0], NAMES[1])))).toEqual(['test-broken']);
    accepted.labels = [];
    expect(rulesOf(await step(group, 80, GATE, failing(NAMES[0])))).toEqual(['test-broken']);

    accepted.labels = ['ratchet-accept'];
    github.merge(accepted);
    expect(await step(github.pullEvent(behind, 'synchronize'), 80, GATE, failing(NAMES[0]))).toMatchObject({
      code: 0,
    });
  });
});

it('tells a public repository whose workflow shares its file with a schedule', async (context) => {
  const file = '.github/workflows/quality.yml';
  const { github, step } = await scenario(context);
  const env = { GITHUB_WORKFLOW_REF: `acme/widgets/${file}@refs/heads/main` };
  const told = async (on) =>
    (await step(github.push({ [file]: `on:\n  push:\n${on}` }), 80, {}, { env })).log.includes('60 days');
  context.expect(await told("  schedule:\n    # daily\n    - cron: '17 4 * * *'\n")).toBe(true);
  context.expect(await told("  # schedule:\n  #   - cron: '17 4 * * *'\n")).toBe(false);
});
