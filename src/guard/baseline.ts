import { peakOf } from '../engine/measures/peak.js';
import { namedMetricsOf } from '../engine/measures/table.js';
import { nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { Settings } from '../engine/model/settings.js';
import { detailOf } from '../engine/series/run-summary.js';
import { sinceStart } from '../engine/series/series.js';
import { knownFlaky } from '../engine/tests/flakiness.js';
import { seriesNameOf } from '../engine/verdict/projects.js';
import { snapshotTree } from '../git/snapshot.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import { projectSettings } from '../pipeline/local-projects.js';
import { readAllSeries } from '../workspace/local-series.js';
import type { Workspace } from '../workspace/workspace.js';
import { remember, runChecks } from './checks.js';
import { baselineChecks, blindSpots } from './decision.js';
import type { Session } from './session.js';
import type { Baseline, Start } from './state.js';

export async function takeBaseline(
  session: Session,
  workspace: Workspace,
  isClean: boolean,
): Promise<Baseline> {
  const { config, root } = workspace;
  const seriesNamed = await readAllSeries(workspace);
  const plan = await resolvePlan(workspace, config, { purpose: 'guard' });
  const measured = await runChecks(session, workspace, plan, 'before');
  for (const warning of blindSpots(measured.runs, session.timeoutMs)) session.warn(warning);
  const { checkpoint, parts = [] } = await remember(workspace, measured);

  const startAt = (point: Checkpoint, results: Measurement, settings: Settings): Start => ({
    checkpoint: { ...point, partial: undefined, errors: [] },
    detail: detailOf(results, null),
    flaky: [...knownFlaky(seriesNamed(nameOf(point)).checkpoints)],
    bestMetrics: bestMetricsOf(seriesNamed(nameOf(point)), settings),
  });
  const projects: Baseline['projects'] = {};
  for (const [folder, results] of Object.entries(measured.projects ?? {})) {
    const name = seriesNameOf(folder, checkpoint.name);
    const part = parts.find((run) => run.encoded && run.checkpoint.name === name);
    const settings = await projectSettings(workspace)(folder);
    if (part) projects[folder] = { ...startAt(part.checkpoint, results, settings), settings };
  }
  return {
    ...startAt(checkpoint, measured, config.settings),
    plan,
    checks: baselineChecks(measured.runs),
    projects: measured.projects && projects,
    tree: isClean ? undefined : await snapshotTree(root, { skipLarge: true }),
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
