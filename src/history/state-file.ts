// The guard's and the hook's state, as JSON with a version.
import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { Refusal } from '../base/refusal.js';
import { decodeText } from '../base/text.js';

const STATE_VERSION = 2;

export function stateJson(state: object): string {
  return JSON.stringify({ version: STATE_VERSION, ...state });
}

/** `null` if there is no such file. `upgrade` turns version 1 into today's. */
export async function readState<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  upgrade: 'upgradeConversation' | 'upgradeGuard',
): Promise<v.InferOutput<Schema> | null> {
  try {
    const stored = JSON.parse(decodeText(await readFile(path))) as Record<string, unknown>;
    if (stored.version === STATE_VERSION) return v.parse(schema, stored);
    if (stored.version === 1) return v.parse(schema, (await import('./state-upgrades.js'))[upgrade](stored));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
  }
  throw new Refusal(
    `${path} is damaged, or from a newer quality-ratchet. Delete it to start afresh; it holds no work.`,
  );
}
