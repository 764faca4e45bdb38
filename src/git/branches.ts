// Making, moving and switching branches and other refs.
import { git, identity, tryGit } from './run.js';

/** For commits and reflog entries that the ratchet makes, so that a missing identity stops neither. */
export const OWN_IDENTITY = identity('quality-ratchet', 'quality-ratchet@localhost');

export async function isBranchName(root: string, name: string): Promise<boolean> {
  return (await tryGit(root, ['check-ref-format', '--branch', name])) === name;
}

/** To the branch, or with none to the commit. Fails rather than overwrite a file, even an ignored one. */
export async function switchTo(root: string, place: { branch?: string; commit: string }): Promise<void> {
  const target = place.branch ? [place.branch] : ['--detach', place.commit];
  await git(root, ['switch', '--quiet', '--no-overwrite-ignore', ...target]);
}

export async function switchToNewBranch(root: string, branch: string): Promise<void> {
  await git(root, ['switch', '--quiet', '--no-track', '--create', branch]);
}

/** Fails if a worktree has the branch checked out, as `deleteBranch` does. */
export async function moveBranch(root: string, branch: string, commit: string): Promise<void> {
  await git(root, ['branch', '--force', '--no-track', branch, commit]);
}

export async function deleteBranch(root: string, branch: string): Promise<void> {
  await git(root, ['branch', '--delete', '--force', branch]);
}

export async function pullFastForward(root: string): Promise<void> {
  await git(root, ['pull', '--ff-only']);
}

/** With `keepOlder`, what the ref held before stays in its reflog. */
export async function setRef(root: string, ref: string, commit: string, keepOlder = false): Promise<void> {
  await git(root, ['update-ref', ...(keepOlder ? ['--create-reflog'] : []), ref, commit], {
    env: OWN_IDENTITY,
  });
}

export async function refsMatching(root: string, patterns: string[]): Promise<string[]> {
  return (await git(root, ['for-each-ref', '--format=%(refname)', ...patterns])).split('\n').filter(Boolean);
}
