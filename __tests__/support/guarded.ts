// Projects with a bare origin, and tasks to guard in them.
import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { Project, scratchFolder } from './project.js';

/** A check that passes while `health` says "good". */
export const HEALTH_CHECK = 'git grep --untracked -q good -- health';
export const BREAK = { health: 'bad\n' };
export const PUSH = 'git push --quiet origin HEAD';
export const COMMIT = [
  ['add', '--all'],
  ['commit', '--message', 'Task'],
];

// A step is files to write (`null` deletes), or git's arguments. Git may fail: a task can end in a conflict.
const TASK = `
  const fs = require('fs');
  for (const step of JSON.parse(process.argv[1])) {
    if (Array.isArray(step)) require('child_process').spawnSync('git', step);
    else for (const [name, text] of Object.entries(step)) {
      fs.rmSync(name, { force: true, recursive: true });
      if (text === null) continue;
      fs.mkdirSync(require('path').dirname(name), { recursive: true });
      fs.writeFileSync(name, typeof text === 'string' ? text : JSON.stringify(text));
    }
  }
  console.log('task output');`;

export const task = (...steps) => [process.execPath, '-e', TASK, JSON.stringify(steps)];

export class Guarded extends Project {
  constructor(files = {}) {
    const checks = 'package.json' in files || 'pytest.ini' in files ? undefined : { health: HEALTH_CHECK };
    super({ health: 'good\n', '.quality-ratchet.json': { checks }, ...files });
    this.origin = new Project({}, scratchFolder());
    this.origin.git('init', '--quiet', '--bare');
    this.git('init', '--quiet');
    this.start = this.commit();
    this.git('remote', 'add', 'origin', this.origin.root);
    this.git('push', '--quiet', '--set-upstream', 'origin', 'main');
  }

  /** Guards `command` on the branch `work`, and pushes what is kept. */
  guard(command, flags = [], env = {}) {
    return this.json(['guard', '--branch', 'work', '--on-keep', PUSH, ...flags, '--', ...command], { env });
  }

  has(name) {
    return existsSync(this.path(name));
  }

  get pushed() {
    return this.origin.git('for-each-ref', '--format=%(refname:short)').split('\n');
  }

  /** The branch line of `git status`, then what is uncommitted. */
  get status() {
    return this.git('status', '--porcelain', '--branch', '-uall')
      .replace(/\.\.\.origin\/main$/m, '')
      .split('\n');
  }

  expectKept(run) {
    expect(run, run.stderr).toMatchObject({ code: 0, json: { decision: 'keep' } });
    expect(this.status).toEqual(['## work']);
    expect(this.pushed).toEqual(['main', 'work']);
  }

  expectReverted(run, uncommitted = []) {
    expect(run, run.stderr).toMatchObject({ code: 1, json: { decision: 'revert' } });
    expect(this.status).toEqual(['## main', ...uncommitted]);
    expect(this.git('rev-parse', 'HEAD')).toBe(this.start);
    expect(this.git('branch', '--list', 'work')).toBe('');
    expect(this.pushed).toEqual(['main']);
  }

  /** Runs the command that the guard printed. */
  recover(run) {
    this.git(...run.json.saved.recover.split(' ').slice(1));
  }
}
