import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';
import { READ_ONLY } from '../../support/github/index.js';
import { Project } from '../../support/project.js';
import { junit, NAMES, noticesOf, reports, rulesOf, scenario, trendOf } from './scenario.js';

describe.concurrent('whose history is read and written', () => {
  it('reads no artifact of a fork or of another event, and lets no other event write', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    const genuine = github.push();
    await step(genuine, 80);
    const { name } = github.state.artifacts.find((artifact) => artifact.name.includes('history'));
    const files = github.download(genuine, name);
    const history = files['history.json'].toString().replace(/"coverage": ?80/, '"coverage": 5');
    const forged = {
      ...files,
      'history.json': history.replaceAll(String(genuine.id), String(genuine.id + 1)),
    };
    const fromFork = github.updatePull(github.openPull({ fork: true, head: 'main' }));
    const pull = github.openPull();
    for (const run of [
      fromFork,
      { ...github.updatePull(pull), headBranch: 'main' },
      github.complete(fromFork),
    ]) {
      github.upload(run, name, forged);
    }

    const entries = github.state.caches.length;
    github.merge(pull);
    for (const run of [github.pushTag('v1'), github.pullEvent(pull, 'closed'), github.complete(genuine)]) {
      expect((await step(run, 60)).verdict.baseline.commit).toBe(genuine.sha);
    }
    expect(github.state.caches).toHaveLength(entries);
    expect(github.commentsOn(pull)).toEqual([]);
    github.evictCache();
    expect(trendOf(await step(github.push(), 81))).toEqual([80, 81]);
  });

  it.skipIf(process.platform === 'win32')('puts the token in no log, file or argument', async (context) => {
    const { github } = await scenario(context);
    const { expect } = context;
    const realGit = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
    const spy = new Project();
    spy.write({ git: `#!/bin/sh\necho "$@" >> "${spy.path('arguments')}"\nexec "${realGit}" "$@"\n` });
    chmodSync(spy.path('git'), 0o755);
    const options = {
      files: reports(80),
      permissions: { contents: 'write', actions: 'read', 'pull-requests': 'write' },
      env: { PATH: spy.root + delimiter + process.env.PATH, RUNNER_DEBUG: '1' },
    };

    for (const run of [github.push(), github.updatePull(github.openPull())]) {
      const job = github.job(run, options);
      const result = await job.action({ history: 'branch', upload: '.' });
      expect(noticesOf(result)).toBe('');
      const onDisk = [job.workspace, job.temp, spy]
        .flatMap(({ root }) => readdirSync(root, { recursive: true, withFileTypes: true }))
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'));
      const uploaded = github.download(run, 'quality-ratchet-report');
      const everything = [result.log, ...onDisk, ...Object.values(uploaded)].join('\n');
      expect(everything).not.toContain(job.token);
      expect(everything).not.toContain(btoa(`x-access-token:${job.token}`));
      expect(Object.keys(uploaded).filter((path) => path.includes('.git/'))).toEqual([]);
    }
    expect(spy.read('arguments')).toMatch(/ push [^]* fetch .*--depth=1/);
  });
});

describe.concurrent('a token that cannot write', () => {
  it('gives a fork its whole verdict, which a workflow_run workflow then posts', async (context) => {
    const { github, step } = await scenario(context);
    const { expect } = context;
    await step(github.push(), 80);
    github.updatePull(github.openPull({ head: 'patch' }));
    const pull = github.openPull({ fork: true, head: 'patch' });
    const run = github.updatePull(pull);
    const files = { ...reports(80), 'junit.xml': junit({ failing: [NAMES[3]] }) };
    const result = await step(run, 80, {}, { files });
    expect(result).toMatchObject({ code: 0, outputs: { status: 'degraded' } });
    expect(github.state.comments).toEqual([]);
    expect(result.summary).toContain('case 4');
    expect(result.annotations.join('\n')).toMatch(/^::error .*file=test\/lib\.test\.js/m);
    expect(result.log).toContain('workflow_run');

    const post = (finished) =>
      github.job(github.complete(finished), { checkout: false }).action({ command: 'comment' });
    const posted = await post(run);
    expect(posted.outputs.status).toBe('degraded');
    expect(github.state.comments).toMatchObject([
      { pull: pull.number, body: expect.stringContaining('case 4') },
    ]);

    // A fork decides what it uploads, but not how that is shown or where.
    const uploaded = JSON.parse(github.download(run, 'quality-ratchet-verdict')['verdict.json']);
    const upload = (content) => {
      const next = github.updatePull(pull);
      github.upload(next, 'quality-ratchet-verdict-default', { 'verdict.json': content });
      return next;
    };
    const markup = '<img src=x> [here](https://example.com) @everyone\n::error::x';
    Object.assign(uploaded.verdict.findings[0], { message: markup, advice: markup });
    uploaded.verdict.recommendations = [markup];
    const shown = await post(upload(JSON.stringify({ ...uploaded, pull_request: 1 })));
    expect(github.state.comments).toMatchObject([
      { pull: pull.number, body: expect.stringContaining('everyone') },
    ]);
    const outsideCode = github.commentsOn(pull)[0].replace(/`.*?`|<code>.*?<\/code>/g, '');
    expect(outsideCode).not.toMatch(/(?<!\\)<img|(?<!\\)\[here\]\(| @everyone/);
    expect(shown.annotations).toEqual([]);

    const before = github.commentsOn(pull);
    const invalid = await post(
      upload(JSON.stringify({ ...uploaded, verdict: { ...uploaded.verdict, status: '<img>' } })),
    );
    expect(invalid).toMatchObject({ code: 1, log: expect.stringContaining('verdict.status') });
    const huge = await post(upload(' '.repeat(9 * 2 ** 20)));
    expect(huge).toMatchObject({ code: 1, log: expect.stringContaining('larger than 8 MB') });
    expect(github.commentsOn(pull)).toEqual(before);
  });

  it("fails Dependabot's job for the verdict alone, and comments once the workflow asks to", async (context) => {
    const { github, step } = await scenario(context);
    await step(github.push(), 80);
    const pull = github.openPull({ head: 'dependabot/npm/left-pad' });
    const gate = (coverage) =>
      step(github.updatePull(pull), coverage, { 'fail-on-degradation': true }, { permissions: READ_ONLY });
    context.expect((await gate(80)).code).toBe(0);
    const failed = await gate(60);
    context.expect(failed.code).toBe(1);
    context.expect(rulesOf(failed)).toContain('drop');
    context.expect(failed.log).toContain('pull-requests: write');
    context.expect(failed.log).not.toContain('workflow_run');
    await step(github.updatePull(pull), 80);
    context.expect(github.commentsOn(pull)).toHaveLength(1);
  });
});
