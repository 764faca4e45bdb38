// Finding and reading this run's reports, in the workspace or in its shards.
import { sep } from 'node:path';
import { repositoryPath } from '../pipeline/workspace.js';
import { Refusal } from '../engine/refusal.js';
import type { ReportSource, Results } from '../engine/results.js';
import { findReports } from '../reports/find.js';
import { readReports } from '../reports/read.js';
import { countShards, downloadShards, type Shard, type ShardCount } from './shards.js';
import type { WorkflowStep } from './step.js';

export interface Patterns {
  tests?: string[];
  coverage?: string[];
}

export interface Reading {
  results: Results;
  shards?: ShardCount;
  /** Why `results` is empty. The step fails with it, once the comment no longer shows an older verdict. */
  unreadable?: Refusal;
}

export async function readRunReports(step: WorkflowStep, configured: Patterns): Promise<Reading> {
  const { reportsArtifact, tests, coverage } = step.inputs;
  if (!reportsArtifact) {
    return read(step, [step.cwd], {
      tests: tests ?? configured.tests,
      coverage: coverage ?? configured.coverage,
    });
  }
  // An artifact drops the folders above its files, so the configuration's paths do not hold inside one.
  const shards = await downloadShards(step, reportsArtifact);
  const folders = shards.flatMap(({ folder }) => folder ?? []);
  const reading = await read(step, folders, { tests: tests ?? ['.'], coverage: coverage ?? ['.'] });
  const sources = shards.flatMap((shard) =>
    reading.results.sources
      .filter(({ path }) => shard.folder && path.startsWith(shard.folder + sep))
      .map((source): [Shard, ReportSource] => [shard, source]),
  );
  return { ...reading, shards: countShards(step, shards, sources) };
}

/** A report's place as people know it. */
export function shownPath(step: WorkflowStep, path: string): string {
  return repositoryPath(path.startsWith(step.temp) ? { root: step.temp } : step, path);
}

async function read(step: WorkflowStep, folders: string[], patterns: Patterns): Promise<Reading> {
  const found = await Promise.all(folders.map((cwd) => findReports({ cwd, ...patterns })));
  const notices = (found[0]?.unmatched ?? [])
    .filter((pattern) => pattern !== '.' && found.every(({ unmatched }) => unmatched.includes(pattern)))
    .map((pattern) => `The pattern ${pattern} matches no file.`);
  try {
    const results = await readReports(
      found.flatMap(({ files }) => files),
      step,
    );
    return { results: { ...results, notices: [...notices, ...results.notices] } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const results = { tests: null, coverage: null, sources: [], notices: [error.message] };
    return { results, unreadable: error };
  }
}
