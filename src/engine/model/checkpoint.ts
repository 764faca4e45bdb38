import type { Count, CoverageUnit, TestCounts } from './results.js';

export const DEFAULT_NAME = 'default';

export type CheckOutcome = 'pass' | 'fail' | 'skip';

/** A workflow run. Ids grow as runs are created, so they order runs whenever those finish. */
export interface RunRef {
  id: number;
  attempt: number;
}

/** Where and when a checkpoint or a mark was made. */
export interface Placement {
  id: string;
  timestamp: string;
  name?: string;
  branch?: string;
  commit?: string;
  run?: RunRef;
  pullRequest?: number;
}

/** One run's figures and outcome. The figures have the names that they have in a verdict. */
export interface Checkpoint extends Placement {
  responseCount: number | null;
  test_pass_rate: number | null;
  coverage: number | null;
  /** The working tree differed from `commit`. */
  dirty?: boolean;
  /** The working tree as a git tree. Only on checkpoints that stay on this machine. */
  tree?: string;
  partial?: boolean;
  conversation?: string;
  tests?: TestCounts;
  coverageCounts?: Count & { unit: CoverageUnit };
  checks?: Record<string, CheckOutcome>;
  metrics?: Record<string, number>;
  lint?: { total: number };
  /** The sum of the tests' durations, in milliseconds. */
  duration?: number;
  /** The test command's, where it was run. */
  exitCode?: number;
  /** The id of the checkpoint that was last in the series when this one was made. */
  follows?: string;
  /** On a monorepo's own checkpoint, which pools their figures: the folders of its projects. */
  projects?: string[];
  /** On a project's checkpoint: the id of the monorepo's that was made with it. */
  partOf?: string;
  /** Repeats the project's checkpoint before it, since the project was neither touched nor measured. */
  carried?: boolean;
  /** Measured after the event, at a past commit. */
  backfilled?: boolean;
  /** Why nothing was measured. Such a checkpoint has no figures, and is partial. */
  unjudged?: string;
  /** The id of the checkpoint that it was compared with. */
  baseline?: string;
  /** The rules that gave an error when it was recorded. Absent on entries that other tools wrote. */
  errors?: string[];
  /** The messages of its errors and warnings, for the trend page. */
  findings?: string[];
  summaries?: FindingSummary[];
  /** Tests that were broken and are not mended. */
  broken?: string[];
  /** Where `broken` is cut: how many tests broke since the full run before. They come first in it. */
  newlyBroken?: number;
  /** All the tests that fail, for whatever reason. Absent where they are many. */
  failing?: string[];
  /** Tests that this run showed to be flaky. */
  flaky?: string[];
  /** The key of its stored detail. */
  detail?: string;
}

/** Kept beside the finding's message, which `Checkpoint.findings` has at the same index. */
export interface FindingSummary {
  key: string;
  project?: string;
  level: string;
  inherited?: boolean;
  /** The first tests and places that it is about, of `count`. */
  names?: string[];
  count?: number;
}

/** An `accept` or a `reset`. Marks are records, so that merging two histories cannot undo one. */
export interface Mark extends Placement {
  kind: 'accept' | 'reset';
  /** For `accept`: the checkpoint that became the new start. */
  checkpoint?: string;
  reason?: string;
}

export interface History {
  /** Oldest first. */
  checkpoints: Checkpoint[];
  marks: Mark[];
}

export function nameOf(placement: Placement): string {
  return placement.name ?? DEFAULT_NAME;
}

/** A timestamp with no zone is UTC. */
export function timeOf({ timestamp }: { timestamp: string }): number {
  return Date.parse(
    /\d:\d\d(\.\d+)?$/.test(timestamp) && !/[+-]\d\d:\d\d$/.test(timestamp) ? `${timestamp}Z` : timestamp,
  );
}

/** Whether `first` was made before `second`. Workflow runs go by when they were created. */
export function precedes(first: Placement, second: Placement): boolean {
  if (first.run && second.run && first.run.id !== second.run.id) return first.run.id < second.run.id;
  return timeOf(first) <= timeOf(second);
}
