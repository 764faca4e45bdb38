import { nameOf, type Checkpoint, type History } from '../engine/checkpoint.js';
import { groupBy } from '../engine/group.js';

const RECENT = 20;

/** The keys of the detail that a file's checkpoints may still be compared by. */
export function detailInUse({ checkpoints, marks }: History): Set<string> {
  const lines = groupBy(checkpoints, (point) => JSON.stringify([nameOf(point), point.branch]));
  const recent = [...lines.values()].flatMap((line) => [
    ...line.slice(-RECENT),
    ...lastOfRecentCommits(line),
  ]);
  const lastGood = [...lines.values()].flatMap(
    (line) => line.findLast(({ partial, errors }) => !partial && !errors?.length) ?? [],
  );
  const referredTo = new Set([
    ...recent.map(({ baseline }) => baseline),
    ...marks.map(({ checkpoint }) => checkpoint),
  ]);
  const kept = [...recent, ...lastGood, ...checkpoints.filter(({ id }) => referredTo.has(id))];
  return new Set(kept.flatMap(({ detail }) => detail ?? []));
}

function lastOfRecentCommits(line: Checkpoint[]): Checkpoint[] {
  const full = line.filter(({ partial }) => !partial);
  return [...new Map(full.map((point) => [point.commit, point])).values()].slice(-RECENT);
}
