// A track's history with its detail, and the files that hold the two in every store.
import { nameOf, type History } from '../../engine/model/checkpoint.js';
import { REST } from '../../engine/model/plan.js';
import { seriesNameOf } from '../../engine/model/projects.js';
import { selectSeries } from '../../engine/series/series.js';
import { detailKey } from '../../history/detail-format.js';
import { parseHistory, serializeHistory } from '../../history/format.js';
import { mergeHistories } from '../../history/merge.js';
import { detailToKeep } from '../../history/retention.js';
import type { Files } from './files.js';

export const HISTORY_FILE = 'history.json';
export const DETAIL_FOLDER = 'detail/';
const MAX_DETAIL_BYTES = 200 * 2 ** 20;

export interface TrackContents {
  history: History;
  /** Encoded, by key. */
  details: ReadonlyMap<string, Buffer>;
}

export const NO_CONTENTS: TrackContents = { history: { checkpoints: [], marks: [] }, details: new Map() };

export function unite(first: TrackContents, second: TrackContents): TrackContents {
  return {
    history: mergeHistories(first.history, second.history),
    details: new Map([...first.details, ...second.details]),
  };
}

/** The series `name`, from its last reset on. */
export function seriesOf({ history }: TrackContents, name: string): History {
  return selectSeries(history, (placement) => nameOf(placement) === name);
}

/** The series of the step `name`: its own and, in a monorepo, those of the projects that it has ever listed. */
export function seriesNamesIn({ checkpoints }: History, name: string): string[] {
  const ofProjects = checkpoints
    .filter((point) => nameOf(point) === name)
    .flatMap((point) => point.projects?.concat(REST).map((folder) => seriesNameOf(folder, point.name)) ?? []);
  return [...new Set([name, ...ofProjects])];
}

export function renamed({ history, details }: TrackContents, name: string): TrackContents {
  const checkpoints = history.checkpoints.map((point) => ({ ...point, name }));
  return { history: { checkpoints, marks: history.marks.map((mark) => ({ ...mark, name })) }, details };
}

export function isEmpty({ history }: TrackContents): boolean {
  return history.checkpoints.length === 0 && history.marks.length === 0;
}

export function encodeContents({ history, details }: TrackContents): Files {
  const files: Files = new Map([[HISTORY_FILE, Buffer.from(serializeHistory(history))]]);
  let bytes = 0;
  for (const key of detailToKeep(history)) {
    const detail = details.get(key);
    if (detail && (bytes += detail.length) <= MAX_DETAIL_BYTES)
      files.set(`${DETAIL_FOLDER}${key}.json.gz`, detail);
  }
  return files;
}

/** `shownAs` is what a refusal calls the history. A detail goes by its hash, so a damaged one is never used. */
export function decodeContents(files: Files, shownAs = HISTORY_FILE): TrackContents {
  const details = [...files].filter(([path]) => path.startsWith(DETAIL_FOLDER));
  return {
    history: parseHistory(files.get(HISTORY_FILE) ?? Buffer.alloc(0), shownAs),
    details: new Map(details.map(([, bytes]) => [detailKey(bytes), bytes])),
  };
}
