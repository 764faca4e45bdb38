import type { CheckOutcome } from './checkpoint.js';
import type { Reach } from './reach.js';
import type { Results, TestResult } from './results.js';

/** All that measuring a project once gave. */
export interface Measurement extends Results {
  checks?: Record<string, CheckOutcome>;
  metrics?: Record<string, number>;
  /** The test command's, where it was run. */
  exitCode?: number;
  reach?: Reach[];
  /** It was made in a scratch copy, so its failures are no proof yet. */
  inCopy?: boolean;
  /** In a monorepo, each project's share by its folder. `.` has what belongs to none. */
  projects?: Record<string, Measurement>;
}

/** The measurement with each test changed, in its projects' shares too. */
export function withTests<Whole extends Measurement>(
  measurement: Whole,
  change: (test: TestResult) => TestResult,
): Whole {
  const shares = Object.entries(measurement.projects ?? {}).map(
    ([folder, share]) => [folder, withTests(share, change)] as const,
  );
  return {
    ...measurement,
    tests: measurement.tests?.map(change) ?? null,
    projects: measurement.projects && Object.fromEntries(shares),
  };
}

export function measuredNothing({ tests, coverage, lint, checks, metrics }: Measurement): boolean {
  return !(tests ?? coverage ?? lint ?? checks ?? metrics);
}

export function ranNoTests({ tests, coverage, exitCode }: Measurement): boolean {
  return !tests && !coverage && exitCode === undefined;
}
