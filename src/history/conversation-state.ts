// What the hook remembers of a conversation between events.
import * as v from 'valibot';
import { CheckpointSchema, entryOf } from './format.js';
import { readState, stateJson } from './state-file.js';
import { GATE_ENTRIES, storeGate } from './stored-gate.js';

const texts = v.array(v.string());
const [maybeText, maybeFlag, maybeNumber] = [
  v.optional(v.string()),
  v.optional(v.boolean()),
  v.optional(v.number()),
];

/** Findings, reduced to what a conversation has to remember of them. */
const OpenSchema = v.object({
  /** One for each rule with each test, place or figure. */
  keys: texts,
  /** The tests alone, whatever the rule: skipping a broken test changes its key, and mends nothing. */
  subjects: v.optional(texts),
  /** In full, for the agent. */
  report: v.string(),
  /** In a line, for the person. */
  summary: v.string(),
  /** `trend` fired with no test to blame. Where there is one, the agent first gets its chance to mend it. */
  trend: v.optional(v.boolean(), false),
});

const ProjectStateSchema = v.object({
  /** The worktree, and the project's folder in it, which stays the same wherever in there the agent goes. */
  root: maybeText,
  dir: v.string(),
  /** As it was when the baseline was first taken, so that the work cannot loosen its own gate. */
  ...GATE_ENTRIES,
  /** Where HEAD was at the last run, and which commits are the conversation's own. */
  head: v.object({
    commit: maybeText,
    branch: maybeText,
    reflogLength: v.number(),
    ownCommits: texts,
    /** HEAD and the branches as the conversation began: nothing that they hold is its own. */
    startTips: v.optional(texts),
  }),
  /** The configuration and the history at the last run. */
  ownFiles: v.object({
    config: v.string(),
    entries: v.number(),
    entriesHash: v.optional(v.string()),
    marks: texts,
  }),
  /** The conversation's first checkpoint, and its last without an error of its own. */
  origin: v.optional(CheckpointSchema),
  baseline: v.optional(CheckpointSchema),
  /** The installed tools and packages that the baseline was measured with. */
  environment: maybeText,
  /** A tree to measure as the baseline. `again` is the baseline's own, and the better result stays. */
  due: v.optional(v.object({ tree: v.string(), again: maybeFlag })),
  /** A run without an error. It becomes the baseline as the turn ends, when the agent has answered for its warnings. */
  candidate: v.optional(CheckpointSchema),
  open: v.optional(OpenSchema),
  /** What the agent is told once and has to answer for, such as a changed expectation. */
  warnings: v.optional(v.array(OpenSchema)),
  /** The tree that was last judged, or that could not be. */
  tree: maybeText,
  /** How long the last full run took, in milliseconds. */
  took: maybeNumber,
  /** Taking the baseline ran out of time, and is not tried after every response. */
  tooSlow: maybeFlag,
});

/** What tells an event from a second delivery of the last one. */
const EventSchema = v.object({
  kind: v.string(),
  source: maybeText,
  continued: maybeFlag,
  tasks: v.optional(v.array(v.object({ id: v.string() }))),
  route: v.string(),
  traits: v.object({
    turn: maybeText,
    time: maybeText,
    transcript: maybeNumber,
    words: maybeText,
    prompt: maybeText,
    loops: maybeNumber,
  }),
});

const stampsByPath = v.record(v.string(), v.string());

const ConversationSchema = v.object({
  /** Names it in the history. A cleared context gets a new one. */
  id: v.string(),
  responses: v.number(),
  project: v.optional(ProjectStateSchema),
  /**
   * A quick stand-in for the working tree as it was last judged: HEAD, each file that differs from it, and the
   * ratchet's own files, which count even where git ignores them. Absent while something is still to be judged.
   */
  stamps: v.fallback(
    v.optional(v.object({ head: v.string(), files: stampsByPath, gate: stampsByPath })),
    undefined,
  ),
  lastDelivery: v.fallback(v.optional(v.object({ event: EventSchema, answeredAt: v.number() })), undefined),
  /** The keys of the open errors that the agent has been told of. */
  blockedFor: texts,
  /** What the last block was about and is still wrong; see `subjects`. */
  blockedAbout: v.optional(texts),
  /** How often this turn has been blocked. */
  blocks: maybeNumber,
  /** The last reply was a block. */
  justBlocked: maybeFlag,
  /** The context began with a note of open errors, which not every agent passes on. */
  noted: maybeFlag,
  /** Keys of what has been said once, and is not said again. */
  told: texts,
});

export type Open = v.InferOutput<typeof OpenSchema>;
export type ProjectState = v.InferOutput<typeof ProjectStateSchema>;
export type HeadTrail = ProjectState['head'];
export type OwnFiles = ProjectState['ownFiles'];
export type Conversation = v.InferOutput<typeof ConversationSchema>;
export type Stamps = NonNullable<Conversation['stamps']>;
export type Delivery = NonNullable<Conversation['lastDelivery']>;

export async function readConversationState(path: string): Promise<Conversation | undefined> {
  return (await readState(path, v.object({ conversation: ConversationSchema }), 'upgradeConversation'))
    ?.conversation;
}

export function conversationJson({ project, ...conversation }: Conversation): string {
  const [origin, baseline, candidate] = [project?.origin, project?.baseline, project?.candidate].map(
    (point) => point && entryOf(point),
  );
  return stateJson({
    conversation: {
      ...conversation,
      project: project && { ...project, ...storeGate(project), origin, baseline, candidate },
    },
  });
}
