// The hook through the bundle, with real git. What it says in each state is in decide.unit.test.ts.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lastFired, responseCounts } from '../../src/agents/activity.js';
import { findRepository } from '../../src/git/repository.js';
import {
  configured,
  coverage,
  named,
  newProject,
  onlyOnce,
  runs,
  started,
  tests,
} from '../support/agents-project.js';
import { PROTOCOLS, Session } from '../support/agents.js';
import { Project, scratchFolder } from '../support/project.js';
import { suite } from '../support/verdicts.js';
import { junitOf } from '../support/written-reports.js';

describe.concurrent('the baseline', () => {
  test('is reused while the tree is unchanged, and nothing runs for a response that changes only prose', async () => {
    const project = newProject().write({ 'draft.txt': 'uncommitted' });
    await project.cli(['record']);
    const session = new Session(project);
    await session.start();
    await session.respond();
    project.commit();
    await session.respond();
    await session.respond({ 'README.md': 'Prose.' });
    project.commit({ 'logo.png': 'A picture.' });
    await session.respond();
    project.git('rm', 'README.md', 'logo.png');
    await new Session(project).start();
    expect(runs(project)).toBe(1);
    expect((await session.respond(tests('!x', 'y'))).block).toContain('a.test.js > x');
  });

  test('stays open across a clear', async () => {
    const [, project] = await started();
    project.write(tests('!x', 'y'));
    const next = new Session(project);
    expect((await next.start('clear')).context).toContain('still stands');
    expect((await next.respond()).block).toContain('a.test.js > x');
  });

  test('is not reused after packages changed, nor from a run in which tests failed', async () => {
    const project = newProject().write(onlyOnce('!x', 'y'));
    await new Session(project).start();
    await new Session(project).start();
    expect(runs(project)).toBe(2);
    project.write({ 'node_modules/left-pad/package.json': {}, 'node_modules/.package-lock.json': {} });
    await new Session(project).start();
    expect(runs(project)).toBe(3);
  });

  test('is measured again when a package that it lacked is installed', async () => {
    const session = new Session(newProject().write(onlyOnce('!x', 'y')));
    expect((await session.start()).context).toContain('1 test already failed');
    const installed = { 'node_modules/left-pad/package.json': {}, 'node_modules/.package-lock.json': {} };
    expect(named((await session.respond({ ...installed, ...tests('!x', 'y') })).block)).toEqual(['x']);
  });

  test('is the tree as it was at the start, though its tests could not run then', async () => {
    const session = new Session(newProject().write({ 'out/next.cjs': 'process.exit(127);' }));
    expect((await session.start()).person).toContain('could not be run');
    expect(named((await session.respond(tests('!x', 'y'))).block)).toEqual(['x']);
  });

  test('is the tree as it was at the start, though the agent edits it during the run', async () => {
    const edit = `require('fs').writeFileSync('tests.txt', ${JSON.stringify(tests('!x', 'y')['tests.txt'])});`;
    const session = new Session(newProject().write({ 'out/next.cjs': edit }), 'gemini');
    expect((await session.start()).context).not.toContain('already failed');
    expect(named((await session.respond()).block)).toEqual(['x']);
  });

  test('outlasts a new conversation while errors are open, and no longer', async () => {
    const [first, project] = await started();
    await first.respond(tests('!x', 'y'));
    const second = new Session(project.write({ draft: 'between the two' }), 'codex');
    expect(named((await second.start()).context)).toEqual(['x']);
    expect(await second.respond()).toEqual({ person: expect.stringContaining('> x') });
    const third = new Session(project.write(tests('x', '!y')));
    expect((await third.start()).context).toMatch(/was taken.*1 test already failed/);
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

  test('goes back with work that is undone', async () => {
    const [session, project] = await started();
    await session.respond(tests('x', 'y', 'first'));
    await session.respond(tests('x', 'y', 'first', 'second'));
    expect(await session.respond(tests('x', 'y', 'first'))).toEqual({});
    expect((await session.respond({ ...tests('x', 'y'), draft: 'one' })).block).toContain('> first');
    project.git('stash', '--include-untracked');
    expect(await session.respond()).toEqual({});
  });
});

describe.concurrent('blocking', () => {
  test('gives the path of the log, and tells the rest when part is mended', async () => {
    const [session] = await started();
    const { block } = await session.respond(tests('!x', '!y'));
    expect(readFileSync(/full log is (.*)/.exec(block)[1], 'utf8')).toContain('the runner ran');
    const rest = await session.goOn(tests('x', '!y'));
    expect([named(rest.block), rest.person]).toEqual([['y'], undefined]);
  });

  test('spares a test that passes when it is run again, and records the flake', async () => {
    const [session, project] = await started();
    expect(await session.respond({ draft: 'one', ...onlyOnce('!x', 'y') })).toEqual({});
    expect((await project.json(['check'])).json.findings).toMatchObject([
      { rule: 'flaky', tests: ['a.test.js > x'] },
    ]);
  });

  test('waits for background tasks', async () => {
    const [session, project] = await started();
    session.tasks = [{ id: 'a1', type: 'subagent', status: 'running' }];
    expect(await session.respond(tests('!x', 'y'))).toEqual({
      person: expect.stringContaining('Background'),
    });
    expect(runs(project)).toBe(1);
    session.tasks = [];
    expect(named((await session.respond()).block)).toEqual(['x']);
  });

  test('asks once about a weakened gate, and the person hears of it too', async () => {
    const [session] = await started();
    const weakened = { 'b.test.js': "test.only('z', () => {});\n" };
    expect(await session.respond(weakened)).toEqual({
      block: expect.stringMatching(/gate-weakened[^]*b\.test\.js[^]*why it is right/),
      person: expect.stringContaining('b.test.js'),
    });
    expect(await session.goOn({ draft: 'one' })).toEqual({});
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

  test('hears of a response that could not be judged, as does `check`', async () => {
    const [session, project] = await started();
    const killed = { draft: 'one', 'out/next.cjs': 'process.exit(127);' };
    expect(await session.respond(killed)).toEqual({ person: expect.stringContaining('could not be run') });
    expect((await project.json(['check'])).json.status).toBe('unjudged');
    expect(await session.respond({ draft: 'two' })).toEqual({});
    expect((await project.cli(['check'])).code).toBe(0);
  });

  test('hears at the start that no test ran', async () => {
    const session = new Session(newProject().write({ 'tests.txt': '<testsuites></testsuites>' }));
    expect((await session.start()).person).toContain('No test ran');
  });

  test('hears of what was not checked', async () => {
    const [session] = await started();
    expect(await session.respond({ draft: 'one', 'out/next.cjs': 'process.exitCode = 3;' })).toEqual({
      person: expect.stringMatching(/exit.* 3/),
    });
  });

  test('hears of a timeout and of a missing runner, and the agent is not held', async () => {
    const hanging = new Session(
      newProject({ hook: { timeout: 1 }, run: 'node -e "setTimeout(() => {}, 60000)"' }),
    );
    expect(await hanging.start()).toEqual({ person: expect.stringContaining('timed out after 1 s') });
    const checked = await hanging.project.json(['check']);
    expect([checked.code, checked.json.status]).toEqual([2, 'unjudged']);
    expect(await new Session(Project.inGit({ 'notes.txt': '' })).start()).toEqual({
      person: expect.stringContaining('Found no Vitest'),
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

describe.concurrent('the agent', () => {
  test.each(['copilot', 'claude'])(
    'in VS Code gets a nested note and block from the hook for %s',
    async (agent) => {
      const session = Object.assign(new Session(newProject(), 'vscode'), { flags: ['--agent', agent] });
      expect((await session.start()).context).toContain('baseline was taken');
      expect(named((await session.respond(tests('!x', 'y'))).block)).toEqual(['x']);
    },
  );

  test('in Cursor is blocked in each turn though loop_count runs on, also after an abort', async () => {
    const [session, project] = await started({}, 'cursor');
    const stop = (loops, files, status = 'completed') => {
      project.write(files);
      return session.send('stop', {
        ...session.protocol.stop(session, loops),
        generation_id: undefined,
        status,
      });
    };
    expect(named((await stop(0, tests('!x', 'y'))).block)).toEqual(['x']);
    expect((await stop(1, {})).person).toContain('> x');
    expect(named((await stop(1, tests('!x', '!y'))).block)).toEqual(['x', 'y']);
    expect(await stop(2, {}, 'aborted')).toEqual({});
    expect((await stop(2, tests('!x', 'y'))).block).toBeDefined();
    expect((await project.json(['check'])).json.current.response_count).toBe(3);
  });

  test('that ends its turn outside the repository is judged in the worktree where it worked', async () => {
    const [session, project] = await started();
    const other = newProject();
    Object.assign(session, { env: { CLAUDE_PROJECT_DIR: project.root }, cwd: other.root });
    const { block, person } = await session.respond(tests('!x', 'y'));
    expect([named(block), person]).toEqual([['x'], expect.stringContaining(other.root)]);
    expect(existsSync(other.path('out'))).toBe(false);
    expect(await session.goOn(tests('x', 'y'))).toEqual({});

    const worktree = new Project({}, scratchFolder());
    project.git('worktree', 'add', '-b', 'topic', worktree.root);
    worktree.git('init', '--quiet', 'node_modules/nested');
    Object.assign(session, { project: worktree, cwd: worktree.path('node_modules/nested') });
    expect(named((await session.respond(tests('x', '!y'))).block)).toEqual(['y']);
    await session.goOn(tests('x', 'y'));
    session.cwd = scratchFolder();
    expect(named((await session.respond(tests('!x', 'y'))).block)).toEqual(['x']);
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
    expect([runs(project), (await project.json(['check'])).json.current.response_count]).toEqual([4, 2]);
  });

  test('two conversations in one repository keep their own counts and baselines', async () => {
    const [first, project] = await started();
    await first.respond();
    const second = new Session(project.write(tests('!x', 'y')));
    await second.start();
    expect(await second.respond({ draft: 'one' })).toEqual({});
    expect((await project.json(['check'])).json.current.response_count).toBe(1);
    expect((await first.respond()).block).toContain('> x');
    expect((await project.json(['check'])).json.current.response_count).toBe(2);
  });

  test('takes in responses that changed no file, and notes when each agent called', async () => {
    const [session, project] = await started({}, 'cursor');
    for (const files of [{ draft: 'one' }, {}, {}]) await session.respond(files);
    const repository = await findRepository(project.root);
    expect([...(await responseCounts(repository.gitDir)).values()]).toEqual([3]);
    expect(lastFired(repository)).toEqual({ cursor: expect.any(Date) });
  });

  test('two worktrees keep their own baselines', async () => {
    const [first, project] = await started();
    const worktree = new Project({}, scratchFolder());
    project.git('worktree', 'add', '-b', 'topic', worktree.root);
    const second = Object.assign(new Session(worktree), { session: first.session });
    await second.start();
    expect((await second.respond(tests('!x', 'y'))).block).toBeDefined();
    expect(await first.respond({ draft: 'one' })).toEqual({});
  });
});
