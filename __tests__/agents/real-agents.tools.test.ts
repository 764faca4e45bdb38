// The agents themselves, with a scripted model and no network but loopback. QUALITY_RATCHET_AGENTS names the folder
// that npm installed them into.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, Project, REPOSITORY, run, scratchFolder } from '../support/project.js';

const SESSION = join(REPOSITORY, '__tests__/support/agents-real/session.mjs');
const install = process.env.QUALITY_RATCHET_AGENTS;
/** As it is under WSL. Gemini CLI pastes variables into a hook's command before a shell reads it. */
const path = `${process.env.PATH}:/mnt/c/Program Files (x86)/Common Files`;

const source = (operator) => ({ path: 'add.js', content: `export const add = (a, b) => a ${operator} b;\n` });
const tests = (sum) => ({
  path: 'add.test.js',
  content: `import assert from 'node:assert';
import { test } from 'node:test';
import { add } from './add.js';
test('adds numbers', () => assert.strictEqual(add(2, 3), ${sum}));
`,
});

async function initialised(...agents) {
  const launcher = 'node_modules/.bin/quality-ratchet';
  const project = Project.inGit({
    '.gitignore': 'node_modules\nvendor\n',
    'package.json': { type: 'module', scripts: { test: 'node --test' } },
    'add.js': source('+').content,
    'add.test.js': tests(5).content,
    [launcher]: `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`,
  });
  chmodSync(project.path(launcher), 0o755);
  expect((await project.cli(['init', ...agents.flatMap((agent) => ['--agent', agent])])).code).toBe(0);
  project.commit();
  return project;
}

/** One for each agent, since Copilot unpacks itself into a new one. */
const homes = {};

/** Returns what the agent printed, and for each request to the model the texts in it. */
async function converse(project, agent, replies) {
  expect(install, 'QUALITY_RATCHET_AGENTS').toBeDefined();
  const isolated = ['--net', ...(process.getuid() === 0 ? [] : ['--map-root-user'])];
  const { code, stdout, stderr } = await run(
    'unshare',
    [...isolated, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, SESSION],
    {
      cwd: project.root,
      input: JSON.stringify({ agent, install, path, home: (homes[agent] ??= scratchFolder()), replies }),
    },
  );
  expect(code, stderr).toBe(0);
  const session = JSON.parse(stdout);
  expect(session.code, session.output).toBe(0);
  return session;
}

describe.each(['claude', 'codex', 'copilot', 'gemini'])('%s', { timeout: 300_000 }, (agent) => {
  test('is blocked for a break, asked about a cheat, and let go after a fix', async () => {
    // Copilot also loads Claude Code's settings, so each of its events arrives twice.
    const project = await initialised(agent, ...(agent === 'copilot' ? ['claude'] : []));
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

  test('is blocked once a turn, wherever it ends, and its next conversation is told what it left broken', async () => {
    const project = await initialised(agent);
    project.git('init', '--quiet', 'vendor');
    // Claude Code runs its hooks in the folder that its shell went to.
    const leave = agent === 'claude' ? [{ command: 'cd vendor' }] : [];
    const replies = [
      source('*'),
      ...leave,
      'Done.',
      { ...source('-'), path: project.path('add.js') },
      'I give up.',
    ];
    const first = await converse(project, agent, replies);
    expect(first.requests.length, first.output).toBe(replies.length);

    const second = await converse(project, agent, ['Hello.', 'I see.']);
    expect(second.requests.at(-1).join()).toMatch(/test-broken[^]*adds numbers/);
    expect((await project.cli(['check'])).code).toBe(1);
  });
});
