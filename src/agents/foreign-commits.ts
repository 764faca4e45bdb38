// Tells the agent's own commits from those that a checkout, pull or rebase brings in.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { tryGit } from '../git/run.js';
import type { HeadTrail } from './conversation.js';

const MAKES_A_COMMIT =
  /^(commit|revert|rebase( -i)? \((pick|reword|squash|fixup|edit|continue)\))|: Merge made by /;

/** Until it is over, the tree holds other people's commits, and conflict markers, that HEAD does not show. */
export function isMerging({ gitDir }: Repository): boolean {
  return ['MERGE_HEAD', 'rebase-merge', 'rebase-apply'].some((name) => existsSync(join(gitDir, name)));
}

interface HeadMove {
  head: HeadTrail;
  foreign: boolean;
  /** A checkout left work of the conversation's on another branch. */
  leftWork: boolean;
}

/** `last` is absent at a conversation's start. */
export async function followHead({ root, commit }: Repository, last?: HeadTrail): Promise<HeadMove> {
  const lines = async (...args: string[]): Promise<string[]> =>
    (await tryGit(root, args))?.split('\n').filter(Boolean) ?? [];
  const reflog = await lines('reflog', 'show', '--no-show-signature', '--format=%H %gs', 'HEAD', '--');
  const moves = reflog
    .slice(0, last ? Math.max(0, reflog.length - last.reflogLength) : 0)
    .map((line) => ({ id: line.slice(0, line.indexOf(' ')), action: line.slice(line.indexOf(' ') + 1) }));
  const made = moves.filter(({ action }) => MAKES_A_COMMIT.test(action)).map(({ id }) => id);
  const own = new Set([...(last?.ownCommits ?? []), ...made]);
  const head = { commit, reflogLength: reflog.length, ownCommits: [...own] };
  // With no reflog to ask, the commits count as the agent's: a wrong block can be answered, a silent pass cannot.
  if (!last?.commit || !commit || moves.length === 0) return { head, foreign: false, leftWork: false };

  // An amend or a reset also leaves commits behind, but that is the agent's own doing.
  const switched = moves.some(({ action }) => action.startsWith('checkout:'));
  const crossed = await lines('rev-list', `${last.commit}${switched ? '...' : '..'}${commit}`, '--');
  const left = switched ? await lines('rev-list', '-1', last.commit, ...made, `^${commit}`, '--') : [];
  return { head, foreign: crossed.some((id) => !own.has(id)), leftWork: left.length > 0 };
}
