// This run's measurement: from the tests that the step runs itself, or from reports that are already there.
import { sep } from 'node:path';
import type { ReportSource } from '../engine/model/results.js';
import { measure } from '../measuring/measure.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import type { Measured } from '../measuring/step-run.js';
import { planOf, type StepProject } from './project.js';
import { countShards, downloadShards, type Shard, type ShardCount } from './shards.js';
import type { WorkflowStep } from './step.js';
import { runUntrusted } from './untrusted.js';

export interface RunMeasurement extends Measured {
  shards?: ShardCount;
}

export async function measureRun(step: WorkflowStep, project: StepProject): Promise<RunMeasurement> {
  const { reportsArtifact, mayRun, metrics } = step.inputs;
  if (reportsArtifact) return readShards(step, project, reportsArtifact);
  const plan = await planOf(step, project, { purpose: mayRun ? 'test' : 'read', metrics });
  if (!mayRun) return measure(project.site, plan);
  // Tests that cannot start are a verdict too, and must replace the comment's last one.
  return runUntrusted(step, () => measure(project.site, plan, { output: process.stdout, lenient: true }));
}

async function readShards(
  step: WorkflowStep,
  { site, config }: StepProject,
  pattern: string,
): Promise<RunMeasurement> {
  const { tests = ['.'], coverage = ['.'], lint, metrics } = step.inputs;
  const shards = await downloadShards(step, pattern);
  // An artifact drops the folders above its files, so the configuration's paths do not hold inside one.
  const plan = await resolvePlan(
    site,
    { projects: config.projects },
    { purpose: 'read', tests, coverage, lint, metrics },
  );
  const measured = await measure(site, plan, { readFrom: shards.flatMap(({ folder }) => folder ?? []) });
  const sources = shards.flatMap((shard) =>
    measured.sources
      .filter(({ path, kind }) => kind !== 'lint' && shard.folder && path.startsWith(shard.folder + sep))
      .map((source): [Shard, ReportSource] => [shard, source]),
  );
  return { ...measured, shards: countShards(step, shards, sources) };
}
