// The section that tells an agent about checkpoints.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from '../agents/event.js';
import { appended, planEdit, type Edit } from './edit.js';

const MARKER = '<!-- quality-ratchet -->';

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
];

/** These agents read a file of their own, which may import AGENTS.md. The others read AGENTS.md. */
const OWN_FILES: Partial<Record<Agent, string>> = { claude: 'CLAUDE.md', gemini: 'GEMINI.md' };
const COMMON_FILE = 'AGENTS.md';

export function planInstructions(dir: string, agents: Agent[]): Promise<Edit[]> {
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
      planEdit(path, (before) => (before?.includes(MARKER) ? before : appended(before, SECTION))),
    ),
  );
}
