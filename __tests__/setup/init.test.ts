import { chmodSync, existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CLI, Project, run } from '../support/project.js';

const WORKFLOW = '.github/workflows/quality-ratchet.yml';
const DAILY = '.github/workflows/quality-ratchet.daily.yml';
const VITEST = {
  'package.json': {
    scripts: { test: 'vitest run' },
    devDependencies: { vitest: '*', '@vitest/coverage-v8': '*' },
  },
};
const ALL_AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor'].flatMap((agent) => ['--agent', agent]);
const paths = ({ json }) => json.files.map(({ path }) => path);

test('sets a project up, says that the address is a placeholder, and changes nothing the second time', async () => {
  const project = Project.inGit(VITEST);
  const dry = await project.json(['init', '--dry-run']);
  expect(project.git('status', '--porcelain')).toBe('');

  const first = await project.json(['init']);
  expect(paths(first)).toEqual([
    WORKFLOW,
    DAILY,
    '.quality-ratchet.json',
    '.claude/quality_history.json',
    '.gitignore',
    'AGENTS.md',
  ]);
  expect(paths(dry)).toEqual(paths(first));
  expect(first.json.notices[0]).toMatch(/placeholder.*--uses/);
  expect(project.git('status', '--porcelain', '--untracked-files=all')).toContain('quality_history.json');
  expect(project.read('AGENTS.md')).not.toMatch(/accept/);
  expect((await project.json(['check'])).json.status).toBe('no-baseline');
  expect(paths(await project.json(['init']))).toEqual([]);

  expect(paths(await project.json(['init', '--uses', 'acme/quality-ratchet@v1']))).toEqual([WORKFLOW]);
  const workflow = parse(project.read(WORKFLOW));
  expect(Object.keys(workflow.on)).toEqual([
    'pull_request',
    'push',
    'merge_group',
    'workflow_call',
    'workflow_dispatch',
  ]);
  expect(workflow.jobs.quality.steps.at(-1)).toMatchObject({
    uses: 'acme/quality-ratchet@v1',
    with: { run: 'auto', verify: true },
  });
  const daily = parse(project.read(DAILY));
  expect([Object.keys(daily.on), daily.jobs.quality.uses]).toEqual([['schedule'], `./${WORKFLOW}`]);
  expect(JSON.parse(project.read('.quality-ratchet.json'))).toEqual({ verify: true });
});

test('tells those whose workflow has the schedule beside other triggers, and leaves it alone', async () => {
  const old =
    'on:\n  push:\n  pull_request:\n  schedule:\n    - cron: "17 5 * * *"\njobs:\n  quality:\n    steps:\n      - uses: acme/quality-ratchet@v1\n';
  const project = Project.inGit({ ...VITEST, [WORKFLOW]: old });
  const notices = (await project.json(['init'])).json.notices.join('\n');
  expect(notices).toMatch(/does not run on merge_group[^]*has a schedule\. After 60 days/);
  expect([project.read(WORKFLOW), existsSync(project.path(DAILY))]).toEqual([old, false]);
});

test('a full disk leaves the settings as they were', async () => {
  const settings = `{ "notes": "${'x'.repeat(9000)}" }\n`;
  const project = Project.inGit({ ...VITEST, '.claude/settings.json': settings });
  const fillUp = `const fs = require('fs');
    const { write } = fs;
    fs.write = (file, data, ...rest) => {
      if (!String(data).includes('"notes"')) return write(file, data, ...rest);
      fs.writeSync(file, String(data).slice(0, 50));
      rest.at(-1)(Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' }));
    };`;
  const { code, stderr } = await project
    .write({ 'full.cjs': fillUp })
    .cli(['init'], { env: { NODE_OPTIONS: '--require ./full.cjs' } });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/settings\.json could not be written/)]);
  expect(project.read('.claude/settings.json')).toBe(settings);
  expect(project.git('status', '--porcelain', '--untracked-files=all')).not.toContain('.tmp');
});

test('keeps what is in the files that it adds to, as it was written', async () => {
  const theirs = {
    'CLAUDE.md': '# Ours\r\n\r\nBe brief.',
    '.gitignore': '.claude/\n',
    '.quality-ratchet.json': '{ "threshold": 3 }',
    '.claude/settings.json':
      '\ufeff{\r\n\t"model": "x",\r\n\t"hooks": {\r\n\t\t"Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }]\r\n\t}\r\n}\r\n',
    '.gemini/settings.json': '{\n    // Our theme.\n    "theme": "dark"\n}\n',
  };
  const project = Project.inGit(VITEST).write(theirs);
  const { json } = await project.json(['init']);
  expect(json.agents).toEqual(['claude', 'gemini']);
  expect(json.notices.join()).toContain('git ignores .claude/quality_history.json');
  expect(project.read('CLAUDE.md')).toMatch(
    /^# Ours\r\n\r\nBe brief\.\r\n\r\n[^]*## Quality checkpoints\r\n/,
  );
  expect(project.read('.quality-ratchet.json')).toBe(theirs['.quality-ratchet.json']);
  expect(project.read('.gemini/settings.json')).toMatch(
    /\/\/ Our theme\.[^]*"AfterAgent"[^]*"timeout": 300000/,
  );
  const claude = project.read('.claude/settings.json');
  expect(claude).not.toMatch(/[^\r]\n|^ /m);
  expect(JSON.parse(claude.slice(1))).toMatchObject({
    model: 'x',
    hooks: { Stop: [{ hooks: [{ command: 'say done' }] }, { hooks: [{ timeout: 300 }] }] },
  });
  expect(paths(await project.json(['init']))).toEqual([]);
});

test("tells agents to call a project's own install through npx", async () => {
  const project = Project.inGit({ ...VITEST, 'node_modules/.bin/quality-ratchet': '' });
  expect((await project.cli(['init'])).stdout).toContain('`npx --no-install quality-ratchet record`');
  expect(project.read('AGENTS.md')).toContain('`npx --no-install quality-ratchet compare -- ');
  expect(project.read('AGENTS.md')).not.toContain('`quality-ratchet ');
  expect(paths(await project.json(['init']))).toEqual([]);
});

test('writes the section once where CLAUDE.md imports AGENTS.md', async () => {
  const project = Project.inGit({ 'CLAUDE.md': '@AGENTS.md\n' });
  expect(paths(await project.json(['init'])).filter((path) => path.endsWith('.md'))).toEqual(['AGENTS.md']);
});

test.each([
  [{ '.claude/settings.json': '{"hooks": ' }, [], /settings\.json is not valid JSON/],
  [{ '.claude/settings.json': '{"hooks": {"Stop": "x"}}' }, [], /maps events to lists/],
  [{ 'CLAUDE.md': Buffer.from('\ufeffNotes', 'utf16le') }, [], /CLAUDE\.md cannot be read as UTF-8/],
  [{}, ['--uses', 'a/b@v1\n  run: x'], /--uses/],
  [{}, ['--agent', 'hal'], /--agent hal/],
])('refuses %j %j and writes nothing', async (files, flags, message) => {
  const project = Project.inGit({ ...VITEST, ...files });
  expect(await project.cli(['init', ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(project.path(WORKFLOW))).toBe(false);
});

describe.skipIf(process.platform === 'win32')("each agent's hook command", () => {
  const COMMANDS = {
    '.claude/settings.json': ({ hooks }) => [
      hooks.SessionStart[0].hooks[0].command,
      hooks.Stop[0].hooks[0].command,
    ],
    '.codex/hooks.json': ({ hooks }) => [
      hooks.SessionStart[0].hooks[0].command,
      hooks.Stop[0].hooks[0].command,
    ],
    '.gemini/settings.json': ({ hooks }) => [
      hooks.SessionStart[0].hooks[0].command,
      hooks.AfterAgent[0].hooks[0].command,
    ],
    '.github/hooks/quality-ratchet.json': ({ hooks, version }) =>
      version === 1 && [hooks.sessionStart[0].bash, hooks.agentStop[0].bash],
    '.cursor/hooks.json': ({ hooks, version }) =>
      version === 1 && [hooks.sessionStart[0].command, hooks.stop[0].command],
  };

  test("takes the project's install, else the one on PATH, else lets the agent be, from any subfolder", async () => {
    const project = Project.inGit({ ...VITEST, 'deep/er/file': '' });
    await project.cli(['init', ...ALL_AGENTS]);
    const commands = Object.entries(COMMANDS).flatMap(([file, read]) => read(JSON.parse(project.read(file))));
    const install = (path, body) =>
      chmodSync(project.write({ [path]: `#!/bin/sh\n${body}\n` }).path(path), 0o755);
    const replies = async () => {
      const options = {
        cwd: project.path('deep/er'),
        env: { PATH: `${project.path('global')}:/usr/bin:/bin` },
        input: '{}',
      };
      const results = await Promise.all(commands.map((command) => run('sh', ['-c', command], options)));
      return [...new Set(results.map(({ code, stdout }) => `${code} ${stdout.trim()}`))];
    };

    expect(await replies()).toEqual(['0 {}']);
    install('global/quality-ratchet', 'echo global');
    expect(await replies()).toEqual(['0 global']);
    install('node_modules/.bin/quality-ratchet', `exec '${process.execPath}' '${CLI}' "$@"`);
    expect(await replies()).toEqual([
      expect.stringMatching(/^0 {"systemMessage":/),
      expect.stringMatching(/^0 {"user_message":/),
    ]);
  });
});
