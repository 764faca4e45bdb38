// How figures are written. Labels and units of named metrics are users' text, which the caller makes safe.
import { counted, percent } from '../base/wording.js';
import { changeOf } from '../engine/measures/compare.js';
import type { Measure, Measured } from '../engine/measures/measure.js';
import { MEASURES, measuresOf } from '../engine/measures/table.js';
import { timeOf } from '../engine/model/checkpoint.js';
import type { Verdict } from '../engine/verdict/verdict.js';

export const NO_FIGURE = '–';
export const NO_CHANGE = '±0';

const BARS = '▁▂▃▄▅▆▇█';
const SPARKLINE_LENGTH = 12;

export interface FigureRow {
  measure: Measure;
  now: number | null;
  change: number | null;
  peak: number | null;
  /** Oldest first. */
  values: number[];
}

export function figureRowsOf({ current, baseline, peak, trend, metric_settings }: Verdict): FigureRow[] {
  return measuresOf([current ?? [], baseline ?? []].flat(), metric_settings).map((measure) => ({
    measure,
    now: current && measure.valueOf(current),
    change: current && baseline && !current.partial ? changeOf(measure, baseline, current) : null,
    peak: peak[measure.id] ?? null,
    values: trend.flatMap((point) => point[measure.id] ?? []),
  }));
}

/** A head, and a row a figure. A verdict with no history has no peak and no trend. */
export function figureTable(rows: FigureRow[], { withTrend = true } = {}): string[][] {
  const hasHistory = rows.some(({ peak, values }) => peak !== null || values.length > 0);
  return [
    ['', 'Now', 'Change', peakWord(rows.map(({ measure }) => measure)), 'Trend'],
    ...rows.map(({ measure, now, change, peak, values }) => [
      measure.label,
      showValue(measure, now),
      showChange(measure, change),
      showValue(measure, peak),
      sparkline(values, measure),
    ]),
  ].map((row) => row.slice(0, !hasHistory ? 3 : withTrend ? 5 : 4));
}

/** The lowest value is no "peak". */
export function peakWord(measures: Measure[]): string {
  return measures.some(({ better }) => better === 'lower') ? 'Best' : 'Peak';
}

export function showValue(measure: Measure, value: number | null | undefined): string {
  return value === null || value === undefined ? NO_FIGURE : measure.show(value);
}

export function showChange(measure: Measure, change: number | null): string {
  if (change === null) return NO_FIGURE;
  const write = measure.showChange ?? measure.show;
  const size = write(Math.abs(change));
  return size === write(0) ? NO_CHANGE : `${change > 0 ? '+' : '-'}${size}`;
}

/** Such as " (+1.3)"; nothing where the figure did not move, or moves with the machine. */
export function changeNote(measure: Measure, change: number | null): string {
  const shown = showChange(measure, change);
  return change === null || shown === NO_CHANGE || measure.better === null ? '' : ` (${shown})`;
}

/** Such as "▆█▃ peak 90.0%", for a figure that a rule holds to its best; else nothing. */
export function trendNote({ measure, peak, values }: FigureRow): string {
  const isHeld = measure.gate !== undefined || !MEASURES.includes(measure);
  if (!isHeld || peak === null || values.length < 2) return '';
  return `${sparkline(values, measure)} ${peakWord([measure]).toLowerCase()} ${measure.show(peak)}`;
}

/** The figures that a run has, such as "coverage 81.3%, pass rate 100%, tests 40". */
export function describeFigures(point: Measured, settings: Verdict['metric_settings']): string {
  return measuresOf([point], settings)
    .filter(({ valueOf }) => valueOf(point) !== null)
    .map(
      (measure) =>
        `${MEASURES.includes(measure) ? measure.label.toLowerCase() : measure.label} ${showValue(measure, measure.valueOf(point))}`,
    )
    .join(', ');
}

export function showPercent(value: number | null): string {
  return value === null ? NO_FIGURE : percent(value);
}

/** The least range that a chart stretches to its full height, so that noise looks flat. */
export function leastRange({ unit }: Pick<Measure, 'unit'>, largest: number): number {
  return unit === '%' ? 5 : Math.abs(largest) / 10 || 1;
}

export function sparkline(all: number[], measure: Pick<Measure, 'unit'>): string {
  const values = all.slice(-SPARKLINE_LENGTH);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [middle, range] = [(low + high) / 2, Math.max(leastRange(measure, high), high - low)];
  return values
    .map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1))))
    .join('');
}

export function shortCommit(commit: string | null | undefined): string | null {
  return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}

/** Such as "3 hours earlier, 2 commits before the base". */
export function baselineAge({ baseline, current, trend }: Verdict): string {
  if (!baseline || !current) return '';
  if (trend.length === 0) return 'where the work began';
  const minutes = Math.floor((timeOf(current) - timeOf(baseline)) / 60_000);
  const span =
    minutes >= 2 * 24 * 60
      ? counted(Math.floor(minutes / (24 * 60)), 'day')
      : minutes >= 120
        ? counted(Math.floor(minutes / 60), 'hour')
        : minutes >= 1
          ? counted(minutes, 'minute')
          : 'moments';
  if (baseline.distance === 0) return `${span} earlier`;
  return `${span} earlier, ${baseline.distance === null ? 'some commits' : counted(baseline.distance, 'commit')} before the base`;
}
