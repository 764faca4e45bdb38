// Measures past commits in a scratch copy, and makes a checkpoint of each. Its caller stores them.
import { planFor } from '../assess/gate.js';
import { counted } from '../base/wording.js';
import type { BackfillProgress, BackfillResult } from '../engine/model/backfill-report.js';
import { timeOf, type Checkpoint } from '../engine/model/checkpoint.js';
import type { Plan } from '../engine/model/plan.js';
import { failuresIn } from '../engine/tests/failures.js';
import { firstParentLog, type Commit } from '../git/log.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { whyNotBuilt } from '../measuring/scratch/revision.js';
import { PastJudge, type PastSeries } from './backfill-judge.js';
import { withPastCopy, type PastCopy } from './past-copy.js';

export const DEFAULT_COMMITS = 20;

/** Which commits: the last so many, or those from a time on, and of those every nth. HEAD is always one. */
export interface CommitRange {
  commits?: number;
  since?: number;
  every?: number;
}

export interface Backfill extends PastSeries {
  range: CommitRange;
  options: MeasureOptions;
  onProgress(progress: BackfillProgress): void;
}

export async function backfill(job: Backfill): Promise<BackfillResult> {
  const line = await firstParentLog(job.site.root, 'HEAD');
  const wanted = commitsToMeasure(line, job.range);
  const recorded = new Set(
    job
      .seriesNamed(job.name)
      .checkpoints.filter(standsForItsCommit)
      .map(({ commit }) => commit),
  );
  const [newest, ...older] = wanted.filter(({ id }) => !recorded.has(id));
  // The newest goes first, so that a run which is stopped leaves no old commit as today's baseline.
  const queue = newest ? [newest, ...older.reverse()] : [];
  const result: BackfillResult = {
    measured: 0,
    skipped: wanted.length - queue.length,
    gaps: [],
    notices: [],
  };
  if (!newest) return result;

  const plan = await planFor(job.site, job.gate);
  const judge = new PastJudge(job, plan, line);
  // Today's linters often refuse old code, and a test script that calls them first would then run no test.
  const narrow = (own: Plan): Plan => ({ ...own, testsOnly: true });
  await withPastCopy({ ...job, plan, narrow }, async (past) => {
    const started = Date.now();
    let ofNewest: PlanRun | undefined;
    for (const [index, commit] of queue.entries()) {
      const measured = await past.measure(commit.id);
      let outcome: BackfillProgress['outcome'] | null = whyGap(measured, past);
      if (outcome !== null) result.gaps.push({ commit: commit.id, reason: outcome });
      else {
        outcome = await judge.record(commit, measured);
        result.measured++;
        const lost =
          measured.unchecked?.flatMap(({ rule, cause }) => (rule === 'metric-worse' ? cause : [])) ?? [];
        result.notices = [...new Set([...result.notices, ...lost])];
        if (commit === newest) ofNewest = measured;
      }
      const [done, total] = [index + 1, queue.length];
      job.onProgress({
        commit,
        outcome,
        done,
        total,
        msLeft: ((Date.now() - started) / done) * (total - done),
      });
    }
    // Only now can it be compared with the commit before it.
    if (ofNewest && result.measured > 1) await judge.record(newest, ofNewest);
  });
  await judge.compareEarlierBackfills();
  return result;
}

/** A commit whose failures may be the copy's is a gap too: its figures would be taken for the truth. */
function whyGap(measured: PlanRun, past: PastCopy): string | null {
  const failures = [...failuresIn(measured.tests).values()];
  const notBuilt = whyNotBuilt(measured);
  const fault = past.faultIn(failures, notBuilt ?? '');
  return fault
    ? `${notBuilt?.replace(/\.?$/, '.') ?? `${counted(failures.length, 'test')} failed.`} ${fault}`
    : notBuilt;
}

/** `line` is newest first, and so is the result. */
export function commitsToMeasure(line: Commit[], { commits, since, every = 1 }: CommitRange): Commit[] {
  // One commit with a wrong clock does not end the range.
  const count =
    since === undefined
      ? (commits ?? DEFAULT_COMMITS)
      : line.findLastIndex((commit) => timeOf(commit) >= since) + 1;
  return line.slice(0, Math.max(1, count)).filter((_, age) => age % every === 0);
}

function standsForItsCommit({ dirty, partial, unjudged }: Checkpoint): boolean {
  return !dirty && !partial && !unjudged;
}
