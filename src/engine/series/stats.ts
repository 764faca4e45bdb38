// What `stats` prints.
import { highest, mean } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { GATED_MEASURES } from '../measures/table.js';
import type { History } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { testsOf } from './breaks.js';
import { conversationsOf, type ConversationCourse, type ResponseCounts } from './conversations.js';
import { withoutRepeats, type PastFinding } from './past-findings.js';
import { standingOf, type Standing } from './standing.js';
import { timelineOf, type Course } from './timeline.js';

export interface FigureStats {
  current: number | null;
  peak: number | null;
  /** Why the peak is not the best value of all, if it is not. */
  peak_note?: string;
  average: number | null;
  last_five: number[];
}

export interface ConversationStats {
  id: string | null;
  started: string;
  responses: number;
  began_with_errors: boolean;
  fell_at_response: number | null;
  /** What a response broke and mended before it ended: the rules, and the first tests or places of `count`. */
  mended: { response: number; rules: string[]; names: string[]; count: number }[];
  /** For each gated measure. In JSON they stand beside the other fields, by id. */
  figures: { measure: Measure; first: number | null; last: number | null }[];
}

export interface Stats {
  name: string;
  checkpoints: number;
  standing: Standing;
  /** Why it stands so. They are not in JSON, where `check` gives findings whole. */
  findings: PastFinding[];
  /** In JSON they stand beside the other fields, by id. */
  figures: (FigureStats & { measure: Measure })[];
  response_count: { average: number | null; min: number | null; max: number | null };
  conversations: ConversationStats[];
}

export function summarize(series: History, name: string, settings: Settings, counts?: ResponseCounts): Stats {
  const responses = series.checkpoints.flatMap(({ responseCount: count }) => count ?? []);
  const any = responses.length > 0;
  const timeline = timelineOf(series, settings);
  const { standing, findings } = standingOf(timeline);
  return {
    name,
    checkpoints: series.checkpoints.length,
    standing,
    findings: withoutRepeats(findings),
    figures: timeline.courses.map(figureStats),
    response_count: {
      average: any ? mean(responses) : null,
      min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
      max: any ? highest(responses) : null,
    },
    conversations: conversationsOf(series.checkpoints, settings, counts).map(conversationStats),
  };
}

export function statsJson({ figures, conversations, ...stats }: Stats): object {
  return {
    ...stats,
    findings: undefined,
    ...byId(figures),
    conversations: conversations.map(({ figures: ends, ...conversation }) => ({
      ...conversation,
      ...byId(ends),
    })),
  };
}

/** The id `metrics.bundle` gives `{ metrics: { bundle } }`, as in a verdict. */
function byId(figures: { measure: Measure }[]): object {
  const named = figures.filter(({ measure }) => measure.id.startsWith('metrics.'));
  const keyed = (some: typeof figures, key: 'id' | 'label'): object =>
    Object.fromEntries(some.map(({ measure, ...rest }) => [measure[key], rest]));
  return {
    ...keyed(
      figures.filter((figure) => !named.includes(figure)),
      'id',
    ),
    ...(named.length > 0 && { metrics: keyed(named, 'label') }),
  };
}

function figureStats({ measure, values: all, peaks, peakNote }: Course): Stats['figures'][number] {
  const values = all.flatMap((value) => value ?? []);
  return {
    measure,
    current: all.at(-1) ?? null,
    peak: peaks.at(-1) ?? null,
    peak_note: peakNote,
    average: values.length > 0 ? mean(values) : null,
    last_five: values.slice(-5),
  };
}

export function conversationStats(course: ConversationCourse): ConversationStats {
  const { id, turns, ends, responses, beganWithErrors, fellAt, mended } = course;
  const full = ends.map(([, checkpoint]) => checkpoint).filter(({ partial }) => !partial);
  const [first, last] = [full[0], full.at(-1)];
  return {
    id,
    started: turns[0]?.timestamp ?? '',
    responses,
    began_with_errors: beganWithErrors,
    fell_at_response: fellAt,
    mended: mended.map(({ response, errors }) => ({
      response,
      rules: [...new Set(errors.map(({ rule }) => rule))],
      ...testsOf(errors),
    })),
    figures: GATED_MEASURES.map((measure) => ({
      measure,
      first: first ? measure.valueOf(first) : null,
      last: last ? measure.valueOf(last) : null,
    })),
  };
}
