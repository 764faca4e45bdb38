// Reports that the jobs of a matrix uploaded as artifacts of this run.
import { join } from 'node:path';
import type { Artifact } from '@actions/artifact';
import picomatch from 'picomatch';
import { groupBy } from '../base/group.js';
import { messageOf, Refusal } from '../base/refusal.js';
import type { ReportSource } from '../engine/model/results.js';
import { isOwnArtifact } from './names.js';
import { notify, type WorkflowStep } from './step.js';

const AT_ONCE = 8;

export interface Shard {
  name: string;
  /** Absent if it could not be downloaded. */
  folder?: string;
}

export interface ShardCount {
  expected: number;
  found: number;
}

export async function downloadShards(step: WorkflowStep, pattern: string): Promise<Shard[]> {
  const { artifacts } = step;
  if (!artifacts) {
    throw new Refusal(
      'The input reports-artifact cannot work on this server. Download the reports in an earlier step.',
    );
  }
  const listed = await artifacts.list().catch((error: unknown) => {
    notify(step, `This run's artifacts could not be listed: ${messageOf(error)}.`);
    return [];
  });
  const download = async (artifact: Artifact): Promise<Shard> => {
    const folder = join(step.temp, 'shards', artifact.name);
    try {
      await artifacts.download(artifact, folder);
      return { name: artifact.name, folder };
    } catch (error) {
      notify(step, `The artifact ${artifact.name} could not be downloaded: ${messageOf(error)}.`);
      return { name: artifact.name };
    }
  };

  const waiting = latestAttempts(listed, pattern);
  if (waiting.length === 0) notify(step, `No artifact of this run matches ${pattern}.`);
  const shards: Shard[] = [];
  while (waiting.length > 0) shards.push(...(await Promise.all(waiting.splice(0, AT_ONCE).map(download))));
  return shards;
}

/** By time, since a later attempt's artifact may well have the lower id. */
export function latestAttempts(artifacts: Artifact[], pattern: string): Artifact[] {
  // Only `*` and `?` are special, since a matrix gives names such as `reports (linux, 20)`.
  const isWanted = picomatch(pattern.replace(/[()[\]{}|!+^$]/g, '\\$&'), { dot: true });
  const newestFirst = artifacts
    .filter(({ name }) => isWanted(name) && !isOwnArtifact(name))
    .sort((a, b) => Number(b.createdAt) - Number(a.createdAt) || b.id - a.id);
  const attempts = groupBy(newestFirst, ({ name }) => name.replace(/[-_.]attempt[-_.]?\d+$/, ''));
  return [...attempts.values()].flatMap((uploads) => uploads.slice(0, 1));
}

/**
 * Each kind of report is counted by itself: a shard that crashed before it wrote its coverage would
 * otherwise look like a drop. `sources` pairs each report with its shard.
 */
export function countShards(
  step: WorkflowStep,
  shards: Shard[],
  sources: [Shard, ReportSource][],
): ShardCount {
  const expected = step.inputs.expectedShards;
  if (!expected) return { expected: shards.length, found: shards.filter(({ folder }) => folder).length };

  const counts = [...groupBy(sources, ([, { kind }]) => kind)].map(([kind, reports]) => {
    const holders = new Set(reports.map(([{ name }]) => name));
    if (holders.size < expected)
      notify(step, `Reports of ${kind} came only from ${[...holders].join(', ')}.`);
    return holders.size;
  });
  return { expected, found: counts.length > 0 ? Math.min(...counts) : 0 };
}
