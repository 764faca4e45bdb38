// The peak: the best value that a figure is held to. Rules, the verdict, stats and the page all take it from here.
import type { Checkpoint } from '../model/checkpoint.js';
import { readingsOf, worseBy, type Reading } from './compare.js';
import type { Measure } from './measure.js';

/** `checkpoints` run from the last accept. */
export function peakOf(measure: Measure, checkpoints: Checkpoint[]): number | null {
  return runningPeaks(measure, readingsOf(measure, sinceInstalled(checkpoints))).at(-1) ?? null;
}

/** The peak as it stood at each reading. A fall that the measure excuses takes the peak down with it. */
export function runningPeaks(measure: Measure, readings: Reading[]): number[] {
  if (measure.better === null) return [];
  const isAsGood = (before: Reading, after: Reading): boolean =>
    measure.isAsGood?.(before.checkpoint, after.checkpoint) ?? false;
  let peak: Reading | undefined;
  return readings.map((reading, index) => {
    const previous = readings[index - 1];
    if (
      peak &&
      previous &&
      worseBy(measure, previous.value, reading.value) > 0 &&
      isAsGood(previous, reading)
    )
      peak = { ...peak, value: peak.value + reading.value - previous.value };
    const counts = !measure.needsGoodRun || !reading.checkpoint.errors?.length;
    if (!peak || (counts && (worseBy(measure, peak.value, reading.value) <= 0 || isAsGood(peak, reading))))
      peak = reading;
    return peak.value;
  });
}

/**
 * Without what `backfill` measured from before the ratchet was installed, which nobody agreed to be held to.
 * The checkpoint that the first real run was compared with stays. With no real run yet, all stay.
 */
export function sinceInstalled(checkpoints: Checkpoint[]): Checkpoint[] {
  const first = checkpoints.findIndex(({ backfilled, partial }) => !backfilled && !partial);
  const last = checkpoints.findLastIndex(({ backfilled }, index) => backfilled && index < first);
  if (last < 0) return checkpoints;
  return checkpoints.slice(checkpoints[first]?.baseline === checkpoints[last]?.id ? last : last + 1);
}
