// What the guard remembers between its two halves, and past a kill.
import * as v from 'valibot';
import type { GuardReport } from '../engine/model/guard-report.js';
import { decodeDetail, encodeDetail } from './detail-format.js';
import { CheckpointSchema, entryOf } from './format.js';
import { readState, stateJson } from './state-file.js';
import { GATE_ENTRIES, storeGate } from './stored-gate.js';

const maybeText = v.optional(v.string());

/** What one series' run after the task is held to. */
const StartSchema = v.object({
  checkpoint: CheckpointSchema,
  detail: v.nullable(
    v.pipe(
      v.string(),
      v.transform((text) => decodeDetail(Buffer.from(text, 'base64'))),
    ),
  ),
  /** The tests that the history knew to be flaky. */
  flaky: v.optional(v.array(v.string())),
  /** Since the last accept, so that tasks cannot each use up a metric's tolerance. */
  bestMetrics: v.optional(v.record(v.string(), v.number())),
});

/** How a check went before the task. */
const CheckSchema = v.object({
  name: v.string(),
  folder: maybeText,
  before: v.picklist(['pass', 'fail', 'skip']),
  hadPassingTests: v.optional(v.boolean(), false),
});

const BaselineSchema = v.object({
  checks: v.array(CheckSchema),
  /** The whole first, and in a monorepo then each project. */
  starts: v.array(StartSchema),
  /** The working tree as a git tree, where excused files made it differ from the task's `base`. */
  tree: maybeText,
});

const TaskSchema = v.object({
  /** Names the ref that its work is saved under. */
  id: v.string(),
  applicability: v.object({ on: v.boolean(), because: v.string() }),
  /** Where HEAD was when the guard was called. */
  start: v.object({ branch: maybeText, commit: v.string() }),
  branch: v.string(),
  branchExisted: v.boolean(),
  /** The commit that was measured: the task branch's tip before the task. */
  base: v.string(),
  /** The task file: its absolute path, its path as git spells it if it is in the repository, and its text. */
  file: v.optional(v.object({ path: v.string(), inRepository: maybeText, text: v.string() })),
  /** Files that need not be committed, with their content before the task in Base64, or `null` if absent. */
  excused: v.record(v.string(), v.nullable(v.string())),
  /** What git ignored before the task. */
  ignored: v.array(v.string()),
  /** The project's folder, and the flags that name its files, as absolute paths. */
  workspace: v.object({ dir: v.string(), name: maybeText, historyFile: maybeText, config: maybeText }),
  ...GATE_ENTRIES,
  strict: v.boolean(),
  onKeep: maybeText,
  /** `null` when the guard is off. */
  baseline: v.nullable(BaselineSchema),
  /** The caller has been told how things stand. The task may be judged again, but holds up no other. */
  parked: v.optional(v.object({ branch: maybeText, startTip: v.nullable(v.string()) })),
  /** Set before a revert begins, so that half-reverted files are never judged. It is the guard's public JSON. */
  reverting: v.optional(v.custom<GuardReport>((report) => typeof report === 'object')),
});

const StateSchema = v.object({
  task: v.nullable(TaskSchema),
  /** Task files that the guard itself changed, which must not hold up the next task. */
  marked: v.optional(v.array(v.string()), []),
});

export type Start = v.InferOutput<typeof StartSchema>;
export type BaselineCheck = v.InferOutput<typeof CheckSchema>;
export type Baseline = v.InferOutput<typeof BaselineSchema>;
export type Task = v.InferOutput<typeof TaskSchema>;
export type TaskFile = NonNullable<Task['file']>;
export type GuardState = v.InferOutput<typeof StateSchema>;

export async function readGuardState(path: string): Promise<GuardState> {
  return (await readState(path, StateSchema, 'upgradeGuard')) ?? { task: null, marked: [] };
}

export function guardStateJson({ task, marked }: GuardState): string {
  const starts = task?.baseline?.starts.map(({ checkpoint, detail, ...known }) => ({
    ...known,
    checkpoint: entryOf(checkpoint),
    detail: detail && encodeDetail(detail).bytes.toString('base64'),
  }));
  return stateJson({
    task: task && { ...task, ...storeGate(task), baseline: task.baseline && { ...task.baseline, starts } },
    marked,
  });
}
