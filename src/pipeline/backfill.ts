// Measures past commits in a scratch copy, and makes a checkpoint of each. Its caller stores them.
import type { BackfillProgress, BackfillResult } from '../engine/backfill-report.js';
import { lastGoodCheckpoint } from '../engine/baseline.js';
import { DEFAULT_NAME, nameOf, timeOf, type Checkpoint, type History } from '../engine/checkpoint.js';
import type { Detail } from '../engine/detail.js';
import type { Diff } from '../engine/diff.js';
import type { Settings } from '../engine/settings.js';
import { readDiff } from '../git/diff.js';
import { firstParentLog, type Commit } from '../git/log.js';
import type { EncodedDetail } from '../history/detail-format.js';
import type { StoredRun } from '../history/file-store.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import { withCopy, type CopyOptions } from '../measuring/scratch/copy.js';
import type { FolderSite } from '../measuring/site.js';
import type { Measured } from '../measuring/step-run.js';
import { measureRevision, whyNotBuilt } from '../probes/past-revision.js';
import { assess, type AssessOptions, type AssessSources } from './assess.js';
import { assessProjects } from './assess-projects.js';

export const DEFAULT_COMMITS = 20;

const NO_SERIES: History = { checkpoints: [], marks: [] };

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
  const record = recorder(job, line);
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
          outcome = await record(commit, measured);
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
      if (ofNewest && result.measured > 1) await record(newest, ofNewest);
    },
    job.options,
  );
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

/** Judges each commit against those before it on the line, and has it saved. */
function recorder(job: Backfill, line: Commit[]): (commit: Commit, results: Measured) => Promise<Checkpoint> {
  const { site, name, branch, configPath, historyPath } = job;
  const ages = new Map<string | undefined, number>(line.map(({ id }, age) => [id, age]));
  const ageOf = ({ commit }: Pick<Checkpoint, 'commit'>): number => ages.get(commit) ?? -1;
  const made: Checkpoint[] = [];
  let lastDetails = new Map<string, Detail | null>();
  const loadDetail: Backfill['loadDetail'] = async (key) => lastDetails.get(key) ?? job.loadDetail(key);

  return async ({ id: commit, timestamp }, results) => {
    // The same in every clone, so that two people's backfills merge into one.
    const idOf = (series: string): string => `backfill-${commit.slice(0, 16)}-${series}`;
    const optionsOf = (
      of: string,
      { series, settings }: Pick<Backfill, 'series' | 'settings'>,
    ): AssessOptions => {
      const checkpoints = [...series.checkpoints, ...made.filter((point) => nameOf(point) === of)]
        .filter((point) => standsForItsCommit(point) && ageOf(point) > ageOf({ commit }))
        .sort((a, b) => ageOf(b) - ageOf(a));
      const before = { ...series, checkpoints };
      return { series: before, settings, baseline: lastGoodCheckpoint(before, settings) };
    };
    const options = optionsOf(name, job);
    const placement = { name: name === DEFAULT_NAME ? undefined : name, branch, commit, backfilled: true };
    const run = { results, identity: { id: idOf(name), timestamp, response_count: null, ...placement } };
    const from = options.baseline?.commit;
    let diff: Promise<Diff> | undefined;
    const sources: AssessSources = {
      loadDetail,
      readDiff: from === undefined ? undefined : () => (diff ??= readDiff(site.root, from, commit)),
      configPath,
      historyPath,
      allowAcceptAndReset: true,
    };
    const whole = results.projects
      ? await assessProjects(run, options, sources, async (project) => ({
          id: idOf(project.name),
          options: optionsOf(project.name, (await job.projectOf?.(project)) ?? { ...job, series: NO_SERIES }),
        }))
      : await assess(run, options, sources);

    // What went wrong before the ratchet was there stays on record, but is nobody's to mend or accept.
    const wasGated = options.series.checkpoints.some(({ backfilled }) => !backfilled);
    const toStore = (point: Checkpoint): Checkpoint => (wasGated ? point : { ...point, errors: [] });
    const parts = (whole.parts ?? []).flatMap(({ checkpoint, encoded, detail }) =>
      encoded ? { checkpoint: toStore(checkpoint), encoded, detail } : [],
    );
    const checkpoint = toStore(whole.checkpoint);
    made.push(checkpoint, ...parts.map((part) => part.checkpoint));
    lastDetails = new Map([whole, ...parts].map(({ encoded, detail }) => [encoded.key, detail]));
    await job.save(checkpoint, whole.encoded, parts);
    return checkpoint;
  };
}
