// A quick stand-in for the working tree's content: one `git status`, and the times of the files that it lists.
import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import type { WorkTreeStatus } from '../git/files.js';
import type { Stamps } from '../history/conversation-state.js';

export function stampsOf(root: string, { text, paths }: WorkTreeStatus, gateFiles: string[]): Stamps {
  const stamped = (files: string[]): Record<string, string> =>
    Object.fromEntries(files.map((path) => [path, stampOf(resolve(root, path))]));
  return { head: text.split('\0', 2).join(), files: stamped(paths), gate: stamped(gateFiles) };
}

/** The files that were edited since `before`, or `null` if HEAD or the gate's own files changed too. */
export function editedSince(before: Stamps, root: string, status: WorkTreeStatus): string[] | null {
  const now = stampsOf(root, status, Object.keys(before.gate));
  const differing = (part: 'files' | 'gate'): string[] =>
    Object.keys({ ...before[part], ...now[part] }).filter((path) => before[part][path] !== now[part][path]);
  return now.head === before.head && differing('gate').length === 0 ? differing('files') : null;
}

function stampOf(path: string): string {
  try {
    const { size, mtimeMs, ctimeMs } = lstatSync(path);
    return `${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'absent';
  }
}
