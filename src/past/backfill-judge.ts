// Judges each past commit against those before it on the line, and has it saved.
import {
  assess,
  conclude,
  type Assessment,
  type AssessOptions,
  type AssessSources,
} from '../assess/assess.js';
import { snapshotOf, type LoadDetail } from '../assess/load-detail.js';
import { DEFAULT_NAME, nameOf, type Checkpoint } from '../engine/model/checkpoint.js';
import type { Diff } from '../engine/model/diff.js';
import type { Measurement } from '../engine/model/measurement.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { judge } from '../engine/verdict/judge.js';
import { readDiff } from '../git/diff.js';
import type { Commit } from '../git/log.js';
import { decodeDetail } from '../history/detail-format.js';
import { assessProjects } from '../pipeline/assess-projects.js';
import type { Backfill } from './backfill.js';

export class PastJudge {
  private readonly ages: Map<string | undefined, number>;
  private readonly made: Checkpoint[] = [];
  /** By key. The caller may store nothing until the end. */
  private readonly encoded = new Map<string, Buffer>();

  /** `line` is newest first. */
  constructor(
    private readonly job: Backfill,
    line: Commit[],
  ) {
    this.ages = new Map(line.map(({ id }, age) => [id, age]));
  }

  private readonly loadDetail: LoadDetail = async (key) => {
    const bytes = this.encoded.get(key);
    return bytes ? decodeDetail(bytes) : this.job.loadDetail(key);
  };

  async record({ id: commit, timestamp }: Commit, results: Measurement): Promise<Checkpoint> {
    const { job } = this;
    const { site, name, branch, configPath, historyPath } = job;
    // The same in every clone, so that two people's backfills merge into one.
    const idOf = (series: string): string => `backfill-${commit.slice(0, 16)}-${series}`;
    const placement = { name: name === DEFAULT_NAME ? undefined : name, branch, commit, backfilled: true };
    const run = { results, identity: { id: idOf(name), timestamp, response_count: null, ...placement } };
    const options = this.before(commit, job);
    const from = options.baseline?.commit;
    let diff: Promise<Diff> | undefined;
    const sources: AssessSources = {
      loadDetail: this.loadDetail,
      readDiff: from === undefined ? undefined : () => (diff ??= readDiff(site.root, from, commit)),
      configPath,
      historyPath,
      allowAcceptAndReset: true,
    };
    if (!results.projects) return this.save(await assess(run, options, sources), options);

    const unrecorded = { series: { checkpoints: [], marks: [] }, settings: job.settings };
    const whole = await assessProjects(run, options, sources, async (project) => ({
      id: idOf(project.name),
      options: this.before(commit, {
        name: project.name,
        ...((await job.projectOf?.(project)) ?? unrecorded),
      }),
    }));
    return this.save(whole, options);
  }

  /** A backfill that was stopped, or went less far back, left a checkpoint with nothing to be compared with. */
  async compareEarlierBackfills(): Promise<void> {
    for (const checkpoint of this.job.series.checkpoints) {
      if (!checkpoint.backfilled || checkpoint.baseline || checkpoint.projects) continue;
      const options = this.before(checkpoint.commit, this.job);
      const baseline = await snapshotOf(options.baseline, this.loadDetail);
      const current = await snapshotOf({ ...checkpoint, baseline: options.baseline?.id }, this.loadDetail);
      if (baseline && current?.detail)
        await this.save(conclude({ current, baseline, options }, judge(current, baseline, options)), options);
    }
  }

  /** The series as it stood before `commit`. Uncommitted work comes after the commit that it was done on. */
  private before(
    commit: string | undefined,
    { name, series, settings }: Pick<Backfill, 'name' | 'series' | 'settings'>,
  ): AssessOptions {
    const ageOf = (id: string | undefined): number => this.ages.get(id) ?? -1;
    const checkpoints = [...this.made.filter((point) => nameOf(point) === name), ...series.checkpoints]
      .filter((point) => ageOf(point.commit) > ageOf(commit))
      .sort((a, b) => ageOf(b.commit) - ageOf(a.commit));
    const earlier = { ...series, checkpoints };
    return { series: earlier, settings, baseline: lastGoodCheckpoint(earlier, settings) };
  }

  private async save(whole: Assessment, { series }: AssessOptions): Promise<Checkpoint> {
    // What went wrong before the ratchet was there stays on record, but is nobody's to mend or accept.
    const wasGated = series.checkpoints.some(({ backfilled }) => !backfilled);
    const toStore = (point: Checkpoint): Checkpoint => (wasGated ? point : { ...point, errors: [] });
    const checkpoint = toStore(whole.checkpoint);
    const parts = (whole.parts ?? []).flatMap((part) =>
      part.encoded ? { checkpoint: toStore(part.checkpoint), encoded: part.encoded } : [],
    );
    for (const run of [{ checkpoint, encoded: whole.encoded }, ...parts]) {
      this.made.push(run.checkpoint);
      this.encoded.set(run.encoded.key, run.encoded.bytes);
    }
    await this.job.save(checkpoint, whole.encoded, parts);
    return checkpoint;
  }
}
