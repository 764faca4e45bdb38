// The line of commits that led to a commit.
import { git, gitPaths } from './run.js';

export interface Commit {
  id: string;
  /** When it was committed. */
  timestamp: string;
  author: string;
  subject: string;
}

/** `tip` and its first parents, newest first. A merged branch counts as its merge. */
export async function firstParentLog(root: string, tip: string, limit?: number): Promise<Commit[]> {
  const flags = ['--first-parent', '--format=%ct%x00%an%x00%s', `--max-count=${limit ?? -1}`];
  const log = await git(root, ['rev-list', ...flags, '--end-of-options', tip, '--']);
  return log
    .split(/(?:^|\n)commit /)
    .slice(1)
    .map((entry) => {
      const [id = '', seconds, author = '', subject = ''] = entry.split(/[\n\0]/);
      return { id, timestamp: new Date(Number(seconds) * 1000).toISOString(), author, subject };
    });
}

/** A file's path, then those that it had before, newest first. */
export async function formerPaths(root: string, path: string): Promise<string[]> {
  const flags = ['--follow', '--no-show-signature', '--diff-filter=R', '--format=', '--name-status', '-z'];
  const fields = await gitPaths(root, ['log', ...flags, 'HEAD', '--', `:(literal)${path}`]);
  // Each rename is three fields: its likeness, the old path and the new.
  return [...new Set([path, ...fields.filter((_, index) => index % 3 === 1)])];
}
