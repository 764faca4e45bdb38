// Judges each past commit against those before it on the line, and has it saved.
import type { Against, Standing } from '../assess/against.js';
import { assess, conclude, type Assessed } from '../assess/assess.js';
import type { Gate } from '../assess/gate.js';
import { snapshotOf, type LoadDetail } from '../assess/load-detail.js';
import type { ProjectSite } from '../assess/project-site.js';
import { DEFAULT_NAME, nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { Plan } from '../engine/model/plan.js';
import type { Settings } from '../engine/model/settings.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { judge } from '../engine/verdict/judge.js';
import type { Commit } from '../git/log.js';
import { decodeDetail } from '../history/detail-format.js';
import type { StoredRun } from '../history/file-store.js';

/** The series that past commits are added to. */
export interface PastSeries {
  site: ProjectSite;
  gate: Gate;
  name: string;
  branch?: string;
  /** What is recorded already. */
  seriesNamed: (name: string) => History;
  loadDetail: LoadDetail;
  /** Called as each commit is measured, in a monorepo with its projects' runs first. Each replaces any that has its id. */
  save(runs: StoredRun[]): Promise<void>;
}

export class PastJudge {
  private readonly ages: Map<string | undefined, number>;
  private readonly made: Checkpoint[] = [];
  /** By key. The caller may store nothing until the end. */
  private readonly encoded = new Map<string, Buffer>();

  /** `line` is newest first. */
  constructor(
    private readonly job: PastSeries,
    private readonly plan: Plan,
    line: Commit[],
  ) {
    this.ages = new Map(line.map(({ id }, age) => [id, age]));
  }

  private readonly loadDetail: LoadDetail = async (key) => {
    const bytes = this.encoded.get(key);
    return bytes ? decodeDetail(bytes) : this.job.loadDetail(key);
  };

  async record({ id: commit, timestamp }: Commit, measurement: Measurement): Promise<Checkpoint> {
    const { site, gate, name, branch } = this.job;
    // The same in every clone, so that two people's backfills merge into one.
    const idOf = (series: string): string => `backfill-${commit.slice(0, 16)}-${series}`;
    const place = {
      id: idOf(name),
      timestamp,
      responseCount: null,
      name: name === DEFAULT_NAME ? undefined : name,
      branch,
      commit,
      backfilled: true,
    };
    const against: Against = {
      standing: (series, settings) => this.before(commit, series, settings),
      loadDetail: this.loadDetail,
      revisionOf: (baseline) =>
        baseline?.commit === undefined ? undefined : Promise.resolve(baseline.commit),
    };
    const work = {
      site,
      gate,
      plan: this.plan,
      measurement,
      place,
      revision: commit,
      idOf,
      allowAcceptAndReset: true,
    };
    const assessment = await assess(work, against);
    return this.save(assessment, assessment.series, assessment.parts);
  }

  /** A backfill that was stopped, or went less far back, left a checkpoint with nothing to be compared with. */
  async compareEarlierBackfills(): Promise<void> {
    const { name, gate, seriesNamed } = this.job;
    const { settings } = gate.config;
    for (const checkpoint of seriesNamed(name).checkpoints) {
      if (!checkpoint.backfilled || checkpoint.baseline || checkpoint.projects) continue;
      const standing = this.before(checkpoint.commit, name, settings);
      const baseline = await snapshotOf(standing.baseline, this.loadDetail);
      const current = await snapshotOf({ ...checkpoint, baseline: standing.baseline?.id }, this.loadDetail);
      const options = { ...standing, settings };
      if (baseline && current?.detail)
        await this.save(
          conclude({ current, baseline, options }, judge(current, baseline, options)),
          standing.series,
        );
    }
  }

  /** The series as it stood before `commit`. Uncommitted work comes after the commit that it was done on. */
  private before(commit: string | undefined, name: string, settings: Settings): Standing {
    const stored = this.job.seriesNamed(name);
    const ageOf = (id: string | undefined): number => this.ages.get(id) ?? -1;
    const checkpoints = [...this.made.filter((point) => nameOf(point) === name), ...stored.checkpoints]
      .filter((point) => ageOf(point.commit) > ageOf(commit))
      .sort((a, b) => ageOf(b.commit) - ageOf(a.commit));
    const series = { ...stored, checkpoints };
    return { series, baseline: lastGoodCheckpoint(series, settings) };
  }

  private async save(whole: StoredRun, series: History, parts: Assessed[] = []): Promise<Checkpoint> {
    // What went wrong before the ratchet was there stays on record, but is nobody's to mend or accept.
    const wasGated = series.checkpoints.some(({ backfilled }) => !backfilled);
    const toStore = (point: Checkpoint): Checkpoint => (wasGated ? point : { ...point, errors: [] });
    const runs = [...parts, whole].flatMap(({ checkpoint, encoded }) =>
      encoded ? { checkpoint: toStore(checkpoint), encoded } : [],
    );
    for (const { checkpoint, encoded } of runs) {
      this.made.push(checkpoint);
      this.encoded.set(encoded.key, encoded.bytes);
    }
    await this.job.save(runs);
    return toStore(whole.checkpoint);
  }
}
