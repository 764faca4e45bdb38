// What the Markdown report, the page and the badge all say.
import { groupBy } from '../../base/group.js';
import { counted, someOf } from '../../base/wording.js';
import {
  DEFAULT_NAME,
  nameOf,
  timeOf,
  type Checkpoint,
  type History,
} from '../../engine/model/checkpoint.js';
import type { ResponseCounts } from '../../engine/series/conversations.js';
import type { PastFinding } from '../../engine/series/past-findings.js';
import type { ChangesSince } from '../../engine/series/since.js';
import type { Standing } from '../../engine/series/standing.js';
import type { ConversationStats } from '../../engine/series/stats.js';
import type { Course, Timeline } from '../../engine/series/timeline.js';
import { shortCommit, type FigureRow } from '../figures.js';
import { oneLine } from '../plain.js';

const MOST_NAMES = 100;
const MOST_MENDS = 2;

/** What a report can tell beyond the series. */
export interface ReportExtras {
  /** Such as `https://github.com/owner/name`, for links to commits. */
  repositoryUrl?: string;
  since?: ChangesSince;
  responseCounts?: ResponseCounts;
  /** For an empty series: the names under which the history does have checkpoints. */
  names?: string[];
}

export const STANDINGS: Record<Standing, string> = {
  empty: 'No checkpoints yet',
  first: 'Nothing to compare with yet',
  degraded: 'Quality degraded',
  unjudged: 'The latest run was not judged',
  unchecked: 'Not fully checked',
  inherited: 'Still degraded by earlier work',
  accepted: 'Accepted as the new start',
  warning: 'No error, but there are warnings',
  slipped: 'No error, but quality is below its peak',
  'fell-before': "Quality fell in the past, which is not held against today's work",
  holding: 'Quality holds',
};

/** What to do about an empty series. Holds users' text. */
export function firstStep({ names = [] }: ReportExtras): string {
  return names.length > 0
    ? `The history has other names: ${names.slice(0, MOST_NAMES).join(', ')}${names.length > MOST_NAMES ? ', …' : ''}. Choose one with --name.`
    : 'Run quality-ratchet record to take the first one, or quality-ratchet backfill to measure past commits.';
}

/** What the standing and its findings leave unsaid. May hold users' text. */
export function remarkOn({ steps, runs }: Timeline, findings: PastFinding[]): string {
  const [latest, run] = [steps.at(-1), runs.at(-1)?.checkpoint];
  const failing = run?.tests?.failed ?? 0;
  return [
    latest?.checkpoint.unjudged,
    latest?.accept?.reason,
    latest?.checkpoint.partial &&
      'The latest run was partial, so the figures are those of the last full one.',
    failing > 0 &&
      findings.every(({ rule }) => rule === '') &&
      `${counted(failing, 'test')} already failed before the latest run${run?.failing ? `: ${someNames(run.failing, failing)}` : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Such as "a, b, c and 2 more". Users' text. */
export function someNames(names: string[], count: number): string {
  return someOf(
    names.map((name) => oneLine(name, 80)),
    count,
  );
}

/** Such as "Held for 3 responses". May hold users' text. */
export function outcomeOf(conversation: ConversationStats): string {
  const { responses, fell_at_response: fellAt, began_with_errors: beganWithErrors } = conversation;
  const length = counted(responses, 'response');
  const unfallen = beganWithErrors
    ? `Began with errors open, and added none in ${length}`
    : `Held for ${length}`;
  const outcome = fellAt === null ? unfallen : `Began to fall at response ${fellAt} of ${responses}`;
  const mends = mendsOf(conversation);
  return mends ? `${outcome}. ${mends}` : outcome;
}

/** Such as "Response 2 broke adds tax, and mended it."; or nothing. May hold users' text. */
export function mendsOf({ mended }: ConversationStats): string {
  const told = mended.slice(0, MOST_MENDS).map(({ response, rules, names, count }) => {
    const isAboutTests = rules.includes('test-broken') && names.length > 0;
    const what = isAboutTests
      ? `broke ${someNames(names, count)}`
      : `had an error (${oneLine(rules.join(', '), 80)})`;
    return `Response ${response} ${what}, and mended ${isAboutTests && count > 1 ? 'them' : 'it'}.`;
  });
  const more = mended.length - told.length;
  return [...told, ...(more > 0 ? [`${counted(more, 'more response')} did likewise.`] : [])].join(' ');
}

/** In UTC, such as "2025-11-09 10:30". */
export function showTime(entry: { timestamp: string }, to: 'day' | 'minute' | 'second' = 'minute'): string {
  return new Date(timeOf(entry))
    .toISOString()
    .slice(0, { day: 10, minute: 16, second: 19 }[to])
    .replace('T', ' ');
}

/** What stands before a checkpoint's commit, so that the commit is not blamed for work that is not in it. */
export function beforeCommit({
  dirty,
  commit,
}: Pick<Checkpoint, 'dirty'> & { commit?: string | null }): string {
  if (!dirty) return '';
  return shortCommit(commit) ? 'uncommitted work on ' : 'uncommitted work';
}

/** `null` for the default series. Users' text. */
export function seriesName({ checkpoints }: History): string | null {
  const name = checkpoints[0] ? nameOf(checkpoints[0]) : DEFAULT_NAME;
  return name === DEFAULT_NAME ? null : name;
}

/** Such as "40 checkpoints from 2025-01-02 to 2025-03-04". */
export function extentOf({ checkpoints }: History): string {
  const [first, last] = [checkpoints[0], checkpoints.at(-1)].map((end) => end && showTime(end, 'day'));
  if (!first || !last) return '';
  return `${counted(checkpoints.length, 'checkpoint')} ${first === last ? `on ${first}` : `from ${first} to ${last}`}`;
}

/** The latest value, against the full run before. */
export function latestOf({ measure, values, peaks }: Course): FigureRow {
  const [now = null, was = null] = [values.at(-1), values.at(-2)];
  return {
    measure,
    now,
    change: now === null || was === null ? null : now - was,
    peak: peaks.at(-1) ?? null,
    values: values.flatMap((value) => value ?? []),
  };
}

/** Such as "Coverage, Tests: the best since the last accept."; or nothing. Holds metrics' names. */
export function peakNotes(courses: Pick<Course, 'measure' | 'peakNote'>[]): string {
  return [...groupBy(courses, ({ peakNote }) => peakNote)]
    .filter(([note]) => note)
    .map(
      ([note = '', alike]) =>
        `${alike.map(({ measure }) => measure.label).join(', ')}: the best is taken ${note.startsWith('since') ? '' : 'with '}${note}.`,
    )
    .join(' ');
}
