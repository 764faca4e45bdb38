// What the hook has to say, in the words that each agent takes.
import type { Agent } from './event.js';

export interface Reply {
  /** Makes the agent go on working, and tells it why. */
  block?: string;
  /** For the model, at the start of a context. */
  context?: string;
  toPerson: string[];
}

/** Claude Code cuts strings at 10,000 characters. */
const MOST_CHARACTERS = 9_000;

export function messageToPerson({ toPerson }: Reply): string | undefined {
  return toPerson.length > 0
    ? `quality-ratchet: ${toPerson.join('\n')}`.slice(0, MOST_CHARACTERS)
    : undefined;
}

/** Codex refuses keys that it does not know, so absent parts are left out. */
export function wireReply(reply: Reply, agent: Agent): object {
  const { block, context } = reply;
  const message = messageToPerson(reply);
  if (agent === 'cursor')
    return { followup_message: block, additional_context: context, user_message: message };
  const decision = block ? { decision: 'block', reason: block } : undefined;
  const note = context ? { hookEventName: 'SessionStart', additionalContext: context } : undefined;
  if (agent !== 'copilot') return { ...decision, systemMessage: message, hookSpecificOutput: note };
  // Copilot CLI reads the outer keys, and Copilot in VS Code only the nested ones.
  const nested = decision ? { hookEventName: 'Stop', ...decision } : note;
  return { ...decision, systemMessage: message, additionalContext: context, hookSpecificOutput: nested };
}
