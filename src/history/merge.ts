import { timeOf, type History, type Placement } from '../engine/checkpoint.js';

/**
 * The union, oldest first. Of two with one id the later attempt stands, so a re-run replaces its own point.
 * Whatever else the first history carries is kept.
 */
export function mergeHistories<First extends History>(first: First, ...others: History[]): First {
  const all = [first, ...others];
  return {
    ...first,
    checkpoints: ordered(union(all.flatMap(({ checkpoints }) => checkpoints))),
    marks: ordered(union(all.flatMap(({ marks }) => marks))),
  };
}

/** Two local histories as one. Each keeps its own order, since clocks and time zones differ between people. */
export function interleave(first: History, second: History): History {
  const toCome = new Set(first.checkpoints.map(({ id }) => id));
  const others = second.checkpoints.filter(({ id }) => !toCome.has(id));
  const checkpoints = [];
  let next = 0;
  for (const checkpoint of first.checkpoints) {
    let other;
    // Whatever the clocks say, a checkpoint was made after its baseline.
    while (
      (other = others[next]) &&
      timeOf(other) < timeOf(checkpoint) &&
      !toCome.has(other.baseline ?? '')
    ) {
      checkpoints.push(other);
      next++;
    }
    checkpoints.push(checkpoint);
    toCome.delete(checkpoint.id);
  }
  return {
    checkpoints: checkpoints.concat(others.slice(next)),
    marks: [...first.marks, ...second.marks],
  };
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
