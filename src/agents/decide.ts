// What to say, given what is known. Nothing here runs or reads anything.
import { counted } from '../base/wording.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Conversation, Open } from '../history/conversation-state.js';
import { firstTime } from './conversation.js';
import type { Agent } from './event.js';
import { next, type Phase } from './project-state.js';
import type { Reply } from './reply.js';

const WAY_OUT =
  'Restore the behaviour. Do not skip, delete or weaken a test or a check to get past this. ' +
  'If the change is right, or you cannot fix it, stop and tell the person why: it is for them to decide.';
const ANSWER_FOR_IT =
  'Put each of these right, or tell the person why it is right. They see this too, and you will not be asked again.';

/** A turn is blocked again only while the agent is getting somewhere, and never more often than this. */
const MOST_BLOCKS = 3;
/** Leaves room for our own words within what an agent takes. */
const MOST_CHARACTERS = 7_000;
/** They do not wait for the start's reply, or drop it after a clear. */
const MAY_DROP_THE_NOTE: Agent[] = ['gemini', 'cursor'];

export interface Stop {
  agent: Agent;
  /** It follows a block in the same turn. */
  continued: boolean;
  /** Where the output of the last run is. */
  log: string;
}

export function afterResponse(conversation: Conversation, { agent, continued, log }: Stop): Reply {
  const { project } = conversation;
  const { open, warnings = [] } = project ?? {};
  const unasked = warnings.filter(({ keys }) => keys.some((key) => !conversation.told.includes(asked(key))));
  const keys = open?.keys ?? [];
  const subjects = new Set([...(open?.subjects ?? []), ...warnings.flatMap((warning) => warning.keys)]);
  const heard = new Set(
    conversation.noted && MAY_DROP_THE_NOTE.includes(agent) ? [] : conversation.blockedFor,
  );
  const { blockedAbout = [] } = conversation;
  const blocksSoFar = continued ? (conversation.blocks ?? 1) : 0;

  const hasNews = unasked.length > 0 || keys.some((key) => !heard.has(key));
  const mendedSome = blockedAbout.some((subject) => !subjects.has(subject));
  const hasMore = mendedSome && (open !== undefined || unasked.length > 0);
  const blocks = blocksSoFar < MOST_BLOCKS && (hasMore || (hasNews && !continued));

  conversation.blockedFor = blocks ? keys : keys.filter((key) => heard.has(key));
  conversation.blockedAbout = blocks ? [...subjects] : blockedAbout.filter((each) => subjects.has(each));
  conversation.blocks = blocksSoFar + Number(blocks);
  conversation.justBlocked = blocks;
  conversation.noted = undefined;
  if (blocks) firstTime(conversation, unasked.flatMap((warning) => warning.keys).map(asked));
  else if (project && unasked.length === 0) conversation.project = next(project, { type: 'turn-ended' });

  const toPerson: string[] = [];
  if (open && !blocks && firstTime(conversation, `open ${open.summary}`))
    toPerson.push(`${open.summary} If that is intended: quality-ratchet accept --reason "why"`);
  // An error that an earlier context left has not outlasted a block in this one.
  const outlasted = open !== undefined && !blocks && !mendedSome && heard.size > 0 && blockedAbout.length > 0;
  toPerson.push(...adviceToReset(conversation, { outlasted, falling: open?.trend }));
  return { block: blocks ? blockText({ open, unasked, mendedSome }, log) : undefined, toPerson };
}

function asked(key: string): string {
  return `asked ${key}`;
}

function blockText(
  { open, unasked, mendedSome }: { open?: Open; unasked: Open[]; mendedSome: boolean },
  log: string,
): string {
  const report = reportOf([...(open ? [open] : []), ...unasked]);
  if (!open)
    return `quality-ratchet: no check fails, but this work needs a second look.\n\n${report}\n\n${ANSWER_FOR_IT}`;
  const opening = mendedSome
    ? 'some of what you were told is mended, but the project is still worse than it was.'
    : 'this conversation made the project worse.';
  return `quality-ratchet: ${opening}\n\n${report}\n\nThe full log is ${log}\n\n${WAY_OUT}`;
}

function adviceToReset(
  conversation: Conversation,
  { outlasted, falling }: { outlasted: boolean; falling?: boolean },
): string[] {
  const { project, responses } = conversation;
  const settings = project?.config.settings;
  const long =
    settings && responses >= settings.maxResponses && settings.rules['long-conversation'] !== 'off';
  const cause =
    (outlasted && 'An error has outlasted a block.') ||
    (falling && 'Quality has been falling over several responses.') ||
    (long && `This conversation has reached ${counted(responses, 'response')}.`);
  if (!cause || !firstTime(conversation, 'reset')) return [];
  return [
    `${cause} Reset the context (/clear, or a new chat): that often helps.${lastGood(project?.baseline)}`,
  ];
}

/** The note for a context that starts. `carriedOver` is true when an earlier context took the baseline. */
export function atStart(conversation: Conversation, phase: Phase, carriedOver: boolean): string | undefined {
  const { open, baseline } = conversation.project ?? {};
  conversation.noted = open && true;
  // What was broken between two conversations is no more the new one's doing than what the last one left.
  if (phase === 'handover') conversation.blockedFor = open?.keys ?? [];
  if (open)
    return `quality-ratchet: the baseline from before this context still stands, and these errors are open.\n\n${reportOf([open])}\n\n${WAY_OUT}`;
  if (!baseline) return undefined;

  const { tests } = baseline;
  const counts = tests ? ` with ${counted(tests.passed, 'test')} passing` : '';
  const failing = tests?.failed
    ? ` ${counted(tests.failed, 'test')} already failed there, which is not held against you.`
    : '';
  const which = carriedOver ? 'the baseline from before this context still stands' : 'the baseline was taken';
  return `quality-ratchet: ${which}${counts}.${failing} The tests run again after each response that changes a file.`;
}

function reportOf(all: Open[]): string {
  const whole = all.map(({ report }) => report).join('\n');
  return whole.length > MOST_CHARACTERS
    ? `${whole.slice(0, MOST_CHARACTERS)}...\n\`quality-ratchet check\` shows the rest.`
    : whole;
}

function lastGood(checkpoint: Checkpoint | undefined): string {
  if (!checkpoint) return '';
  const { responseCount: response, timestamp, commit, tree } = checkpoint;
  const when = response ? `after response ${response}` : "the conversation's start";
  const place = [
    `${timestamp.slice(0, 16).replace('T', ' ')} UTC`,
    commit && `commit ${commit.slice(0, 7)}`,
  ].filter(Boolean);
  const diff = tree ? ` To see what changed since: git diff ${tree.slice(0, 12)}` : '';
  return ` The last good checkpoint is ${when} (${place.join(', ')}).${diff}`;
}
