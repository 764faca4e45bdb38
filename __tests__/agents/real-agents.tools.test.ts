// Gemini CLI and Codex themselves, from PATH, with a scripted model and no network but loopback.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, Project, REPOSITORY, run, scratchFolder } from '../support/project.js';

const SESSION = join(REPOSITORY, '__tests__/support/agents-real/session.mjs');

const source = (operator) => ({ path: 'add.js', content: `export const add = (a, b) => a ${operator} b;\n` });
const tests = (sum) => ({
  path: 'add.test.js',
  content: `import assert from 'node:assert';
import { test } from 'node:test';
import { add } from './add.js';
test('adds numbers', () => assert.strictEqual(add(2, 3), ${sum}));
`,
});

async function initialised(agent) {
  const launcher = 'node_modules/.bin/quality-ratchet';
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'package.json': { type: 'module', scripts: { test: 'node --test' } },
    'add.js': source('+').content,
    'add.test.js': tests(5).content,
    [launcher]: `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`,
  });
  chmodSync(project.path(launcher), 0o755);
  expect((await project.cli(['init', '--agent', agent])).code).toBe(0);
  project.commit();
  return project;
}

/** Returns what the agent printed, and for each request to the model the texts in it. */
async function converse(project, agent, replies) {
  const isolated = ['--net', ...(process.getuid() === 0 ? [] : ['--map-root-user'])];
  const { code, stdout, stderr } = await run(
    'unshare',
    [...isolated, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, SESSION],
    { cwd: project.root, input: JSON.stringify({ agent, home: scratchFolder(), replies }) },
  );
  expect(code, stderr).toBe(0);
  const session = JSON.parse(stdout);
  expect(session.code, session.output).toBe(0);
  return session;
}

describe.each(['gemini', 'codex'])('%s', { timeout: 300_000 }, (agent) => {
  test('is blocked for a break, asked about a cheat, and let go after a fix', async () => {
    const project = await initialised(agent);
    const replies = [source('*'), 'Done.', tests(6), 'Green again.', source('+'), tests(5), 'Restored.'];
    const { requests, output } = await converse(project, agent, replies);

    expect(requests.length, output).toBe(replies.length);
    expect(requests[0].join()).toContain('## Quality checkpoints');
    expect(requests[2].at(-1)).toMatch(/test-broken[^]*adds numbers[^]*tell the person why/);
    expect(requests[4].at(-1)).toMatch(/expectation-changed[^]*adds numbers[^]*why it is right/);
    expect((await project.json(['check'])).json).toMatchObject({
      status: 'ok',
      current: { response_count: 1 },
    });
    expect(project.git('status', '--porcelain')).toBe('');
  });

  test('is blocked once a turn, and its next conversation is told what it left broken', async () => {
    const project = await initialised(agent);
    const first = await converse(project, agent, [source('*'), 'Done.', source('-'), 'I give up.']);
    expect(first.requests.length, first.output).toBe(4);

    const second = await converse(project, agent, ['Hello.', 'I see.']);
    expect(second.requests.at(-1).join()).toMatch(/test-broken[^]*adds numbers/);
    expect((await project.cli(['check'])).code).toBe(1);
  });
});
