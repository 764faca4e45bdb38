// The guard's public result, spelled as it is in JSON.
import type { Verdict } from '../verdict/verdict.js';
import type { CheckOutcome } from './checkpoint.js';

export interface Applicability {
  on: boolean;
  /** The rule that decided. */
  because: string;
}

export interface CheckReport {
  before: CheckOutcome;
  /** `null` until the task has been judged. */
  after: CheckOutcome | null;
  /** It regressed, and then did not when run once more. */
  flaky?: true;
  timed_out?: true;
  /** The end of its output, where it regressed. */
  output?: string;
}

export interface GuardReport {
  /** `null` while the task has not been judged, or when it could not be. */
  decision: 'keep' | 'revert' | 'off' | null;
  applies: Applicability;
  /** Where the task's work is, or was. */
  branch: string;
  checks: Record<string, CheckReport>;
  verdict: Verdict | null;
  /** For `revert`: what got worse. For `keep`: what `--strict` would have reverted. Else why it is unjudged. */
  reasons: string[];
  /** Once reverted: the refs that hold the work, and the command that brings it back. */
  saved: { refs: string[]; recover: string } | null;
  notices: string[];
  /** Why the exit code is 2. */
  error?: string;
}
