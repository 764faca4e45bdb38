// Questions about commits, and how they descend from each other.
import { Refusal } from '../base/refusal.js';
import type { Repository } from './repository.js';
import { git, tryGit } from './run.js';

function resolveRevision(root: string, revision: string): Promise<string | null> {
  return tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', revision]);
}

/** `null` if this clone has no such commit. */
export function commitAt(root: string, revision: string): Promise<string | null> {
  return resolveRevision(root, `${revision}^{commit}`);
}

/** The tree that a commit or a tree names, or `null` if this clone lacks it. */
export function treeAt(root: string, revision: string): Promise<string | null> {
  return resolveRevision(root, `${revision}^{tree}`);
}

export function tipOf(root: string, branch: string): Promise<string | null> {
  return commitAt(root, `refs/heads/${branch}`);
}

/** A commit counts as its own ancestor. */
export async function isAncestor(root: string, older: string, newer: string): Promise<boolean> {
  return (await tryGit(root, ['merge-base', '--is-ancestor', '--end-of-options', older, newer])) !== null;
}

export function mergeBase(root: string, first: string, second: string): Promise<string | null> {
  return tryGit(root, ['merge-base', '--end-of-options', first, second]);
}

/** The commits that `range` names, such as `['a..b']` or `['b', '^a']`, newest first. None if it names an unknown one. */
export async function commitsIn(root: string, range: string[], limit?: number): Promise<string[]> {
  const flags = limit === undefined ? [] : [`--max-count=${limit}`];
  const listed = await tryGit(root, ['rev-list', ...flags, '--end-of-options', ...range, '--']);
  return listed?.split('\n').filter(Boolean) ?? [];
}

/** Whether a remote has every commit from `older` to `newer`. */
export async function areAllPushed(root: string, older: string, newer: string): Promise<boolean> {
  return !(await git(root, ['rev-list', '--max-count=1', newer, '--not', older, '--remotes']));
}

export interface HeadMove {
  /** Where HEAD went. */
  id: string;
  /** Such as `commit: Fix the login` or `checkout: moving from a to b`. */
  action: string;
}

/** HEAD's reflog, newest first. Empty where none is kept. */
export async function readReflog(root: string): Promise<HeadMove[]> {
  const log = await tryGit(root, ['reflog', 'show', '--no-show-signature', '--format=%H %gs', 'HEAD', '--']);
  return [...(log ?? '').matchAll(/^(\w+) (.*)$/gm)].map(([, id = '', action = '']) => ({ id, action }));
}

export interface DefaultBranch {
  name: string;
  /** A revision that is known to exist: the remote's branch if origin's HEAD names it, else preferably the local one. */
  ref: string;
}

/** The branch that origin's HEAD names, else `main`, else `master`. */
export async function defaultBranch(root: string): Promise<DefaultBranch | null> {
  const usual = ['main', 'master'].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
  const wanted = ['refs/remotes/origin/HEAD', ...usual];
  const listed = (await tryGit(root, ['for-each-ref', '--format=%(refname) %(symref)', ...wanted])) ?? '';
  const targets = new Map(listed.split('\n').map((line) => line.split(' ') as [string, string]));
  const found = wanted.find((candidate) => targets.has(candidate));
  const ref = found && (targets.get(found) || found);
  return ref ? { name: ref.replace(/^refs\/(heads|remotes\/origin)\//, ''), ref } : null;
}

/** Where the work left `ref`, or else the default branch. On that branch, HEAD. */
export async function baseCommit(
  { root, commit, branch }: Repository,
  ref: string | undefined,
): Promise<string> {
  if (!commit) throw new Refusal('There is no commit to compare with yet. Commit first.');
  if (ref !== undefined) {
    const named = await commitAt(root, ref);
    if (!named)
      throw new Refusal(`--base ${ref} names no commit in this clone. Check the name, or fetch it.`);
    return (await mergeBase(root, named, commit)) ?? named;
  }
  const main = await defaultBranch(root);
  if (!main || main.name === branch) return commit;
  const fork = await mergeBase(root, main.ref, commit);
  if (!fork) {
    throw new Refusal(
      `HEAD and ${main.name} have no commit in common in this clone. Run \`git fetch --unshallow\`, or give --base.`,
    );
  }
  // The work may have started from commits of the default branch that are not pushed yet.
  const local = await tipOf(root, main.name);
  const localFork = local && (await mergeBase(root, local, commit));
  return localFork && (await isAncestor(root, fork, localFork)) ? localFork : fork;
}
