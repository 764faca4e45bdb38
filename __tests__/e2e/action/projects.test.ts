// One step for a monorepo, on reports that earlier steps wrote.
import { describe, it } from 'vitest';
import { junit, lcov, NAMES, rulesOf, scenario, source, trendOf } from './scenario.js';

const PROJECTS = { projects: 'packages/*' };
const CONFIG = '.quality-ratchet.json';

const inEach = (names, files) =>
  Object.fromEntries(
    names.flatMap((name) => Object.entries(files).map(([path, text]) => [`packages/${name}/${path}`, text])),
  );
const packages = (...names) => inEach(names, { 'src/lib.js': source(), 'test/lib.test.js': '// tests\n' });
const reportsOf = (names, coverage, tests) =>
  inEach(names, { 'junit.xml': junit(tests), 'coverage/lcov.info': lcov(coverage) });
const rowsOf = ({ verdict }) => verdict.projects.map(({ name, status, carried }) => [name, status, carried]);

describe.concurrent('projects', { timeout: 300_000 }, () => {
  it("go by the base's own configuration, and are accepted and reset together", async (context) => {
    const { github } = await scenario(context, {
      ...packages('api', 'web'),
      [`packages/api/${CONFIG}`]: { threshold: 1 },
    });
    const { expect } = context;
    const step = (run, coverage, inputs) =>
      github.job(run, { files: reportsOf(['api', 'web'], coverage) }).action({ ...PROJECTS, ...inputs });
    await step(github.push(), 80);
    const loosening = { [`packages/api/${CONFIG}`]: null, 'packages/web/src/lib.js': `${source()}// more\n` };
    const pull = await step(github.updatePull(github.openPull(), loosening), 75);
    expect(rowsOf(pull)).toEqual([
      ['packages/api', 'degraded', false],
      ['packages/web', 'warning', false],
    ]);

    const fall = { 'packages/api/src/lib.js': `${source()}more();\n` };
    expect((await step(github.push(fall), 60)).outputs.status).toBe('degraded');
    const accepting = github.dispatch();
    await step(accepting, 60, { command: 'accept', reason: 'Generated code' });
    const { records } = JSON.parse(github.download(accepting, 'quality-ratchet-history')['history.json']);
    expect(records.map(({ name }) => name)).toEqual(['packages/api', 'packages/web', undefined]);
    expect((await step(github.push(), 60)).outputs).toMatchObject({ status: 'ok', checkpoints: '3' });
    await step(github.dispatch(), 60, { command: 'reset' });
    expect((await step(github.push(), 20)).outputs).toMatchObject({
      status: 'no-baseline',
      checkpoints: '1',
    });
  });

  it('cost the same calls, cache entries and artifacts, however many there are', async (context) => {
    const costOf = async (count) => {
      const names = Array.from({ length: count }, (_, index) => `p${index}`);
      const { github } = await scenario(context, {
        ...packages(...names),
        ...inEach(names, { [CONFIG]: {} }),
      });
      await github.job(github.push(), { files: reportsOf(names, 80) }).action(PROJECTS);
      github.push();
      const pull = github.openPull();
      const files = reportsOf(names, 80, { failing: NAMES });
      const result = await github.job(github.updatePull(pull), { files }).action(PROJECTS);
      context.expect(rowsOf(result).filter(([, status]) => status === 'degraded')).toHaveLength(count);
      context.expect(github.commentsOn(pull)).toHaveLength(1);
      const { caches, artifacts } = github.state;
      return [
        github.server.calls.filter(({ service }) => service === 'rest').length,
        caches.length,
        artifacts.length,
      ];
    };
    context.expect(await costOf(100)).toEqual(await costOf(2));
  });

  it('take over the history of steps that had a name each', async (context) => {
    const { github } = await scenario(context, packages('api', 'web'));
    const { expect } = context;
    const before = github.job(github.push(), { files: reportsOf(['api', 'web'], 80) });
    for (const name of ['api', 'web']) await before.action({ name, 'working-directory': `packages/${name}` });

    const moving = { ...PROJECTS, 'former-names': 'packages/api: api\npackages/web: web' };
    const broken = {
      files: { ...reportsOf(['api'], 80), ...reportsOf(['web'], 80, { failing: [NAMES[0]] }) },
    };
    const pull = await github.job(github.updatePull(github.openPull()), broken).action(moving);
    expect(pull.verdict.findings).toMatchObject([{ rule: 'test-broken', project: 'packages/web' }]);

    await github.job(github.push(), { files: reportsOf(['api'], 82) }).action(moving);
    const run = github.push();
    const moved = await github.job(run, broken).action(PROJECTS);
    expect(rulesOf(moved)).toEqual(['test-broken']);
    expect(trendOf(moved)).toEqual([81, 80]);
    const { history } = JSON.parse(github.download(run, 'quality-ratchet-history')['history.json']);
    const ofApi = history.filter(({ name }) => name === 'packages/api');
    expect(ofApi.map(({ coverage }) => coverage)).toEqual([80, 82, 80]);
  });
});
