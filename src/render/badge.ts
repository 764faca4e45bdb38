import { coverage } from '../engine/measures/coverage.js';
import { passRate } from '../engine/measures/pass-rate.js';
import type { History } from '../engine/model/checkpoint.js';
import type { Settings } from '../engine/model/settings.js';
import { standingOf, type Standing } from '../engine/series/standing.js';
import { timelineOf } from '../engine/series/timeline.js';
import { html as svg, type Html } from './page/html.js';
import { oneLine } from './plain.js';
import { seriesName } from './trend/words.js';

const [GREY, GREEN, AMBER, RED] = ['#767676', '#2e8540', '#a86500', '#d1332e'];

// The colour tells whether quality held, not whether the figures are high.
const LOOKS: Record<Standing, { colour: string; word?: string }> = {
  empty: { colour: GREY },
  first: { colour: GREEN },
  degraded: { colour: RED, word: 'degraded' },
  unjudged: { colour: GREY, word: 'not judged' },
  unchecked: { colour: AMBER, word: 'not fully checked' },
  inherited: { colour: AMBER, word: 'still degraded' },
  accepted: { colour: GREEN },
  warning: { colour: GREEN },
  slipped: { colour: GREEN, word: 'below peak' },
  'fell-before': { colour: AMBER, word: 'fell earlier' },
  holding: { colour: GREEN },
};
const FIGURES = [
  { measure: coverage, word: 'covered' },
  { measure: passRate, word: 'passing' },
];
const CHARACTER_WIDTH = 6.3;
const PADDING = 6;

/** An SVG with the latest full run's figures. */
export function renderBadge(series: History, settings: Settings): string {
  const timeline = timelineOf(series, settings);
  const { colour, word } = LOOKS[standingOf(timeline).standing];
  const latest = timeline.runs.at(-1)?.checkpoint;
  const figures = FIGURES.map(({ measure, word }) => {
    const value = latest ? measure.valueOf(latest) : null;
    return value !== null && `${measure.show(value)} ${word}`;
  });
  const message = [word, ...figures].filter(Boolean).join(' · ');
  const name = seriesName(series);
  const label = name === null ? 'quality' : `quality (${oneLine(name, 40)})`;
  return draw(label, message || 'no data', message ? colour : GREY).source;
}

/** Each text is fitted to its box, so that no font has to be measured. */
function draw(label: string, message: string, colour: string): Html {
  const widthOf = (text: string): number => Math.round(text.length * CHARACTER_WIDTH) + 2 * PADDING;
  const part = (text: string, x: number, fill: string): Html =>
    svg`<rect x="${x}" width="${widthOf(text)}" height="20" fill="${fill}"/>
      <text x="${x + PADDING}" y="14" fill="#fff" textLength="${widthOf(text) - 2 * PADDING}">${text}</text>`;
  const width = widthOf(label) + widthOf(message);
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${label}: ${message}">
    <clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${part(label, 0, '#555')}${part(message, widthOf(label), colour)}
    </g>
  </svg>`;
}
