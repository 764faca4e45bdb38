import type { Checkpoint, History, Mark } from '../../engine/checkpoint.js';
import { METRICS } from '../../engine/figures.js';
import { totalOf } from '../../engine/results.js';
import type { Settings } from '../../engine/settings.js';
import { conversationsOf, firstFall } from '../../engine/stats.js';
import { acceptsByCheckpoint, FIGURES, type Moment } from '../../engine/timeline.js';
import { counted, percent } from '../../engine/wording.js';
import { shortCommit } from '../figures.js';
import { oneLine } from '../plain.js';
import { findingsOf, showTime } from '../trend/words.js';
import type { PageConversation, PageData, PagePoint } from './data.js';

const MOST_FINDINGS = 5;

export function chartData(series: History, timeline: Moment[], settings: Settings): PageData {
  const conversations = conversationsOf(series.checkpoints);
  const full = timeline.map(({ checkpoint }) => checkpoint);
  const shown = [...full, ...conversations.flat().filter(({ partial }) => partial)];
  const indexes = new Map(shown.map((checkpoint, index) => [checkpoint, index]));
  const starts = new Set(conversations.map((turns) => turns.find(({ partial }) => !partial)));
  const accepts = acceptsByCheckpoint(series);
  return {
    points: shown.map((checkpoint) =>
      pointOf(checkpoint, accepts.get(checkpoint.id), starts.has(checkpoint)),
    ),
    trends: FIGURES.map((figure) => ({
      figure,
      values: timeline.map(({ values }) => rounded(values[figure])),
      peaks: timeline.map(({ peaks }) => rounded(peaks[figure])),
      threshold: figure === 'test_count' ? null : settings.threshold,
    })),
    conversations: conversations.map((turns) => conversationOf(turns, indexes, settings)).reverse(),
  };
}

function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}

function pointOf(checkpoint: Checkpoint, accept: Mark | undefined, startsConversation: boolean): PagePoint {
  const { coverage, test_pass_rate: passRate, tests, response_count: response } = checkpoint;
  const commit = shortCommit(checkpoint.commit);
  const findings = findingsOf(checkpoint);
  const more = findings.length > MOST_FINDINGS ? [`and ${findings.length - MOST_FINDINGS} more`] : [];
  const list = (parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');
  return {
    time: showTime(checkpoint),
    place: list([
      commit && `${commit}${checkpoint.dirty ? ' with edits' : ''}`,
      oneLine(checkpoint.branch ?? '', 60),
      checkpoint.pull_request !== undefined && `pull request ${checkpoint.pull_request}`,
      response !== null && !checkpoint.run && `response ${response}`,
      checkpoint.partial && 'partial run',
    ]),
    figures: list([
      coverage !== null && !checkpoint.partial && `${percent(coverage)} covered`,
      passRate !== null && `${percent(passRate)} passing`,
      tests && counted(totalOf(tests), 'test'),
    ]),
    ...(findings.length > 0 && {
      findings: [...findings.slice(0, MOST_FINDINGS).map((finding) => oneLine(finding, 200)), ...more],
    }),
    ...(Boolean(checkpoint.errors?.length) && { error: true }),
    ...(accept && { accepted: oneLine(accept.reason ?? '', 200) || 'no reason given' }),
    ...(startsConversation && { startsConversation }),
  };
}

function conversationOf(
  turns: Checkpoint[],
  indexes: Map<Checkpoint, number>,
  settings: Settings,
): PageConversation {
  // Where a response has several checkpoints, the last tells how it ended.
  const byResponse = [...new Map(turns.map((turn) => [turn.response_count ?? 0, turn]))].sort(
    ([a], [b]) => a - b,
  );
  const responses = byResponse.map(([response]) => response);
  const fellAt = firstFall(turns, settings)?.response_count ?? null;
  return {
    title: turns[0] ? showTime(turns[0]) : '',
    outcome:
      fellAt === null
        ? `Held for ${counted(responses.at(-1) ?? 0, 'response')}`
        : `Began to fall at response ${fellAt} of ${responses.at(-1) ?? 0}`,
    fellAt,
    responses,
    lines: METRICS.map((figure) => ({
      figure,
      values: byResponse.map(([, turn]) =>
        turn.partial && figure === 'coverage' ? null : rounded(turn[figure]),
      ),
    })),
    points: byResponse.map(([, turn]) => indexes.get(turn) ?? 0),
  };
}
