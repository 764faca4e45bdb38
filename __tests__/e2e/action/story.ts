// A project's life on GitHub, for any language whose real test runner writes the reports.
import { GitHub } from '../../support/github/index.js';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** `language.module(name, functions, tested)` gives a source file and its tests; `language.test` runs them all. */
export async function playStory({ expect, onTestFinished }, language) {
  const github = await GitHub.start(language.start);
  onTestFinished(() => github.stop());
  const module = (name, functions, tested) => language.module(name, range(functions), range(tested));
  const tested = async (run) => {
    const job = github.job(run);
    await language.test(job.workspace);
    return job;
  };
  const again = (run, { workspace }) => {
    const files = Object.fromEntries(language.reports.map((path) => [path, workspace.read(path)]));
    return github.job(run, { files });
  };

  const pushes = [];
  let lastJob;
  for (const name of ['alpha', 'beta', 'gamma']) {
    lastJob = await tested(github.push(module(name, 4, 4)));
    pushes.push(await lastJob.action());
  }
  expect(pushes.map(({ outputs }) => [outputs.status, outputs.checkpoints, outputs.coverage])).toEqual([
    ['no-baseline', '1', '100'],
    ['ok', '2', '100'],
    ['ok', '3', '100'],
  ]);
  for (const report of language.reports) expect(pushes[0].log).toContain(`Read ${report}`);
  expect(pushes[2].summary).toContain('100%');

  const pull = github.openPull();
  const { functions, tested: covered } = language.losing15Points;
  const badRun = github.updatePull(pull, module('delta', functions, covered));
  const bad = await (await tested(badRun)).action({ 'fail-on-degradation': true, upload: 'src\nabsent/' });
  expect(bad.code).toBe(1);
  expect(bad.outputs).toMatchObject({
    status: 'degraded',
    degraded: 'true',
    coverage: '85',
    'pass-rate': '100',
  });
  const [comment] = structuredClone(github.state.comments);
  expect(comment.body).toMatch(/degraded[^]*15\.0 points/i);
  expect(bad.log).toContain('absent/');
  const report = github.state.artifacts.findLast(({ name }) => name === 'quality-ratchet-report-default');
  expect(comment.body).toContain(`/actions/runs/${badRun.id}/artifacts/${report.id}`);
  const uploaded = Object.keys(github.download(badRun, report.name));
  expect(uploaded).toEqual(
    expect.arrayContaining([
      ...[
        'history.json',
        'verdict.json',
        'index.html',
        'badge.svg',
        expect.stringMatching(/^upload\/src\/delta/),
      ],
      ...language.reports.map((path) => `reports/${path}`),
    ]),
  );

  const fixed = await (await tested(github.updatePull(pull, module('delta', functions, functions)))).action();
  expect(fixed).toMatchObject({ code: 0, outputs: { status: 'ok', degraded: 'false', checkpoints: '5' } });
  expect(github.state.comments).toMatchObject([
    { id: comment.id, body: expect.not.stringMatching(/degraded/i) },
  ]);
  expect(fixed.outputs['comment-url']).toBe(bad.outputs['comment-url']);

  github.evictCache();
  const nightly = github.schedule();
  const scheduled = await again(nightly, lastJob).action();
  expect(scheduled.outputs).toMatchObject({ status: 'ok', checkpoints: '4' });

  const audit = again(github.dispatch(), lastJob);
  const entries = github.state.caches.length;
  expect((await audit.action({ command: 'check' })).outputs).toMatchObject({
    status: 'ok',
    checkpoints: '5',
  });
  const stats = await audit.action({ command: 'stats' });
  expect(stats.outputs).toMatchObject({ checkpoints: '4', coverage: '100' });
  expect(stats.summary).toMatch(/peak/i);
  expect(github.state.caches).toHaveLength(entries);

  const { history } = JSON.parse(github.download(nightly, 'quality-ratchet-history')['history.json']);
  expect(history.map(({ branch, coverage, pull_request }) => [branch, coverage, pull_request])).toEqual(
    Array(4).fill(['main', 100, undefined]),
  );
}
