// The hook's baseline when HEAD moves: whose commits are whose.
import { describe, expect, test } from 'vitest';
import { configured, named, newProject, started, tests } from '../support/agents-project.js';
import { Session } from '../support/agents.js';
import { Project, scratchFolder } from '../support/project.js';

async function startedInClone() {
  const [origin, project] = [newProject(), new Project()];
  project.git('clone', origin.root, '.');
  const session = new Session(project);
  await session.start();
  return [session, project, origin];
}

describe.concurrent('commits that come in are measured, and the work on top of them is judged', () => {
  test.each([['pull'], ['pull', '--rebase'], ['checkout', 'origin/main'], ['cherry-pick', 'origin/main']])(
    'after git %s %s',
    async (...command) => {
      const [session, project, origin] = await startedInClone();
      origin.commit(tests('!x', 'y'));
      if (command.includes('--rebase') || command.includes('cherry-pick')) project.commit({ own: 'work' });
      project.git('fetch');
      project.git(...command);
      const { block, person } = await session.respond(tests('!x', '!y'));
      expect(named(block)).toEqual(['y']);
      expect(person).toMatch(/other commits.*new baseline[^]*worse.*a\.test\.js > x/);
    },
  );

  test('a pull alone blames nobody, and takes its configuration along', async () => {
    const [session, project, origin] = await startedInClone();
    origin.commit({ ...tests('!x', 'y'), ...configured({ maxResponses: 2 }) });
    project.git('pull');
    expect(await session.respond()).toEqual({ person: expect.stringMatching(/new baseline[^]*worse.*> x/) });
    expect((await session.respond()).person).toContain('reached 2 responses');
  });

  test("a pull leaves the conversation's errors open, and its new tests watched", async () => {
    const [session, project, origin] = await startedInClone();
    project.commit(tests('x', 'y', 'added'));
    await session.respond();
    project.commit(tests('!x', 'y', 'added'));
    await session.respond();
    origin.commit({ theirs: 'work' });
    project.git('pull', '--rebase');
    const { block } = await session.respond(tests('!x', 'y', '!added'));
    expect([named(block), block]).toEqual([['x'], expect.stringContaining('> added')]);
  });

  test('work that was stashed for the pull is no removal', async () => {
    const [session, project, origin] = await startedInClone();
    await session.respond(tests('x', 'y', 'added'));
    origin.commit({ theirs: 'work' });
    project.git('stash');
    project.git('pull');
    expect((await session.respond({ draft: 'one' })).block).toBeUndefined();
  });

  test('a worktree that is entered on the way starts from the commit under its work', async () => {
    const [session, project] = await started();
    await session.respond();
    const worktree = new Project({}, scratchFolder());
    project.git('worktree', 'add', '-b', 'topic', worktree.root);
    worktree.commit(tests('!x', 'y'));
    Object.assign(session, { project: worktree, cwd: worktree.root });
    expect(await session.respond(tests('!x', '!y'))).toEqual({ block: expect.stringMatching(/> x[^]*> y/) });
    expect((await worktree.json(['check'])).json.current.response_count).toBe(2);
  });

  test.each(['merge', 'cherry-pick'])(
    "a %s of the agent's own commit from another worktree is its work",
    async (command) => {
      const [session, project] = await started();
      const worktree = new Project({}, scratchFolder());
      project.git('worktree', 'add', '-b', 'topic', worktree.root);
      worktree.commit(tests('!x', 'y'), 'Break x');
      project.commit({ own: 'work' });
      project.git(command, '--no-edit', 'topic');
      expect(named((await session.respond()).block)).toEqual(['x']);
    },
  );
});

describe.concurrent('the baseline', () => {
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
    expect(named((await session.respond()).block)).toEqual(['x']);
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
