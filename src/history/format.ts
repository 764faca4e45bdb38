// The history file: bytes to History and back.
import * as v from 'valibot';
import { messageOf, Refusal } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { DEFAULT_NAME, type Checkpoint, type History, type Placement } from '../engine/model/checkpoint.js';
import { seriesNameOf } from '../engine/model/projects.js';
import { mergeHistories } from './merge.js';
import { EntrySchema, MarkSchema } from './schema.js';

const HISTORY_VERSION = 1;

type Fields = Record<string, unknown>;

export interface StoredHistory extends History {
  /** Fields of the file's root that are not ours. */
  extra?: Fields;
}

/** On entries that other tools wrote: what has to be written back as it was read. */
const AS_READ = Symbol('as read');

const CONFLICT = /^<{7}.*\r?\n([^]*?)(?:^\|{7}.*\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;

class Malformed extends Error {}

/** `name` is what a refusal calls the file. */
export function parseHistory(bytes: Uint8Array, name: string): StoredHistory {
  const text = decodeText(bytes);
  const [ours, theirs] = [text.replace(CONFLICT, '$1'), text.replace(CONFLICT, '$2')];
  try {
    return ours === text ? readRoot(text) : mergeHistories(readRoot(ours), readRoot(theirs));
  } catch (error) {
    const cure =
      error instanceof Refusal ? '' : ' Mend it, restore it from git, or move it away to start afresh.';
    throw new Refusal(`The history ${name} was left as it is: ${messageOf(error)}.${cure}`);
  }
}

export function serializeHistory({ checkpoints, marks, extra }: StoredHistory): string {
  const history = checkpoints.map(entryOf);
  const root = {
    version: HISTORY_VERSION,
    ...extra,
    history,
    records: marks.length > 0 ? marks.map(asStored) : undefined,
  };
  return `${JSON.stringify(root, null, 2)}\n`;
}

/** A checkpoint as it is stored. */
export function entryOf(checkpoint: Checkpoint & { [AS_READ]?: Fields }): Fields {
  // Every entry has its fields in one order, so that the file reads and merges well.
  return { ...NO_FIELDS, ...asStored(checkpoint), ...checkpoint[AS_READ] };
}

const NO_FIELDS = Object.fromEntries(Object.keys(EntrySchema.entries).map((name) => [name, undefined]));

/** The stored names of the fields that the program spells in another way. */
const STORED_NAMES: Record<string, string> = {
  pullRequest: 'pull_request',
  responseCount: 'response_count',
  coverageCounts: 'coverage_counts',
  exitCode: 'exit_code',
  partOf: 'part_of',
  newlyBroken: 'newly_broken',
};

function asStored(placed: Placement): Fields {
  const stored = (name: string): string =>
    Object.hasOwn(STORED_NAMES, name) ? (STORED_NAMES[name] ?? name) : name;
  return Object.fromEntries(Object.entries(placed).map(([name, value]) => [stored(name), value]));
}

function checkpointOf(entry: v.InferOutput<typeof EntrySchema>, id: string): Checkpoint {
  const { pull_request, response_count, coverage_counts, exit_code, part_of, newly_broken, ...same } = entry;
  // Release 2 put a project in a folder named `default` into the monorepo's own series.
  const isMisnamed = same.name === DEFAULT_NAME && part_of !== undefined;
  return {
    ...same,
    ...(isMisnamed && { name: seriesNameOf(DEFAULT_NAME, undefined) }),
    ...{ id, pullRequest: pull_request, responseCount: response_count, coverageCounts: coverage_counts },
    ...{ exitCode: exit_code, partOf: part_of, newlyBroken: newly_broken },
  };
}

/** For a checkpoint that is stored outside a history file. */
export const CheckpointSchema = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((fields) => readEntry(fields, 'a checkpoint', new Map())),
);

function readRoot(text: string): StoredHistory {
  if (!text.trim()) throw new Malformed('it is empty');
  const parsed: unknown = JSON.parse(text);
  const {
    version = HISTORY_VERSION,
    history,
    records = [],
    ...extra
  } = fieldsOf(Array.isArray(parsed) ? { history: parsed } : parsed);
  if (Number(version) > HISTORY_VERSION) {
    throw new Refusal(
      `its version, ${JSON.stringify(version)}, is newer than this release reads. Upgrade quality-ratchet`,
    );
  }
  const entries = history ?? extra.metrics;
  if (history === undefined) delete extra.metrics;
  if (!Array.isArray(entries)) throw new Malformed('it has no "history" list');

  const seen = new Map<string, number>();
  return {
    checkpoints: entries.map((entry, index) => readEntry(fieldsOf(entry), `entry ${index + 1}`, seen)),
    marks: validated(v.array(MarkSchema), records, '"records"').map(
      ({ pull_request: pullRequest, ...mark }) => ({ ...mark, pullRequest }),
    ),
    ...(Object.keys(extra).length > 0 && { extra }),
  };
}

function readEntry(fields: Fields, where: string, seen: Map<string, number>): Checkpoint {
  const older = fields.coverage === undefined ? { coverage: fields.coverage_percentage ?? null } : {};
  const asRead = { ...fields, ...older };
  const entry = validated(EntrySchema, asRead, where);
  if (entry.id !== undefined) {
    const notOurs = Object.entries(fields).filter(
      ([key]) => entry[key] === undefined || Object.hasOwn(STORED_NAMES, key),
    );
    return {
      ...checkpointOf(entry, entry.id),
      ...(notOurs.length > 0 && { [AS_READ]: Object.fromEntries(notOurs) }),
    };
  }

  // The id follows from the content, so that it is the same in every copy of the file.
  const content = [entry.timestamp, entry.response_count, entry.test_pass_rate, entry.coverage].join('/');
  seen.set(content, (seen.get(content) ?? 0) + 1);
  const checkpoint = {
    ...checkpointOf(entry, `${content}/${seen.get(content) ?? 1}`),
    [AS_READ]: { id: undefined, ...asRead },
  };
  return checkpoint;
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' ? { ...value } : {};
}

function validated<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  where: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Malformed(`${where} has a bad "${v.getDotPath(issue) ?? 'value'}" (${issue.message})`);
}
