// The rows of the table that the comment and the terminal both show.
import { timeOf } from '../engine/checkpoint.js';
import { totalOf } from '../engine/results.js';
import type { Figures, TrendPoint, Verdict } from '../engine/verdict.js';
import { counted, grouped, percent } from '../engine/wording.js';

export const NO_FIGURE = '–';

const BARS = '▁▂▃▄▅▆▇█';
const SPARKLINE_LENGTH = 12;

type Figure = Exclude<keyof TrendPoint, 'commit'>;

export const LABELS: Record<Figure, string> = {
  coverage: 'Coverage',
  test_pass_rate: 'Pass rate',
  test_count: 'Tests',
};

/** A head and a row a figure. It holds no users' text. */
export function figureRows(verdict: Verdict): string[][] {
  const { current, baseline, peak, trend } = verdict;
  const rows = (Object.keys(LABELS) as Figure[]).map((figure) => {
    const show = (value: number | null): string =>
      value === null ? NO_FIGURE : figure === 'test_count' ? grouped(value) : percent(value);
    const [now, was] = [valueOf(figure, current), valueOf(figure, baseline)];
    const units = [current?.coverage_unit, baseline?.coverage_unit];
    const unitChanged = figure === 'coverage' && units.every(Boolean) && units[0] !== units[1];
    const change =
      now === null || was === null || current?.partial || unitChanged ? NO_FIGURE : signed(now - was, figure);
    return [
      LABELS[figure],
      show(now),
      change,
      show(peak[figure]),
      sparkline(trend.flatMap((point) => point[figure] ?? [])),
    ];
  });
  return [['', 'Now', 'Change', 'Peak', 'Trend'], ...rows];
}

export function showPercent(value: number | null): string {
  return value === null ? NO_FIGURE : percent(value);
}

/** A range of under 5 is not stretched to the full height, so that noise looks flat. */
export function sparkline(all: number[]): string {
  const values = all.slice(-SPARKLINE_LENGTH);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [middle, range] = [(low + high) / 2, Math.max(5, high - low)];
  return values
    .map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1))))
    .join('');
}

export function shortCommit(commit: string | null | undefined): string | null {
  return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}

/** Such as "3 hours earlier, 2 commits before the base". */
export function baselineAge({ baseline, current }: Verdict): string {
  if (!baseline || !current) return '';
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

function valueOf(figure: Figure, figures: Figures | null): number | null {
  if (!figures) return null;
  return figure === 'test_count' ? figures.tests && totalOf(figures.tests) : figures[figure];
}

export function signed(change: number, figure: Figure): string {
  const size = figure === 'test_count' ? grouped(Math.abs(change)) : Math.abs(change).toFixed(1);
  if (Number(size) === 0) return '±0';
  return `${change > 0 ? '+' : '-'}${size}`;
}
