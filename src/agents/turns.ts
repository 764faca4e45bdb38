// Which conversation an event belongs to, and where in a turn it comes. Nothing here runs or reads anything.
import type { Conversation } from '../history/conversation-state.js';
import type { HookEvent } from './event.js';
import type { Phase } from './project-state.js';

/** These keep the open baseline, so that the reset which we advise does not excuse what was broken. */
const SAME_WORK = ['clear', 'compact', 'resume', 'fork'];

export function newConversation(id: string): Conversation {
  return { id, responses: 0, blockedFor: [], told: [] };
}

/** `known` is this session's conversation, and `latest` the worktree's most recent. `id` names a new one. */
export function conversationAtStart(
  source: string | undefined,
  { known, latest }: { known?: Conversation; latest?: Conversation },
  id: string,
): { conversation: Conversation; phase: Phase } {
  if (known && source !== 'clear') return { conversation: known, phase: 'start' };
  const earlier = known ?? latest;
  const isSameWork = SAME_WORK.includes(source ?? '');
  if (!earlier || !(isSameWork || earlier.project?.open))
    return { conversation: newConversation(id), phase: 'start' };
  if (isSameWork && source !== 'clear')
    return { conversation: source === 'fork' ? { ...earlier, id } : earlier, phase: 'start' };
  const { project, blockedFor } = earlier;
  return {
    conversation: { ...newConversation(id), project, blockedFor },
    phase: isSameWork ? 'start' : 'handover',
  };
}

/** Whether this stop follows a block of ours in the same turn. */
export function isContinued(event: HookEvent, { justBlocked = false, lastDelivery }: Conversation): boolean {
  // Gemini CLI forgets the block at the next tool call, but goes on naming the prompt that began the turn.
  const samePrompt = event.agent === 'gemini' && event.traits.prompt === lastDelivery?.event.traits.prompt;
  return (justBlocked && samePrompt) || (event.continued ?? justBlocked);
}

/** A subagent is waited for until it ends. A command is waited for once, since it may be a server. */
export function mustWait({ tasks }: HookEvent, { lastDelivery }: Conversation): boolean {
  const earlier = new Set(lastDelivery?.event.tasks?.map(({ id }) => id));
  return tasks?.some(({ id, isCommand }) => !isCommand || !earlier.has(id)) ?? false;
}
