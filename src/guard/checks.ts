// Running the checks, and recording what they gave.
import { snapshotsOfRun } from '../assess/against.js';
import type { Assessment } from '../assess/assess.js';
import { gateAt, planFor, settingsOf, type Gate } from '../assess/gate.js';
import { counted } from '../base/wording.js';
import { peakOf } from '../engine/measures/peak.js';
import { namedMetricsOf } from '../engine/measures/table.js';
import type { History } from '../engine/model/checkpoint.js';
import { REST } from '../engine/model/plan.js';
import { seriesNameOf } from '../engine/model/projects.js';
import type { Settings } from '../engine/model/settings.js';
import { lastGoodCheckpoint } from '../engine/series/baseline.js';
import { sinceStart } from '../engine/series/series.js';
import type { Baseline } from '../history/guard-state.js';
import type { KeptGate } from '../history/stored-gate.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { StepRun } from '../measuring/plan-run.js';
import { recordRun, type Recording } from '../workspace/record.js';
import { flakyFor, readAllSeries, type SeriesNamed } from '../workspace/series.js';
import type { Workspace } from '../workspace/workspace.js';
import type { GuardCall } from './call.js';
import { baselineChecks, blindSpots } from './decision.js';
import { CHECK_OUTPUT_REF, undoingWrites } from './working-tree.js';

export function gateOfTask({ config, projects = {}, steps }: KeptGate): Gate {
  return { config, projects, request: { purpose: 'guard', startingSteps: steps } };
}

/** Before the task, a check that cannot start is refused. After it, it has failed: the task may have broken package.json. */
export function checkOptions(session: GuardCall, label: 'before' | 'after' | 'again'): MeasureOptions {
  const onStep = ({ step, outcome, command, exceeded }: StepRun): void => {
    const how = command === null ? '' : ` (${command}${exceeded ? ', timed out' : ''})`;
    session.say(`${label}: ${step.name} ${outcome}${how}`);
  };
  return { timeoutMs: session.timeoutMs, lenient: label !== 'before', onStep };
}

/** Runs checks in the working tree, and undoes what they write there. */
export function leavingNoTrace<Result>(
  session: GuardCall,
  checks: () => Promise<Result>,
): ReturnType<typeof undoingWrites<Result>> {
  return undoingWrites(session.repository.root, checks, (paths) => {
    const what = `${counted(paths.length, 'file')} that git does not ignore, such as ${paths[0] ?? ''}`;
    session.say(`The checks wrote ${what}. That is undone; a copy is in ${CHECK_OUTPUT_REF}.`);
  });
}

/** Measures before the task. */
export async function takeBaseline(
  session: GuardCall,
  workspace: Workspace,
  uncommitted: string[],
): Promise<KeptGate & { baseline: Baseline }> {
  const [seriesNamed, gate] = await Promise.all([
    readAllSeries(workspace),
    gateAt(workspace, { purpose: 'guard' }),
  ]);
  const plan = await planFor(workspace, gate);
  const { result: measurement, tree } = await leavingNoTrace(session, () =>
    measure(workspace, plan, checkOptions(session, 'before')),
  );
  for (const warning of blindSpots(measurement.runs, session.timeoutMs)) session.warn(warning);
  const { checkpoint } = await remember(
    workspace,
    { gate, plan, measurement, uncommitted, tree },
    seriesNamed,
  );

  const folders = new Map(
    Object.keys(measurement.projects ?? {}).map((folder) => [seriesNameOf(folder, checkpoint.name), folder]),
  );
  const run = snapshotsOfRun(measurement, { ...checkpoint, idOf: (name) => `${checkpoint.id} ${name}` });
  const starts = [...run].map(([name, snapshot]) => ({
    ...snapshot,
    flaky: flakyFor(name, workspace, seriesNamed),
    bestMetrics: bestMetricsOf(seriesNamed(name), settingsOf(gate, folders.get(name) ?? REST)),
  }));
  const baseline = {
    checks: baselineChecks(measurement.runs),
    starts,
    tree: uncommitted.length > 0 ? tree : undefined,
  };
  return { config: gate.config, projects: gate.projects, steps: plan.steps, baseline };
}

/** The guard's own checkpoints are often partial, for their tests. Their metrics are whole. */
function bestMetricsOf(series: History, settings: Settings): Record<string, number> {
  const checkpoints = sinceStart(series).map((point) => ({ ...point, partial: false }));
  const peaks = namedMetricsOf(checkpoints, settings.metrics)
    .filter(({ label }) => Object.hasOwn(settings.metrics ?? {}, label))
    .flatMap((metric) => {
      const peak = peakOf(metric, checkpoints);
      return peak === null ? [] : [[metric.label, peak] as const];
    });
  return Object.fromEntries(peaks);
}

/**
 * Adds a checkpoint to the history under the git directory. One that may have measured other things than
 * `record` does is partial there, or the difference would read as lost tests or a lost report.
 */
export function remember(
  workspace: Workspace,
  run: Omit<Recording, 'store'>,
  seriesNamed: SeriesNamed,
): Promise<Assessment> {
  const { config } = workspace;
  const { tests, coverage } = run.measurement;
  const usual = lastGoodCheckpoint(seriesNamed(workspace.name), config.settings);
  const lacksCoverage = typeof usual?.coverage === 'number' && !coverage;
  const partial = config.checks !== undefined || config.run !== undefined || !tests || lacksCoverage;
  return recordRun(workspace, { ...run, store: 'local', partial, seriesNamed });
}
