// The line that an agent runs to call the hook. Most agents take one line for all systems, and on Windows hand
// it to PowerShell. So the script is an alias of git's, which runs it in its own `sh` from the worktree's root,
// and what is left is one quoted word that both shells read alike.
import { join } from 'node:path';
import type { Agent } from '../agents/event.js';
import { repositoryPath } from '../assess/project-site.js';
import type { Workspace } from '../workspace/workspace.js';
import { commandsOf } from '../analysis/shell.js';

export const CALLS_THE_HOOK = /quality-ratchet\S* hook\b/;
/** The quoted word that holds the script, in a line that `init` wrote. */
export const OUR_SCRIPT = /'alias\.ratchet-hook=![^']*'/;

/**
 * Finds the project's own install, else that of the main worktree, else the one on PATH. A teammate who has
 * none is not held up.
 */
export function hookCommand(workspace: Workspace, agent: Agent, flags: string[]): string {
  const folders = [...new Set([workspace.dir, workspace.root])].map((folder) =>
    unquoted(repositoryPath(workspace, join(folder, 'node_modules', '.bin'))),
  );
  const bins = ['$PWD', '$main'].flatMap((top) => folders.map((folder) => `${top}/${folder}`));
  const findMain = 'main=$(cd $(git rev-parse --git-common-dir)/.. && pwd)';
  // Git sets these for an alias, and tests that use git must not get them.
  const unset = 'unset GIT_DIR GIT_WORK_TREE GIT_PREFIX GIT_CONFIG_PARAMETERS';
  // Claude Code runs a hook wherever its shell has gone, which may be another repository.
  const goHome = 'cd ${CLAUDE_PROJECT_DIR-.} && cd ./$(git rev-parse --show-cdup)';
  const script = [
    // With no IFS, a path with a space needs no double quotes, which Windows PowerShell would drop.
    'IFS=',
    // Codex skips a line that has changed until the person trusts it again, so change no more lines than need it.
    ...(agent === 'claude' ? [unset, goHome, findMain] : [findMain, unset]),
    `PATH=${bins.join(':')}:$PATH`,
    `command -v quality-ratchet >/dev/null && quality-ratchet hook ${flags.map(unquoted).join(' ')} || echo {}`,
  ];
  return `git -c 'alias.ratchet-hook=!${script.join('; ')}' ratchet-hook`;
}

/**
 * Gemini CLI pastes the values of `$NAME` and `${NAME}` into its settings, unquoted, before a shell reads them. It leaves
 * `${NAME-}` alone, which means the same to `sh`. The rest of the line is the person's, and stays as it is.
 */
export function safeFromPasting(line: string): string {
  return line.replace(OUR_SCRIPT, (script) =>
    script.replace(/\\.|\$(\w+)|\$\{(\w+)\}/g, (match, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      if (name) return `\${${name}-}`;
      return match === '\\$' ? printed('$') : match;
    }),
  );
}

/** One word for `sh` that holds no quotation mark of any kind, since PowerShell also takes the curly ones. */
function unquoted(word: string): string {
  return word.replace(/[^\p{L}\p{N}_./@-]/gu, (character) => {
    if (/[ -~]/.test(character) && !/['"]/.test(character)) return `\\${character}`;
    return printed(character);
  });
}

function printed(character: string): string {
  const bytes = [...Buffer.from(character)].map((byte) => `\\\\${byte.toString(8)}`);
  return `$(printf ${bytes.join('')})`;
}

/** A line that looks the hook up through git, as `init` writes it, or that calls it and nothing else. */
const ONLY_THE_HOOK =
  /git rev-parse --(show-toplevel|git-common-dir).*\{\}|^(npx )?\S*quality-ratchet\S* hook\b[^;&|]*$/;

/**
 * The flags that a line gives the hook. `null` for a line that is not ours to write afresh: it does more, or the shell
 * computes a flag, as in `--config $HOME/a.json`.
 */
export function flagsIn(line: string): string[] | null {
  if (!ONLY_THE_HOOK.test(line)) return null;
  const [words = []] = commandsOf(`hook ${line.split(CALLS_THE_HOOK)[1] ?? ''}`);
  const texts = words.map(({ text }) => text);
  // In PowerShell a brace ends the command.
  const flags = texts.slice(1, texts.includes('}') ? texts.indexOf('}') : undefined);
  return flags.some((flag) => /[$`]|^~/.test(flag)) ? null : flags;
}
