// Reads a track from stores of immutable entries: the union of every entry that no other has absorbed.
import { groupBy } from '../../base/group.js';
import { messageOf } from '../../base/refusal.js';
import { counted } from '../../base/wording.js';
import { TimedOut } from '../github/deadlines.js';
import type { Track } from '../names.js';
import { NO_CONTENTS, unite, type TrackContents } from './contents.js';
import { decodeEntry, type TrackEntry } from './entry.js';
import { Unusable, type Files } from './files.js';

// Whatever is left is not marked as absorbed, so the next run goes on with it.
const MOST_READS = 25;

/** `empty` is confirmed; `unused` means that this run has no store to ask. */
export type ReadOutcome = 'found' | 'empty' | 'unavailable' | 'unused';

/** One store's copy of an entry. */
export interface EntryCopy {
  /** The same in every store that holds the entry. */
  id: string;
  createdAt: number;
  /** `null` when it turns out to be no history of this track. */
  load(): Promise<Files | null>;
}

export interface Listing {
  copies: EntryCopy[];
  /** There may be more. */
  capped?: boolean;
}

export interface EntryStore {
  label: 'cache' | 'artifact';
  /** `null` when this run has no way to use the store, which is no outage. */
  list(track: Track): Promise<Listing | null>;
}

export interface Gathered extends TrackContents {
  outcome: ReadOutcome;
  absorbed: TrackEntry['absorbed'];
  problems: string[];
}

type ListedCopy = EntryCopy & { store: EntryStore['label'] };

/** `stores` are in order of preference. */
export async function gather(stores: EntryStore[], track: Track): Promise<Gathered> {
  const problems: string[] = [];
  const listings = await Promise.all(
    stores.map(async (store) => {
      const listing = await store.list(track).catch((error: unknown): Listing => {
        problems.push(`The ${store.label} store is unavailable: ${messageOf(error)}.`);
        return { copies: [], capped: true };
      });
      return listing ? [{ ...listing, store: store.label }] : [];
    }),
  ).then((all) => all.flat());

  const listed = listings.flatMap(({ copies, store }) => copies.map((copy) => ({ ...copy, store })));
  const newest = (copies: ListedCopy[]): number => Math.max(...copies.map(({ createdAt }) => createdAt));
  const entries = [...groupBy(listed, ({ id }) => id).values()].sort((a, b) => newest(b) - newest(a));
  const union = new Union(problems);
  for (const copies of entries) await union.absorb(copies);

  const unread = entries.filter((copies) => union.lacks(copies)).length;
  if (unread > 0) {
    problems.push(`The history may have gaps: ${counted(unread, 'stored run')} had to be left for later.`);
  }
  const sawAll = !listings.some(({ capped }) => capped) && unread === 0;
  const { contents, absorbed } = union;
  return { ...contents, absorbed, problems, outcome: listings.length > 0 ? union.outcome(sawAll) : 'unused' };
}

class Union {
  contents: TrackContents = NO_CONTENTS;
  readonly absorbed: TrackEntry['absorbed'] = new Map();
  readonly #stalled = new Set<string>();
  #tried = 0;
  #read = 0;
  #anyWhole = false;
  #anyUnusable = false;

  constructor(private readonly problems: string[]) {}

  lacks(copies: ListedCopy[]): boolean {
    return copies.some((copy) => this.#wants(copy));
  }

  async absorb(copies: ListedCopy[]): Promise<void> {
    for (const copy of copies) {
      if (!this.#wants(copy) || this.#stalled.has(copy.store) || this.#tried++ >= MOST_READS) continue;
      try {
        const files = await copy.load();
        if (files) this.#add(copy, decodeEntry(files));
        else this.#passOver(copy);
      } catch (error) {
        if (error instanceof TimedOut) this.#stalled.add(copy.store);
        if (error instanceof Unusable) {
          this.#anyUnusable = true;
          this.#passOver(copy);
        }
        this.problems.push(`Skipped the history's ${copy.store} entry ${copy.id}: ${messageOf(error)}.`);
      }
    }
  }

  /** Entries written during an outage are only the whole history when there is nothing else. */
  outcome(sawAll: boolean): ReadOutcome {
    if (this.#anyWhole) return 'found';
    if (!sawAll || this.#anyUnusable) return 'unavailable';
    return this.#read > 0 ? 'found' : 'empty';
  }

  #wants({ id, store }: ListedCopy): boolean {
    return !this.absorbed.has(id) && !this.absorbed.has(`${store}:${id}`);
  }

  /** Only this copy is written off: the other store's may be sound. */
  #passOver({ id, store, createdAt }: ListedCopy): void {
    this.absorbed.set(`${store}:${id}`, createdAt);
  }

  #add({ id, createdAt }: ListedCopy, entry: TrackEntry): void {
    this.contents = unite(entry, this.contents);
    for (const [other, time] of entry.absorbed) this.absorbed.set(other, time);
    this.absorbed.set(id, createdAt);
    this.#anyWhole ||= entry.whole;
    this.#read++;
  }
}
