// Which changed files the project's build reads. An experiment on any other need not build again.
import { readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';

/** Call it before a build, and what it returns after. That gives the paths which may have been read. */
export function watchReads(root: string, paths: string[]): () => Set<string> {
  const files = paths.filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile());
  // A new time of change makes an incremental build look at each.
  const markUnread = (path: string): void => utimesSync(join(root, path), 0, new Date());
  const wasRead = (path: string): boolean =>
    statSync(join(root, path), { throwIfNoEntry: false })?.atimeMs !== 0;
  const [sample] = files;
  if (sample === undefined) return () => new Set(paths);
  markUnread(sample);
  readFileSync(join(root, sample));
  // Some file systems do not note when a file is read.
  if (!wasRead(sample)) return () => new Set(paths);
  files.forEach(markUnread);
  return () => new Set(paths.filter(wasRead));
}
