// A project whose tests were not run, and that the change did not touch, stands as it was left.
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import { overlay, runsWithOpenErrors } from '../engine/series/partial-runs.js';
import { seriesBefore } from '../engine/series/series.js';
import type { JudgedProject, ProjectInput } from '../engine/verdict/projects.js';
import type { AssessOptions, Part, Run } from './assess.js';
import { snapshotsOf, type LoadDetail } from './load-detail.js';

/** The project's last results if they have open errors, which another project's change may have caused. */
export async function openResults(
  baseline: Snapshot,
  { series }: AssessOptions,
  loadDetail: LoadDetail,
): Promise<Snapshot | undefined> {
  // In CI each run is judged afresh, and what a push broke lives on as `still-broken`.
  const runs = runsWithOpenErrors(series.checkpoints, baseline.checkpoint).filter(({ run }) => !run);
  const [full, ...partials] = await snapshotsOf(runs, loadDetail);
  if (!full) return undefined;
  const { checkpoint, detail } = partials.reduce((sum, partial) => overlay(sum, partial, baseline), full);
  return { checkpoint: { ...checkpoint, errors: runs.at(-1)?.errors }, detail };
}

/** `doubt` says why it is not known whether the project was touched. */
export function carried(
  { folder, baseline, options }: { folder: string; baseline: Snapshot; options: AssessOptions },
  open: Snapshot | undefined,
  doubt?: string,
): ProjectInput {
  if (open) {
    const before = { ...options, series: seriesBefore(options.series, open.checkpoint), openRuns: undefined };
    return { folder, state: 'carried', current: open, baseline, options: before };
  }
  const cause = `It has no report, and whether it was touched is not known: ${doubt ?? ''}`;
  const unchecked = doubt === undefined ? [] : [{ rule: 'report-missing' as const, cause }];
  const detail = { tests: null, files: null, ...baseline.detail, change: null, probes: undefined, unchecked };
  const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail };
  return { folder, state: 'carried', current, baseline, options };
}

/** A linter or a metric covers a project whose tests were not run. Those are carried, and the rest is judged. */
export function withTestsOf(earlier: Snapshot, { checkpoint, detail }: Snapshot): Snapshot {
  const { tests, test_pass_rate, coverage, coverage_counts, duration } = earlier.checkpoint;
  if (!tests && coverage === null) return { checkpoint, detail };
  return {
    checkpoint: { ...checkpoint, tests, test_pass_rate, coverage, coverage_counts, duration, carried: true },
    detail: detail && {
      ...detail,
      tests: earlier.detail?.tests ?? null,
      files: earlier.detail?.files ?? null,
    },
  };
}

/** A copy of the project's checkpoint at this run's commit, by which it stays a baseline in CI. */
export function carriedPart(
  { current, verdict }: JudgedProject,
  { id, timestamp, branch, commit, run, pull_request }: Run['identity'],
): Part {
  const checkpoint: Checkpoint = {
    ...current.checkpoint,
    ...{ id, timestamp, branch, commit, run, pull_request },
    carried: true,
    baseline: current.checkpoint.id,
    findings: undefined,
    summaries: undefined,
    flaky: undefined,
    backfilled: undefined,
  };
  return { ...current, checkpoint, verdict };
}
