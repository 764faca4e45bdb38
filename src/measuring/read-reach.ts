// Reads what a runner's plugin noted of which test file ran which code: a line of JSON each, with absolute paths.
import { once } from '../base/once.js';
import { pathBetween } from '../base/paths.js';
import { readText } from '../base/read-text.js';
import type { Reach } from '../engine/model/reach.js';

export function readReach(files: string[], root: string): Reach[] {
  const known = new Map<string, string>();
  const fromRoot = (path: string): string => once(known, path, () => path && pathBetween(root, path));
  // A run that was cut short may have left half a line.
  const lines = files.flatMap((file) => (readText(file) ?? '').split('\n').slice(0, -1));
  return lines.map((line) => {
    const { test, ran } = JSON.parse(line) as Reach;
    const entries = Object.entries(ran).map(([source, what]) => [fromRoot(source), what] as const);
    return { test: fromRoot(test), ran: Object.fromEntries(entries) };
  });
}
