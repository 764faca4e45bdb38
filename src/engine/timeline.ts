// A series as the reports show it: each figure beside the peak that it was held to.
import { lastGoodCheckpoint } from './baseline.js';
import type { Checkpoint, History, Mark } from './checkpoint.js';
import { fallOf } from './figures.js';
import { groupBy } from './group.js';
import { pointsOf } from './overview.js';
import { lastAccept } from './series.js';
import type { Settings } from './settings.js';

export const FIGURES = ['coverage', 'test_pass_rate', 'test_count'] as const;

export type Figure = (typeof FIGURES)[number];

export type FigureValues = Record<Figure, number | null>;

export interface Moment {
  checkpoint: Checkpoint;
  values: FigureValues;
  /** The best since the last accept, less what deleting covered code took off coverage. */
  peaks: FigureValues;
  accept: Mark | undefined;
}

export type Standing = 'empty' | 'first' | 'degraded' | 'accepted' | 'holding';

export interface FlakyTest {
  test: string;
  /** In how many checkpoints it showed as flaky. */
  count: number;
  last: Checkpoint;
}

/** One moment for each full run. */
export function timelineOf(series: History): Moment[] {
  const accepts = acceptsByCheckpoint(series);
  const points = pointsOf(series.checkpoints);
  const none = { coverage: null, test_pass_rate: null, test_count: null };
  let peaks: FigureValues = none;
  let lastCovered: Checkpoint | undefined;
  return series.checkpoints
    .filter(({ partial }) => !partial)
    .map((checkpoint, index) => {
      const values = { ...none, ...points[index] };
      const accept = accepts.get(checkpoint.id);
      peaks = { ...(accept ? none : peaks) };
      if (values.coverage !== null) {
        if (lastCovered && peaks.coverage !== null) peaks.coverage -= excusedFall(lastCovered, checkpoint);
        lastCovered = checkpoint;
      }
      for (const figure of FIGURES) {
        const value = values[figure];
        if (value !== null) peaks[figure] = Math.max(value, peaks[figure] ?? value);
      }
      return { checkpoint, values, peaks, accept };
    });
}

function excusedFall(before: Checkpoint, after: Checkpoint): number {
  const fall = (before.coverage ?? 0) - (after.coverage ?? 0);
  return fall - (fallOf('coverage', before, after) ?? fall);
}

export function acceptsByCheckpoint({ marks }: History): Map<string | undefined, Mark> {
  return new Map(marks.filter(({ kind }) => kind === 'accept').map((mark) => [mark.checkpoint, mark]));
}

/** How the latest checkpoint was judged. */
export function standingOfSeries(series: History, settings: Settings): Standing {
  const latest = series.checkpoints.at(-1);
  if (!latest) return 'empty';
  if (lastAccept(series)?.checkpoint === latest.id) return 'accepted';
  const hasError = latest.errors
    ? latest.errors.length > 0
    : !latest.partial && lastGoodCheckpoint(series, settings) !== latest;
  if (hasError) return 'degraded';
  return series.checkpoints.length > 1 ? 'holding' : 'first';
}

/** Most often flaky first. */
export function flakiestTests({ checkpoints }: History): FlakyTest[] {
  const sightings = checkpoints.flatMap((last) => (last.flaky ?? []).map((test) => ({ test, last })));
  return [...groupBy(sightings.reverse(), ({ test }) => test).values()]
    .flatMap((seen) => (seen[0] ? { ...seen[0], count: seen.length } : []))
    .sort((a, b) => b.count - a.count);
}
