// Which checkpoint a run is compared with.
import type { Checkpoint, History, Placement } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { replayErrors } from './replay.js';
import { lastAccept, sinceStart } from './series.js';

/**
 * The checkpoints that may be a baseline, oldest first. A run that lost a report is none unless it was
 * accepted, or the loss would pass in silence from the next run on.
 */
export function baselineCandidates(series: History, checkpoints = sinceStart(series)): Checkpoint[] {
  const accepted = lastAccept(series)?.checkpoint;
  return checkpoints.filter(
    ({ id, partial, errors }) => !partial && (id === accepted || !errors?.includes('report-missing')),
  );
}

export function previousCheckpoint(series: History): Checkpoint | undefined {
  return baselineCandidates(series).at(-1);
}

export interface BaselineChoice {
  /** Up to the baseline. It may end in an earlier attempt of this run. */
  series: History;
  baseline: Checkpoint | undefined;
  baselineDistance?: number | null;
}

/** Of a push: the previous checkpoint, by when the workflow runs were created. */
export function baselineOfPush(all: History, { id, run }: Placement): BaselineChoice {
  const checkpoints = all.checkpoints.filter((point) => (point.run?.id ?? 0) <= (run?.id ?? 0));
  const others = checkpoints.filter((point) => point.id !== id);
  return { series: { ...all, checkpoints }, baseline: previousCheckpoint({ ...all, checkpoints: others }) };
}

/** The checkpoints that may stand for a pull request's base, oldest first. */
export function baseCandidates(all: History): Checkpoint[] {
  return baselineCandidates(all, all.checkpoints).filter(({ dirty }) => !dirty);
}

/** Of a pull request: the series ends at the base's checkpoint. */
export function endingAt(
  all: History,
  baseline: Checkpoint | undefined,
  baselineDistance: number | null,
): BaselineChoice {
  if (!baseline) return { series: { checkpoints: [], marks: [] }, baseline };
  const checkpoints = all.checkpoints.slice(0, all.checkpoints.indexOf(baseline) + 1);
  return { series: { ...all, checkpoints }, baseline, baselineDistance };
}

/** A pull request's earlier pushes go on top, except those from before the base's last accept or reset. */
export function withEarlierPushes({ series, baseline }: BaselineChoice, pushes: Checkpoint[]): History {
  const baselines = new Set<string | undefined>(sinceStart(series).map(({ id }) => id));
  if (!baseline) baselines.add(undefined);
  const earlier = pushes.filter((point) => baselines.has(point.baseline));
  return { ...series, checkpoints: [...series.checkpoints, ...earlier] };
}

/** The baseline of the CLI: a regression stays flagged until it is fixed or accepted. */
export function lastGoodCheckpoint(series: History, settings: Settings): Checkpoint | undefined {
  const candidates = baselineCandidates(series);
  const accepted = lastAccept(series)?.checkpoint;
  const replayed = replayErrors(candidates, settings);
  const started = series.checkpoints.findIndex((point) => point === candidates[0]);
  // Holding up against one of these proves nothing: the accept was not known there, or an error was inherited.
  const outdated = new Set(series.checkpoints.slice(0, Math.max(0, started)).map(({ id }) => id));
  const bad = new Set<string | undefined>();
  let good: Checkpoint | undefined;
  for (const checkpoint of candidates) {
    const { id, errors, baseline = '', conversation, run } = checkpoint;
    const hasError = Boolean(errors?.length) || replayed.has(checkpoint);
    // A renamed project's first run is judged by the tests that it took along.
    const isJudged = good !== undefined || (checkpoint.partOf !== undefined && id !== accepted);
    if (good && !run && outdated.has(baseline)) outdated.add(id);
    else if (isJudged && (hasError || (conversation && bad.has(baseline)))) bad.add(id);
    else good = checkpoint;
  }
  return good;
}
