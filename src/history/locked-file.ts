// A JSON file that one process at a time reads, changes and replaces: a history, or the guard's or the hook's state.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import { messageOf, Refusal } from '../base/refusal.js';
import { writeFileAtomic } from '../base/atomic-write.js';

const PAUSE_MS = 50;

export interface Locking {
  /** A lock that has not been renewed for this long was a killed process's, and is taken over. */
  staleSeconds: number;
  waitSeconds: number;
  /** What to tell a person who has waited in vain. */
  busy?: string;
}

export type Write = (json: string) => Promise<void>;

/** Runs `work` while no other process can. A folder that cannot be written to is refused at once. */
export async function withLockedFile<Result>(
  path: string,
  locking: Locking,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const refuse = (error: unknown): never => {
    throw error instanceof Refusal ? error : new Refusal(`${path} cannot be written: ${messageOf(error)}`);
  };
  const release = await acquire(path, locking).catch(refuse);
  try {
    return await work((json) => writeFileAtomic(path, json).catch(refuse));
  } finally {
    await release().catch(() => undefined);
  }
}

async function acquire(
  path: string,
  { staleSeconds, waitSeconds, busy }: Locking,
): Promise<() => Promise<void>> {
  await mkdir(dirname(path), { recursive: true });
  // A laptop that slept has missed a renewal; the work goes on.
  const options = { realpath: false, stale: staleSeconds * 1000, onCompromised: () => undefined };
  const maxRetryTime = waitSeconds * 1000;
  const retries = {
    retries: maxRetryTime / PAUSE_MS,
    maxRetryTime,
    minTimeout: PAUSE_MS,
    factor: 1,
    randomize: true,
  };
  try {
    // The library retries after any error, so the first try has no retries: only a held lock is worth the wait.
    return await lock(path, options).catch((error: unknown) => {
      if (!isHeld(error)) throw error;
      return lock(path, { ...options, retries });
    });
  } catch (error) {
    if (!isHeld(error)) throw error;
    throw new Refusal(busy ?? `Another process has been writing ${path} for ${waitSeconds} s. Try again.`);
  }
}

function isHeld(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ELOCKED';
}
