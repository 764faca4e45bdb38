// What `stats` and `report` read.
import { nameOf, type History } from '../engine/checkpoint.js';
import { readSeries } from './local-series.js';
import type { Workspace } from './workspace.js';

export async function readForReport(workspace: Workspace): Promise<{ series: History; names?: string[] }> {
  const series = await readSeries(workspace);
  const names = series.checkpoints.length === 0 ? await otherNames(workspace) : [];
  return { series, names: names.length > 0 ? names : undefined };
}

/** The names, but for the workspace's own, under which its histories have checkpoints. */
export async function otherNames({ shared, local, name }: Workspace): Promise<string[]> {
  const checkpoints = [...(await shared.read()).checkpoints, ...((await local?.read())?.checkpoints ?? [])];
  return [...new Set(checkpoints.map(nameOf))].filter((other) => other !== name).sort();
}
