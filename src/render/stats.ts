import picocolors from 'picocolors';
import { counted } from '../base/wording.js';
import { GATED_MEASURES } from '../engine/measures/table.js';
import { DEFAULT_NAME } from '../engine/model/checkpoint.js';
import type { ConversationStats, Stats } from '../engine/series/stats.js';
import { NO_FIGURE, peakWord, showValue } from './figures.js';
import { code, paragraphs, prose, proseTable } from './markdown.js';
import { logLine } from './plain.js';
import { plainTable } from './text-table.js';
import { mendsOf, peakNotes, showTime, someNames, STANDINGS } from './trend/words.js';

const MOST_CONVERSATIONS = 10;
const MOST_FINDINGS = 5;

export function renderStatsText(stats: Stats, terminal: boolean): string {
  const { bold } = picocolors.createColors(terminal);
  const name = stats.name === DEFAULT_NAME ? '' : ` in ${logLine(stats.name)}`;
  const blocks = body(stats, (rows) => plainTable(rows, terminal), logLine);
  return paragraphs([bold(`${counted(stats.checkpoints, 'checkpoint')}${name}`), ...blocks]);
}

export function renderStatsMarkdown(stats: Stats): string {
  const name = stats.name === DEFAULT_NAME ? '' : ` in ${code(stats.name)}`;
  return paragraphs([
    `**${counted(stats.checkpoints, 'checkpoint')}**${name}`,
    ...body(stats, proseTable, prose),
  ]);
}

function body(
  stats: Stats,
  asTable: (rows: string[][]) => string,
  asText: (text: string) => string,
): (string | false)[] {
  if (stats.checkpoints === 0) return [];
  const { average, min, max } = stats.response_count;
  const reasons = stats.findings
    .slice(0, MOST_FINDINGS)
    .map(
      ({ message, names, count }) =>
        `- ${asText(names.length > 0 ? `${message} ${someNames(names, count)}.` : message)}`,
    );
  return [
    [`${STANDINGS[stats.standing]}.`, ...reasons].join('\n'),
    asTable([
      ['', 'Current', peakWord(stats.figures.map(({ measure }) => measure)), 'Average', 'Last five'],
      ...stats.figures.map(({ measure, last_five: lastFive, ...figure }) => [
        measure.label,
        ...[figure.current, figure.peak, figure.average].map((value) => showValue(measure, value)),
        lastFive.map(measure.show).join(', ') || NO_FIGURE,
      ]),
    ]),
    asText(peakNotes(stats.figures.map(({ measure, peak_note: peakNote }) => ({ measure, peakNote })))),
    average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
    stats.conversations.length > 0 && asTable(conversationRows(stats.conversations)),
    ...conversationNotes(stats.conversations).map((note) => asText(note)),
  ];
}

/** They are numbered, since two may begin in the same second. */
export function conversationRows(conversations: ConversationStats[]): string[][] {
  const rows = conversations.map(({ started, responses, figures, ...conversation }, index) => [
    String(index + 1),
    showTime({ timestamp: started }, 'second'),
    String(responses),
    ...figures.map(({ measure, first, last }) =>
      first === null && last === null
        ? NO_FIGURE
        : `${showValue(measure, first)} → ${showValue(measure, last)}`,
    ),
    fallCell(conversation),
  ]);
  return [
    [
      'Conversation',
      'Began (UTC)',
      'Responses',
      ...GATED_MEASURES.map(({ label }) => label),
      'Began to fall',
    ],
    ...rows.slice(-MOST_CONVERSATIONS),
  ];
}

function fallCell({
  fell_at_response: fellAt,
  began_with_errors: beganWithErrors,
}: Pick<ConversationStats, 'fell_at_response' | 'began_with_errors'>): string {
  if (fellAt !== null) return `at response ${fellAt}`;
  return beganWithErrors ? 'before it began' : 'no fall';
}

/** What the rows leave unsaid, a line for each conversation. Holds users' text. */
export function conversationNotes(conversations: ConversationStats[]): string[] {
  return conversations
    .map(
      (conversation, index) =>
        conversation.mended.length > 0 && `Conversation ${index + 1}: ${mendsOf(conversation)}`,
    )
    .slice(-MOST_CONVERSATIONS)
    .filter((note) => note !== false);
}
