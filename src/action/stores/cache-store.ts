import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PAGE_SIZE, type Api } from '../github/api.js';
import type { Deadlines } from '../github/deadlines.js';
import { historyName, PREFIX, refOf, type Track } from '../names.js';
import { MAX_ENTRY_BYTES } from './entry.js';
import { readFiles, sizeOf, Unusable, writeFiles, type Files } from './files.js';
import type { EntryCopy, EntryStore, Listing } from './gather.js';

// The path is part of an entry's identity, so it is fixed and relative to the workspace. Each entry is a
// folder inside it, so that a restore which outlived its deadline cannot overwrite another.
export const CACHE_FOLDER = '.quality-ratchet-cache';
const ANY_SYSTEM = true;
// A look-up tells no size, so the deadline allows for this much.
const UNLISTED_BYTES = 15 * 2 ** 20;
// Looking up these two prefixes stands in for a listing, so an outage's entry never hides the history.
const KINDS = ['whole', 'part'] as const;

export interface CacheAccess {
  api: Api;
  deadlines: Deadlines;
  workspace: string;
  /** The refs whose cache GitHub lets this run read. */
  readableRefs: string[];
}

export class CacheStore implements EntryStore {
  readonly label = 'cache';
  #proven?: Promise<void>;

  constructor(private readonly access: CacheAccess) {}

  async list(track: Track): Promise<Listing | null> {
    if (!(await isUsable('read')) || !this.access.readableRefs.includes(refOf(track))) return null;
    return this.#listAll(track).catch(() => this.#lookUpNewest(track));
  }

  /** Returns whether this run may write to the cache at all. */
  async save(track: Track, { id, whole }: { id: string; whole: boolean }, files: Files): Promise<boolean> {
    if (!(await isUsable('write'))) return false;
    await this.#save(`${historyName(track)}-${whole ? 'whole' : 'part'}-${id}`, files);
    return true;
  }

  async #listAll(track: Track): Promise<Listing> {
    const { api } = this.access;
    const { data } = await api.rest.actions.getActionsCacheList({
      ...api.repo,
      key: `${historyName(track)}-`,
      ref: refOf(track),
      sort: 'created_at',
      direction: 'desc',
      per_page: PAGE_SIZE,
    });
    const copies = data.actions_caches.map(({ key = '', created_at: created = '', size_in_bytes: bytes }) =>
      this.#copyAt(key, Date.parse(created), bytes),
    );
    return { copies, capped: data.total_count > copies.length };
  }

  async #lookUpNewest(track: Track): Promise<Listing> {
    const lookUp = (): Promise<(string | undefined)[]> =>
      Promise.all(KINDS.map((kind) => this.#restore(`${historyName(track)}-${kind}-`, { lookupOnly: true })));
    let keys = await lookUp();
    if (!keys[0]) {
      await this.#proveWorking();
      keys = await lookUp();
    }
    return { copies: keys.flatMap((key) => (key ? this.#copyAt(key, Date.now(), UNLISTED_BYTES) : [])) };
  }

  #copyAt(key: string, createdAt: number, bytes = 0): EntryCopy {
    const load = async (): Promise<Files> => {
      Unusable.refuseOver(MAX_ENTRY_BYTES, bytes);
      if (!(await this.#restore(key, { bytes }))) {
        await this.#proveWorking();
        if (!(await this.#restore(key, { bytes }))) throw new Unusable('it cannot be restored');
      }
      return readFiles(this.#folderOf(key));
    };
    return { id: idOf(key), createdAt, load: () => load().finally(() => this.#clear(key)) };
  }

  /** The toolkit reports an outage as a miss. A miss is believed only once an entry has made the round trip. */
  #proveWorking(): Promise<void> {
    const key = `${PREFIX}-probe-${newEntryId()}`;
    return (this.#proven ??= (async () => {
      await this.#save(key, new Map([['probe', Buffer.from(key)]]));
      const restored = await this.#restore(key, {}).finally(() => this.#clear(key));
      if (!restored) throw new Error('the cache does not return what it was given');
    })());
  }

  async #restore(
    key: string,
    options: { lookupOnly?: boolean; bytes?: number },
  ): Promise<string | undefined> {
    const { restoreCache } = await import('@actions/cache');
    const { lookupOnly, bytes } = options;
    const restore = (): Promise<string | undefined> =>
      restoreCache([CACHE_FOLDER], key, lookupOnly ? [key] : [], { lookupOnly }, ANY_SYSTEM);
    return this.access.deadlines.within(restore, { bytes });
  }

  async #save(key: string, files: Files): Promise<void> {
    const { saveCache } = await import('@actions/cache');
    await writeFiles(this.#folderOf(key), files);
    const id = await this.access.deadlines
      .within(() => saveCache([CACHE_FOLDER], key, undefined, ANY_SYSTEM), { bytes: sizeOf(files) })
      .finally(() => this.#clear(key));
    if (id === -1) throw new Error('the cache took no entry');
  }

  #folderOf(key: string): string {
    return join(this.access.workspace, CACHE_FOLDER, idOf(key));
  }

  #clear(key: string): Promise<void> {
    return rm(this.#folderOf(key), { recursive: true, force: true });
  }
}

/** For an entry that has no artifact to take its id from. */
export function newEntryId(): string {
  return `c${randomUUID().replaceAll('-', '').slice(0, 12)}`;
}

function idOf(key: string): string {
  return /\w*$/.exec(key)?.[0] ?? '';
}

async function isUsable(use: 'read' | 'write'): Promise<boolean> {
  const { isFeatureAvailable } = await import('@actions/cache');
  const forbidding = ['none', use === 'read' ? 'write-only' : 'read'];
  return isFeatureAvailable() && !forbidding.includes(process.env.ACTIONS_CACHE_MODE ?? '');
}
