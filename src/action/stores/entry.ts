// What one run writes to the cache and as an artifact: all that it knew of a track.
import * as v from 'valibot';
import { nameOf, type History } from '../../engine/model/checkpoint.js';
import { KEPT_CHECKPOINTS, prune } from '../../history/retention.js';
import { decodeContents, encodeContents, HISTORY_FILE, type TrackContents } from './contents.js';
import { Unusable, type Files } from './files.js';

export const MAX_ENTRY_BYTES = 256 * 2 ** 20;

const MANIFEST = 'entry.json';
// More than any listing returns.
const REMEMBERED = 2000;
// Every run reads and writes every series, so a monorepo's projects share one allowance of checkpoints.
const KEPT_OF_ALL = 4000;
const KEPT_AT_LEAST = 40;

const ManifestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), whole: v.boolean(), absorbed: v.record(v.string(), v.number()) }),
);

export interface TrackEntry extends TrackContents {
  /** Its writer could read the history. Otherwise it may hold no more than that one run. */
  whole: boolean;
  /** The entries that need not be read once this one is: id -> when it was made, in milliseconds. */
  absorbed: Map<string, number>;
}

export function encodeEntry({ history, details, whole, absorbed }: TrackEntry): Files {
  const recent = [...absorbed].sort(([, a], [, b]) => b - a).slice(0, REMEMBERED);
  const manifest = { version: 1, whole, absorbed: Object.fromEntries(recent) };
  const files = encodeContents({ history: prune(history, keptOfEach(history)), details });
  return files.set(MANIFEST, Buffer.from(JSON.stringify(manifest)));
}

function keptOfEach({ checkpoints }: History): number {
  const share = Math.floor(KEPT_OF_ALL / new Set(checkpoints.map(nameOf)).size);
  return Math.min(KEPT_CHECKPOINTS, Math.max(share, KEPT_AT_LEAST));
}

export function decodeEntry(files: Files): TrackEntry {
  const manifest = v.safeParse(ManifestSchema, files.get(MANIFEST)?.toString());
  if (!manifest.success) throw new Unusable(`its ${MANIFEST} is corrupt`);
  const { whole, absorbed } = manifest.output;
  try {
    return { ...decodeContents(files), whole, absorbed: new Map(Object.entries(absorbed)) };
  } catch {
    throw new Unusable(`its ${HISTORY_FILE} is corrupt`);
  }
}
