import { timeOf, type Checkpoint, type History, type Placement } from '../engine/model/checkpoint.js';

/**
 * The union, oldest first. Of two with one id the later attempt stands, so a re-run replaces its own point.
 * Whatever else the first history carries is kept.
 */
export function mergeHistories<First extends History>(first: First, ...others: History[]): First {
  const all = [first, ...others];
  return {
    ...first,
    checkpoints: bySuccession(ordered(union(all.flatMap(({ checkpoints }) => checkpoints)))),
    marks: ordered(union(all.flatMap(({ marks }) => marks))),
  };
}

/** Two local histories as one. Each keeps its own order, since clocks and time zones differ between people. */
export function interleave(first: History, second: History): History {
  const inFirst = new Set(first.checkpoints.map(({ id }) => id));
  const lists = [first.checkpoints, second.checkpoints.filter(({ id }) => !inFirst.has(id))] as const;
  const toCome = new Set(lists.flat().map(({ id }) => id));
  const waits = (point: Checkpoint): boolean => predecessorsOf(point).some((id) => toCome.has(id));
  const next = [0, 0] as [number, number];
  const checkpoints: Checkpoint[] = [];
  for (;;) {
    const [ours, theirs] = [lists[0][next[0]], lists[1][next[1]]];
    if (!ours || !theirs) break;
    // The clock only decides between two of which neither knew the other.
    const side = (waits(ours) === waits(theirs) ? timeOf(theirs) < timeOf(ours) : waits(ours)) ? 1 : 0;
    const taken = side === 0 ? ours : theirs;
    checkpoints.push(taken);
    toCome.delete(taken.id);
    next[side]++;
  }
  return {
    checkpoints: [...checkpoints, ...lists[0].slice(next[0]), ...lists[1].slice(next[1])],
    marks: [...first.marks, ...second.marks],
  };
}

/** Whatever the clocks say, a checkpoint was made after these. */
function predecessorsOf({ follows, baseline }: Checkpoint): string[] {
  return [follows ?? [], baseline ?? []].flat();
}

/** Moves each checkpoint behind its predecessors, and leaves the order alone otherwise. */
function bySuccession(checkpoints: Checkpoint[]): Checkpoint[] {
  const toCome = new Map(checkpoints.map((point) => [point.id, point]));
  const placed: Checkpoint[] = [];
  for (const first of checkpoints) {
    const stack = toCome.delete(first.id) ? [first] : [];
    for (let point = stack.at(-1); point; point = stack.at(-1)) {
      const [earlier] = predecessorsOf(point).flatMap((id) => toCome.get(id) ?? []);
      if (earlier) {
        toCome.delete(earlier.id);
        stack.push(earlier);
      } else placed.push(...stack.splice(-1));
    }
  }
  return placed;
}

function union<Item extends Placement>(items: Item[]): Item[] {
  const byId = new Map<string, Item>();
  for (const item of items) {
    const rival = byId.get(item.id);
    if (!rival || supersedes(item, rival)) byId.set(item.id, item);
  }
  return [...byId.values()];
}

function supersedes(item: Placement, rival: Placement): boolean {
  return ((item.run?.attempt ?? 0) - (rival.run?.attempt ?? 0) || timeOf(item) - timeOf(rival)) > 0;
}

/** By time, except that workflow runs take their places in the order in which they were created. */
function ordered<Item extends Placement>(items: Item[]): Item[] {
  const byTime = items
    .map((item) => ({ item, time: timeOf(item) }))
    .sort((a, b) => a.time - b.time)
    .map(({ item }) => item);
  const runs = byTime.filter(({ run }) => run).sort((a, b) => (a.run?.id ?? 0) - (b.run?.id ?? 0));
  let next = 0;
  return byTime.map((item) => (item.run ? (runs[next++] ?? item) : item));
}
