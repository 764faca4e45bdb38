// What `init` writes for an agent.
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reviewHooks } from '../../src/setup/hook-review.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { checkHookCommand } from '../support/agents-command.js';
import { Project } from '../support/project.js';

test.skipIf(process.platform === 'win32')(
  'the command finds the install from a worktree, whatever the names',
  () => checkHookCommand(['sh', '-c']),
);

const RELEASE_1 =
  'top=$(git rev-parse --show-toplevel 2>/dev/null); PATH="$top"/node_modules/.bin:"$PATH"; ' +
  "command -v quality-ratchet >/dev/null 2>&1 && quality-ratchet hook --agent claude || echo '{}'";

test('any command that calls the hook is replaced once, and keeps its flags', async () => {
  const computed = 'quality-ratchet hook --config "$HOME/a.json"';
  const doesMore = 'npm run format && quality-ratchet hook --agent claude';
  const entry = (command) => ({
    type: 'command',
    command,
    timeout: 900,
    statusMessage: 'quality-ratchet hook',
  });
  const commands = [
    RELEASE_1,
    'npx quality-ratchet@1 hook --config "my rules.json" 2>/dev/null',
    "$top = git rev-parse --show-toplevel; if (Get-Command quality-ratchet) { quality-ratchet hook '--name' 'api' '--agent' 'claude' } else { '{}' }",
    computed,
    doesMore,
  ];
  const project = Project.inGit({
    '.claude/settings.json': { hooks: { Stop: [{ hooks: commands.map(entry) }] } },
  });
  await project.cli(['init']);
  const written = project.read('.claude/settings.json');
  const current = (flags) =>
    expect.stringMatching(new RegExp(`^git -c .* hook ${flags}--agent claude \\|\\| `));
  expect(JSON.parse(written).hooks.Stop).toEqual([
    {
      hooks: [
        current(''),
        current('--config my\\\\ rules.json '),
        current('--name api '),
        computed,
        doesMore,
      ].map(entry),
    },
  ]);
  await project.cli(['init']);
  expect(project.read('.claude/settings.json')).toBe(written);
});

const RELEASE_2 = (flags) =>
  "git -c 'alias.ratchet-hook=!IFS=; main=$(cd $(git rev-parse --git-common-dir)/.. && pwd); " +
  'unset GIT_DIR GIT_WORK_TREE GIT_PREFIX GIT_CONFIG_PARAMETERS; PATH=$PWD/node_modules/.bin:$main/node_modules/.bin:$PATH; ' +
  `command -v quality-ratchet >/dev/null && quality-ratchet hook ${flags} || echo {}' ratchet-hook`;

test("doctor finds release 2's faulty entries, and init mends them and leaves what Codex trusts", async () => {
  const nested = (...commands) => [{ hooks: commands.map((command) => ({ type: 'command', command })) }];
  const both = (agent, stop, ...more) => ({
    hooks: {
      SessionStart: nested(RELEASE_2(`--agent ${agent}`)),
      [stop]: nested(RELEASE_2(`--agent ${agent}`), ...more),
    },
  });
  const cursor = { command: RELEASE_2('--agent cursor') };
  const doesMore = `cd $GEMINI_CWD && ${RELEASE_2('--name \\$HOME --agent gemini')}`;
  const project = Project.inGit({
    '.claude/settings.json': both('claude', 'Stop'),
    '.codex/hooks.json': both('codex', 'Stop'),
    '.gemini/settings.json': both('gemini', 'AfterAgent', doesMore),
    '.cursor/hooks.json': {
      version: 1,
      hooks: { sessionStart: [cursor], stop: [cursor, { ...cursor, loop_limit: 9 }] },
    },
  });
  const outdated = async () =>
    reviewHooks(await openWorkspace(project.root, {}))
      .filter(({ summary }) => summary.includes('out of date'))
      .map(({ status, cure }) => `${status} ${/--agent (\w+)/.exec(cure)[1]}`);
  expect(await outdated()).toEqual(['warning claude', 'problem gemini', 'warning cursor']);

  await project.cli(['init']);
  expect(await outdated()).toEqual([]);
  expect(project.git('status', '--porcelain', '.codex')).toBe('');
  expect(project.read('.gemini/settings.json').match(/\$(\w+|\{\w+\})/g)).toEqual(['$GEMINI_CWD']);
  expect(JSON.parse(project.read('.cursor/hooks.json')).hooks).toEqual({
    sessionStart: [cursor],
    stop: [null, 9].map((limit) => ({ ...cursor, loop_limit: limit })),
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
