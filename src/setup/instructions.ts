// The section that tells an agent about checkpoints.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '../agents/event.js';
import type { Workspace } from '../workspace/workspace.js';
import { appended, lineEndOf, planEdit, type Edit } from './edit.js';

const MARKER = '<!-- quality-ratchet -->';

const COMPARING = [
  '- After a refactor, or any change that should keep behaviour, compare edge cases: most regressions show only',
  '  on inputs that no test passes. Write a new script in the project that calls the changed code through names',
  '  that the old code has too. Give it empty, missing, zero, negative, boundary, non-ASCII and malformed inputs,',
  '  and one for each branch that you rewrote. Print one line for each: the input, and the result or the caught',
  "  error's type and message. Print no times or random values. Then run",
  '  `quality-ratchet compare -- node edge-cases.js` (or any command; add `--base REF` before `--` if you have',
  '  committed on the default branch). It runs on the old code and on yours. Exit 1 shows a diff: fix what you',
  '  did not mean to change, and add a test for it. Exit 2, or a script that fails on both sides, proves nothing:',
  '  mend the script or do what the message says. Read the output once, too: a caught error can hide a broken',
  '  script. In Go, give the script a folder of its own. Delete it afterwards.',
];

const SECTION = [
  MARKER,
  '',
  '## Quality checkpoints',
  '',
  'This project uses quality-ratchet to notice when work makes its tests or coverage worse.',
  '',
  '- Record a checkpoint before you start, after each piece of work, at least every five responses, and before',
  '  you commit: `quality-ratchet record -r N`, where N is the number of responses so far. Where its hook is',
  '  installed, this happens by itself.',
  '- If the verdict is "Quality degraded", stop and restore what the findings name. `quality-ratchet check`',
  '  shows them again. Failures listed as inherited are not yours.',
  '- Never skip, delete or weaken a test, lower a threshold, or change the history or configuration of the',
  '  ratchet to get past a finding. If the change is right, or you cannot fix it, tell the person why and let',
  '  them decide.',
  '- If it recommends resetting the context, say so to the person before you go on.',
  ...COMPARING,
];

/** These agents read a file of their own, which may import AGENTS.md. The others read AGENTS.md. */
const OWN_FILES: Partial<Record<Agent, string>> = { claude: 'CLAUDE.md', gemini: 'GEMINI.md' };
const COMMON_FILE = 'AGENTS.md';

/** What to type. A project's own install is not on the PATH, and npx must not fetch a package of that name. */
export function programIn({ dir, root }: Workspace): string {
  const isOwn = [dir, root].some((folder) => existsSync(join(folder, 'node_modules/.bin/quality-ratchet')));
  return isOwn ? 'npx --no-install quality-ratchet' : 'quality-ratchet';
}

function calling(program: string, lines: string[]): string[] {
  return lines.map((line) => line.replace('`quality-ratchet ', `\`${program} `));
}

export function planInstructions(dir: string, agents: Agent[], program: string): Promise<Edit[]> {
  const exists = (file: string): boolean => existsSync(join(dir, file));
  const imports = (file: string): boolean =>
    exists(file) && /^@(\.\/)?AGENTS\.md\s*$/m.test(readFileSync(join(dir, file), 'utf8'));
  const wanted = [
    ...[...Object.values(OWN_FILES), COMMON_FILE].filter(exists),
    ...agents.map((agent) => OWN_FILES[agent] ?? COMMON_FILE),
  ].map((file) => (imports(file) ? COMMON_FILE : file));
  // One file may be a link to another, and gets the section once.
  const paths = (wanted.length > 0 ? wanted : [COMMON_FILE]).map((file) =>
    exists(file) ? realpathSync(join(dir, file)) : join(dir, file),
  );
  return Promise.all(
    [...new Set(paths)].map((path) =>
      planEdit(path, (before) =>
        before?.includes(MARKER) ? updated(before, program) : appended(before, calling(program, SECTION)),
      ),
    ),
  );
}

/** Adds what an earlier release's section lacks to the end of its list. No line changes, as the user may have edited any. */
function updated(text: string, program: string): string {
  const start = text.indexOf(MARKER) + MARKER.length;
  // The section has one heading of its own, and ends at the next.
  const section = /^\s*(#+ .*)?[^]*?(?=\s*\n#+ |\s*$)/.exec(text.slice(start))?.[0] ?? '';
  if (text.includes('quality-ratchet compare', start)) return text;
  const list = /^[^]*?\n[-*] .*(\r?\n([-*] |[ \t]+\S).*)*/.exec(section)?.[0];
  const at = start + (list ?? section.trimEnd()).length;
  const added = [...(list ? [''] : ['', '']), ...calling(program, COMPARING)].join(lineEndOf(text));
  return text.slice(0, at) + added + text.slice(at);
}
