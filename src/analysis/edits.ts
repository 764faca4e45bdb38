// The changed files that people wrote, ready to be examined.
import type { Diff, FileDiff, FileVersion, Span } from '../engine/model/diff.js';
import { isTestFile } from '../engine/model/paths.js';
import { deletedSource, type DeletedSource } from './deleted-source.js';
import { languageOf } from './languages/table.js';
import { nestsTooDeep } from './nesting.js';
import { renamesIn, type Renames } from './renames.js';
import { SourceFile } from './source-file.js';
import { TextFile, type FileEdit } from './text-file.js';

export type Sides = Record<'before' | 'after', { path: string } | null>;

const PROSE = /\.(mdx?|markdown|rst|txt|adoc|html?)$/i;
const SAMPLES = /(^|\/)(testdata|fixtures|__fixtures__)\//;
const GENERATED =
  /^\s*(\/\/|\/?\*|#).*(@generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(auto-?|automatically )generated (by|from|file)|\bfile (is|was) (auto-?|automatically )?generated)/im;

/** Parsing takes about a second for each megabyte. */
const MOST_SOURCE_MB = 16;

export interface OpenedDiff {
  edits: FileEdit[];
  /** Those of `edits` that are in a known language. */
  sources: FileEdit<SourceFile>[];
  /** Worked out on the first call, as it takes reading all the changed source. */
  deleted: () => DeletedSource;
  /** Old name -> new name, for the definitions that it renames. Also worked out on the first call. */
  renames: () => Renames;
  /** The paths of the source that did not fit. */
  leftOut: string[];
  /** The paths of the source and settings that nest too deeply to be read. */
  tooDeep: string[];
}

const opened = new WeakMap<Diff, Promise<OpenedDiff>>();

/** However many ask, each file of a diff is parsed once at most. */
export function openDiff(diff: Diff): Promise<OpenedDiff> {
  const known = opened.get(diff) ?? openFiles(diff.files);
  opened.set(diff, known);
  return known;
}

async function openFiles(all: FileDiff[]): Promise<OpenedDiff> {
  const files = all.filter(
    ({ before, after }) =>
      before?.text !== null &&
      after?.text !== null &&
      [before, after].some((version) => version && !isSetAside(version)),
  );
  const sizeOf = ({ before, after }: FileDiff): number =>
    (before?.text?.length ?? 0) + (after?.text?.length ?? 0);
  let room = MOST_SOURCE_MB * 2 ** 20;
  // Tests come first, as they hold most of what is sought.
  const leftOut = new Set(
    files
      .filter((file) => languageOf(pathOf(file)))
      .sort((a, b) => Number(isTestFile(pathOf(b))) - Number(isTestFile(pathOf(a))))
      .filter((file) => (room -= sizeOf(file)) < 0),
  );
  const edits: FileEdit[] = [];
  const tooDeep: string[] = [];
  for (const file of files) {
    if (leftOut.has(file)) continue;
    const [removed, added] = [file.hunks.map((hunk) => hunk.removed), file.hunks.map((hunk) => hunk.added)];
    const [before, after] = [await openFile(file.before, removed), await openFile(file.after, added)];
    if (nestsTooDeep(before) || nestsTooDeep(after)) tooDeep.push(pathOf(file));
    else edits.push({ before, after });
  }
  const sources = sourceEdits(edits);
  let deleted: DeletedSource | undefined;
  let renames: Renames | undefined;
  return {
    edits,
    sources,
    deleted: () => (deleted ??= deletedSource(sources)),
    renames: () => (renames ??= renamesIn(sources)),
    leftOut: [...leftOut].map(pathOf),
    tooDeep,
  };
}

/** Prose, sample data, and generated or minified code. */
export function isSetAside({ path, text }: FileVersion): boolean {
  if (PROSE.test(path) || SAMPLES.test(path)) return true;
  if (text === null || !languageOf(path)) return false;
  const isMinified = text.length > 2000 && text.length / text.split('\n').length > 300;
  return isGenerated(text) || (isMinified && !isTestFile(path));
}

export function isGenerated(text: string): boolean {
  return GENERATED.test(text.slice(0, 600));
}

export async function openFile(version: FileVersion | null, spans: Span[] = []): Promise<TextFile | null> {
  if (!version) return null;
  const [file, row] = [{ path: version.path, text: version.text ?? '' }, languageOf(version.path)];
  return row ? new SourceFile(file, spans, (await row.load()).language) : new TextFile(file, spans);
}

/** Where the file is now, or else where it was. */
export function pathOf({ before, after }: Sides): string {
  return (after ?? before)?.path ?? '';
}

/** The edits of code. A file that is renamed out of its language counts as deleted. */
function sourceEdits(edits: FileEdit[]): FileEdit<SourceFile>[] {
  const source = (file: TextFile | null): SourceFile | null => (file instanceof SourceFile ? file : null);
  return edits
    .map(({ before, after }) => ({ before: source(before), after: source(after) }))
    .filter(({ before, after }) => before ?? after);
}

/** Where to point at something that was taken out at `line` of the old file. */
export function lineAfter({ before, after }: FileEdit, line: number): number | undefined {
  if (!before || !after) return undefined;
  let kept = 0;
  for (let old = 1; old < line; old++) if (!before.isChanged(old)) kept++;
  let place = 1;
  for (; kept > 0 && place < after.lines.length; place++) if (!after.isChanged(place)) kept--;
  if (!before.isChanged(line)) while (after.isChanged(place)) place++;
  return Math.max(1, Math.min(place, after.lines.length - (after.text.endsWith('\n') ? 1 : 0)));
}

/** What stood at `path` and what stands there now, wherever either came from or went. */
export function versionsAt(edits: FileEdit[], path: string): FileEdit {
  return {
    before: edits.find(({ before }) => before?.path === path)?.before ?? null,
    after: edits.find(({ after }) => after?.path === path)?.after ?? null,
  };
}
