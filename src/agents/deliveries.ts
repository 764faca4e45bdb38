// Copilot and Cursor also load Claude Code's settings, so one event can arrive twice.
import type { Delivery } from '../history/conversation-state.js';
import type { HookEvent } from './event.js';

/** No model writes a whole response this soon after its last. */
const ECHO_MS = 2_000;

export function isEcho(event: HookEvent, arrivedAt: number, last: Delivery | undefined): boolean {
  if (last?.event.kind !== event.kind || last.event.source !== event.source) return false;
  const [mine, theirs] = [event.traits, last.event.traits];
  const known = (trait: keyof HookEvent['traits']): boolean =>
    mine[trait] !== undefined && theirs[trait] !== undefined;
  const differs = (trait: keyof HookEvent['traits']): boolean =>
    known(trait) && mine[trait] !== theirs[trait];
  if (Boolean(event.continued) !== Boolean(last.event.continued) || differs('turn')) return false;

  // Between two routes the clock moves on, and the transcript may note the first hook.
  const soon = arrivedAt < last.answeredAt + ECHO_MS;
  if (event.route !== last.event.route) return soon || known('turn');
  if (differs('time') || differs('transcript') || differs('words') || differs('loops')) return false;
  return soon || known('turn') || known('time');
}
