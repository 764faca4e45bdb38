import { groupBy } from '../../base/group.js';
import type { Weakening } from '../../engine/model/change.js';
import { holdsCommands } from '../commands.js';
import { SourceFile } from '../source-file.js';
import type { TextFile } from '../text-file.js';
import { strippedAssertions } from './assertions.js';
import { addedBulkSuppressions } from './bulk-suppressions.js';
import type { WeakeningFinder, WholeChange } from './finder.js';
import { addedMarkers } from './markers.js';

const IN_SOURCE: WeakeningFinder[] = [addedBulkSuppressions, strippedAssertions, addedMarkers];

/** Findings are listed in the order of the finders: those that reach furthest come first. */
export async function findWeakenings(change: WholeChange): Promise<Weakening[]> {
  // These need parsers for YAML, JSON and the shell, which a change to source alone does not load.
  const hasSettings = change.edits.some(
    ({ before, after }) => mayHoldSettings(before) || mayHoldSettings(after),
  );
  const inSettings = hasSettings ? (await import('./settings-table.js')).IN_SETTINGS : [];
  const byLine = (a: Weakening, b: Weakening): number => (a.line ?? 0) - (b.line ?? 0);
  return [...inSettings, ...IN_SOURCE].flatMap((find) =>
    [...groupBy(find(change), ({ file }) => file).values()].flatMap((inFile) => inFile.sort(byLine)),
  );
}

function mayHoldSettings(file: TextFile | null): boolean {
  if (!(file instanceof SourceFile)) return file !== null;
  return holdsCommands(file) || /(conf|jest|vite|karma|preset|playwright|rc\.)[^/]*$/.test(file.path);
}
