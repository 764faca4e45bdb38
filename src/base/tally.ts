/** A multiset, for pairing off what a change took out with what it put in. */
export class Tally {
  private readonly counts = new Map<string, number>();

  constructor(keys: Iterable<string>) {
    for (const key of keys) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }

  /** Uses up one `key`; false if none is left. */
  take(key: string): boolean {
    const count = this.counts.get(key) ?? 0;
    if (count > 0) this.counts.set(key, count - 1);
    return count > 0;
  }
}

/** What is left of each list when items with the same key are paired off. */
export function unpaired<Item>(old: Item[], fresh: Item[], key: (item: Item) => string): [Item[], Item[]] {
  const [oldKeys, freshKeys] = [new Tally(old.map(key)), new Tally(fresh.map(key))];
  return [old.filter((item) => !freshKeys.take(key(item))), fresh.filter((item) => !oldKeys.take(key(item)))];
}
