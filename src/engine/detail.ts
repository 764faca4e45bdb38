import type { Change, LineRange } from './change.js';
import type { Checkpoint } from './checkpoint.js';
import type { Count, TestResult } from './results.js';

export interface FileDetail extends Count {
  path: string;
  missed?: LineRange[];
}

/** Per-test and per-file results, kept apart from the history. */
export interface Detail {
  tests: TestResult[] | null;
  files: FileDetail[] | null;
  /** Against the baseline that it was recorded with; `null` when there was no diff. */
  change: Change | null;
}

export interface Snapshot {
  checkpoint: Checkpoint;
  /** `null` when none was written, or it is not on this machine. */
  detail: Detail | null;
}
