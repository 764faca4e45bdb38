// Which checkpoint a run is compared with.
import type { Checkpoint, History } from './checkpoint.js';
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

/** The baseline of a push. */
export function previousCheckpoint(series: History): Checkpoint | undefined {
  return baselineCandidates(series).at(-1);
}

/** The baseline of the CLI: a regression stays flagged until it is fixed or accepted. */
export function lastGoodCheckpoint(series: History, settings: Settings): Checkpoint | undefined {
  const watches = METRICS.map((metric) => watchForErrors(metric, settings));
  let good: Checkpoint | undefined;
  for (const checkpoint of baselineCandidates(series)) {
    const fell = watches.map((watch) => watch(checkpoint, good)).includes(true);
    if (!good || !(checkpoint.errors ? checkpoint.errors.length > 0 : fell)) good = checkpoint;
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
