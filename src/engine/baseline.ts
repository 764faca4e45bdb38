// Which checkpoint a run is compared with.
import type { Checkpoint, History, Placement } from './checkpoint.js';
import { exceeds, fallOf, METRICS, staysBelowPeak, type Metric } from './figures.js';
import { lastAccept, sinceStart } from './series.js';
import type { Settings } from './settings.js';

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
export function withEarlierPushes(
  { series, baseline }: BaselineChoice,
  pushes: Checkpoint[],
  runId: number,
): History {
  const baselines = new Set<string | undefined>(sinceStart(series).map(({ id }) => id));
  if (!baseline) baselines.add(undefined);
  const earlier = pushes.filter((point) => (point.run?.id ?? 0) <= runId && baselines.has(point.baseline));
  return { ...series, checkpoints: [...series.checkpoints, ...earlier] };
}

/** The baseline of the CLI: a regression stays flagged until it is fixed or accepted. */
export function lastGoodCheckpoint(series: History, settings: Settings): Checkpoint | undefined {
  const watches = METRICS.map((metric) => watchForErrors(metric, settings));
  const candidates = baselineCandidates(series);
  const started = series.checkpoints.findIndex((point) => point === candidates[0]);
  // Holding up against one of these proves nothing: the accept was not known there, or an error was inherited.
  const outdated = new Set(series.checkpoints.slice(0, started).map(({ id }) => id));
  const bad = new Set<string | undefined>();
  let good: Checkpoint | undefined;
  for (const checkpoint of candidates) {
    const { id, errors, baseline = '', conversation, run } = checkpoint;
    const fell = watches.map((watch) => watch(checkpoint, good)).includes(true);
    if (good && !run && outdated.has(baseline)) outdated.add(id);
    else if (good && ((errors ? errors.length > 0 : fell) || (conversation && bad.has(baseline))))
      bad.add(id);
    else good = checkpoint;
  }
  return good;
}

/** Entries that other tools wrote carry no verdict, so `drop` and `trend` are replayed on their figures. */
function watchForErrors(
  metric: Metric,
  settings: Settings,
): (next: Checkpoint, good?: Checkpoint) => boolean {
  const gates = (rule: 'drop' | 'trend'): boolean => (settings.rules[rule] ?? 'error') === 'error';
  let recent: number[] = [];
  let peak = -Infinity;
  return (next, good) => {
    const value = next[metric];
    if (value === null) return false;
    recent = [...recent, value].slice(-settings.window);
    peak = Math.max(peak, value);
    const dropped = good !== undefined && exceeds(fallOf(metric, good, next) ?? 0, settings.threshold);
    return (gates('drop') && dropped) || (gates('trend') && staysBelowPeak(recent, peak, settings.threshold));
  };
}
