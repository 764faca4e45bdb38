import { GATED_MEASURES } from '../engine/measures/table.js';
import type { TrendPoint } from '../engine/verdict/verdict.js';

const MOST_POINTS = 20;

// GitHub's Mermaid draws no legend, so the line below the chart names the colours.
const COLOURS = [
  { colour: '#2f81f7', dot: '🔵' },
  { colour: '#2da44e', dot: '🟢' },
];
const LINES = COLOURS.flatMap(({ colour, dot }, index) => {
  const measure = GATED_MEASURES[index];
  return measure ? { metric: measure.id, colour, legend: `${dot} ${measure.label.toLowerCase()}` } : [];
});

/** A Mermaid chart and its legend, or nothing for under two points. Only numbers go into it. */
export function trendChart(trend: TrendPoint[]): string | null {
  const lines = LINES.filter(({ metric }) => typeof trend.at(-1)?.[metric] === 'number');
  const points = trend
    .filter((point) => lines.every(({ metric }) => typeof point[metric] === 'number'))
    .slice(-MOST_POINTS);
  if (lines.length === 0 || points.length < 2) return null;

  const series = lines.map(({ metric }) => points.map((point) => Number((point[metric] ?? 0).toFixed(2))));
  const floor = Math.max(0, Math.floor(Math.min(...series.flat()) / 10 - 0.25) * 10);
  const labels = points.map((_, index) =>
    index === points.length - 1 ? '"now"' : `"${index + 1 - points.length}"`,
  );
  const look = {
    xyChart: { width: 720, height: 240 },
    themeVariables: { xyChart: { plotColorPalette: lines.map(({ colour }) => colour).join(', ') } },
  };
  return [
    '```mermaid',
    `%%{init: ${JSON.stringify(look)}}%%`,
    'xychart-beta',
    `  x-axis [${labels.join(', ')}]`,
    `  y-axis "%" ${floor} --> 100`,
    ...series.map((values) => `  line [${values.join(', ')}]`),
    '```',
    '',
    `<sub>${lines.map(({ legend }) => legend).join(' · ')} · last ${points.length} checkpoints</sub>`,
  ].join('\n');
}
