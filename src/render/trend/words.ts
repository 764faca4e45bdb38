// What the Markdown report, the page and the badge all say.
import { DEFAULT_NAME, nameOf, timeOf, type Checkpoint, type History } from '../../engine/checkpoint.js';
import type { Figure, Moment, Standing } from '../../engine/timeline.js';
import { counted, grouped } from '../../engine/wording.js';
import { coverage } from '../../engine/measures/coverage.js';
import { testCount } from '../../engine/measures/test-count.js';
import { NO_FIGURE, showChange, showPercent } from '../figures.js';

export const STANDINGS: Record<Standing, string> = {
  empty: 'No checkpoints yet',
  first: 'Nothing to compare with yet',
  degraded: 'Quality degraded',
  accepted: 'Accepted as the new start',
  holding: 'Quality holds',
};

export const FIRST_STEP = 'Run quality-ratchet record to take the first one.';

export function showFigure(figure: Figure, value: number | null): string {
  if (figure !== 'test_count') return showPercent(value);
  return value === null ? NO_FIGURE : grouped(value);
}

/** In UTC, such as "2025-11-09 10:30". */
export function showTime(entry: { timestamp: string }): string {
  return new Date(timeOf(entry)).toISOString().slice(0, 16).replace('T', ' ');
}

/** `null` for the default series. Users' text. */
export function seriesName({ checkpoints }: History): string | null {
  const name = checkpoints[0] ? nameOf(checkpoints[0]) : DEFAULT_NAME;
  return name === DEFAULT_NAME ? null : name;
}

/** Such as "40 checkpoints from 2025-01-02 to 2025-03-04". */
export function extentOf({ checkpoints }: History): string {
  const [first, last] = [checkpoints[0], checkpoints.at(-1)].map((end) => end && showTime(end).slice(0, 10));
  if (!first || !last) return '';
  return `${counted(checkpoints.length, 'checkpoint')} ${first === last ? `on ${first}` : `from ${first} to ${last}`}`;
}

/** Its findings' messages, or failing those the rules that gave an error. Users may have edited either. */
export function findingsOf({ findings, errors }: Checkpoint): string[] {
  return findings?.length ? findings : (errors ?? []);
}

export interface Reading {
  now: number | null;
  /** Against the full run before. */
  change: number | null;
  peak: number | null;
}

export function readingOf(timeline: Moment[], figure: Figure): Reading {
  const [now = null, was = null] = [-1, -2].map((index) => timeline.at(index)?.values[figure]);
  return {
    now,
    change: now === null || was === null ? null : now - was,
    peak: timeline.at(-1)?.peaks[figure] ?? null,
  };
}

export const LABELS: Record<Figure, string> = {
  coverage: 'Coverage',
  test_pass_rate: 'Pass rate',
  test_count: 'Tests',
};

export function signed(change: number, figure: Figure): string {
  return showChange(figure === 'test_count' ? testCount : coverage, change);
}
