// The trend of a series as Markdown.
import type { History } from '../../engine/checkpoint.js';
import { pointsOf } from '../../engine/overview.js';
import type { Settings } from '../../engine/settings.js';
import { summarize } from '../../engine/stats.js';
import { FIGURES, flakiestTests, standingOfSeries, timelineOf, type Moment } from '../../engine/timeline.js';
import { counted } from '../../engine/wording.js';
import { trendChart } from '../chart.js';
import { NO_FIGURE, shortCommit, sparkline } from '../figures.js';
import { code, paragraphs, prose, table } from '../markdown.js';
import { conversationRows } from '../stats.js';
import {
  LABELS,
  signed,
  extentOf,
  findingsOf,
  FIRST_STEP,
  readingOf,
  seriesName,
  showFigure,
  showTime,
  STANDINGS,
} from './words.js';

const MOST_ROWS = 10;

export function renderTrendMarkdown(series: History, settings: Settings): string {
  const name = seriesName(series);
  const title = `## Quality trend${name === null ? '' : ` of ${code(name)}`}`;
  const standing = `**${STANDINGS[standingOfSeries(series, settings)]}.**`;
  const latest = series.checkpoints.at(-1);
  if (!latest) return paragraphs([title, `${standing} ${FIRST_STEP}`]);

  const timeline = timelineOf(series);
  const { conversations } = summarize(series, '', settings);
  const accepts = series.marks.filter(({ kind }) => kind === 'accept').reverse();
  return paragraphs([
    title,
    `${standing} ${extentOf(series)}.`,
    bullets(findingsOf(latest), (finding) => prose(finding)),
    table(figureRows(timeline)),
    trendChart(pointsOf(series.checkpoints)),
    section('Latest checkpoints', timeline.length > 0 && table(checkpointRows(timeline))),
    section('Latest conversations', conversations.length > 0 && table(conversationRows(conversations))),
    section(
      'Accepted drops',
      bullets(accepts, (accept) => `${showTime(accept)}: ${prose(accept.reason ?? 'no reason given')}`),
    ),
    section(
      'Flakiest tests',
      bullets(flakiestTests(series), ({ test, count }) => `${code(test)}: ${counted(count, 'time')}`),
    ),
  ]);
}

function section(heading: string, body: string | false): string | false {
  return body && paragraphs([`### ${heading}`, body]);
}

function bullets<Item>(items: Item[], line: (item: Item) => string): string {
  const more = items.length > MOST_ROWS ? [`… and ${items.length - MOST_ROWS} more`] : [];
  return [...items.slice(0, MOST_ROWS).map(line), ...more].map((text) => `- ${text}`).join('\n');
}

function figureRows(timeline: Moment[]): string[][] {
  const rows = FIGURES.map((figure) => {
    const { now, change, peak } = readingOf(timeline, figure);
    return [
      LABELS[figure],
      showFigure(figure, now),
      change === null ? NO_FIGURE : signed(change, figure),
      showFigure(figure, peak),
      sparkline(
        timeline.flatMap(({ values }) => values[figure] ?? []),
        { unit: '%' },
      ),
    ];
  });
  return [['', 'Now', 'Change', 'Peak', 'Trend'], ...rows];
}

function checkpointRows(timeline: Moment[]): string[][] {
  const rows = timeline
    .slice(-MOST_ROWS)
    .map(({ checkpoint, values, accept }) => [
      showTime(checkpoint),
      shortCommit(checkpoint.commit) ?? NO_FIGURE,
      ...FIGURES.map((figure) => showFigure(figure, values[figure])),
      accept ? 'accepted' : prose(checkpoint.errors?.join(', ') ?? '', 200),
    ]);
  return [['Time (UTC)', 'Commit', ...FIGURES.map((figure) => LABELS[figure]), 'Errors'], ...rows];
}
