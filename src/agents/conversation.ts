// What is remembered of a conversation between events.
import type { Config } from '../config/parse.js';
import type { Checkpoint } from '../engine/checkpoint.js';
import type { Delivery } from './deliveries.js';

/** The errors that this conversation caused and has not put right. */
export interface OpenErrors {
  /** One for each test or figure concerned; see `keysOf`. */
  keys: string[];
  /** In full, for the agent. */
  report: string;
  /** In a line, for the person. */
  summary: string;
  /** `trend` fired with no test to blame. Where there is one, the agent first gets its chance to mend it. */
  trend: boolean;
}

/** Where HEAD was at the last look, and the commits made since the conversation began. */
export interface HeadTrail {
  commit?: string;
  reflogLength: number;
  ownCommits: string[];
}

/** The gate's own files at the last look. */
export interface GateFiles {
  config: string;
  entries: number;
  entriesHash: string;
  marks: string[];
}

/** What the last look at the project found. */
export interface Watch {
  /** The project's folder, which stays the same wherever the agent goes. */
  dir: string;
  /** As it was when the baseline was first taken, so that the work cannot loosen its own gate. */
  config: Config;
  /** The conversation's first checkpoint, and its last without an error of its own. */
  origin?: Checkpoint;
  baseline?: Checkpoint;
  open?: OpenErrors;
  /** Taking the baseline ran out of time, and is not tried after every response. */
  tooSlow?: boolean;
  tree?: string;
  head: HeadTrail;
  gate: GateFiles;
}

/** Enough to tell, without loading anything, that nothing has changed. */
export interface Glance {
  fingerprint: string;
  /** Absolute paths that count even when git ignores them. */
  files: string[];
}

export interface Conversation {
  /** Names it in the history. A cleared context gets a new one. */
  id: string;
  responses: number;
  watch?: Watch;
  glance?: Glance;
  lastDelivery?: Delivery;
  /** The errors that the agent has been blocked for. */
  blockedFor: string[];
  /** The last reply was a block. */
  justBlocked?: boolean;
  /** Keys of what the person has been told, and is not told again. */
  told: string[];
}

/** Whether this is the first time that the key, or any of the keys, comes up in the conversation. */
export function firstTime(conversation: Conversation, keys: string | string[]): boolean {
  const known = conversation.told.length;
  conversation.told = [...new Set(conversation.told.concat(keys))];
  return conversation.told.length > known;
}
