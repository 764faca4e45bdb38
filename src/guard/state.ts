// The guard's state file, which only one guard at a time has open.
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { guardStateJson, readGuardState, type GuardState } from '../history/guard-state.js';
import { withLockedFile, type Locking } from '../history/locked-file.js';

export interface StateFile extends GuardState {
  save(change: Partial<GuardState>): Promise<void>;
}

export function guardFolder({ gitDir }: Repository): string {
  return join(gitDir, 'quality-ratchet');
}

// Waits just long enough for the lock of a killed guard to go stale.
const LOCKING: Locking = {
  staleSeconds: 4,
  waitSeconds: 6,
  busy: 'Another guard is running in this working tree. Wait for it, or use another `git worktree`.',
};

/** Runs `work` as the only guard in this working tree. */
export function withState<T>(repository: Repository, work: (state: StateFile) => Promise<T>): Promise<T> {
  const path = join(guardFolder(repository), 'guard.json');
  return withLockedFile(path, LOCKING, async (write) => {
    const state: StateFile = {
      ...(await readGuardState(path)),
      save({ task = state.task, marked = state.marked }) {
        state.task = task;
        state.marked = marked;
        return write(guardStateJson({ task, marked }));
      },
    };
    return work(state);
  });
}
