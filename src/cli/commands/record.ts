import { Refusal } from '../../engine/refusal.js';
import { measure } from '../../measuring/measure.js';
import { resolvePlan, type PlanRequest } from '../../measuring/resolve-plan.js';
import { rememberRun } from '../../pipeline/last-run.js';
import { recordRun } from '../../pipeline/record.js';
import { openWorkspace } from '../../pipeline/workspace.js';
import { humanStream, type CommonFlags, type ExitCode } from '../output.js';
import { printVerdict } from '../print-verdict.js';

export interface RecordFlags extends CommonFlags {
  responseCount?: number;
  tests?: string[];
  coverage?: string[];
  run?: string;
  partial?: boolean;
}

export async function record(flags: RecordFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  // A history that cannot be read is refused before the tests run, not after.
  await workspace.shared.read();
  const request = requestOf(flags);
  const plan = await resolvePlan(workspace, workspace.config, request);
  const results = await measure(workspace, plan, { output: humanStream(flags) });
  if (results.unreadable) throw new Refusal(results.unreadable);

  const { responseCount, partial } = flags;
  const { verdict, checkpoint } = await recordRun(workspace, {
    results,
    store: 'shared',
    responseCount,
    partial,
  });
  const ranAsTheHookWould = request.from === undefined && !partial;
  if (ranAsTheHookWould) await rememberRun(workspace, checkpoint, checkpoint.tree);
  printVerdict(flags, verdict);
  return 0;
}

function requestOf({ run, tests, coverage }: RecordFlags): PlanRequest {
  const from = process.cwd();
  if (run !== undefined) return { from, run, tests, coverage };
  if (!tests && !coverage) return {};
  // Nothing runs, so a report that was not named may be an old one, and is not looked for.
  return { from, purpose: 'read', tests: tests ?? [], coverage: coverage ?? [] };
}
