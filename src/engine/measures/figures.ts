// Arithmetic on figures.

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

/** Both the latest value and the mean must be that far below the peak. By the mean alone, 60, 60, 80 would be a fall. */
export function staysBelowPeak(recent: number[], peak: number, threshold: number): boolean {
  return exceeds(peak - mean(recent), threshold) && exceeds(peak - (recent.at(-1) ?? peak), threshold);
}
