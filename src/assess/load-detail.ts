import { once } from '../base/once.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Detail, Snapshot } from '../engine/model/detail.js';

export type LoadDetail = (key: string) => Promise<Detail | null>;

/** Decoding is slow, and the baseline is often an earlier run of the same code too. */
export function loadingOnce(load: LoadDetail): LoadDetail {
  const loads = new Map<string, Promise<Detail | null>>();
  return (key) => once(loads, key, () => load(key));
}

export async function snapshotOf(
  checkpoint: Checkpoint | undefined,
  load: LoadDetail,
): Promise<Snapshot | null> {
  if (!checkpoint) return null;
  return { checkpoint, detail: checkpoint.detail === undefined ? null : await load(checkpoint.detail) };
}

export async function snapshotsOf(checkpoints: Checkpoint[], load: LoadDetail): Promise<Snapshot[]> {
  const snapshots = await Promise.all(checkpoints.map((checkpoint) => snapshotOf(checkpoint, load)));
  return snapshots.filter((snapshot) => snapshot !== null);
}
