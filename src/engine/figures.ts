// How coverage and pass rate are compared over time.
import type { Checkpoint } from './checkpoint.js';
import { totalOf } from './results.js';

export const METRICS = ['coverage', 'test_pass_rate'] as const;

export type Metric = (typeof METRICS)[number];

export const METRIC_NAMES: Record<Metric, string> = { coverage: 'Coverage', test_pass_rate: 'The pass rate' };

const NOISE = 1e-9;

/** Strictly more, with floating-point noise never enough to cross. */
export function exceeds(amount: number, limit: number): boolean {
  return amount > limit + NOISE;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function highest(values: number[]): number {
  return values.reduce((best, value) => Math.max(best, value), -Infinity);
}

/** Whether both the latest value and the mean of the last few are more than `threshold` below the peak. */
export function staysBelowPeak(recent: number[], peak: number, threshold: number): boolean {
  return exceeds(peak - mean(recent), threshold) && exceeds(peak - (recent.at(-1) ?? peak), threshold);
}

/** Entries with no counts name no unit, and are taken to match any. */
export function haveSameUnit(first: Checkpoint, second: Checkpoint): boolean {
  const [a, b] = [first.coverage_counts?.unit, second.coverage_counts?.unit];
  return a === undefined || b === undefined || a === b;
}

/** The full runs among `checkpoints` whose figure can be compared with `reference`'s. */
export function comparable(checkpoints: Checkpoint[], metric: Metric, reference: Checkpoint): Checkpoint[] {
  return checkpoints.filter(
    (point) =>
      !point.partial && point[metric] !== null && (metric !== 'coverage' || haveSameUnit(point, reference)),
  );
}

export function valuesOf(checkpoints: Checkpoint[], metric: Metric): number[] {
  return checkpoints.flatMap((point) => point[metric] ?? []);
}

/** Whether no more code is uncovered than before, so that any fall comes from deleting covered code. */
export function leavesNoMoreUncovered(before: Checkpoint, after: Checkpoint): boolean {
  const [was, is] = [before.coverage_counts, after.coverage_counts];
  return was !== undefined && is !== undefined && is.total - is.covered <= was.total - was.covered;
}

/** Whether the counts show tests that were added, with as many passing as before. */
export function onlyAddsTests(before: Checkpoint, after: Checkpoint): boolean {
  if (!before.tests || !after.tests || after.errors?.some((rule) => rule.startsWith('test-'))) return false;
  return after.tests.passed >= before.tests.passed && totalOf(after.tests) > totalOf(before.tests);
}

/** By how many points a figure fell; `null` when the two cannot be compared. */
export function fallOf(metric: Metric, before: Checkpoint, after: Checkpoint): number | null {
  const [was, is] = [before[metric], after[metric]];
  if (was === null || is === null) return null;
  if (metric === 'test_pass_rate') return was - is;
  if (!haveSameUnit(before, after)) return null;
  return leavesNoMoreUncovered(before, after) ? Math.min(0, was - is) : was - is;
}

/**
 * The values with every excused fall taken out: all that came before such a fall is lowered by it.
 * The latest value stays as it is.
 */
export function levelled(
  checkpoints: Checkpoint[],
  metric: Metric,
  isExcused: (before: Checkpoint, after: Checkpoint) => boolean,
): number[] {
  const values = valuesOf(checkpoints, metric);
  const result = [...values];
  let excused = 0;
  for (let index = values.length - 2; index >= 0; index--) {
    const [before, after] = [checkpoints[index], checkpoints[index + 1]];
    const [was = 0, is = 0] = [values[index], values[index + 1]];
    if (before && after && was > is && isExcused(before, after)) excused += was - is;
    result[index] = was - excused;
  }
  return result;
}

/** Coverage over time, with what deleting covered code did to it taken out. */
export function coverageLevels(checkpoints: Checkpoint[]): number[] {
  const latest = checkpoints.at(-1);
  return levelled(checkpoints, 'coverage', leavesNoMoreUncovered).map((value, index) => {
    const point = checkpoints[index];
    return point && latest && leavesNoMoreUncovered(point, latest)
      ? Math.min(value, latest.coverage ?? value)
      : value;
  });
}
