// Entries that other tools wrote carry no verdict, so `drop` and `trend` are replayed on their figures.
import { fallOf } from '../measures/compare.js';
import { exceeds, staysBelowPeak } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { GATED_MEASURES } from '../measures/table.js';
import type { Checkpoint } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { describeDrop } from '../rules/drop.js';
import { describeTrend } from '../rules/trend.js';

export interface ReplayedError {
  rule: 'drop' | 'trend';
  measure: Measure;
  message: string;
}

/** The errors of those of `checkpoints` that were never judged. They are full runs, from an accept on. */
export function replayErrors(
  checkpoints: Checkpoint[],
  settings: Settings,
): Map<Checkpoint, ReplayedError[]> {
  const watches = GATED_MEASURES.map((measure) => watch(measure, settings));
  const replayed = new Map<Checkpoint, ReplayedError[]>();
  let good: Checkpoint | undefined;
  for (const checkpoint of checkpoints) {
    const errors = watches.flatMap((errorsAt) => errorsAt(checkpoint, good));
    if (!checkpoint.errors && errors.length > 0) replayed.set(checkpoint, errors);
    if (!good || (checkpoint.errors ?? errors).length === 0) good = checkpoint;
  }
  return replayed;
}

function watch(
  measure: Measure,
  { rules, window, threshold }: Settings,
): (next: Checkpoint, good?: Checkpoint) => ReplayedError[] {
  let recent: number[] = [];
  let peak = -Infinity;
  const error = (rule: ReplayedError['rule'], text: string): ReplayedError[] =>
    (rules[rule] ?? 'error') === 'error'
      ? [{ rule, measure, message: `${text}; the limit is ${threshold}.` }]
      : [];
  return (next, good) => {
    const value = measure.valueOf(next);
    if (value === null || next.backfilled) return [];
    recent = [...recent, value].slice(-window);
    peak = Math.max(peak, value);
    const dropped = good !== undefined && exceeds(fallOf(measure, good, next) ?? 0, threshold);
    return [
      ...(dropped ? error('drop', describeDrop(measure, good, next)) : []),
      ...(staysBelowPeak(recent, peak, threshold)
        ? error('trend', describeTrend(measure, recent, peak))
        : []),
    ];
  };
}
