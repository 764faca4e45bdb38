import type { Conversation } from '../history/conversation-state.js';

/** Whether this is the first time that the key, or any of the keys, comes up in the conversation. */
export function firstTime(conversation: Conversation, keys: string | string[]): boolean {
  const known = conversation.told.length;
  conversation.told = [...new Set(conversation.told.concat(keys))];
  return conversation.told.length > known;
}
