// The guard's and the hook's state, as JSON with a version.
import { readFile } from 'node:fs/promises';
import { Refusal } from '../base/refusal.js';

const STATE_VERSION = 1;

export function stateJson(state: object): string {
  return JSON.stringify({ version: STATE_VERSION, ...state });
}

/** What `stateJson` made, or `null` if there is no such file. */
export async function readState<State>(path: string): Promise<State | null> {
  try {
    const stored = JSON.parse(await readFile(path, 'utf8')) as State & { version: unknown };
    if (stored.version === STATE_VERSION) return stored;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
  }
  throw new Refusal(
    `${path} is damaged, or from a newer quality-ratchet. Delete it to start afresh; it holds no work.`,
  );
}
