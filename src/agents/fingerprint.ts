// A quick stand-in for the working tree's content: one `git status`, and the times of the files it lists.
import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../git/run.js';

/** How many fields come before the path, for each kind of line of `--porcelain=v2`. */
const FIELDS: Record<string, number> = { '1': 8, u: 10, '?': 1 };

export function readStatus(cwd: string): Promise<string> {
  const flags = [
    '--porcelain=v2',
    '-z',
    '--branch',
    '--no-ahead-behind',
    '--no-renames',
    '--untracked-files=all',
  ];
  return git(cwd, ['status', ...flags]);
}

export function fingerprintOf(root: string, status: string, otherFiles: string[]): string {
  const listed = status.split('\0').flatMap((line) => {
    const fields = FIELDS[line.charAt(0)];
    return fields ? join(root, line.split(' ').slice(fields).join(' ')) : [];
  });
  const hash = createHash('sha256').update(status);
  for (const path of [...listed, ...otherFiles]) hash.update(stampOf(path));
  return hash.digest('hex');
}

function stampOf(path: string): string {
  try {
    const { size, mtimeMs, ctimeMs } = lstatSync(path);
    return `${size} ${mtimeMs} ${ctimeMs}\n`;
  } catch {
    return 'absent\n';
  }
}
