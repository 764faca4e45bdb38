import { tryGit } from './run.js';

/** When a branch was made, and the commits that it has been at. `null` if its reflog does not go back that far. */
export async function branchLife(
  root: string,
  branch: string,
): Promise<{ created: number; commits: Set<string> } | null> {
  const flags = ['--no-show-signature', '--date=unix', '--format=%H %gd %gs'];
  const log = await tryGit(root, ['reflog', 'show', ...flags, `refs/heads/${branch}`, '--']);
  const seconds = /@\{(\d+)\} branch: Created from .*$/.exec(log ?? '')?.[1];
  return seconds ? { created: Number(seconds) * 1000, commits: new Set(log?.match(/^\w+/gm)) } : null;
}
