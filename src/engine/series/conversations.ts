// The conversations with an agent that a series holds.
import { groupBy } from '../../base/group.js';
import { fallOf } from '../measures/compare.js';
import { exceeds } from '../measures/figures.js';
import { passRate } from '../measures/pass-rate.js';
import { GATED_MEASURES } from '../measures/table.js';
import type { Checkpoint } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { newErrors, pastFindingsOf } from './past-findings.js';

/** By a conversation's id. A response that changed no file leaves no checkpoint, so the hook counts apart. */
export type ResponseCounts = ReadonlyMap<string, number>;

export interface ConversationCourse {
  /** The agent's id for it; `null` where it was told from the response counts of `record`. */
  id: string | null;
  turns: Checkpoint[];
  responses: number;
  /** The first response with a new error, or with a figure clearly below the conversation's best. */
  fellAt: number | null;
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
  return [...groups]
    .filter(([, turns]) => turns.length > 1)
    .map(([id, turns]) => ({
      id: typeof id === 'string' ? id : null,
      turns,
      responses: Math.max(turns.at(-1)?.responseCount ?? 0, counts.get(String(id)) ?? 0),
      fellAt: firstFall(turns, settings)?.responseCount ?? null,
    }));
}

function firstFall(turns: Checkpoint[], { warnThreshold }: Settings): Checkpoint | undefined {
  const [start] = turns;
  const atStart = start ? pastFindingsOf(start) : [];
  const watches = GATED_MEASURES.map((measure) => ({ measure, best: 0 }));
  return turns.find((turn, index) => {
    if (newErrors(pastFindingsOf(turn), atStart).length > 0) return true;
    if (turn.partial) return false;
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
      return turns
        .slice(0, index)
        .some((earlier) => !earlier.partial && exceeds(fallOf(measure, earlier, turn) ?? 0, warnThreshold));
    });
    return brokeMore === true || fell.length > 0;
  });
}
