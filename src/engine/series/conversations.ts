// The conversations with an agent that a series holds.
import { groupBy } from '../../base/group.js';
import { fallOf } from '../measures/compare.js';
import { exceeds } from '../measures/figures.js';
import { passRate } from '../measures/pass-rate.js';
import { GATED_MEASURES } from '../measures/table.js';
import type { Checkpoint } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { newErrorsAt } from './breaks.js';
import { isOwnError, pastFindingsOf, type JudgedCheckpoint, type PastFinding } from './past-findings.js';

/** By a conversation's id. A response that changed no file leaves no checkpoint, so the hook counts apart. */
export type ResponseCounts = ReadonlyMap<string, number>;

export interface ConversationCourse {
  /** The agent's id for it; `null` where it was told from the response counts of `record`. */
  id: string | null;
  turns: Checkpoint[];
  /** How each response ended, in order. Response 0 is where the conversation began. */
  ends: [response: number, checkpoint: Checkpoint][];
  responses: number;
  beganWithErrors: boolean;
  /** The first response that ended with a new error, or with a figure clearly below the conversation's best. */
  fellAt: number | null;
  /** The errors that a response made and mended before it ended. */
  mended: { response: number; errors: PastFinding[] }[];
}

/** The hook names its conversations. Among other checkpoints, one lasts while the response count goes up. */
export function conversationsOf(
  checkpoints: Checkpoint[],
  settings: Settings,
  counts: ResponseCounts = new Map(),
): ConversationCourse[] {
  let unnamed = 0;
  let previous = Infinity;
  const counted = checkpoints.filter(({ responseCount: count }) => count !== null);
  const groups = groupBy(counted, ({ conversation, responseCount: count }) => {
    if (conversation !== undefined) return conversation;
    if ((count ?? 0) <= previous) unnamed++;
    previous = count ?? 0;
    return unnamed;
  });
  const indexes = new Map(checkpoints.map((checkpoint, index) => [checkpoint, index]));
  // After `/clear`, or with errors open, the hook keeps its baseline and takes no checkpoint at the start.
  const startOf = ([first]: Checkpoint[]): Checkpoint | undefined => {
    if (!first?.responseCount || !(first.conversation ?? first.errors)) return undefined;
    let index = (indexes.get(first) ?? 0) - 1;
    while (checkpoints[index]?.unjudged !== undefined) index--;
    return checkpoints[index];
  };
  return [...groups]
    .filter(([id, turns]) => turns.length > 1 || (typeof id === 'string' && turns[0]?.responseCount))
    .map(([id, turns]) => ({
      id: typeof id === 'string' ? id : null,
      responses: Math.max(turns.at(-1)?.responseCount ?? 0, counts.get(String(id)) ?? 0),
      ...courseOf(turns, startOf(turns), settings),
    }));
}

function courseOf(
  turns: Checkpoint[],
  start: Checkpoint | undefined,
  settings: Settings,
): Omit<ConversationCourse, 'id' | 'responses'> {
  const byResponse = groupBy(turns, ({ responseCount }) => responseCount ?? 0);
  if (start) byResponse.set(0, [start]);
  const responses = [...byResponse].sort(([a], [b]) => a - b);
  const ends: ConversationCourse['ends'] = [];
  const mended: ConversationCourse['mended'] = [];
  const hasFallen = fallWatcher(settings);
  let fellAt: number | null = null;
  let before: JudgedCheckpoint | undefined;
  for (const [response, all] of responses) {
    const attempts = all.filter(({ unjudged }) => unjudged === undefined).map(withFindings);
    const end = attempts.pop();
    const shown = end?.checkpoint ?? all.at(-1);
    if (shown) ends.push([response, shown]);
    if (!end) continue;
    const newAt = (attempt: JudgedCheckpoint): PastFinding[] =>
      response > 0 ? newErrorsAt(attempt, before) : [];
    // An error that was accepted within the response is in the baseline of its end, and was not mended.
    const kept = attempts.filter(({ checkpoint }) => checkpoint.id === end.checkpoint.baseline);
    const endsWorse = [end, ...kept].some((attempt) => newAt(attempt).length > 0);
    if (fellAt === null && (hasFallen(end.checkpoint) || endsWorse)) fellAt = response;
    const errors = endsWorse ? undefined : attempts.map(newAt).find(({ length }) => length > 0);
    if (errors) mended.push({ response, errors });
    before = end;
  }
  const origin = byResponse.get(0)?.at(-1);
  // A checkpoint of an earlier conversation is this one's baseline only if its errors were accepted.
  const wasAccepted = start !== undefined && turns[0]?.baseline === start.id;
  const beganWithErrors = origin !== undefined && !wasAccepted && pastFindingsOf(origin).some(isOwnError);
  return { turns, ends, beganWithErrors, fellAt, mended };
}

function withFindings(checkpoint: Checkpoint): JudgedCheckpoint {
  return { checkpoint, findings: pastFindingsOf(checkpoint) };
}

/** Is given each checkpoint in turn, and says whether a figure is clearly below one before it. */
function fallWatcher({ warnThreshold }: Settings): (turn: Checkpoint) => boolean {
  const earlier: Checkpoint[] = [];
  const watches = GATED_MEASURES.map((measure) => ({ measure, best: 0 }));
  return (turn) => {
    if (turn.partial) return false;
    const [start] = earlier;
    // Where a verdict was given, the pass rate counts only with a broken test: new failing tests are no fall.
    const brokeMore =
      start && turn.errors?.includes('test-broken') && exceeds(fallOf(passRate, start, turn) ?? 0, 0);
    const fell = watches.filter((watch) => {
      const { measure } = watch;
      const value = measure.valueOf(turn);
      watch.best = Math.max(watch.best, value ?? 0);
      // Looking back from every turn would take a minute in a very long conversation.
      if ((measure === passRate && turn.errors) || watch.best - (value ?? Infinity) <= warnThreshold)
        return false;
      return earlier.some((other) => exceeds(fallOf(measure, other, turn) ?? 0, warnThreshold));
    });
    earlier.push(turn);
    return brokeMore === true || fell.length > 0;
  };
}
