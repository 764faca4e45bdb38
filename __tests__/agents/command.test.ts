// What `init` writes for an agent.
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkHookCommand } from '../support/agents-command.js';
import { Project } from '../support/project.js';

test.skipIf(process.platform === 'win32')(
  'the command finds the install from a worktree, whatever the names',
  () => checkHookCommand(['sh', '-c']),
);

test("release 1's command is replaced, unless somebody gave it flags of their own", async () => {
  const old = (flags) =>
    'top=$(git rev-parse --show-toplevel 2>/dev/null); PATH="$top"/node_modules/.bin:"$PATH"; ' +
    `command -v quality-ratchet >/dev/null 2>&1 && quality-ratchet hook ${flags} || echo '{}'`;
  const entry = (flags) => [{ hooks: [{ type: 'command', command: old(flags), timeout: 900 }] }];
  const own = entry('--config strict.json --agent claude');
  const project = Project.inGit({
    '.claude/settings.json': { hooks: { SessionStart: own, Stop: entry('--agent claude') } },
  });
  await project.cli(['init']);
  expect(JSON.parse(project.read('.claude/settings.json')).hooks).toEqual({
    SessionStart: own,
    Stop: [{ hooks: [{ type: 'command', command: expect.stringMatching(/^git -c /), timeout: 900 }] }],
  });
});

test('Gemini CLI is instructed in GEMINI.md, and a file that is linked twice only once', async () => {
  const project = Project.inGit({ 'AGENTS.md': '# Ours\n' });
  symlinkSync('AGENTS.md', project.path('CLAUDE.md'));
  const { json } = await project.json(['init', '--agent', 'gemini', '--agent', 'codex']);
  expect(json.files.map(({ path }) => path).filter((path) => path.endsWith('.md'))).toEqual([
    'AGENTS.md',
    'GEMINI.md',
  ]);
  expect(project.read('GEMINI.md')).toContain('## Quality checkpoints');
  expect(json.notices.join()).toMatch(/Codex.*trust/);
});
