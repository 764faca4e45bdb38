// What other commands may want to know of the hook: when it last fired, and how long its conversations were.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { readConversations } from './conversation-store.js';
import { AGENTS, type Agent } from './event.js';

function markOf({ commonDir }: Repository, agent: Agent): string {
  return join(commonDir, 'quality-ratchet', 'fired', agent);
}

export function noteFired(repository: Repository, agent: Agent): void {
  const mark = markOf(repository, agent);
  mkdirSync(dirname(mark), { recursive: true });
  writeFileSync(mark, '\n');
}

/** In any worktree of this clone. An agent whose hook never fired is left out. */
export function lastFired(repository: Repository): Partial<Record<Agent, Date>> {
  return Object.fromEntries(
    AGENTS.flatMap((agent) => {
      const time = statSync(markOf(repository, agent), { throwIfNoEntry: false })?.mtime;
      return time ? [[agent, time]] : [];
    }),
  );
}

/** By conversation id. A response that changed no file leaves no checkpoint, and is counted only here. */
export async function responseCounts(gitDir: string): Promise<Map<string, number>> {
  return new Map((await readConversations(gitDir)).map(({ id, responses }) => [id, responses]));
}
