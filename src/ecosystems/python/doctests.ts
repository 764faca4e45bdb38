// Doctests lie in documents, or in Python's source files, where their old version is a part of the file.
import type { LineRange } from '../../engine/model/change.js';
import type { FileDiff, Span } from '../../engine/model/diff.js';

/** `undefined` unless the work edited some. */
export function withOldDoctests(file: FileDiff): string | undefined {
  const { before, after } = file;
  if (!before?.text?.includes('>>>')) return undefined;
  const now = after?.path === before.path ? after.text : null;
  // A document comes back whole, even if it was moved or deleted.
  const old = before.path.endsWith('.py') ? now && withOldDocstrings(file, before.text, now) : before.text;
  return old && old !== now ? old : undefined;
}

/** Undoes the hunks that lie within a docstring with examples. */
function withOldDocstrings({ hunks }: FileDiff, before: string, after: string): string {
  const [oldLines, lines] = [before.split('\n'), after.split('\n')];
  const [examples, docstrings] = [docstringsIn(before, '>>>'), docstringsIn(after)];
  for (const { removed, added } of hunks.toReversed()) {
    if (!liesWithin(removed, examples) || (added.count > 0 && !liesWithin(added, docstrings))) continue;
    const old = oldLines.slice(removed.start - 1, removed.start - 1 + removed.count);
    lines.splice(added.count > 0 ? added.start - 1 : added.start, added.count, ...old);
  }
  return lines.join('\n');
}

function docstringsIn(text: string, holding = ''): LineRange[] {
  let line = 1;
  // The separators are kept, so every second piece is a string in triple quotes.
  return text.split(/("""[^]*?"""|'''[^]*?''')/).flatMap((piece, index): LineRange[] => {
    const first = line;
    line += piece.split('\n').length - 1;
    return index % 2 === 1 && piece.includes(holding) ? [[first, line]] : [];
  });
}

/** An empty span is the gap after its line. */
function liesWithin({ start, count }: Span, ranges: LineRange[]): boolean {
  const end = count === 0 ? start + 1 : start + count - 1;
  return ranges.some(([first, last]) => first <= start && end <= last);
}
