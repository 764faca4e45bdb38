// The cache: immutable entries, scoped by ref. Enterprise Server speaks the older protocol.
import { newBlob, signedUrl } from './blobs.js';
import { DEFAULT_BRANCH, paged, rest, twirp } from './model.js';
import type { CacheEntry, Route, Run, Schema, State } from './model.js';

function newestFirst(state: State): CacheEntry[] {
  return state.caches.filter((entry) => entry.createdAt).sort((a, b) => +b.createdAt! - +a.createdAt!);
}

/** Every key is tried on the run's own ref, exactly and then as a prefix, before any on the next ref. */
function lookUp(state: State, run: Run, keys: string[], version: string): CacheEntry | undefined {
  for (const ref of [run.ref, run.baseRef, `refs/heads/${DEFAULT_BRANCH}`]) {
    const visible = newestFirst(state).filter((entry) => entry.ref === ref && entry.version === version);
    for (const key of keys) {
      const match = visible.find((e) => e.key === key) ?? visible.find((e) => e.key.startsWith(key));
      if (match) return match;
    }
  }
}

function entryAt(state: State, { ref }: Run, { key, version }: Record<string, string>) {
  return state.caches.find((entry) => entry.key === key && entry.version === version && entry.ref === ref);
}

function reserve(state: State, run: Run, json: Record<string, string>): CacheEntry | undefined {
  if (entryAt(state, run, json)) return undefined;
  const { key, version } = json;
  const entry = { id: state.nextId(), key, version, ref: run.ref, blob: newBlob(state, 'cache') };
  state.caches.push(entry);
  return entry;
}

function legacy(method: string, path: string, reply: Route['reply']): Route {
  return { service: 'cache', method, path: new RegExp(`^/_apis/artifactcache/${path}$`), reply };
}

export const cacheRoutes: Route[] = [
  twirp('cache', 'CreateCacheEntry', ({ caller, json }, state) => {
    const entry = reserve(state, caller.run, json);
    if (!entry) return { status: 409, body: { code: 'already_exists', msg: 'cache entry already exists' } };
    return { body: { ok: true, signed_upload_url: signedUrl(state, entry.blob) } };
  }),
  twirp('cache', 'FinalizeCacheEntryUpload', ({ caller, json }, state) => {
    const entry = entryAt(state, caller.run, json)!;
    entry.createdAt = state.now();
    return { body: { ok: true, entry_id: String(entry.id) } };
  }),
  twirp('cache', 'GetCacheEntryDownloadURL', ({ caller, json }, state) => {
    const entry = lookUp(state, caller.run, [json.key, ...(json.restore_keys ?? [])], json.version);
    if (!entry) return { body: { ok: false } };
    return { body: { ok: true, signed_download_url: signedUrl(state, entry.blob), matched_key: entry.key } };
  }),

  legacy('GET', 'cache', ({ caller, url: { searchParams } }, state) => {
    const keys = searchParams.get('keys')!.split(',');
    const entry = lookUp(state, caller.run, keys, searchParams.get('version')!);
    if (!entry) return { status: 204 };
    return { body: { cacheKey: entry.key, archiveLocation: signedUrl(state, entry.blob) } };
  }),
  legacy('POST', 'caches', ({ caller, json }, state) => {
    const entry = reserve(state, caller.run, json);
    return entry ? { status: 201, body: { cacheId: entry.id } } : { status: 409, body: {} };
  }),
  legacy('PATCH', 'caches/(\\d+)', ({ params: [id], body }, state) => {
    state.blobs.set(state.caches.find((entry) => entry.id === +id)!.blob, body);
    return { status: 204 };
  }),
  legacy('POST', 'caches/(\\d+)', ({ params: [id] }, state) => {
    state.caches.find((entry) => entry.id === +id)!.createdAt = state.now();
    return { status: 204 };
  }),

  rest('GET /actions/caches', ['actions', 'read'], (request, state) => {
    const { key = '', ref } = Object.fromEntries(request.url.searchParams);
    const entries = newestFirst(state).filter((e) => e.key.startsWith(key) && (!ref || e.ref === ref));
    return paged(request, entries, (page): Schema<'actions-cache-list'> => ({
      total_count: entries.length,
      actions_caches: page.map((entry) => ({
        id: entry.id,
        key: entry.key,
        ref: entry.ref,
        version: entry.version,
        created_at: entry.createdAt!.toISOString(),
        size_in_bytes: state.blobs.get(entry.blob)!.length,
      })),
    }));
  }),
];
