// Answers one event. When nothing that matters has changed, it loads no more than this file's imports.
import { randomUUID } from 'node:crypto';
import { messageOf, Refusal } from '../base/refusal.js';
import { readStatus } from '../git/files.js';
import { findRepository, type Repository } from '../git/repository.js';
import type { Conversation } from '../history/conversation-state.js';
import { oneLine } from '../render/plain.js';
import type { WorkspaceOptions } from '../workspace/workspace.js';
import { noteFired } from './activity.js';
import { ConversationStore } from './conversation-store.js';
import { firstTime } from './conversation.js';
import { afterResponse, atStart } from './decide.js';
import { isEcho } from './deliveries.js';
import type { HookEvent } from './event.js';
import type { HookRequest } from './hook-run.js';
import { editsThatMatter } from './ignored-edits.js';
import type { Reply } from './reply.js';
import { editedSince, stampsOf } from './stamps.js';
import { conversationAtStart, isContinued, mustWait, newConversation } from './turns.js';
import { whereabouts } from './whereabouts.js';

const WAITING = 'Background tasks are running, so this response will be judged together with the next.';

type Request = Omit<HookRequest, 'phase'>;

export async function answer(event: HookEvent, options: WorkspaceOptions, arrivedAt: number): Promise<Reply> {
  const series = JSON.stringify([options.name, options.historyFile]);
  const storeIn = (repository: Repository): ConversationStore =>
    new ConversationStore(repository, series, event.session);
  const agentsFolder = event.cwd ?? process.cwd();
  const [{ cwd, repository }, status] = await Promise.all([
    whereabouts(agentsFolder, event.home, (own) => storeIn(own).readFromAnyWorktree()),
    readStatus(agentsFolder).catch(() => null),
  ]);
  if (!repository) throw new Refusal(`the hook needs a git repository, and ${cwd} is not in one.`);
  noteFired(repository, event.agent);

  const { root } = repository;
  const store = storeIn(repository);
  return store.locked(async (save) => {
    const known = await store.read();
    if (event.kind === 'aborted') {
      // The person has ended the turn, so the next stop does not follow a block.
      if (known?.justBlocked) await save({ ...known, justBlocked: false });
      return { toPerson: [] };
    }
    // A delivery that waited for the lock saw the tree while the tests were running.
    const waited = known?.lastDelivery !== undefined && arrivedAt < known.lastDelivery.answeredAt;
    const statusNow = status && !waited && cwd === agentsFolder ? status : await readStatus(cwd);
    const edited = known?.stamps ? editedSince(known.stamps, root, statusNow) : null;
    const isSameTree = waited || event.kind === 'start' || edited?.length === 0;
    if (isSameTree && isEcho(event, arrivedAt, known?.lastDelivery)) return { toPerson: [] };

    const request: Request = {
      cwd,
      repository: (waited && (await findRepository(cwd))) || repository,
      status: statusNow,
      options,
      arrivedAt,
      log: store.log,
      save,
      toPerson: [],
    };
    const [conversation, reply] =
      event.kind === 'start'
        ? await answerStart(event, store, known, request)
        : await answerStop(event, known ?? (await cameFromElsewhere(store)), edited, request);
    if (cwd !== agentsFolder && firstTime(conversation, 'elsewhere'))
      request.toPerson.push(
        `The agent has gone to ${oneLine(agentsFolder, 300)}, outside this project's repository. Only this project is judged.`,
      );
    await save({ ...conversation, lastDelivery: { event, answeredAt: Date.now() } });
    return { ...reply, toPerson: [...request.toPerson, ...reply.toPerson] };
  });
}

async function answerStart(
  { source }: HookEvent,
  store: ConversationStore,
  known: Conversation | undefined,
  request: Request,
): Promise<[Conversation, Reply]> {
  store.forgetOldest();
  const latest = await store.readMostRecent();
  const { conversation, phase } = conversationAtStart(source, { known, latest }, randomUUID());
  const before = conversation.project?.origin?.id;
  await runAndReport(conversation, { ...request, phase });
  const carriedOver = conversation.project?.origin?.id === before;
  return [conversation, { context: atStart(conversation, phase, carriedOver), toPerson: [] }];
}

async function answerStop(
  event: HookEvent,
  conversation: Conversation,
  edited: string[] | null,
  request: Request,
): Promise<[Conversation, Reply]> {
  const {
    repository: { root },
    status,
    log,
  } = request;
  const { project, stamps } = conversation;
  const continued = isContinued(event, conversation);
  if (!continued) conversation.responses++;

  if (edited && project && stamps && (await editsThatMatter(root, edited, project)).length === 0) {
    conversation.stamps = stampsOf(root, status, Object.keys(stamps.gate));
  } else if (mustWait(event, conversation)) {
    conversation.justBlocked = false;
    return [conversation, { toPerson: firstTime(conversation, 'waiting') ? [WAITING] : [] }];
  } else {
    await runAndReport(conversation, { ...request, phase: 'stop' });
  }
  return [conversation, afterResponse(conversation, { agent: event.agent, continued, log })];
}

/** A stop with no start before it. The agent may have entered this worktree on the way. */
async function cameFromElsewhere(store: ConversationStore): Promise<Conversation> {
  return (await store.readFromAnyWorktree()) ?? newConversation(randomUUID());
}

/** The person hears once of what keeps the hook from judging, and again if it comes back. */
async function runAndReport(conversation: Conversation, request: HookRequest): Promise<void> {
  conversation.stamps = undefined;
  try {
    await (await import('./run-hook.js')).runHook(conversation, request);
    conversation.told = conversation.told.filter((key) => !key.startsWith('trouble '));
  } catch (error) {
    const message = oneLine(messageOf(error), 1000);
    if (firstTime(conversation, `trouble ${message}`)) request.toPerson.push(message);
  }
}
