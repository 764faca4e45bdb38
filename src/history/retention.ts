// What a history keeps. The result depends on nothing but the history, so that all its copies come to agree.
import { groupBy } from '../base/group.js';
import { worseBy } from '../engine/measures/compare.js';
import type { Measure } from '../engine/measures/measure.js';
import { MEASURES, namedMetricsOf } from '../engine/measures/table.js';
import { nameOf, precedes, timeOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import { baselineCandidates } from '../engine/series/baseline.js';

export const KEPT_CHECKPOINTS = 1000;

/** How many checkpoints of one name and branch keep their detail: `runs + others` at most. */
interface DetailLimits {
  /** The latest, whatever they are. A re-run must see what failed the time before. */
  runs: number;
  /** Baselines in use, then older milestones, then one for each of the latest commits. */
  others: number;
}

const IN_CI: DetailLimits = { runs: 3, others: 20 };
const ON_DISK: DetailLimits = { runs: 20, others: 40 };

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** The last checkpoint of each of so many periods. The longer periods end where shorter ones do. */
const MILESTONES = [
  { periodMs: WEEK_MS, count: 7 },
  { periodMs: 8 * WEEK_MS, count: 3 },
];

/** The keys of the detail that is worth copying on every run, the most useful first. */
export function detailToKeep(history: History, limits = IN_CI): string[] {
  const branches = groupBy(history.checkpoints, (point) => JSON.stringify([nameOf(point), point.branch]));
  const ranked = [...branches.values()].flatMap((checkpoints) =>
    worthDetail({ ...history, checkpoints }, history, limits).map(({ detail }, rank) => ({
      detail,
      rank,
    })),
  );
  return [...new Set(ranked.sort((a, b) => a.rank - b.rank).flatMap(({ detail }) => detail ?? []))];
}

/** The keys of the detail that stays beside a history file. */
export function detailInUse(history: History): Set<string> {
  return new Set(detailToKeep(history, ON_DISK));
}

/** A baseline may be on another branch, so it is looked for in the `whole` history. */
function worthDetail(branch: History, whole: History, { runs, others }: DetailLimits): Checkpoint[] {
  const latest = branch.checkpoints.slice(-runs).reverse();
  const candidates = baselineCandidates(branch, branch.checkpoints);
  const accepted = new Set(whole.marks.map(({ checkpoint }) => checkpoint));
  const comparedWith = new Set(latest.map(({ baseline }) => baseline));
  const wanted = new Set([
    ...candidates.slice(-1),
    ...candidates.filter(({ errors }) => !errors?.length).slice(-1),
    ...whole.checkpoints.filter(({ id }) => comparedWith.has(id)),
    ...branch.checkpoints.filter(({ id }) => accepted.has(id)).slice(-1),
    ...milestonesOf(candidates),
    ...lastOfEachCommit(candidates),
  ]);
  return [...new Set([...[...wanted].slice(0, others), ...latest])];
}

/** So that "what changed since last month" has an answer. */
function milestonesOf(checkpoints: Checkpoint[]): Checkpoint[] {
  return MILESTONES.flatMap(({ periodMs, count }) =>
    lastOfEach(checkpoints, (point) => Math.floor(timeOf(point) / periodMs)).slice(0, count),
  );
}

/** So that scheduled runs of one commit crowd out no other. */
function lastOfEachCommit(checkpoints: Checkpoint[]): Checkpoint[] {
  return lastOfEach(checkpoints, ({ commit, id }) => commit ?? id);
}

/** Newest first. What was committed stands for its group rather than what was not. */
function lastOfEach(
  checkpoints: Checkpoint[],
  groupOf: (point: Checkpoint) => string | number,
): Checkpoint[] {
  const groups = groupBy(checkpoints.toReversed(), groupOf);
  return [...groups.values()].flatMap((group) => group.find(({ dirty }) => !dirty) ?? group.slice(0, 1));
}

/** Of each name, keeps the latest checkpoints, every mark, each accepted checkpoint, and the peaks between marks. */
export function prune(history: History, limit = KEPT_CHECKPOINTS): History {
  if (history.checkpoints.length <= limit) return history;
  const accepted = new Set(history.marks.map((mark) => mark.checkpoint));
  const kept = new Set(
    [...groupBy(history.checkpoints, nameOf)].flatMap(([name, checkpoints]) => {
      const series = { checkpoints, marks: history.marks.filter((mark) => nameOf(mark) === name) };
      const candidates = baselineCandidates(series, checkpoints);
      return [
        ...checkpoints.slice(-limit),
        ...checkpoints.filter(({ id }) => accepted.has(id)),
        ...stretchesOf(series, accepted).flatMap(peaksOf),
        ...milestonesOf(candidates),
        ...lastOfEachCommit(candidates).slice(0, IN_CI.others),
      ];
    }),
  );
  return { ...history, checkpoints: history.checkpoints.filter((checkpoint) => kept.has(checkpoint)) };
}

/** An accept or a reset starts the search for a peak afresh, and no backfilled peak stands in for a real one. */
function stretchesOf(series: History, accepted: Set<string | undefined>): Checkpoint[][] {
  const resets = series.marks.filter(({ kind }) => kind === 'reset');
  let accepts = 0;
  const stretches = groupBy(series.checkpoints, (checkpoint) => {
    if (accepted.has(checkpoint.id)) accepts++;
    const marks = accepts + resets.filter((reset) => !precedes(checkpoint, reset)).length;
    return checkpoint.backfilled ? -1 - marks : marks;
  });
  return [...stretches.values()];
}

/** The latest of the best, of each figure. Settings say which way is better for a named metric, so it keeps both ends. */
function peaksOf(stretch: Checkpoint[]): Checkpoint[] {
  const full = stretch.filter(({ partial }) => !partial);
  const metrics = namedMetricsOf(full, undefined).flatMap((metric): Measure[] => [
    { ...metric, better: 'higher' },
    { ...metric, better: 'lower' },
  ]);
  return [...MEASURES.filter(({ better }) => better), ...metrics].flatMap((measure) => {
    const valueOf = (point: Checkpoint): number => measure.valueOf(point) ?? 0;
    const measured = full.filter((point) => measure.valueOf(point) !== null);
    return [...groupBy(measured, (point) => measure.scaleOf?.(point)).values()].map((points) =>
      points.reduce((best, point) => (worseBy(measure, valueOf(best), valueOf(point)) > 0 ? best : point)),
    );
  });
}
