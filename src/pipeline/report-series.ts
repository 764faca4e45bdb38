import { nameOf } from '../engine/model/checkpoint.js';
import type { Workspace } from '../workspace/workspace.js';

/** The names, but for the workspace's own, under which its histories have checkpoints. */
export async function otherNames({ shared, local, name }: Workspace): Promise<string[]> {
  const checkpoints = [...(await shared.read()).checkpoints, ...((await local?.read())?.checkpoints ?? [])];
  return [...new Set(checkpoints.map(nameOf))].filter((other) => other !== name).sort();
}
