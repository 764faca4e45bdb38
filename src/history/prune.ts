// What a series keeps when it is copied on every run. The result depends on nothing but the series.
import { baselineCandidates } from '../engine/baseline.js';
import { precedes, type Checkpoint, type History } from '../engine/checkpoint.js';
import { groupBy } from '../engine/group.js';
import { totalOf } from '../engine/results.js';

export const KEPT_CHECKPOINTS = 1000;
export const DETAILED_COMMITS = 20;
// Enough for a re-run to see what failed the time before, and for a run that others overtook.
const DETAILED_RUNS = 3;

/** Keeps the latest checkpoints, every mark, each accepted checkpoint, and the peaks between marks. */
export function prune(series: History, limit = KEPT_CHECKPOINTS): History {
  const { checkpoints } = series;
  if (checkpoints.length <= limit) return series;
  const accepted = new Set(series.marks.map((mark) => mark.checkpoint));
  const kept = new Set([
    ...checkpoints.slice(-limit),
    ...checkpoints.filter(({ id }) => accepted.has(id)),
    ...stretchesOf(series, accepted).flatMap(peaksOf),
    ...recentBaselines(series),
  ]);
  return { ...series, checkpoints: checkpoints.filter((checkpoint) => kept.has(checkpoint)) };
}

/** The keys of the detail that is worth its size, the most useful first. */
export function detailToKeep(series: History): string[] {
  const wanted = [...recentBaselines(series), ...series.checkpoints.slice(-DETAILED_RUNS)];
  return [...new Set(wanted.flatMap(({ detail }) => detail ?? []))];
}

/** One for each of the last commits, newest first, so that scheduled runs of one commit crowd out no other. */
function recentBaselines(series: History): Checkpoint[] {
  const newestFirst = baselineCandidates(series, series.checkpoints).reverse();
  const byCommit = groupBy(newestFirst, ({ commit, id }) => commit ?? id);
  return [...byCommit.values()].slice(0, DETAILED_COMMITS).flatMap((runs) => runs.slice(0, 1));
}

/** An accept or a reset starts the search for a peak afresh. */
function stretchesOf(series: History, accepted: Set<string | undefined>): Checkpoint[][] {
  const resets = series.marks.filter(({ kind }) => kind === 'reset');
  let accepts = 0;
  const stretches = groupBy(series.checkpoints, (checkpoint) => {
    if (accepted.has(checkpoint.id)) accepts++;
    return accepts + resets.filter((reset) => !precedes(checkpoint, reset)).length;
  });
  return [...stretches.values()];
}

function peaksOf(stretch: Checkpoint[]): Checkpoint[] {
  const full = stretch.filter(({ partial }) => !partial);
  const byUnit = groupBy(full, ({ coverage_counts: counts }) => counts?.unit);
  return [
    ...[...byUnit.values()].flatMap((inUnit) => best(inUnit, ({ coverage }) => coverage)),
    ...best(full, ({ test_pass_rate: rate }) => rate),
    ...best(full, ({ tests }) => tests && totalOf(tests)),
  ];
}

/** The latest of the best, or none if no checkpoint has the figure. */
function best(
  checkpoints: Checkpoint[],
  figure: (point: Checkpoint) => number | null | undefined,
): Checkpoint[] {
  const peak = checkpoints.reduce((most, point) => Math.max(most, figure(point) ?? -Infinity), -Infinity);
  return checkpoints.filter((point) => figure(point) === peak).slice(-1);
}
