import { knownFlaky } from '../engine/flakiness.js';
import { detailOf } from '../engine/run-summary.js';
import { snapshotTree } from '../git/snapshot.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import { readSeries } from '../pipeline/local-series.js';
import type { Workspace } from '../pipeline/workspace.js';
import { remember, runChecks } from './checks.js';
import { baselineChecks, blindSpots } from './decision.js';
import type { Session } from './session.js';
import type { Baseline } from './state.js';

export async function takeBaseline(
  session: Session,
  workspace: Workspace,
  isClean: boolean,
): Promise<Baseline> {
  const flaky = [...knownFlaky((await readSeries(workspace)).checkpoints)];
  const plan = await resolvePlan(workspace, workspace.config, { purpose: 'guard' });
  const measured = await runChecks(session, workspace, plan, 'before');
  for (const warning of blindSpots(measured.runs, session.timeoutMs)) session.warn(warning);
  const checkpoint = await remember(workspace, measured);
  return {
    plan,
    checks: baselineChecks(measured.runs),
    checkpoint: { ...checkpoint, partial: undefined, errors: [] },
    flaky,
    detail: detailOf(measured, null),
    tree: isClean ? undefined : await snapshotTree(workspace.root, { skipLarge: true }),
  };
}
