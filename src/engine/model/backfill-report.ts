// What `backfill` tells while it runs, and its public result.
import type { Checkpoint } from './checkpoint.js';

export interface BackfillProgress {
  commit: { id: string; timestamp: string };
  /** The checkpoint, or why there is none. */
  outcome: Checkpoint | string;
  done: number;
  total: number;
  msLeft: number;
}

export interface BackfillResult {
  measured: number;
  /** Commits that were recorded already. */
  skipped: number;
  gaps: { commit: string; reason: string }[];
  notices: string[];
}
