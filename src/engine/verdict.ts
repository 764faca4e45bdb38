// The public result, spelled as it is in JSON. It holds all that rendering needs.
import type { PatchCoverage } from './change.js';
import type { CheckOutcome } from './checkpoint.js';
import type { CoverageUnit, TestCounts } from './results.js';
import type { Level, RuleId } from './settings.js';

export const STATUSES = ['degraded', 'unjudged', 'no-baseline', 'warning', 'ok'] as const;

export type Status = (typeof STATUSES)[number];

/** One test, check or place that a finding is about. All of it is users' text. */
export interface Evidence {
  label: string;
  message?: string;
  expected?: string;
  actual?: string;
  file?: string;
  line?: number;
  end_line?: number;
}

export interface Finding {
  rule: RuleId;
  level: Level;
  /** Already wrong before this work: shown, but leaves the status alone. */
  inherited: boolean;
  /** An error that a person accepted, now a warning. */
  accepted?: boolean;
  /** What got worse, against what. Holds no users' text. */
  message: string;
  /** What to do next. Never says how to accept, since an agent may read it. */
  advice: string;
  /** Every test concerned. */
  tests: string[];
  /** The first of `evidence_count`. */
  evidence: Evidence[];
  evidence_count: number;
}

/** A checkpoint's figures. */
export interface Figures {
  timestamp: string;
  commit: string | null;
  coverage: number | null;
  coverage_unit: CoverageUnit | null;
  test_pass_rate: number | null;
  tests: TestCounts | null;
}

export interface TrendPoint {
  commit: string | null;
  coverage: number | null;
  test_pass_rate: number | null;
  test_count: number | null;
}

export interface Verdict {
  status: Status;
  name: string;
  findings: Finding[];
  recommendations: string[];
  /** What could not be read or judged, and why. May hold users' text. */
  notices: string[];
  /** `null` only for an empty history. */
  current:
    | (Figures & {
        patch_coverage: number | null;
        response_count: number | null;
        partial: boolean;
        checks: Record<string, CheckOutcome>;
      })
    | null;
  /** `distance`: commits from the baseline to a pull request's base; `null` when it is some unknown number. */
  baseline: (Figures & { distance: number | null }) | null;
  patch: PatchCoverage | null;
  /** Tests that failed at the baseline and pass now. */
  fixed_tests: string[];
  /** Tests that failed at the baseline and still do. */
  inherited_tests: string[];
  /** The best of each figure since the series' start. */
  peak: Omit<TrendPoint, 'commit'>;
  /** The end of the series, oldest first. */
  trend: TrendPoint[];
}
