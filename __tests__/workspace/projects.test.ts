// A monorepo on this machine. Each project's results are given; a project that is left out has no report.
import { expect, test } from 'vitest';
import { gateAt } from '../../src/assess/gate.js';
import { Project } from '../support/project.js';
import { accept, check, HISTORY, open, record, resultsOf } from '../support/recording.js';
import { suite } from '../support/verdicts.js';

const MANY = Array.from({ length: 20 }, (_, index) => `case ${index}`);

function measured(projects) {
  const shares = Object.entries({ ...projects, '.': null }).map(([folder, specs]) => [
    folder,
    resultsOf(specs && suite(`${folder}/a.test.js`, ...specs)),
  ]);
  return {
    ...resultsOf(shares.flatMap(([, { tests }]) => tests ?? [])),
    projects: Object.fromEntries(shares),
  };
}
const run = async (project, projects, recording) =>
  (await record(project, measured(projects), recording)).verdict;
const rows = ({ projects }) =>
  projects.map(({ name, status, carried, change }) =>
    [name, status, carried && 'carried', change].filter(Boolean).join(' '),
  );
const told = ({ findings }) =>
  findings
    .filter(({ tests }) => tests.length > 0)
    .map(({ project, level, rule }) => `${project} ${level} ${rule}`);

async function started(files = {}) {
  const project = Project.inGit({ 'api/lib.js': 'one', 'web/lib.js': 'one', ...files });
  const first = await record(project, measured({ api: ['serves', 'logs in'], web: MANY }));
  project.commit();
  return Object.assign(project, { first });
}

test("each project has its own verdict, and the monorepo's is the worst, with pooled figures", async () => {
  const project = await started();
  expect(project.first.verdict.status).toBe('no-baseline');
  const verdict = await run(project.write({ 'api/lib.js': 'two' }), {
    api: ['serves', '!logs in'],
    web: MANY,
  });
  expect([verdict.status, rows(verdict), told(verdict)]).toEqual([
    'degraded',
    ['api degraded', 'web ok'],
    ['api error test-broken'],
  ]);
  expect(verdict).toMatchObject({
    current: { tests: { passed: 21, failed: 1 } },
    baseline: { tests: { passed: 22 } },
  });
  expect(await check(project)).toMatchObject({
    status: 'degraded',
    projects: verdict.projects,
    findings: verdict.findings,
  });

  await accept(project);
  expect((await check(project)).status).toBe('ok');
  expect(JSON.parse(project.read(HISTORY)).records.map(({ name }) => name)).toEqual(['api', undefined]);
  expect((await run(project, { api: ['serves', '!logs in'], web: MANY })).status).toBe('ok');
});

test('a project with no report is carried forward if untouched, and stays a baseline', async () => {
  const project = await started();
  const verdict = await run(project.write({ 'api/lib.js': 'two' }), {
    api: ['serves', 'logs in'],
    web: null,
  });
  expect([verdict.status, rows(verdict), verdict.current.tests.passed]).toEqual([
    'ok',
    ['api ok', 'web ok carried'],
    22,
  ]);
  expect(rows(await check(project))).toEqual(rows(verdict));

  project.write({ 'web/lib.js': 'two' });
  expect((await run(project, { api: null, web: null })).findings).toMatchObject([
    { project: 'web', rule: 'report-missing' },
  ]);
  expect(told(await run(project, { api: null, web: ['only one'] }))).toContain('web error tests-removed');
});

test("carrying a project forward does not clear what another's change broke in it", async () => {
  const project = await started();
  await run(project.write({ 'web/lib.js': 'two' }), { api: ['serves', '!logs in'], web: MANY });
  const verdict = await run(project, { api: null, web: MANY });
  expect([rows(verdict), rows(await check(project))]).toEqual(
    Array(2).fill(['api degraded carried', 'web ok']),
  );
});

test('a test that moves between projects is not removed, and can still break', async () => {
  const project = await started();
  project.write({ 'api/lib.js': 'two' });
  expect(told(await run(project, { api: ['serves'], web: [...MANY, '!logs in'] }))).toEqual([
    'web error test-broken',
  ]);
  expect((await run(project, { api: ['serves'], web: [...MANY, 'logs in'] })).status).toBe('ok');
  expect((await check(project)).status).toBe('ok');
  expect((await project.json(['check', '--name', 'api'])).json).toMatchObject({ name: 'api', status: 'ok' });
});

test('a new and a deleted project are said to be so, once', async () => {
  const project = await started();
  project.write({ api: null, 'api/node_modules/left.js': '', 'cli/main.js': 'something else' });
  const verdict = await run(project, { cli: ['starts'], web: MANY });
  expect([verdict.status, rows(verdict)]).toEqual([
    'warning',
    ['cli ok new', 'web ok', 'api warning deleted'],
  ]);
  expect(rows(await check(project))).toEqual(rows(verdict));
  expect(rows(await run(project, { cli: ['starts'], web: MANY }))).toEqual(['cli ok', 'web ok']);
});

test('taking a project off the list, with its folder still there, is an error', async () => {
  const verdict = await run(await started(), { web: MANY });
  expect(verdict.findings).toMatchObject([{ project: 'api', level: 'error', rule: 'tests-removed' }]);
});

test('a gate that is weakened outside every project is told once', async () => {
  const project = await started({ 'setup.cfg': '[coverage:report]\nfail_under = 90\n' });
  const verdict = await run(project.write({ 'setup.cfg': '[coverage:report]\nfail_under = 9\n' }), {
    api: null,
    web: null,
  });
  expect([verdict.status, verdict.findings.map(({ rule, project: name }) => [rule, name])]).toEqual([
    'warning',
    [['gate-weakened', undefined]],
  ]);
});

test("a project's own configuration holds for it, as it was when the conversation began", async () => {
  const project = await started({
    'api/.quality-ratchet.json': { rules: { 'test-broken': 'warning', drop: 'off', trend: 'off' } },
  });
  const { checkpoint: origin } = project.first;
  const gate = await gateAt(await open(project), { projects: ['api', 'web'] });
  project.write({ 'web/.quality-ratchet.json': { rules: { 'test-broken': 'off' } } });
  const hook = { gate, store: 'local', conversation: 'c', baseline: origin, origin };
  const verdict = await run(
    project,
    { api: ['serves', '!logs in'], web: ['!case 0', ...MANY.slice(1)] },
    hook,
  );
  expect(told(verdict)).toEqual(['web error test-broken', 'api warning test-broken']);
});

test('renaming a project does not hide that one of its tests was removed', async () => {
  const project = await started();
  project.git('mv', 'api', 'server');
  expect(told(await run(project, { server: ['serves'], web: MANY }))).toEqual(['server error tests-removed']);
});

test('renaming a project does not hide that its tests broke, then or later', async () => {
  const project = await started();
  project.git('mv', 'api', 'server');
  for (let time = 0; time < 2; time++) {
    const verdict = await run(project, { server: ['!serves', '!logs in'], web: MANY });
    expect([told(verdict), told(await check(project))]).toEqual(Array(2).fill(['server error test-broken']));
  }
});

test.each([
  ['a full run, when a linter then covers it', {}, { lint: [{ source: 'ruff', findings: [] }] }],
  ['a partial run', { partial: true }, {}],
])('an untouched project keeps the error of %s', async (_, recording, share) => {
  const project = await started();
  await run(project.write({ 'web/lib.js': 'two' }), { api: ['serves', '!logs in'], web: MANY }, recording);
  const results = measured({ api: null, web: MANY });
  Object.assign(results.projects.api, share);
  expect(told((await record(project, results)).verdict)).toEqual(['api error test-broken']);
});

test('setting projects does not forgive open errors', async () => {
  const project = Project.inGit();
  await record(project, ['serves']);
  await record(project, ['!serves']);
  for (let time = 0; time < 2; time++)
    expect((await run(project, { api: ['!serves'] })).status).toBe('unjudged');
  expect((await check(project)).status).toBe('unjudged');
  await accept(project);
  expect((await run(project, { api: ['!serves'] })).status).toBe('ok');
});
