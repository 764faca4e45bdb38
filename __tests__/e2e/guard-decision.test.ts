import { describe, expect, it } from 'vitest';
import { BREAK, COMMIT, Guarded, HEALTH_CHECK, PUSH, task } from '../support/guarded.js';
import { familyEnded, HANG } from '../support/processes.js';
import { scratchFolder } from '../support/project.js';

const HISTORY = '.claude/quality_history.json';
const manifest = (test) => ({ 'package.json': { scripts: { test } } });

describe.concurrent('a test that is in a report', () => {
  const tests = (...lines) => ({
    'a.test.js': ["const { test } = require('node:test');", ...lines].join('\n'),
  });
  const [PASSES, FAILS] = ['() => {}', "() => { throw new Error('wrong sum'); }"];
  const OLD = `test('old', ${FAILS});`;
  const projectWith = () =>
    new Guarded({ ...manifest('node --test'), ...tests(OLD, `test('new', ${PASSES});`) });

  it('reverts when it breaks behind an old failure', async () => {
    const project = projectWith();
    const run = await project.guard(task(tests(OLD, `test('new', ${FAILS});`), ...COMMIT));
    project.expectReverted(run);
    expect(run.json.checks.test).toMatchObject({ before: 'fail', after: 'fail' });
    expect(run.json.reasons).toEqual(['1 test that passed at the baseline now fails: a.test.js > new.']);
    expect(run.stderr).toMatch(
      /The output of test ends:[^]*wrong sum[^]*test +fail +fail[^]*git switch -c work refs/,
    );
  });

  it('is found with no test script, as `record` finds it', async () => {
    const project = new Guarded({ ...manifest(undefined), ...tests(`test('new', ${PASSES});`) });
    project.expectReverted(await project.guard(task(tests(`test('new', ${FAILS});`), ...COMMIT)));
  });

  it("reverts under an ordinary `vitest` script, whose coverage threshold is not the guard's to turn on", async () => {
    const test = (body) => ({
      'a.test.js': `import { it } from 'vitest'; import './a.js'; it('adds', ${body});`,
    });
    const project = new Guarded({
      ...manifest('vitest'),
      ...test(PASSES),
      '.gitignore': 'node_modules',
      'a.js': 'export function unused() {\n  return 1;\n}\n',
      'vitest.config.mjs': 'export default { test: { coverage: { thresholds: { lines: 100 } } } };',
    }).linkPackages();
    const run = await project.guard(task(test(FAILS), ...COMMIT));
    project.expectReverted(run);
    expect(run.json.checks.test).toMatchObject({ before: 'pass', after: 'fail' });
    expect(run.json.reasons).toContainEqual(expect.stringContaining('a.test.js > adds'));
  });

  describe("in a workspace's package", () => {
    const [one, two] = [`test('one', ${PASSES});`, `test('two', ${PASSES});`];
    const inPackage = (name, files) =>
      Object.fromEntries(
        Object.entries({ ...manifest('node --test'), ...files }).map(([path, content]) => [
          `packages/${name}/${path}`,
          content,
        ]),
      );
    const workspaceWith = (files) =>
      new Guarded({
        'package.json': { workspaces: ['packages/*'], scripts: { test: 'npm test --workspaces' } },
        ...inPackage('a', tests(one, two)),
        ...inPackage('b', tests(one, two)),
        ...files,
      });

    it('reverts under --strict when it is deleted, alone or with its package', async () => {
      const project = workspaceWith({});
      const run = await project.guard(
        task({ 'packages/a': null, ...inPackage('b', tests(one)) }, ...COMMIT),
        ['--strict'],
      );
      project.expectReverted(run);
      expect(run.json.reasons).toEqual([
        expect.stringMatching(/^3 tests are gone.*packages\/a\/a.test.js > one/),
      ]);
      expect(run.json.checks).toMatchObject({
        test: { before: 'pass', after: 'pass' },
        'test (packages/a)': { after: 'skip' },
      });
      expect(run.json.verdict.current.checks.test).toBe('pass');
      expect(run.json.verdict.findings.flatMap((finding) => finding.tests)).toContain(
        'packages/b/a.test.js > two',
      );
    });

    it("is judged by its project's configuration, as that was before the task", async () => {
      const lenient = { '.quality-ratchet.json': { rules: { 'tests-removed': 'off' } } };
      const project = workspaceWith({
        '.quality-ratchet.json': { projects: 'auto' },
        ...inPackage('a', lenient),
      });
      const both = { ...inPackage('a', tests(one)), ...inPackage('b', { ...tests(one), ...lenient }) };
      const run = await project.guard(task(both, ...COMMIT), ['--strict']);
      project.expectReverted(run);
      expect(run.json.reasons).toEqual([expect.stringMatching(/^In packages\/b: 1 test/)]);
    });
  });

  it('is caught agreeing with a bug when `verify` is on', async () => {
    const version = (rate) => ({
      'rate.js': `exports.rate = () => {\n  return ${rate};\n};\n`,
      ...tests(`test('rate', () => require('node:assert').equal(require('./rate.js').rate(), ${rate}));`),
    });
    const config = { verify: true, rules: { 'expectation-changed': 'error' } };
    const project = new Guarded({
      ...manifest('node --test'),
      ...version(1),
      '.quality-ratchet.json': config,
    });
    const run = await project.guard(task({ ...version(2), '.quality-ratchet.json': {} }, ...COMMIT), [
      '--strict',
    ]);
    project.expectReverted(run);
    expect(run.json.reasons).toEqual([expect.stringContaining('a.test.js > rate')]);
  });

  it('is shown when skipped, and reverts under --strict', async () => {
    const project = projectWith();
    await project.cli(['guard', 'before', '--branch', 'work']);
    project.commit(tests(OLD, `test.skip('new', ${PASSES});`));
    const lenient = await project.cli(['guard', 'after', '--no-revert']);
    expect(lenient.code).toBe(0);
    expect(lenient.stdout).toMatch(/error test-skipped[^]*Kept with errors/);
    project.expectReverted(await project.json(['guard', 'after', '--strict']));
  });

  it('is flaky, and kept, when it passes on the second run', async () => {
    const project = projectWith();
    const marker = JSON.stringify(`${scratchFolder()}/marker`);
    const once = `() => require('fs').existsSync(${marker}) || require('fs').writeFileSync(${marker}, '').boom`;
    const run = await project.guard(task(tests(OLD, `test('new', ${once});`), ...COMMIT), ['--strict']);
    project.expectKept(run);
    expect(run.json.checks.test.flaky).toBe(true);
    expect(run.json.verdict.findings).toMatchObject([{ rule: 'flaky', tests: ['a.test.js > new'] }]);
  });
});

describe.concurrent('a check', () => {
  it('that fails once is flaky, and the work is kept', async () => {
    const project = new Guarded({
      '.quality-ratchet.json': { checks: { lint: 'node lint.cjs' } },
      '.gitignore': 'fail-once\n',
      'lint.cjs': "const fs = require('fs'); if (fs.existsSync('fail-once')) fs.rmSync('fail-once').boom;",
    });
    const run = await project.guard(task({ 'fail-once': '', 'new.txt': '' }, ...COMMIT));
    project.expectKept(run);
    expect(run.json.checks.lint).toEqual({ before: 'pass', after: 'pass', flaky: true });
  });

  it('that runs over has failed, and its children and theirs are ended', async () => {
    const ids = `${scratchFolder()}/ids`;
    const project = new Guarded({
      '.quality-ratchet.json': { checks: { slow: `node slow.cjs "${ids}"` } },
      'slow.cjs': '',
    });
    await project.cli(['guard', 'before', '--branch', 'work']);
    project.commit({ 'slow.cjs': HANG });
    const run = await project.json(['guard', 'after'], { env: { CC_RATCHET_TIMEOUT: '1.5' } });
    project.expectReverted(run);
    expect(run.json.checks.slow).toMatchObject({ before: 'pass', after: 'fail', timed_out: true });
    await familyEnded(ids);
  });

  it('that runs over at the baseline gets a warning', async () => {
    const checks = { slow: 'node -e "setTimeout(() => {}, 1e5)"' };
    const run = await new Guarded({ '.quality-ratchet.json': { checks } }).cli(['guard', 'before'], {
      env: { CC_RATCHET_TIMEOUT: '0.1' },
    });
    expect(run.stderr).toContain('WARNING: The baseline of slow timed out');
  });

  it('that the task deletes reverts under --strict', async () => {
    const project = new Guarded(manifest('exit 0'));
    const run = await project.guard(task(manifest(undefined), ...COMMIT), ['--strict']);
    project.expectReverted(run);
    expect(run.json.reasons).toEqual(['The test check is gone.']);
  });

  it('that cannot run lets nothing reach --on-keep under --strict', async () => {
    const project = new Guarded({ '.quality-ratchet.json': { checks: { test: 'no-such-runner' } } });
    const run = await project.guard(task({ 'new.txt': '' }, ...COMMIT), ['--strict']);
    expect(run).toMatchObject({
      code: 2,
      json: { decision: null, error: expect.stringContaining('No check could run') },
    });
    expect([project.status, project.pushed, project.has('new.txt')]).toEqual([['## work'], ['main'], true]);
  });

  it('has failed when the task breaks package.json', async () => {
    const project = new Guarded(manifest('exit 0'));
    project.expectReverted(await project.guard(task({ 'package.json': '{' }, ...COMMIT)));
  });

  it.each([{ checks: { health: 'exit 0' }, rules: { 'check-broken': 'off' } }, 'not JSON'])(
    'is what it was before the task changed the configuration to %j',
    async (config) => {
      const project = new Guarded();
      project.expectReverted(
        await project.guard(task({ ...BREAK, '.quality-ratchet.json': config }, ...COMMIT)),
      );
    },
  );

  it("leaves nothing behind that could pass for the task's work", async () => {
    const checks = { health: `${HEALTH_CHECK} && echo x > report.txt && echo x >> formatted.txt` };
    const project = new Guarded({ '.quality-ratchet.json': { checks }, 'formatted.txt': '' });
    project.expectKept(await project.guard(task({ 'new.txt': '' }, ...COMMIT)));
    expect(project.git('diff', '--name-only', 'main')).toBe('new.txt');
    expect(project.git('show', 'refs/quality-ratchet/check-output:report.txt')).toBe('x');
  });
});

describe.concurrent('a task', () => {
  it("cannot add up small steps within a metric's tolerance", async () => {
    const metrics = { size: { run: 'git grep -h . -- size.json', tolerance: 2 } };
    const project = new Guarded({
      '.quality-ratchet.json': { checks: { health: HEALTH_CHECK }, metrics },
      'size.json': '10',
    });
    const grow = (size) =>
      project.json(['guard', '--strict', '--', ...task({ 'size.json': size }, ...COMMIT)]);
    expect((await grow('12')).json.decision).toBe('keep');
    expect((await grow('14')).json).toMatchObject({
      decision: 'revert',
      reasons: [expect.stringContaining('best of 10')],
    });
  });

  it('that makes no change is kept, with its output passed through', async () => {
    const project = new Guarded();
    const run = await project.cli(['guard', '--', ...task()]);
    expect(run.code).toBe(0);
    expect(run.stdout).toMatch(/on: no category[^]*task output[^]*made no change[^]*Kept on task\//);
    expect((await project.json(['stats'])).stdout).toContain('"checkpoints": 2');
  });

  it('runs unchecked on its branch when the guard is off', async () => {
    const project = new Guarded({ 'task.json': { category: 'docs' } });
    const run = await project.guard(task(BREAK, ...COMMIT), ['--task', 'task.json']);
    expect(run).toMatchObject({ code: 0, json: { decision: 'off', verdict: null } });
    expect(run.stderr).toContain('The guard is off: category docs.');
    expect(project.pushed).toEqual(['main', 'work']);
  });

  it('that leaves good work uncommitted is not pushed until it is committed', async () => {
    const project = new Guarded();
    const run = await project.guard(task({ 'new.txt': '' }));
    expect(run).toMatchObject({
      code: 2,
      json: { decision: 'keep', error: expect.stringContaining('new.txt') },
    });
    expect(project.pushed).toEqual(['main']);
    project.commit();
    project.expectKept(await project.json(['guard', 'after']));
  });

  it.each([
    ['checks them out', [['checkout', '--', '.']]],
    ['writes over them', [{ [HISTORY]: { history: [] } }]],
  ])('that %s gets no uncommitted checkpoint or accept lost, or held against it', async (_, steps) => {
    const entry = (id) => ({
      id,
      timestamp: '2026-01-01T00:00:00Z',
      response_count: null,
      test_pass_rate: 100,
      coverage: null,
    });
    const project = new Guarded({ [HISTORY]: { history: [entry('a')] } });
    const accept = {
      kind: 'accept',
      id: 'm',
      timestamp: '2026-01-02T00:00:00Z',
      checkpoint: 'b',
      reason: 'Mine',
    };
    project.write({ [HISTORY]: { history: [entry('a'), entry('b')], records: [accept] } });
    const run = await project.guard(task(...steps, { 'new.txt': '' }, ['add', 'new.txt'], COMMIT[1]), [
      '--strict',
    ]);
    expect(run).toMatchObject({
      code: 0,
      json: { warnings: [expect.stringContaining('They are restored')] },
    });
    expect(run.json.verdict.findings).toEqual([]);
    expect(JSON.parse(project.read(HISTORY))).toMatchObject({
      history: [{ id: 'a' }, { id: 'b' }],
      records: [accept],
    });
  });

  it('whose command fails keeps its work, unpushed', async () => {
    const project = new Guarded();
    const run = await project.guard([
      process.execPath,
      '-e',
      "require('fs').writeFileSync('health', ''); process.exit(7)",
    ]);
    expect(run).toMatchObject({
      code: 2,
      json: { decision: null, error: expect.stringContaining('exit code 7') },
    });
    expect(project.status).toEqual(['## work', ' M health']);
    expect(project.pushed).toEqual(['main']);
  });

  it('that commits good work on the starting branch is not pushed', async () => {
    const project = new Guarded();
    const run = await project.guard(task(['switch', 'main'], { 'new.txt': '' }, ...COMMIT));
    expect(run).toMatchObject({ code: 2, json: { error: expect.stringContaining('ended on main') } });
    expect(project.origin.git('rev-parse', 'main')).toBe(project.start);
  });

  it('is judged on its branch, though it went back to the starting one', async () => {
    const project = new Guarded();
    project.expectReverted(await project.guard(task(BREAK, ...COMMIT, ['switch', 'main'])));
  });

  it('is only reported on under --no-revert, and then holds up no other', async () => {
    const project = new Guarded();
    await project.cli(['guard', 'before', '--branch', 'work', '--on-keep', PUSH]);
    const broken = project.commit(BREAK);
    expect(await project.json(['guard', 'after', '--no-revert'])).toMatchObject({
      code: 1,
      json: { decision: 'revert', saved: null },
    });
    expect(project.git('rev-parse', 'work')).toBe(broken);
    expect(await project.cli(['guard', 'before'])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('work that was never kept'),
    });
  });

  it('starts from what --pull brings', async () => {
    const project = new Guarded();
    project.commit(BREAK);
    project.git('push', '--quiet');
    project.git('reset', '--hard', project.start);
    const run = await project.json(['guard', 'before', '--pull']);
    expect(run.json.checks).toEqual({ health: { before: 'fail', after: null } });
  });

  it('is refused in a dirty tree', async () => {
    const project = new Guarded().write({ 'notes.txt': 'mine' });
    const run = await project.guard(task(BREAK));
    expect(run).toMatchObject({ code: 2, json: { error: expect.stringContaining('notes.txt') } });
    expect(project.status).toEqual(['## main', '?? notes.txt']);
  });
});
