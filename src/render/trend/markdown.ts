// The trend of a series as Markdown.
import { counted, someOf } from '../../base/wording.js';
import { GATED_MEASURES } from '../../engine/measures/table.js';
import type { History } from '../../engine/model/checkpoint.js';
import type { Settings } from '../../engine/model/settings.js';
import { conversationsOf } from '../../engine/series/conversations.js';
import { isOwnError, withoutRepeats, type PastFinding } from '../../engine/series/past-findings.js';
import type { ChangesSince } from '../../engine/series/since.js';
import { standingOf } from '../../engine/series/standing.js';
import { conversationStats } from '../../engine/series/stats.js';
import {
  acceptsOf,
  breaksOf,
  flakiestTests,
  timelineOf,
  type Timeline,
} from '../../engine/series/timeline.js';
import { trendOf } from '../../engine/verdict/overview.js';
import { trendChart } from '../chart.js';
import { figureTable, NO_FIGURE, shortCommit, showValue } from '../figures.js';
import { commitUrl } from '../links.js';
import { bulletList, code, folded, link, paragraphs, prose, proseTable, table } from '../markdown.js';
import { conversationNotes, conversationRows } from '../stats.js';
import { sinceLists, sinceTally } from './since.js';
import {
  beforeCommit,
  extentOf,
  firstStep,
  latestOf,
  peakNotes,
  remarkOn,
  seriesName,
  showTime,
  STANDINGS,
  type ReportExtras,
} from './words.js';

const MOST_ROWS = 10;
const MOST_SINCE = 50;

/** Writes a checkpoint's commit. */
type CommitWriter = (point: { commit?: string | null; dirty?: boolean } | undefined) => string;

export function renderTrendMarkdown(series: History, settings: Settings, extras: ReportExtras = {}): string {
  const name = seriesName(series);
  const title = `## Quality trend${name === null ? '' : ` of ${code(name)}`}`;
  const timeline = timelineOf(series, settings);
  const { standing, findings } = standingOf(timeline);
  if (standing === 'empty')
    return paragraphs([title, `**${STANDINGS.empty}.** ${prose(firstStep(extras), Infinity)}`]);

  const commitOf: CommitWriter = (point = {}) => {
    const short = shortCommit(point.commit);
    return (
      beforeCommit(point) + (short ? link(short, commitUrl(extras.repositoryUrl, point.commit)) : '') ||
      NO_FIGURE
    );
  };
  const conversations = conversationsOf(series.checkpoints, settings, extras.responseCounts).map(
    conversationStats,
  );
  return paragraphs([
    title,
    `**${STANDINGS[standing]}.** ${extentOf(series)}. ${prose(remarkOn(timeline, findings))}`.trim(),
    bulletList(withoutRepeats(findings), MOST_ROWS, findingText),
    proseTable(figureTable(timeline.courses.map(latestOf))),
    prose(peakNotes(timeline.courses)),
    trendChart(trendOf(series.checkpoints, GATED_MEASURES)),
    extras.since && sinceSection(extras.since, commitOf),
    section(
      'Where things broke',
      bulletList(
        breaksOf(timeline),
        MOST_ROWS,
        ({ checkpoint, findings: errors, accept }) =>
          `${showTime(checkpoint)}, ${commitOf(checkpoint)}${accept ? ' (accepted)' : ''}: ${withoutRepeats(errors).slice(0, 3).map(findingText).join(' ')}`,
      ),
    ),
    section('Latest checkpoints', timeline.runs.length > 0 && table(checkpointRows(timeline, commitOf))),
    section(
      'Latest conversations',
      conversations.length > 0 &&
        paragraphs([
          table(conversationRows(conversations)),
          ...conversationNotes(conversations).map((note) => prose(note, Infinity)),
        ]),
    ),
    section('Accepted drops', acceptList(series, commitOf)),
    section(
      'Flakiest tests',
      bulletList(
        flakiestTests(series),
        MOST_ROWS,
        ({ test, count }) => `${code(test)}: ${counted(count, 'time')}`,
      ),
    ),
  ]);
}

function section(heading: string, body: string | false): string | false {
  return body && paragraphs([`### ${heading}`, body]);
}

function findingText({ message, inherited, names, count }: PastFinding): string {
  const named =
    names.length > 0
      ? ` ${someOf(
          names.map((name) => code(name)),
          count,
        )}.`
      : '';
  return `${prose(message)}${inherited ? ' (inherited)' : ''}${named}`;
}

function sinceSection(since: ChangesSince, commitOf: CommitWriter): string {
  return paragraphs([
    `### Since ${showTime(since.from, 'day')} (${commitOf(since.from)})`,
    [sinceTally(since), ...since.notices.map((notice) => prose(notice))].join(' '),
    ...sinceLists(since).flatMap(({ title, items }) => [
      `**${title}**`,
      bulletList(
        items,
        MOST_SINCE,
        ({ name, note, brokenBy: commit }) =>
          `${code(name)}${commit ? `, at ${commitOf({ commit })}` : ''}${note ? `: ${prose(note, 200)}` : ''}`,
      ),
    ]),
  ]);
}

function acceptList(series: History, commitOf: CommitWriter): string {
  const lines = acceptsOf(series).map(
    ({ accept, checkpoint }) =>
      `- ${showTime(accept)}, ${commitOf(checkpoint)}: ${prose(accept.reason ?? 'no reason given', Infinity)}`,
  );
  const earlier = lines.slice(MOST_ROWS);
  return paragraphs([
    lines.slice(0, MOST_ROWS).join('\n'),
    earlier.length > 0 && folded(counted(earlier.length, 'earlier accept'), [earlier.join('\n')]),
  ]);
}

function checkpointRows({ runs, courses }: Timeline, commitOf: CommitWriter): string[][] {
  const first = Math.max(0, runs.length - MOST_ROWS);
  const rows = runs
    .slice(first)
    .map(({ checkpoint, findings, accept }, offset) => [
      showTime(checkpoint),
      commitOf(checkpoint),
      ...courses.map(({ measure, values }) => prose(showValue(measure, values[first + offset]))),
      accept
        ? 'accepted'
        : prose([...new Set(findings.filter(isOwnError).map(({ rule }) => rule))].join(', '), 200),
    ]);
  return [
    ['Time (UTC)', 'Commit', ...courses.map(({ measure }) => prose(measure.label, 60)), 'Errors'],
    ...rows,
  ];
}
