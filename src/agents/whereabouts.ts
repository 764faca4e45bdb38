// Which folder an event is about. An agent's shell may go anywhere, but its conversation stays with one clone.
import { dirname } from 'node:path';
import { findRepository, type Repository } from '../git/repository.js';
import type { Conversation } from '../history/conversation-state.js';

interface Whereabouts {
  cwd: string;
  repository: Repository | null;
}

/**
 * The agent's folder, if that is in the clone that it was started in (`home`). Otherwise the worktree of that clone
 * which lies around it, as around a submodule, or else the one where the conversation was last.
 */
export async function whereabouts(
  cwd: string,
  home: string | undefined,
  conversationIn: (repository: Repository) => Promise<Conversation | undefined>,
): Promise<Whereabouts> {
  const [here, own] = await Promise.all([
    findRepository(cwd),
    home === undefined || home === cwd ? null : findRepository(home),
  ]);
  if (home === undefined || !own || here?.commonDir === own.commonDir) return { cwd, repository: here };

  const last = (await conversationIn(own))?.project?.root;
  const repository = (await worktreeAround(here, own)) ?? (last ? await findRepository(last) : null) ?? own;
  return { cwd: repository.root === own.root ? home : repository.root, repository };
}

async function worktreeAround(inner: Repository | null, clone: Repository): Promise<Repository | null> {
  const outer = inner && (await findRepository(dirname(inner.root)));
  if (!outer || outer.root.length >= inner.root.length) return null;
  return outer.commonDir === clone.commonDir ? outer : worktreeAround(outer, clone);
}
