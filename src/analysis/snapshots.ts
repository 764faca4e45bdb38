// Jest and Vitest report only that a snapshot does not match. The change to its file shows how.
import type { Diff } from '../engine/model/diff.js';

/** The first line of the snapshot that a failure's message names, where the change edits it: as it was, and as it is. */
export function snapshotChange(
  { files }: Diff,
  message = '',
): { expected: string; actual: string } | undefined {
  const name = /Snapshot (?:name: )?`(.+)`/.exec(message)?.[1];
  const linesOf = (text?: string | null): string[] | undefined =>
    text
      ?.split(`exports[\`${name ?? ''}\`] = \``)[1]
      ?.split('`;\n')[0]
      ?.split('\n');
  for (const { before, after } of name === undefined ? [] : files) {
    const [old, now] = [linesOf(before?.text), linesOf(after?.text)];
    const at = old && now ? old.findIndex((line, index) => line !== now[index]) : -1;
    if (at >= 0) return { expected: old?.[at]?.trim() ?? '', actual: now?.[at]?.trim() ?? '' };
  }
  return undefined;
}
