import type { History } from '../engine/checkpoint.js';
import { knownFlaky } from '../engine/flakiness.js';
import { peakOf } from '../engine/measures/peak.js';
import { namedMetricsOf } from '../engine/measures/table.js';
import { detailOf } from '../engine/run-summary.js';
import { sinceStart } from '../engine/series.js';
import type { Settings } from '../engine/settings.js';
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
  const series = await readSeries(workspace);
  const plan = await resolvePlan(workspace, workspace.config, { purpose: 'guard' });
  const measured = await runChecks(session, workspace, plan, 'before');
  for (const warning of blindSpots(measured.runs, session.timeoutMs)) session.warn(warning);
  const checkpoint = await remember(workspace, measured);
  return {
    plan,
    checks: baselineChecks(measured.runs),
    checkpoint: { ...checkpoint, partial: undefined, errors: [] },
    flaky: [...knownFlaky(series.checkpoints)],
    bestMetrics: bestMetricsOf(series, workspace.config.settings),
    detail: detailOf(measured, null),
    tree: isClean ? undefined : await snapshotTree(workspace.root, { skipLarge: true }),
  };
}

/** The guard's own checkpoints are often partial, for their tests. Their metrics are whole. */
function bestMetricsOf(series: History, settings: Settings): Baseline['bestMetrics'] {
  const checkpoints = sinceStart(series).map((point) => ({ ...point, partial: false }));
  const peaks = namedMetricsOf(checkpoints, settings.metrics)
    .filter(({ label }) => Object.hasOwn(settings.metrics ?? {}, label))
    .flatMap((metric) => {
      const peak = peakOf(metric, checkpoints);
      return peak === null ? [] : [[metric.label, peak] as const];
    });
  return peaks.length > 0 ? Object.fromEntries(peaks) : undefined;
}
