// This run's measurement: from the tests that the step runs itself, or from reports that are already there.
import { sep } from 'node:path';
import type { Work } from '../assess/against.js';
import { planFor } from '../assess/gate.js';
import type { ReportSource } from '../engine/model/results.js';
import { measure } from '../measuring/measure.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import type { StepProject } from './gate.js';
import { countShards, downloadShards, type Shard } from './shards.js';
import type { WorkflowStep } from './step.js';
import { runUntrusted } from './untrusted.js';

export async function measureRun(
  step: WorkflowStep,
  { site, gate }: StepProject,
): Promise<Pick<Work, 'plan' | 'shards'> & { measurement: PlanRun }> {
  const { reportsArtifact, mayRun } = step.inputs;
  if (reportsArtifact) return readShards(step, { site, gate }, reportsArtifact);
  const plan = await planFor(site, gate);
  if (!mayRun) return { plan, measurement: await measure(site, plan) };
  // Tests that cannot start are a verdict too, and must replace the comment's last one.
  const options = { output: process.stdout, lenient: true };
  return { plan, measurement: await runUntrusted(step, () => measure(site, plan, options)) };
}

async function readShards(
  step: WorkflowStep,
  { site, gate }: StepProject,
  pattern: string,
): ReturnType<typeof measureRun> {
  const { tests = ['.'], coverage = ['.'] } = step.inputs;
  const shards = await downloadShards(step, pattern);
  // An artifact drops the folders above its files, so the configuration's paths do not hold inside one.
  const request = { ...gate.request, purpose: 'read', tests, coverage } as const;
  const plan = await resolvePlan(site, { projects: gate.config.projects }, request);
  const measured = await measure(site, plan, { readFrom: shards.flatMap(({ folder }) => folder ?? []) });
  const sources = shards.flatMap((shard) =>
    measured.sources
      .filter(({ path, kind }) => kind !== 'lint' && shard.folder && path.startsWith(shard.folder + sep))
      .map((source): [Shard, ReportSource] => [shard, source]),
  );
  return { plan, measurement: measured, shards: countShards(step, shards, sources) };
}
