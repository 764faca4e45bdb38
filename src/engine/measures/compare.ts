// How two values of one measure compare.
import type { Checkpoint } from '../model/checkpoint.js';
import type { Measure, Measured } from './measure.js';

export function haveSameScale({ scaleOf }: Measure, first: Measured, second: Measured): boolean {
  const [a, b] = [scaleOf?.(first), scaleOf?.(second)];
  return a === undefined || b === undefined || a === b;
}

/** `after` less `before`; `null` when the two cannot be compared. */
export function changeOf(measure: Measure, before: Measured, after: Measured): number | null {
  const [was, is] = [measure.valueOf(before), measure.valueOf(after)];
  return was === null || is === null || !haveSameScale(measure, before, after) ? null : is - was;
}

/** By how much `is` is worse than `was`. Negative if it is better. */
export function worseBy({ better }: Measure, was: number, is: number): number {
  return better === 'lower' ? is - was : was - is;
}

/** By how much a figure got worse, leaving out what its measure excuses; `null` when the two cannot be compared. */
export function fallOf(measure: Measure, before: Measured, after: Measured): number | null {
  const change = changeOf(measure, before, after);
  if (change === null) return null;
  const fall = worseBy(measure, 0, change);
  return measure.isAsGood?.(before, after) ? Math.min(0, fall) : fall;
}

/** A figure at one checkpoint. */
export interface Reading {
  checkpoint: Checkpoint;
  value: number;
}

/** The full runs that have the figure in the scale of the latest one. */
export function readingsOf(measure: Measure, checkpoints: Checkpoint[]): Reading[] {
  const readings = checkpoints.flatMap((checkpoint) => {
    const value = checkpoint.partial ? null : measure.valueOf(checkpoint);
    return value === null ? [] : { checkpoint, value };
  });
  const latest = readings.at(-1)?.checkpoint;
  return readings.filter(({ checkpoint }) => latest && haveSameScale(measure, checkpoint, latest));
}

/**
 * The values with every excused fall taken out: all that came before such a fall is lowered by it.
 * The latest value stays as it is.
 */
export function levelled(
  readings: Reading[],
  isExcused: (before: Checkpoint, after: Checkpoint) => boolean = () => false,
): number[] {
  let excused = 0;
  const levels = readings.toReversed().map(({ checkpoint, value }, back) => {
    const next = readings[readings.length - back];
    if (next && value > next.value && isExcused(checkpoint, next.checkpoint)) excused += value - next.value;
    return value - excused;
  });
  return levels.reverse();
}

/** The values as they stand against the latest: none is above it that the latest is as good as. */
export function levelsOf({ isAsGood }: Measure, readings: Reading[]): number[] {
  const latest = readings.at(-1);
  return levelled(readings, isAsGood).map((level, index) => {
    const reading = readings[index];
    return reading && latest && isAsGood?.(reading.checkpoint, latest.checkpoint)
      ? Math.min(level, latest.value)
      : level;
  });
}
