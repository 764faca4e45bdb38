// Edits that only move white space about, where it has no meaning.
import { Tally } from '../base/tally.js';
import type { FileDiff, FileVersion } from '../engine/model/diff.js';
import { numbersOf } from './text-file.js';

const INDENTATION_COUNTS = /\.(pyi?|pyx|ya?ml|mk|hs|elm|fsx?|nim|coffee|scala|pug|sass|gd)$|[Mm]akefile$/;
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|[\w$]+|[-+*/<>=&|!]+|\S/g;

/** The added lines, less those that are an old line spaced or wrapped anew. */
export function changedLinesOf({ before, after, hunks }: FileDiff): number[] {
  const [old, now] = [linesOf(before), linesOf(after)];

  const removedElsewhere: number[] = [];
  const unmatched = hunks.flatMap((hunk) => {
    const [removed, added] = [numbersOf(hunk.removed), numbersOf(hunk.added)];
    if (removed.map(old.meaning).join('') === added.map(now.meaning).join('')) return [];
    const [wereRemoved, wereAdded] = [new Tally(removed.map(old.meaning)), new Tally(added.map(now.meaning))];
    for (const line of removed) if (!wereAdded.take(old.meaning(line))) removedElsewhere.push(line);
    return added.filter((line) => !wereRemoved.take(now.meaning(line)));
  });
  // Git may put the two sides of a reindented line in different hunks. A line that moved as it was has changed.
  const [respaced, moved] = [
    new Tally(removedElsewhere.map(old.meaning)),
    new Set(removedElsewhere.map(old.text)),
  ];
  return unmatched.filter((line) => moved.has(now.text(line)) || !respaced.take(now.meaning(line)));
}

export function onlyWhiteSpaceChanged({ before, after, hunks }: FileDiff): boolean {
  if (!before || before.path !== after?.path || before.text === null || after.text === null) return false;
  // Nearly every edit fails this, which is much quicker than comparing tokens.
  if (hunks.length > 0 && before.text.replace(/\s+/g, '') !== after.text.replace(/\s+/g, '')) return false;
  const [old, now] = [linesOf(before), linesOf(after)];
  const whole = ({ count, meaning }: typeof old): string =>
    Array.from({ length: count }, (_, index) => meaning(index + 1)).join('');
  // With no hunks, the change is to line ends or to the file's mode.
  return hunks.length === 0 || whole(old) === whole(now);
}

function linesOf(
  version: FileVersion | null,
): { count: number } & Record<'text' | 'meaning', (line: number) => string> {
  const lines = version?.text?.split('\n') ?? [];
  const depths = INDENTATION_COUNTS.test(version?.path ?? '') ? depthsOf(lines) : undefined;
  const text = (line: number): string => lines[line - 1] ?? '';
  const meaning = (line: number): string => {
    const tokens =
      text(line)
        .match(TOKEN)
        ?.map((token) => `${token} `)
        .join('') ?? '';
    return tokens && depths ? `\n${depths[line - 1] ?? 0} ${tokens}` : tokens;
  };
  return { count: lines.length, text, meaning };
}

/** How many blocks deep each line is, whatever the width of an indent. */
function depthsOf(lines: string[]): number[] {
  const widths: number[] = [];
  return lines.map((line) => {
    const width = line.search(/\S/);
    if (width < 0) return 0;
    while ((widths.at(-1) ?? -1) >= width) widths.pop();
    return widths.push(width);
  });
}
