import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { BREAK, COMMIT, Guarded, task } from '../support/guarded.js';
import { until } from '../support/processes.js';
import { cleanEnv, CLI, Project } from '../support/project.js';

const HISTORY = '.claude/quality_history.json';

describe.concurrent('a revert', () => {
  it('saves commits and uncommitted files, and prints the command that brings them back', async () => {
    const project = new Guarded({ 'gone.txt': 'old' });
    const loose = { 'new/é [1].txt': 'loose', 'gone.txt': null };
    const run = await project.guard(
      task(BREAK, ...COMMIT, { health: 'staged' }, ['add', 'health'], { ...loose, health: 'worse' }),
    );
    project.expectReverted(run);
    expect(project.has('new')).toBe(false);
    expect(project.git('show', `${run.json.saved.refs[1]}:health`)).toBe('staged');

    project.recover(run);
    expect([project.read('health'), project.read('new/é [1].txt'), project.has('gone.txt')]).toEqual([
      'worse',
      'loose',
      false,
    ]);
    expect(project.git('show', 'HEAD~:health')).toBe('bad');
  });

  it('marks the task file, keeps an uncommitted history, and lets the next task start', async () => {
    const project = new Guarded().write({
      'one.json': { id: 1, status: 'running' },
      [HISTORY]: '{"history":[]}',
    });
    const run = await project.guard(task(BREAK, ...COMMIT), ['--task', 'one.json']);
    project.expectReverted(run, [`?? ${HISTORY}`, '?? one.json']);
    expect(project.read(HISTORY)).toBe('{"history":[]}');
    expect(JSON.parse(project.read('one.json'))).toEqual({
      id: 1,
      status: 'failed',
      failure_reason: expect.stringContaining('1 check went from pass to fail: health.'),
    });
    expect((await project.cli(['guard', 'before'])).code).toBe(0);
    project.recover(run);
    expect(project.read('health')).toBe(BREAK.health);
  });

  it('puts an existing branch back at its own tip, which is what was measured', async () => {
    const project = new Guarded(BREAK);
    project.git('switch', '--create', 'work');
    const tip = project.commit({ health: 'good' });
    project.git('switch', 'main');
    const run = await project.guard(task(BREAK, ...COMMIT));
    expect(run).toMatchObject({ code: 1, json: { checks: { health: { before: 'pass', after: 'fail' } } } });
    expect([project.status, project.git('rev-parse', 'work')]).toEqual([['## main'], tip]);
    project.recover(run);
    expect(project.git('rev-parse', 'HEAD~')).toBe(tip);
  });

  it('leaves ignored files alone, even those that the task stopped ignoring or committed', async () => {
    const project = new Guarded({ '.gitignore': '.env\ncache/\n' }).write({ '.env': 'key', 'cache/a': 'a' });
    const run = await project.guard(
      task({ ...BREAK, '.gitignore': 'cache/\n' }, ...COMMIT, { '.gitignore': null }),
    );
    project.expectReverted(run);
    expect([project.read('.env'), project.read('cache/a')]).toEqual(['key', 'a']);
    expect(project.git('ls-tree', run.json.saved.refs[0], 'cache')).toBe('');
  });

  it('saves the files that the task had git ignore', async () => {
    const project = new Guarded({ 'settings.ini': 'old' });
    const hidden = { 'out/a': 'a', 'sub/b': 'b', 'settings.ini': 'new' };
    const ignores = { '.gitignore': 'out\nsettings.ini\n', 'sub/.gitignore': 'b\n' };
    const run = await project.guard(
      task(['rm', '--cached', 'settings.ini'], { ...BREAK, ...hidden, ...ignores }, ...COMMIT),
    );
    project.expectReverted(run);
    project.recover(run);
    for (const [name, text] of Object.entries(hidden)) expect(project.read(name)).toBe(text);
  });

  it('moves a repository that the task made out of the tree, whole', async () => {
    const project = new Guarded();
    const inner = (...args) => ['-C', 'inner', ...args];
    const run = await project.guard(
      task({ ...BREAK, 'inner/a': 'a' }, inner('init'), ...COMMIT.map((args) => inner(...args)), ...COMMIT),
    );
    project.expectReverted(run);
    const [, moved] = /moved to (.*)\.$/.exec(run.json.notices[0]);
    expect(new Project({}, moved).git('show', 'HEAD:a')).toBe('a');
  });

  it.each(['merge', 'rebase', 'cherry-pick'])(
    'ends a %s in progress, and puts the starting branch back',
    async (operation) => {
      const project = new Guarded();
      const onMain = [['switch', 'main'], { health: 'on main' }, ...COMMIT, ['switch', 'work']];
      const run = await project.guard(task({ health: 'on work' }, ...COMMIT, ...onMain, [operation, 'main']));
      project.expectReverted(run);
      expect(project.git('status')).not.toMatch(/progress|currently|merging/);
      const saved = project.git('log', '--patch', '--format=', ...run.json.saved.refs);
      expect(saved).toMatch(/^-good\n\+on main$/m);
      expect(saved).toMatch(/^-good\n\+on work$/m);
    },
  );

  it('that is cut short is finished by the next call, not judged again', async () => {
    const project = new Guarded();
    const cut = await project.guard(task(BREAK, ...COMMIT, { 'new.txt': 'new', '.git/HEAD.lock': '' }));
    expect(cut).toMatchObject({ code: 2, json: { error: expect.stringContaining('no work is lost') } });
    project.write({ '.git/HEAD.lock': null, health: 'good\n' });
    expect((await project.cli(['guard', 'before'])).stderr).toContain('was cut short');
    const run = await project.json(['guard', 'after']);
    project.expectReverted(run);
    project.recover(run);
    expect([project.read('health'), project.read('new.txt')]).toEqual([BREAK.health, 'new']);
  });
});

describe.concurrent.skipIf(process.platform === 'win32')('a guard that is stopped', () => {
  it.each(['SIGINT', 'SIGKILL'])(
    'by %s loses nothing, and the next call says how to go on',
    async (signal) => {
      const project = new Guarded();
      const slow = "require('fs').writeFileSync('health', 'bad'); setTimeout(() => {}, 1e5)";
      const args = [CLI, 'guard', '--branch', 'work', '--', process.execPath, '-e', slow];
      const guard = spawn(process.execPath, args, {
        cwd: project.root,
        env: cleanEnv(),
        stdio: 'ignore',
        detached: true,
      });
      await until(() => project.read('health') === 'bad');
      process.kill(-guard.pid, signal);
      await once(guard, 'exit');

      expect(await project.cli(['guard', '--', ...task()])).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/never judged[^]*guard after[^]*guard cancel/),
      });
      expect(project.status).toEqual(['## work', ' M health']);
      if (signal === 'SIGKILL') project.expectReverted(await project.json(['guard', 'after']));
      else {
        expect((await project.json(['guard', 'cancel'])).json).toEqual({ cancelled: 'work' });
        expect((await project.cli(['guard', 'after'])).stderr).toContain('No task is being guarded');
      }
    },
  );
});
