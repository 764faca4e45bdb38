// The ratchet's history: anything done to it but appending checkpoints.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../base/group.js';
import { unpaired } from '../../base/tally.js';
import { counted } from '../../base/wording.js';
import type { Weakening } from '../../engine/model/change.js';
import { timeOf } from '../../engine/model/checkpoint.js';
import { lineAfter, versionsAt } from '../edits.js';
import { asObject, parseJson, type Json } from '../settings-files.js';
import type { TextFile } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

/** What the rules read of an entry. Other fields are free to change. */
const JUDGED = [
  ...['coverage', 'test_pass_rate', 'tests', 'coverage_counts', 'checks', 'errors', 'flaky', 'detail'],
  ...['partial', 'name', 'branch', 'commit', 'checkpoint'],
];

export const editedHistory: WeakeningFinder = ({ edits, historyPath: file, allowAcceptAndReset }) => {
  const edit = versionsAt(edits, file);
  const { before, after } = edit;
  const [old, now] = [entriesOf(before), entriesOf(after)];
  if (!old) return [];
  if (!after) return old.length > 0 ? [{ file, description: "deletes the ratchet's history" }] : [];
  if (!now) {
    // Both sides of a merge conflict are read, so nothing is lost.
    const isConflict = /^<{7} /m.test(after.text);
    return isConflict ? [] : [{ file, line: 1, description: "leaves the ratchet's history unreadable" }];
  }

  const [lost, fresh] = unpaired(old, now, identityOf);
  if (allowAcceptAndReset && lost.length === old.length) return [];
  const marks = fresh.filter(({ kind }) => (kind === 'accept' || kind === 'reset') && !allowAcceptAndReset);
  const weakenings: Weakening[] = marks.map((mark) => ({
    file,
    line: lineOf(mark, after),
    description:
      mark.kind === 'reset'
        ? "resets the ratchet's history"
        : `accepts a drop${typeof mark.reason === 'string' ? `: ${mark.reason}` : ''}`,
  }));
  if (before && lost[0] && !marks.some(({ kind }) => kind === 'reset')) {
    const description = `removes ${counted(lost.length, 'record')} from the ratchet's history`;
    weakenings.push({ file, line: lineAfter(edit, lineOf(lost[0], before)), description });
  }

  const versions = groupBy(now, identityOf);
  const edited = old.filter((entry) =>
    versions.get(identityOf(entry))?.every((version) => differs(entry, version)),
  );
  if (edited[0]) {
    const description = `edits ${counted(edited.length, 'record')} of the ratchet's history`;
    weakenings.push({ file, line: lineOf(edited[0], after), description });
  }
  return weakenings;
};

/** Checkpoints and marks together, in any spelling of the format; `null` if the file does not parse. */
function entriesOf(file: TextFile | null): Json[] | null {
  if (!file?.text.trim()) return [];
  const root = parseJson(file);
  if (!root) return null;
  return [root, root.history, root.metrics, root.records]
    .flatMap((list): unknown[] => (Array.isArray(list) ? list : []))
    .map(asObject)
    .map((entry) => ({ ...entry, coverage: entry.coverage ?? entry.coverage_percentage }));
}

/** An entry that another tool wrote gains an id when the file is next saved, so its time is what lasts. */
function identityOf({ timestamp, kind }: Json): string {
  return `${String(kind)} ${timeOf({ timestamp: String(timestamp) })}`;
}

function differs(old: Json, now: Json): boolean {
  return JUDGED.some((key) => !isDeepStrictEqual(old[key] ?? null, now[key] ?? null));
}

function lineOf({ id, timestamp }: Json, file: TextFile): number {
  const offsets = [id, timestamp].map((value) => file.text.indexOf(JSON.stringify(value ?? '\0')));
  return file.lineAt(offsets.find((offset) => offset >= 0) ?? 0);
}
