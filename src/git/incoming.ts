// What the hook asks to tell a conversation's own commits from those that came in, and to put the two together.
import { git, tryGit } from './run.js';
import { commitTree } from './trees.js';

/** What remotes have, and what is tagged or was fetched by its address. */
const PUBLISHED = ['--remotes', '--tags', 'FETCH_HEAD'];

/** Revisions go in on stdin, as there may be thousands. Those that git has since collected are passed over. */
async function revList(root: string, flags: string[], revisions: string[]): Promise<string[]> {
  const input = revisions.map((revision) => `${revision}\n`).join('');
  const listed = await git(root, ['rev-list', '--ignore-missing', '--stdin', ...flags, '--'], { input });
  return listed.split('\n').filter(Boolean);
}

export async function branchTips(root: string): Promise<string[]> {
  return [...new Set((await git(root, ['rev-parse', '--branches'])).split('\n').filter(Boolean))];
}

/** `commits` and their ancestors, as far as none of `known` holds them. */
export function commitsBeyond(root: string, commits: string[], known: string[]): Promise<string[]> {
  return revList(root, [], [...commits, ...known.map((id) => `^${id}`)]);
}

/** HEAD's commits that are neither held by one of `known` nor published. */
export function unpublishedCommits(root: string, known: string[]): Promise<string[]> {
  return revList(root, ['--not', ...PUBLISHED], ['HEAD', ...known.map((id) => `^${id}`)]);
}

export async function parentsOf(root: string, commits: string[]): Promise<Map<string, string[]>> {
  const lines = await revList(root, ['--no-walk', '--parents'], commits);
  return new Map(lines.map((line) => line.split(' ')).map(([id = '', ...parents]) => [id, parents]));
}

/** Whether one of `known`, or something published, holds a commit that `pick` is a copy of. */
export async function hasOriginal(root: string, pick: string, known: string[]): Promise<boolean> {
  const format = '--format=%at %ae %s';
  const [, authorship = ''] = await revList(root, ['--no-walk', format], [pick]);
  const since = `--max-age=${authorship.slice(0, authorship.indexOf(' '))}`;
  return (await revList(root, [format, since, ...PUBLISHED], [...known, `^${pick}`])).includes(authorship);
}

/** `tree` with the change from `from` to `to` made in it. `null` on a conflict, and before git 2.38. */
export async function treeWithChange(
  root: string,
  tree: string,
  [from, to]: [string, string],
): Promise<string | null> {
  const commit = (revision: string, parents: string[]): Promise<string> =>
    commitTree(root, `${revision}^{tree}`, parents, 'quality-ratchet');
  const base = await commit(from, []);
  const sides = await Promise.all([commit(tree, [base]), commit(to, [base])]);
  return tryGit(root, ['merge-tree', '--write-tree', ...sides]);
}
