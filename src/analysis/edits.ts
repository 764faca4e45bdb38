// The changed files that people wrote, ready to be examined.
import type { Diff, FileVersion, Span } from '../engine/diff.js';
import { languageOf } from './languages/table.js';
import { SourceFile } from './source-file.js';
import { TextFile } from './text-file.js';

export interface Edit<File extends TextFile = TextFile> {
  before: File | null;
  after: File | null;
}

const PROSE = /\.(mdx?|markdown|rst|txt|adoc|html?)$/i;
const SAMPLES = /(^|\/)(testdata|fixtures|__fixtures__)\//;
const GENERATED =
  /^\s*(\/\/|\/?\*|#).*(@generated\b|\bgenerated\b.*\bdo not (edit|modify)|\b(auto-?|automatically )generated (by|from|file)|\bfile (is|was) (auto-?|automatically )?generated)/im;

export function editsOf(diff: Diff): Edit[] {
  return diff.files.flatMap(({ before, after, hunks }) => {
    if (before?.text === null || after?.text === null) return [];
    if ([before, after].every((version) => !version || isBeside(version))) return [];
    const [removed, added] = [hunks.map((hunk) => hunk.removed), hunks.map((hunk) => hunk.added)];
    return [{ before: open(before, removed), after: open(after, added) }];
  });
}

/** Prose, sample data, and generated or minified code. */
function isBeside({ path, text }: FileVersion): boolean {
  if (text === null || PROSE.test(path) || SAMPLES.test(path)) return true;
  if (!languageOf(path)) return false;
  return (
    GENERATED.test(text.slice(0, 600)) || (text.length > 2000 && text.length / text.split('\n').length > 300)
  );
}

function open(version: FileVersion | null, spans: Span[]): TextFile | null {
  if (!version) return null;
  const [path, text, language] = [version.path, version.text ?? '', languageOf(version.path)];
  return language ? new SourceFile({ path, text }, spans, language) : new TextFile({ path, text }, spans);
}

/** The edits of code. A file that is renamed out of its language counts as deleted. */
export function sourceEdits(edits: Edit[]): Edit<SourceFile>[] {
  const source = (file: TextFile | null): SourceFile | null => (file instanceof SourceFile ? file : null);
  return edits
    .map(({ before, after }) => ({ before: source(before), after: source(after) }))
    .filter(({ before, after }) => before ?? after);
}

/** Where to point at something that was taken out at `line` of the old file. */
export function lineAfter({ before, after }: Edit, line: number): number | undefined {
  if (!before || !after) return undefined;
  let kept = 0;
  for (let old = 1; old < line; old++) if (!before.isChanged(old)) kept++;
  let place = 1;
  for (; kept > 0 && place < after.lines.length; place++) if (!after.isChanged(place)) kept--;
  if (!before.isChanged(line)) while (after.isChanged(place)) place++;
  return Math.max(1, Math.min(place, after.lines.length - (after.text.endsWith('\n') ? 1 : 0)));
}

/** What stood at `path` and what stands there now, wherever either came from or went. */
export function versionsAt(edits: Edit[], path: string): Edit {
  return {
    before: edits.find(({ before }) => before?.path === path)?.before ?? null,
    after: edits.find(({ after }) => after?.path === path)?.after ?? null,
  };
}
