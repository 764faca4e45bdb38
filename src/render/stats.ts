import picocolors from 'picocolors';
import { DEFAULT_NAME, timeOf } from '../engine/checkpoint.js';
import type { ConversationStats, MetricStats, Stats } from '../engine/stats.js';
import { counted } from '../engine/wording.js';
import { NO_FIGURE, showPercent } from './figures.js';
import { code, paragraphs, table } from './markdown.js';
import { logLine } from './plain.js';
import { textTable } from './text-table.js';

const MOST_CONVERSATIONS = 10;

export function renderStatsText(stats: Stats, terminal: boolean): string {
  const { bold } = picocolors.createColors(terminal);
  const name = stats.name === DEFAULT_NAME ? '' : ` in ${logLine(stats.name)}`;
  const asTable = ([head = [], ...rows]: string[][]): string => textTable([[head.map(bold)], rows], terminal);
  return paragraphs([bold(`${counted(stats.checkpoints, 'checkpoint')}${name}`), ...body(stats, asTable)]);
}

export function renderStatsMarkdown(stats: Stats): string {
  const name = stats.name === DEFAULT_NAME ? '' : ` in ${code(stats.name)}`;
  return paragraphs([`**${counted(stats.checkpoints, 'checkpoint')}**${name}`, ...body(stats, table)]);
}

function body(stats: Stats, asTable: (rows: string[][]) => string): (string | false)[] {
  if (stats.checkpoints === 0) return [];
  const { average, min, max } = stats.response_count;
  return [
    asTable([
      ['', 'Current', 'Peak', 'Average', 'Last five'],
      metricRow('Coverage', stats.coverage),
      metricRow('Pass rate', stats.test_pass_rate),
    ]),
    average !== null && `Response count: average ${average.toFixed(1)}, min ${min ?? 0}, max ${max ?? 0}`,
    stats.conversations.length > 0 && asTable(conversationRows(stats.conversations)),
  ];
}

function metricRow(label: string, { current, peak, average, last_five: lastFive }: MetricStats): string[] {
  return [
    label,
    ...[current, peak, average].map(showPercent),
    lastFive.map(showPercent).join(', ') || NO_FIGURE,
  ];
}

export function conversationRows(conversations: ConversationStats[]): string[][] {
  return [
    ['Conversation began (UTC)', 'Responses', 'Coverage', 'Pass rate', 'Began to fall'],
    ...conversations.slice(-MOST_CONVERSATIONS).map(conversationRow),
  ];
}

function conversationRow(conversation: ConversationStats): string[] {
  const course = ({ first, last }: ConversationStats['coverage']): string =>
    first === null && last === null ? NO_FIGURE : `${showPercent(first)} → ${showPercent(last)}`;
  return [
    new Date(timeOf({ timestamp: conversation.started })).toISOString().slice(0, 16).replace('T', ' '),
    String(conversation.responses),
    course(conversation.coverage),
    course(conversation.test_pass_rate),
    conversation.fell_at_response === null ? 'no fall' : `at response ${conversation.fell_at_response}`,
  ];
}
