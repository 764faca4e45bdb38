// The figures that a verdict shows beside its findings.
import type { Checkpoint } from './checkpoint.js';
import { comparable, highest } from './figures.js';
import { totalOf } from './results.js';
import type { Figures, TrendPoint, Verdict } from './verdict.js';

const TREND_LENGTH = 30;

export function figuresOf(checkpoint: Checkpoint): Figures {
  return {
    timestamp: checkpoint.timestamp,
    commit: checkpoint.commit ?? null,
    coverage: checkpoint.coverage,
    coverage_unit: checkpoint.coverage_counts?.unit ?? null,
    test_pass_rate: checkpoint.test_pass_rate,
    tests: checkpoint.tests ?? null,
  };
}

export function trendOf(checkpoints: Checkpoint[]): TrendPoint[] {
  return pointsOf(checkpoints).slice(-TREND_LENGTH);
}

export function peakOf(checkpoints: Checkpoint[]): Verdict['peak'] {
  const points = pointsOf(checkpoints);
  const best = (figure: Exclude<keyof TrendPoint, 'commit'>): number | null => {
    const values = points.flatMap((point) => point[figure] ?? []);
    return values.length > 0 ? highest(values) : null;
  };
  return {
    coverage: best('coverage'),
    test_pass_rate: best('test_pass_rate'),
    test_count: best('test_count'),
  };
}

/** The full runs, with coverage left out where its unit is not the latest one. */
export function pointsOf(checkpoints: Checkpoint[]): TrendPoint[] {
  const full = checkpoints.filter(({ partial }) => !partial);
  const reference = full.findLast(({ coverage }) => coverage !== null);
  const inUnit = new Set(reference && comparable(full, 'coverage', reference));
  return full.map((checkpoint) => ({
    commit: checkpoint.commit ?? null,
    coverage: inUnit.has(checkpoint) ? checkpoint.coverage : null,
    test_pass_rate: checkpoint.test_pass_rate,
    test_count: checkpoint.tests ? totalOf(checkpoint.tests) : null,
  }));
}
