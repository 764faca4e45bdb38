import { cacheMeasurement } from '../../assess/measurement-cache.js';
import { Refusal } from '../../base/refusal.js';
import type { Verdict } from '../../engine/verdict/verdict.js';
import { treeAt } from '../../git/revisions.js';
import { measure } from '../../measuring/measure.js';
import { parseMetrics } from '../../measuring/metrics.js';
import { resolvePlan, type PlanRequest } from '../../measuring/resolve-plan.js';
import { rememberRun } from '../../pipeline/last-run.js';
import { recordRun, recordUnjudged } from '../../workspace/record.js';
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

function requestOf({ run, tests, coverage, lint, metric }: RecordFlags): PlanRequest {
  const metrics = metric && parseMetrics(metric);
  const from = process.cwd();
  if (run !== undefined) return { from, run, tests, coverage, lint, metrics };
  if (!tests && !coverage && !lint) return { metrics };
  // Nothing runs, so a report that was not named may be an old one, and is not looked for.
  return { from, purpose: 'read', tests: tests ?? [], coverage: coverage ?? [], lint, metrics };
}

async function measureAndRecord(workspace: Workspace, flags: RecordFlags): Promise<Verdict> {
  const output = humanStream(flags);
  const request = requestOf(flags);
  const plan = await resolvePlan(workspace, workspace.config, request);
  const results = await measure(workspace, plan, { output });
  const refusal = results.unreadable ?? results.rest.notANumber;
  if (refusal) throw new Refusal(refusal);
  const { verdict, checkpoint } = await recordRun(workspace, {
    results,
    store: 'shared',
    responseCount: flags.responseCount,
    partial: flags.partial,
    // What only reads reports runs nothing: no probe, and no missing baseline.
    plan: plan.steps.length > 0 ? plan : undefined,
    say: (line) => output.write(`${line}\n`),
  });
  if (plan.steps.length > 0 && !flags.partial && workspace.repository) {
    const tree = checkpoint.tree ?? (await treeAt(workspace.root, 'HEAD'));
    if (tree) await cacheMeasurement({ site: workspace, plan, tree }, results);
  }
  const ranAsTheHookWould = request.from === undefined && !flags.metric && !flags.partial;
  if (ranAsTheHookWould)
    await rememberRun(workspace, checkpoint, checkpoint.tree, { plan, runs: results.runs });
  return verdict;
}
