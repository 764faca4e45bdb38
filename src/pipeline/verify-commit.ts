// Measures one commit in a scratch copy, to stand as a baseline, and remembers it for the next time.
import { measureAt, type Base, type BaseJob } from '../assess/measure-at.js';
import { DEFAULT_NAME, type Checkpoint } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { detailOf, summaryOf } from '../engine/series/run-summary.js';
import { encodeDetail, type EncodedDetail } from '../history/detail-format.js';

export interface CommitJob extends Omit<BaseJob, 'revision'> {
  site: BaseJob['site'] & { name?: string };
  /** A full id. */
  commit: string;
  /** What to measure in its place, for uncommitted work on top of it. */
  tree?: string;
}

/** Its checkpoint is in no history. */
export interface EncodedSnapshot extends Snapshot {
  encoded: EncodedDetail;
}

export interface MeasuredCommit extends EncodedSnapshot {
  /** In a monorepo, each project's share by its folder. */
  projects?: Record<string, EncodedSnapshot>;
  unproven: Base['unproven'];
  /** For each project that could not be measured, and so is not among `projects`. */
  unchecked: Unchecked[];
}

/** Gives a `cause`, as a sentence, for a commit that does not build or whose tests mostly fail. */
export async function measureCommit(job: CommitJob): Promise<MeasuredCommit | { cause: string }> {
  const base = await measureAt({ ...job, revision: job.tree ?? job.commit });
  if ('cause' in base) return base;
  const { measurement, unchecked, unproven } = base;
  const projects = Object.entries(measurement.projects ?? {}).map(
    ([folder, share]) => [folder, snapshotFor(job, share)] as const,
  );
  return {
    ...snapshotFor(job, measurement),
    projects: measurement.projects && Object.fromEntries(projects),
    unchecked,
    unproven,
  };
}

function snapshotFor({ site, commit, tree }: CommitJob, measurement: Measurement): EncodedSnapshot {
  const detail = detailOf(measurement, null);
  const encoded = encodeDetail(detail);
  const checkpoint: Checkpoint = {
    id: `measured-${encoded.key}-${commit.slice(0, 12)}`,
    timestamp: new Date().toISOString(),
    response_count: null,
    ...summaryOf(measurement),
    name: site.name === DEFAULT_NAME ? undefined : site.name,
    commit,
    ...(tree && { tree, dirty: true }),
    checks: measurement.checks,
    metrics: measurement.metrics,
    exit_code: measurement.exitCode,
    errors: [],
    detail: encoded.key,
  };
  return { checkpoint, detail, encoded };
}
