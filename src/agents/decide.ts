// What to say, given what is known. Nothing here runs or reads anything.
import type { Checkpoint } from '../engine/checkpoint.js';
import { counted } from '../engine/wording.js';
import { firstTime, type Conversation } from './conversation.js';
import type { Reply } from './reply.js';

const WAY_OUT =
  'Restore the behaviour. Do not skip, delete or weaken a test or a check to get past this. ' +
  'If the change is right, or you cannot fix it, stop and tell the person why: it is for them to decide.';

export function afterResponse(conversation: Conversation, continued: boolean): Reply {
  const { watch, responses } = conversation;
  const open = watch?.open;
  const blockedFor = new Set(conversation.blockedFor);
  const keys = open?.keys ?? [];
  const blocks = !continued && keys.some((key) => !blockedFor.has(key));
  const survived = open !== undefined && !blocks && blockedFor.size > 0;
  conversation.blockedFor = blocks ? keys : keys.filter((key) => blockedFor.has(key));
  conversation.justBlocked = blocks;

  const toPerson: string[] = [];
  if (open && !blocks && firstTime(conversation, `open ${open.summary}`)) {
    toPerson.push(`${open.summary} If that is intended: quality-ratchet accept --reason "why"`);
  }
  const settings = watch?.config.settings;
  const long =
    settings && responses >= settings.maxResponses && settings.rules['long-conversation'] !== 'off';
  const cause =
    (survived && 'An error has outlasted a block.') ||
    (open?.trend && 'Quality has been falling over several responses.') ||
    (long && `This conversation has reached ${counted(responses, 'response')}.`);
  if (cause && firstTime(conversation, 'reset')) {
    toPerson.push(
      `${cause} Reset the context (/clear, or a new chat): that often helps.${lastGood(watch?.baseline)}`,
    );
  }
  const block =
    blocks && open
      ? `quality-ratchet: this conversation made the project worse.\n\n${open.report}\n\n${WAY_OUT}`
      : undefined;
  return { block, toPerson };
}

/** The note for a context that starts. `carriedOver` is true when an earlier context took the baseline. */
export function atStart({ watch }: Conversation, carriedOver: boolean): string | undefined {
  const tests = watch?.baseline?.tests;
  if (!watch?.baseline) return undefined;
  if (watch.open) {
    return `quality-ratchet: the baseline from before this context still stands, and these errors are open.\n\n${watch.open.report}\n\n${WAY_OUT}`;
  }
  const counts = tests ? ` with ${counted(tests.passed, 'test')} passing` : '';
  const failing = tests?.failed
    ? ` ${counted(tests.failed, 'test')} already failed there, which is not held against you.`
    : '';
  const which = carriedOver ? 'the baseline from before this context still stands' : 'the baseline was taken';
  return `quality-ratchet: ${which}${counts}.${failing} The tests run again after each response that changes a file.`;
}

function lastGood(checkpoint: Checkpoint | undefined): string {
  if (!checkpoint) return '';
  const { response_count: response, timestamp, commit, tree } = checkpoint;
  const when = response ? `after response ${response}` : "the conversation's start";
  const place = [
    `${timestamp.slice(0, 16).replace('T', ' ')} UTC`,
    commit && `commit ${commit.slice(0, 7)}`,
  ].filter(Boolean);
  const diff = tree ? ` To see what changed since: git diff ${tree.slice(0, 12)}` : '';
  return ` The last good checkpoint is ${when} (${place.join(', ')}).${diff}`;
}
