// The hook's decisions, on a project whose test command copies a report that the test writes.
import { describe, expect, test } from 'vitest';
import { PROTOCOLS, Session } from '../support/agents.js';
import { Project, scratchFolder } from '../support/project.js';
import { suite } from '../support/verdicts.js';
import { junitOf, lcovOf } from '../support/written-reports.js';

const RUNNER = `const fs = require('fs');
fs.mkdirSync('out', { recursive: true });
fs.appendFileSync('out/runs', 'x');
fs.writeFileSync('out/junit.xml', fs.readFileSync(process.argv[2] ?? 'tests.txt'));
fs.writeFileSync('out/lcov.info', fs.readFileSync('coverage.txt'));
`;
const CONFIG = { run: 'node runner.cjs', tests: 'out/junit.xml', coverage: 'out/lcov.info' };
const STEADY = Array.from({ length: 20 }, (_, index) => `steady ${index}`);
const tests = (...specs) => ({ 'tests.txt': junitOf(suite('a.test.js', ...specs, ...STEADY)) });
const coverage = (covered) => ({ 'coverage.txt': lcovOf(covered) });
const configured = (more) => ({ '.quality-ratchet.json': { ...CONFIG, ...more } });
const runs = (project) => project.read('out/runs').length;

const newProject = (config) =>
  Project.inGit({
    '.gitignore': 'out/\n',
    'runner.cjs': RUNNER,
    ...configured(config),
    ...tests('x', 'y'),
    ...coverage(90),
  });

async function started(config) {
  const session = new Session(newProject(config));
  await session.start();
  return [session, session.project];
}

describe.concurrent('the baseline', () => {
  test('is reused while the tree is unchanged, and nothing runs for a response that changes nothing', async () => {
    const project = newProject().write({ 'draft.txt': 'uncommitted' });
    await project.cli(['record']);
    const session = new Session(project);
    await session.start();
    await session.respond();
    project.commit();
    await session.respond();
    await new Session(project).start();
    expect(runs(project)).toBe(1);
    expect((await session.respond(tests('!x', 'y'))).block).toContain('a.test.js > x');
  });

  test.each(['clear', 'compact', 'resume', 'fork'])('stays open across a %s', async (source) => {
    const [, project] = await started();
    project.write(tests('!x', 'y'));
    const next = new Session(project);
    expect((await next.start(source)).context).toContain('still stands');
    expect((await next.respond()).block).toContain('a.test.js > x');
  });

  test('leaves what was already broken to `check`', async () => {
    const project = newProject();
    await project.cli(['record']);
    const session = new Session(project.write({ ...tests('!x', 'y'), ...coverage(60) }));
    await session.start();
    for (const draft of ['one', 'two']) expect(await session.respond({ draft })).toEqual({});
    expect((await project.json(['check'])).json.findings.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(['test-broken', 'trend']),
    );
  });

  test('is taken at the first response if no start was seen, and the person is told', async () => {
    const session = new Session(newProject());
    expect((await session.respond()).person).toContain('was not judged');
    expect((await session.respond(tests('!x', 'y'))).block).toBeDefined();
  });

  test.each([['pull'], ['pull', '--rebase'], ['checkout', 'origin/main']])(
    'is taken anew after git %s',
    async (...command) => {
      const origin = newProject();
      const project = new Project();
      project.git('clone', origin.root, '.');
      const session = new Session(project);
      await session.start();
      origin.commit(tests('!x', 'y'));
      if (command.includes('--rebase')) project.commit({ own: 'work' });
      project.git('fetch');
      project.git(...command);
      expect(await session.respond()).toEqual({
        person: expect.stringMatching(/other commits.*new baseline[^]*worse.*a\.test\.js > x/),
      });
      const { block } = await session.respond(tests('!x', '!y'));
      expect([block.includes('> x'), block.includes('> y')]).toEqual([false, true]);
    },
  );

  test('goes back with work that is undone', async () => {
    const [session, project] = await started();
    await session.respond(tests('x', 'y', 'first'));
    await session.respond(tests('x', 'y', 'first', 'second'));
    expect(await session.respond(tests('x', 'y', 'first'))).toEqual({});
    expect((await session.respond({ ...tests('x', 'y'), draft: 'one' })).block).toContain('> first');
    project.git('stash', '--include-untracked');
    expect(await session.respond()).toEqual({});
  });

  test('goes back to the start when work is left on another branch', async () => {
    const [session, project] = await started();
    await session.respond(tests('x', 'y', 'added'));
    project.git('switch', '--create', 'first');
    project.commit();
    project.git('switch', '--create', 'second', 'main');
    const { block } = await session.respond(tests('!x', 'y'));
    expect([block.includes('> x'), block.includes('> added')]).toEqual([true, false]);
  });

  test.each(['merge', 'rebase'])('waits for the end of a %s that has conflicts', async (command) => {
    const project = newProject();
    project.git('switch', '--create', 'other');
    project.commit(tests('x', 'y', 'theirs'));
    project.git('switch', 'main');
    project.commit(tests('x', 'y', 'ours'));
    const session = new Session(project);
    await session.start();
    expect(() => project.git(command, 'other')).toThrow();
    expect(await session.respond()).toEqual({ person: expect.stringContaining('under way') });
    project.write(tests('!x', 'y', 'theirs', 'ours')).git('add', '--all');
    project.git('-c', 'core.editor=true', command, '--continue');
    expect((await session.respond()).person).toMatch(/new baseline[^]*worse.*a\.test\.js > x/);
  });

  test('and its open errors follow uncommitted work to a new branch', async () => {
    const [session, project] = await started();
    await session.respond(tests('!x', 'y'));
    project.git('switch', '--create', 'topic');
    expect((await project.cli(['check'])).code).toBe(1);
    await project.cli(['accept', '--reason', 'x is obsolete']);
    expect((await session.respond({ draft: 'one' })).block).toBeUndefined();
  });

  test("is not moved by the agent's own commits, branches or amends", async () => {
    const [session, project] = await started();
    project.write(tests('!x', 'y')).git('commit', '--all', '--amend', '--message', 'Amended');
    expect((await session.respond()).block).toContain('> x');
    project.git('switch', '--create', 'topic');
    project.commit(tests('!x', '!y'));
    expect((await session.respond()).block).toContain('> y');
  });
});

describe.concurrent('blocking', () => {
  test('happens once for a finding, again for a new one, and again after a fix', async () => {
    const [session] = await started();
    expect((await session.respond(tests('!x', 'y'))).block).toBeDefined();
    expect((await session.goOn()).person).toMatch(
      /accept --reason[^]*outlasted a block.*conversation's start/,
    );
    expect(await session.respond({ draft: 'one' })).toEqual({});
    expect((await session.respond(tests('!x', '!y'))).block).toContain('> y');
    expect((await session.goOn()).person).not.toContain('Reset the context');
    expect(await session.respond(tests('x', 'y'))).toEqual({});
    expect((await session.respond(tests('!x', 'y'))).block).toBeDefined();
  });

  test('goes by hook.run as a partial run', async () => {
    const [session] = await started({ hook: { run: 'node runner.cjs few.txt' } });
    const few = (spec) => ({ 'few.txt': junitOf(suite('a.test.js', spec)) });
    expect(await session.respond(few('x'))).toEqual({});
    expect((await session.respond(few('!x'))).block).toContain('> x');
    expect((await session.respond({ 'few.txt': null })).block).toMatch(/report-missing[^]*few\.txt/);
    expect((await session.respond({ 'runner.cjs': '' })).person).toContain('hook.run wrote no test report');
  });

  test('follows a test command that the agent broke', async () => {
    const [session] = await started();
    expect((await session.respond({ 'runner.cjs': 'throw new Error("no such reporter")' })).block).toMatch(
      /report-missing[^]*no such reporter/,
    );
  });
});

describe.concurrent('the person', () => {
  test('is told once to reset a long conversation', async () => {
    const [session] = await started({ maxResponses: 2 });
    expect(await session.respond()).toEqual({});
    expect((await session.respond()).person).toMatch(/reached 2 responses\. Reset the context/);
    expect(await session.respond()).toEqual({});
  });

  test('is told to reset when the trend fires', async () => {
    const [session] = await started();
    for (const covered of [84, 78]) expect((await session.respond(coverage(covered))).block).toBeUndefined();
    expect(await session.respond(coverage(72))).toMatchObject({
      block: expect.stringContaining('trend'),
      person: expect.stringMatching(/falling.*after response 2/),
    });
  });

  test('hears of an edited configuration, which does not loosen the gate', async () => {
    const [session] = await started();
    expect(
      await session.respond({ ...configured({ rules: { 'test-broken': 'off' } }), ...tests('!x', 'y') }),
    ).toMatchObject({
      block: expect.stringContaining('test-broken'),
      person: expect.stringContaining('.quality-ratchet.json was edited'),
    });
  });

  test('hears of an accept, an edited history and a reset, but not of a record', async () => {
    const [session, project] = await started();
    await project.cli(['record']);
    expect(await session.respond()).toEqual({});
    await session.respond(tests('!x', 'y'));
    await project.cli(['accept', '--reason', 'x is obsolete']);
    expect(await session.goOn()).toEqual({
      person: expect.stringMatching(/An accept was recorded.*"x is obsolete"\.$/),
    });
    expect(await session.respond({ draft: 'one' })).toEqual({});
    const history = '.claude/quality_history.json';
    expect(
      (await session.respond({ [history]: project.read(history).replace('"coverage": 90', '"coverage": 9') }))
        .person,
    ).toContain(`${history} was edited`);
    await project.cli(['reset', '--yes']);
    expect((await session.respond()).person).toMatch(/history was reset[^\n]*$/);
  });

  test('hears of a timeout and of a missing runner, and the agent is not held', async () => {
    const hanging = new Session(
      newProject({ hook: { timeout: 1 }, run: 'node -e "setTimeout(() => {}, 60000)"' }),
    );
    expect(await hanging.start()).toEqual({ person: expect.stringContaining('timed out after 1 s') });
    expect(await new Session(Project.inGit({ 'notes.txt': '' })).start()).toEqual({
      person: expect.stringContaining('Found no pytest'),
    });
    expect(await new Session(newProject({ run: 'no-such-runner' })).start()).toEqual({
      person: expect.stringContaining('no-such-runner'),
    });
  });

  test.each([
    [[], '', /JSON object/],
    [[], '[1]', /not this event/],
    [[], '{"hook_event_name": "PreToolUse", "session_id": "s"}', /not "PreToolUse"/],
    [[], '{"hook_event_name": "Stop"}', /no session/],
    [[], '{"hook_event_name": "Stop", "session_id": "s"}', /git repository/],
    [['--frobnicate'], '{}', /--frobnicate/],
    [['--agent', 'hal'], '{}', /--agent hal/],
  ])('hears of bad input: %j %s', async (flags, input, message) => {
    const { code, stdout } = await new Project().cli(['hook', ...flags], { input });
    expect([code, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringMatching(message) }]);
  });
});

describe.concurrent('counting', () => {
  test('an event that arrives by two routes counts once and blocks once', async () => {
    const [session, project] = await started();
    project.write(tests('!x', 'y'));
    const deliver = (agent) =>
      project.cli(['hook', '--agent', agent], { input: JSON.stringify(PROTOCOLS[agent].stop(session, 0)) });
    const replies = await Promise.all([deliver('copilot'), deliver('claude')]);
    expect(replies.map(({ stdout }) => JSON.parse(stdout).decision).sort()).toEqual(['block', undefined]);
    await session.respond(tests('x', 'y'));
    expect([runs(project), (await project.json(['check'])).json.current.response_count]).toEqual([3, 2]);
  });

  test('two conversations in one repository keep their own counts and baselines', async () => {
    const [first, project] = await started();
    await first.respond(tests('!x', 'y'));
    const second = new Session(project);
    await second.start();
    expect(await second.respond({ draft: 'one' })).toEqual({});
    expect((await project.json(['check'])).json.current.response_count).toBe(1);
    expect((await first.respond()).person).toContain('> x');
    expect((await project.json(['check'])).json.current.response_count).toBe(2);
  });

  test('so do two worktrees', async () => {
    const [first, project] = await started();
    const worktree = new Project({}, scratchFolder());
    project.git('worktree', 'add', '-b', 'topic', worktree.root);
    const second = Object.assign(new Session(worktree), { session: first.session });
    await second.start();
    expect((await second.respond(tests('!x', 'y'))).block).toBeDefined();
    expect(await first.respond({ draft: 'one' })).toEqual({});
  });
});
