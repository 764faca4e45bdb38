import type { LintReport } from '../lint/report.js';
import type { Change, LineRange } from './change.js';
import type { Checkpoint } from './checkpoint.js';
import type { ProbeResults } from './probe-results.js';
import type { Count, TestResult } from './results.js';
import type { Unchecked } from './unchecked.js';

export interface FileDetail extends Count {
  path: string;
  missed?: LineRange[];
}

/** Per-test and per-file results, kept apart from the history. */
export interface Detail {
  tests: TestResult[] | null;
  files: FileDetail[] | null;
  lint?: LintReport[];
  /** The run ended before every test had run, so it is partial. */
  stoppedEarly?: boolean;
  /** It was measured in a scratch copy, so its failures are no proof yet. */
  inCopy?: boolean;
  /** Every test that is broken, where the checkpoint's list is cut short. */
  broken?: string[];
  /** Against the baseline that it was recorded with; `null` when there was no diff. */
  change: Change | null;
  /** Against that baseline too. */
  probes?: ProbeResults;
  /** What measuring this run could not check. */
  unchecked?: Unchecked[];
}

export interface Snapshot {
  checkpoint: Checkpoint;
  /** `null` when none was written, or it is not on this machine. */
  detail: Detail | null;
}
