// The section that tells an agent about checkpoints.
import { existsSync, readFileSync } from 'node:fs';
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

/** Claude Code reads CLAUDE.md, which may import AGENTS.md; the other agents read AGENTS.md. */
export function planInstructions(dir: string, agents: Agent[]): Promise<Edit[]> {
  const [forClaude, forOthers] = [join(dir, 'CLAUDE.md'), join(dir, 'AGENTS.md')];
  const imports = existsSync(forClaude) && /^@(\.\/)?AGENTS\.md\s*$/m.test(readFileSync(forClaude, 'utf8'));
  const claude = !imports && (existsSync(forClaude) || agents.includes('claude'));
  const others = !claude || existsSync(forOthers) || agents.some((agent) => agent !== 'claude');
  const paths = [...(claude ? [forClaude] : []), ...(others ? [forOthers] : [])];
  return Promise.all(
    paths.map((path) =>
      planEdit(path, (before) => (before?.includes(MARKER) ? before : appended(before, SECTION))),
    ),
  );
}
