import { counted } from '../base/wording.js';
import { lintEditsOf } from '../engine/lint/edits.js';
import type { Change } from '../engine/model/change.js';
import type { Diff, FileDiff } from '../engine/model/diff.js';
import { isProse, isReport, isTestFile } from '../engine/model/paths.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { isSetAside, openDiff, type Sides } from './edits.js';
import { hardCodedAnswers } from './hard-coded.js';
import { patchCoverage, unmeasuredSource } from './patch-coverage.js';
import { entriesOf, type Knowledge } from './pieces/entries.js';
import { piecesOf } from './pieces/pieces.js';
import { removals } from './removed-tests.js';
import { bulkSuppressionsIn } from './weakenings/bulk-suppressions.js';
import { suppressionsIn } from './weakenings/markers.js';
import { findWeakenings } from './weakenings/table.js';
import { onlyWhiteSpaceChanged } from './white-space.js';

export interface ChangeContext extends Omit<Knowledge, 'changesTests'> {
  /** Relative to the repository's root, as is `historyPath`. */
  configPath: string;
  historyPath: string;
  /** On a person's own machine, what `accept` and `reset` do to the history is no finding. */
  allowAcceptAndReset?: boolean;
  /** Whether this run has lint findings to compare. */
  ratchetsLint?: boolean;
  /** The files of one project among several. `touched`, `renamed` and `codeUnchanged` still speak of them all. */
  within?: (path: string) => boolean;
}

export async function describeChange(diff: Diff, context: ChangeContext): Promise<Change> {
  const { coverage, within = () => true } = context;
  const isWithin = ({ before, after }: Sides): boolean =>
    [before, after].some((file) => file && within(file.path));
  const whole = await openDiff(diff);
  const [edits, sources] = [whole.edits.filter(isWithin), whole.sources.filter(isWithin)];
  const own = { ...diff, files: diff.files.filter(isWithin) };
  const paths = diff.files.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  return {
    touched: [...new Set(paths)],
    renamed: diff.files.flatMap(({ before, after }): [string, string][] =>
      before && after && before.path !== after.path ? [[before.path, after.path]] : [],
    ),
    codeUnchanged: diff.files.every((file) => changesNoCode(file, context)),
    ...removals(sources, whole.deleted),
    weakenings: await findWeakenings({ ...context, edits, sources, deleted: whole.deleted }),
    patch: patchCoverage(own, coverage),
    unmeasured: unmeasuredSource(own, sources, coverage),
    hardCoded: await hardCodedAnswers(sources, diff),
    entries: entriesOf(
      (await piecesOf(diff)).filter(({ file }) => within(file) && file !== context.historyPath),
      { ...context, changesTests: paths.some(isTestFile) },
    ),
    ...(context.ratchetsLint && {
      lint: lintEditsOf(diff),
      suppressions: [...suppressionsIn(sources), ...bulkSuppressionsIn(whole.edits)],
    }),
    unchecked: unread(own, whole.leftOut.filter(within), whole.tooDeep.filter(within)),
  };
}

function changesNoCode(file: FileDiff, { historyPath }: ChangeContext): boolean {
  const isNoCode = (path: string): boolean => isProse(path) || isReport(path) || path === historyPath;
  return (
    [file.before, file.after].every((version) => !version || isNoCode(version.path)) ||
    onlyWhiteSpaceChanged(file)
  );
}

function unread({ files }: Diff, leftOut: string[], tooDeep: string[]): Unchecked[] {
  const unchecked = files.flatMap(({ before, after }): Unchecked | [] => {
    if (!after || !(after.tooLarge ?? before?.tooLarge) || !isTestFile(after.path) || isSetAside(after))
      return [];
    const cause = `${after.path} is over 1 MB, too large to read. Split it, or move its data to a file of its own.`;
    return { rule: 'gate-weakened', cause, file: after.path };
  });
  if (leftOut.length > 0) {
    const cause = `The change has too much source to parse, so ${counted(leftOut.length, 'file')} went unread. Split the change.`;
    unchecked.push({ rule: 'gate-weakened', cause, file: leftOut[0] });
  }
  for (const file of tooDeep) {
    const cause = `${file} nests too deeply to read. Flatten it, or move it to a folder named fixtures.`;
    unchecked.push({ rule: 'gate-weakened', cause, file });
  }
  return unchecked;
}
