import { grouped } from '../../base/wording.js';
import { worseBy } from '../../engine/measures/compare.js';
import { exceeds, highest } from '../../engine/measures/figures.js';
import type { Measure } from '../../engine/measures/measure.js';
import { passRate } from '../../engine/measures/pass-rate.js';
import { GATED_MEASURES, MEASURES } from '../../engine/measures/table.js';
import type { Checkpoint } from '../../engine/model/checkpoint.js';
import type { Settings } from '../../engine/model/settings.js';
import type { ConversationCourse } from '../../engine/series/conversations.js';
import { isOwnError, withoutRepeats, type PastFinding } from '../../engine/series/past-findings.js';
import { conversationStats } from '../../engine/series/stats.js';
import type { Course, Timeline, TimelineEntry } from '../../engine/series/timeline.js';
import { describeFigures, leastRange, shortCommit } from '../figures.js';
import { oneLine } from '../plain.js';
import { beforeCommit, outcomeOf, showTime } from '../trend/words.js';
import type { PageConversation, PageData, PageFinding, PagePoint, PageTrend } from './data.js';

const MOST_FINDINGS = 10;
const MOST_NAMES = 5;
/** As many as the style sheet has. Named metrics share the last. */
const COLOURS = 6;

export function chartData(
  timeline: Timeline,
  conversations: ConversationCourse[],
  settings: Settings,
): PageData {
  const turns = new Set(conversations.flatMap(({ ends }) => ends.map(([, turn]) => turn)));
  const shown = [
    ...timeline.runs,
    ...timeline.steps.filter(({ checkpoint }) => checkpoint.partial && turns.has(checkpoint)),
  ];
  const indexes = new Map(shown.map(({ checkpoint }, index) => [checkpoint, index]));
  const starts = new Set(
    conversations.map((conversation) => conversation.turns.find(({ partial }) => !partial)),
  );
  return {
    points: shown.map((step) => ({
      ...pointOf(step, settings),
      ...(starts.has(step.checkpoint) && { startsConversation: true }),
    })),
    trends: chartedCourses(timeline).map((course, index) => ({
      id: chartId(course.measure, index),
      ...trendOf(course, timeline.runs, settings),
    })),
    conversations: conversations
      .map((conversation, index) => conversationOf(conversation, index + 1, shown, indexes))
      .reverse(),
  };
}

export function chartedCourses({ courses }: Timeline): Course[] {
  return courses.filter(({ values }) => values.some((value) => value !== null));
}

/** A named metric's id is users' text. */
export function chartId(measure: Measure, index: number): string {
  return MEASURES.includes(measure) ? measure.id : `metric-${index}`;
}

export function colourOf(measure: Measure): string {
  return `line-${MEASURES.includes(measure) ? MEASURES.indexOf(measure) % (COLOURS - 1) : COLOURS - 1}`;
}

export function pageFindings(findings: PastFinding[]): PageFinding[] {
  const all = withoutRepeats(findings);
  const shown = all.slice(0, MOST_FINDINGS).map(({ message, level, inherited, names, count }) => {
    const named = names.slice(0, MOST_NAMES).map((name) => oneLine(name, 200));
    return {
      message: `${oneLine(message, 300)}${inherited ? ' (inherited)' : ''}`,
      tone: inherited ? 'inherited' : level === 'error' ? 'error' : 'warning',
      ...(named.length > 0 && {
        names: count > named.length ? [...named, `and ${grouped(count - named.length)} more`] : named,
      }),
    };
  });
  return all.length > shown.length
    ? [...shown, { message: `and ${all.length - shown.length} more`, tone: 'warning' }]
    : shown;
}

export function pointOf({ checkpoint, findings, accept }: TimelineEntry, settings: Settings): PagePoint {
  const { responseCount: response, unjudged } = checkpoint;
  const told = [
    ...pageFindings(findings),
    ...(unjudged ? [{ message: `Not judged: ${oneLine(unjudged, 300)}`, tone: 'warning' }] : []),
  ];
  return {
    time: showTime(checkpoint),
    work: beforeCommit(checkpoint) || undefined,
    commit: shortCommit(checkpoint.commit) ? checkpoint.commit : undefined,
    place: [
      oneLine(checkpoint.branch ?? '', 60),
      checkpoint.pullRequest !== undefined && `pull request ${checkpoint.pullRequest}`,
      response !== null && !checkpoint.run && `response ${response}`,
      checkpoint.partial && 'partial run',
      checkpoint.backfilled && 'measured later',
    ]
      .filter(Boolean)
      .join(' · '),
    figures: oneLine(
      describeFigures(checkpoint.partial ? { ...checkpoint, coverage: null } : checkpoint, settings.metrics),
      500,
    ),
    findings: told.length > 0 ? told : undefined,
    accepted: accept && (oneLine(accept.reason ?? '') || 'no reason given'),
  };
}

function rounded(value: number | null): number | null {
  return value === null ? null : Number(value.toPrecision(Math.abs(value) < 1000 ? 5 : 12));
}

function errorsAbout({ id }: Measure, steps: (TimelineEntry | undefined)[]): number[] {
  return steps.flatMap((step, index) =>
    step?.findings.some((finding) => isOwnError(finding) && finding.measure === id) ? index : [],
  );
}

function trendOf(course: Course, runs: TimelineEntry[], { threshold }: Settings): Omit<PageTrend, 'id'> {
  const { measure, values, peaks } = course;
  const errors = errorsAbout(measure, runs);
  // Nobody was held to the peak of a commit that was measured later.
  const floorAt = (peak: number | null, index: number): number | null =>
    peak === null || runs[index]?.checkpoint.backfilled ? null : rounded(Math.max(0, peak - threshold));
  return {
    colour: colourOf(measure),
    unit: measure.unit.length === 1 ? measure.unit : '',
    leastRange: leastRange(measure, highest(values.map((value) => Math.abs(value ?? 0)))),
    values: values.map(rounded),
    peaks: peaks.map(rounded),
    floors: measure.gate && peaks.map(floorAt),
    errors,
    falls: startsOfFalls(course, errors),
  };
}

/** For each run of errors, the first of the steps down that led to it. */
function startsOfFalls({ measure, values }: Course, errors: number[]): number[] {
  const fellAt = (index: number): boolean => {
    const [was = null, is = null] = [values[index - 1], values[index]];
    return was !== null && is !== null && exceeds(worseBy(measure, was, is), 0);
  };
  const starts = errors
    .filter((index, at) => errors[at - 1] !== index - 1 && fellAt(index))
    .map((index) => {
      while (fellAt(index - 1)) index--;
      return index;
    });
  return [...new Set(starts)];
}

function conversationOf(
  conversation: ConversationCourse,
  number: number,
  shown: TimelineEntry[],
  indexes: Map<Checkpoint, number>,
): PageConversation {
  const { turns, ends: byResponse, fellAt } = conversation;
  const points = byResponse.map(([, turn]) => indexes.get(turn) ?? 0);
  return {
    title: `Conversation ${number} · ${turns[0] ? showTime(turns[0], 'second') : ''}`,
    outcome: outcomeOf(conversationStats(conversation)),
    fellAt,
    responses: byResponse.map(([response]) => response),
    lines: GATED_MEASURES.map((measure) => ({
      colour: colourOf(measure),
      // Of a partial run only the pass rate means anything.
      values: byResponse.map(([, turn]) =>
        turn.partial && measure !== passRate ? null : rounded(measure.valueOf(turn)),
      ),
      errors: errorsAbout(
        measure,
        points.map((index) => shown[index]),
      ),
    })),
    points,
  };
}
