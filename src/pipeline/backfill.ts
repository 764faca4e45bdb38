// Measures past commits in a scratch copy, and makes a checkpoint of each. Its caller stores them.
import type { BackfillProgress, BackfillResult } from '../engine/backfill-report.js';
import { timeOf, type Checkpoint, type History } from '../engine/checkpoint.js';
import type { Settings } from '../engine/settings.js';
import { firstParentLog, type Commit } from '../git/log.js';
import type { EncodedDetail } from '../history/detail-format.js';
import type { StoredRun } from '../history/file-store.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import { withCopy, type CopyOptions } from '../measuring/scratch/copy.js';
import type { FolderSite } from '../measuring/site.js';
import type { Measured } from '../measuring/step-run.js';
import { measureRevision, whyNotBuilt } from '../probes/past-revision.js';
import type { AssessSources } from './assess.js';
import { PastJudge } from './backfill-judge.js';

export const DEFAULT_COMMITS = 20;

/** Which commits: the last so many, or those from a time on, and of those every nth. HEAD is always one. */
export interface CommitRange {
  commits?: number;
  since?: number;
  every?: number;
}

export interface Backfill extends Pick<AssessSources, 'loadDetail' | 'configPath' | 'historyPath'> {
  site: FolderSite;
  plan: Plan;
  range: CommitRange;
  name: string;
  branch?: string;
  settings: Settings;
  /** What is recorded under that name already. */
  series: History;
  /** In a monorepo, the same two for each project. */
  projectOf?(project: { name: string; folder: string }): Promise<Pick<Backfill, 'series' | 'settings'>>;
  options: MeasureOptions & CopyOptions;
  /** Called as each commit is measured, in a monorepo with its projects' runs. A checkpoint replaces any that has its id. */
  save(checkpoint: Checkpoint, detail: EncodedDetail, parts: StoredRun[]): Promise<void>;
  onProgress(progress: BackfillProgress): void;
}

export async function backfill(job: Backfill): Promise<BackfillResult> {
  const line = await firstParentLog(job.site.root, 'HEAD');
  const wanted = commitsToMeasure(line, job.range);
  const recorded = new Set(job.series.checkpoints.filter(standsForItsCommit).map(({ commit }) => commit));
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

  // Today's linters often refuse old code, and a test script that calls them first would then run no test.
  const plan = { ...job.plan, testsOnly: true };
  const judge = new PastJudge(job, line);
  await withCopy(
    job.site,
    async (copy) => {
      const started = Date.now();
      let ofNewest: Measured | undefined;
      for (const [index, commit] of queue.entries()) {
        const measured = await measureRevision(copy, commit.id, plan, job.options);
        let outcome: BackfillProgress['outcome'] | null = whyNotBuilt(measured);
        result.notices = [...new Set([...result.notices, ...copy.notices])];
        if (outcome !== null) result.gaps.push({ commit: commit.id, reason: outcome });
        else {
          outcome = await judge.record(commit, measured);
          result.measured++;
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
    },
    job.options,
  );
  await judge.compareEarlierBackfills();
  return result;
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
