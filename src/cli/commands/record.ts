import { realpathSync } from 'node:fs';
import { gateAt, planFor } from '../../assess/gate.js';
import { pathBetween } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import type { Verdict } from '../../engine/verdict/verdict.js';
import { measure } from '../../measuring/measure.js';
import { parseMetrics } from '../../measuring/metrics.js';
import type { PlanRequest } from '../../measuring/resolve-plan.js';
import { recordRun, recordUnjudged, rememberRun } from '../../workspace/record.js';
import { openWorkspace, type Workspace } from '../../workspace/workspace.js';
import { humanStream, type CommonFlags, type ExitCode } from '../output.js';
import { printVerdict } from '../print-verdict.js';

export interface RecordFlags extends CommonFlags {
  responseCount?: number;
  tests?: string[];
  coverage?: string[];
  lint?: string[];
  metric?: string[];
  run?: string;
  partial?: boolean;
}

export async function record(flags: RecordFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  // A history that cannot be read is refused before the tests run, not after.
  await workspace.shared.read();
  const verdict = await measureAndRecord(workspace, flags).catch(async (error: unknown) => {
    // Otherwise `check` would repeat the verdict before this run.
    if (error instanceof Refusal)
      await recordUnjudged(workspace, error.message, flags).catch(() => undefined);
    throw error;
  });
  printVerdict(flags, verdict);
  return 0;
}

function requestOf({ run, tests, coverage, lint, metric }: RecordFlags, from: string): PlanRequest {
  const metrics = metric && parseMetrics(metric);

  if (run !== undefined) return { from, run, tests, coverage, lint, metrics };
  if (!tests && !coverage && !lint) return { metrics };
  // Nothing runs, so a report that was not named may be an old one, and is not looked for.
  return { from, purpose: 'read', tests: tests ?? [], coverage: coverage ?? [], lint, metrics };
}

async function measureAndRecord(workspace: Workspace, flags: RecordFlags): Promise<Verdict> {
  const output = humanStream(flags);
  const gate = await gateAt(
    workspace,
    requestOf(flags, pathBetween(workspace.dir, realpathSync.native('.'))),
  );
  const plan = await planFor(workspace, gate);
  const measurement = await measure(workspace, plan, { output });
  const refusal = measurement.unreadable ?? measurement.rest.notANumber;
  if (refusal) throw new Refusal(refusal);

  const { responseCount, partial } = flags;
  const { verify } = gate.config;
  // What only reads reports runs nothing: no retry, no probe, and no missing baseline.
  const running = {
    say: (line: string) => void output.write(`${line}\n`),
    budget: verify && (() => ({ seconds: verify.budget })),
  };
  const recording = { gate, plan, measurement, store: 'shared', responseCount, partial } as const;
  const runs = plan.steps.length > 0;
  const { verdict, checkpoint } = await recordRun(workspace, recording, runs ? running : undefined);
  if (runs && !partial) await rememberRun(workspace, recording, checkpoint.tree);
  return verdict;
}
