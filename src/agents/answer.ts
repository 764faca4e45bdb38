// Answers one event. When nothing has changed it loads no more than this file's imports.
import { randomUUID } from 'node:crypto';
import type { WorkspaceOptions } from '../pipeline/workspace.js';
import { messageOf, Refusal } from '../engine/refusal.js';
import { tryGit } from '../git/run.js';
import { oneLine } from '../render/plain.js';
import { ConversationStore } from './conversation-store.js';
import { firstTime, type Conversation } from './conversation.js';
import { afterResponse, atStart } from './decide.js';
import { isEcho } from './deliveries.js';
import type { HookEvent } from './event.js';
import { fingerprintOf, readStatus } from './fingerprint.js';
import type { Occasion } from './look.js';
import type { Reply } from './reply.js';

/** These keep the open baseline, so that the reset which we advise does not excuse what was broken. */
const SAME_WORK = ['clear', 'compact', 'resume', 'fork'];

export async function answer(event: HookEvent, options: WorkspaceOptions, arrivedAt: number): Promise<Reply> {
  if (event.kind === 'aborted') return { toPerson: [] };
  const cwd = event.cwd ?? process.cwd();
  const [folders, status] = await Promise.all([
    tryGit(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']),
    readStatus(cwd).catch(() => ''),
  ]);
  const [root, gitDir] = folders?.split('\n') ?? [];
  if (!root || !gitDir) throw new Refusal(`the hook needs a git repository, and ${cwd} is not in one.`);

  const store = new ConversationStore(
    gitDir,
    JSON.stringify([options.name, options.historyFile]),
    event.session,
  );
  return store.locked(async () => {
    const known = store.read();
    const isAsSeen = ({ glance }: Conversation): boolean =>
      glance !== undefined && glance.fingerprint === fingerprintOf(root, status, glance.files);
    // A delivery that waited for the lock saw the tree while the tests were running.
    const waited = known?.lastDelivery !== undefined && arrivedAt < known.lastDelivery.answeredAt;
    if (
      known &&
      isEcho(event, arrivedAt, known.lastDelivery) &&
      (waited || event.kind === 'start' || isAsSeen(known))
    )
      return { toPerson: [] };

    const starting = event.kind === 'start';
    const conversation = starting ? begin(event, known, store, isAsSeen) : (known ?? fresh());
    const baseline = conversation.watch?.baseline;
    const continued = event.continued ?? conversation.justBlocked ?? false;
    if (!starting && !continued) conversation.responses++;

    const toPerson: string[] = [];
    if (starting || !isAsSeen(conversation))
      await lookClosely(conversation, root, { cwd, options, starting, toPerson });
    const reply = starting
      ? { context: atStart(conversation, conversation.watch?.baseline?.id === baseline?.id), toPerson: [] }
      : afterResponse(conversation, continued);
    store.write({ ...conversation, lastDelivery: { event, answeredAt: Date.now() } });
    return { ...reply, toPerson: [...toPerson, ...reply.toPerson] };
  });
}

function fresh(): Conversation {
  return { id: randomUUID(), responses: 0, blockedFor: [], told: [] };
}

function begin(
  { source = 'new' }: HookEvent,
  known: Conversation | undefined,
  store: ConversationStore,
  isAsSeen: (conversation: Conversation) => boolean,
): Conversation {
  store.forgetOldest();
  if (known && source !== 'clear') return known;
  const earlier = known ?? (source === 'startup' ? undefined : store.readMostRecent());
  if (!earlier) return fresh();
  // Copilot and Cursor do not tell a cleared context from a new one. Errors left just as they were show it.
  const cleared =
    source === 'clear' || (!SAME_WORK.includes(source) && earlier.watch?.open && isAsSeen(earlier));
  if (cleared) return { ...fresh(), watch: earlier.watch, blockedFor: earlier.blockedFor };
  if (!SAME_WORK.includes(source)) return fresh();
  return source === 'fork' ? { ...earlier, id: randomUUID() } : earlier;
}

async function lookClosely(conversation: Conversation, root: string, occasion: Occasion): Promise<void> {
  let upToDate = true;
  try {
    upToDate = await (await import('./look.js')).look(conversation, occasion);
    conversation.told = conversation.told.filter((key) => !key.startsWith('trouble '));
  } catch (error) {
    const message = oneLine(messageOf(error), 1000);
    if (firstTime(conversation, `trouble ${message}`)) occasion.toPerson.push(message);
  }
  const { glance } = conversation;
  if (glance && upToDate) glance.fingerprint = fingerprintOf(root, await readStatus(root), glance.files);
}
