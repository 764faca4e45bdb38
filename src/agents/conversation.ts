// What is remembered of a conversation between events.
import type { Delivery } from './deliveries.js';
import type { Stamps } from './stamps.js';
import type { Watch } from './watch.js';

export interface Conversation {
  /** Names it in the history. A cleared context gets a new one. */
  id: string;
  responses: number;
  watch?: Watch;
  /** The working tree as it was last judged. Absent while something is still to be judged. */
  stamps?: Stamps;
  lastDelivery?: Delivery;
  /** The keys of the open errors that the agent has been told of. */
  blockedFor: string[];
  /** What the last block was about and is still wrong; see `Open.subjects`. */
  blockedAbout?: string[];
  /** How often this turn has been blocked. */
  blocks?: number;
  /** The last reply was a block. */
  justBlocked?: boolean;
  /** The context began with a note of open errors, which not every agent passes on. */
  noted?: boolean;
  /** Keys of what has been said once, and is not said again. */
  told: string[];
}

/** Whether this is the first time that the key, or any of the keys, comes up in the conversation. */
export function firstTime(conversation: Conversation, keys: string | string[]): boolean {
  const known = conversation.told.length;
  conversation.told = [...new Set(conversation.told.concat(keys))];
  return conversation.told.length > known;
}
