// What the guard remembers between its two halves, and past a kill.
import { join } from 'node:path';
import type { Config } from '../config/parse.js';
import type { CheckOutcome } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { Applicability, GuardReport } from '../engine/model/guard-report.js';
import { DEFAULT_SETTINGS, type Settings } from '../engine/model/settings.js';
import type { Repository } from '../git/repository.js';
import { withLockedFile, type Locking } from '../history/locked-file.js';
import { readState, stateJson } from '../history/state-file.js';
import type { Plan, Step } from '../measuring/plan.js';
import type { WorkspaceOptions } from '../workspace/workspace.js';
import type { TaskFile } from './task-file.js';

/** A step of the plan, and how it went before the task. */
export type BaselineCheck = Step & { before: CheckOutcome; hadPassingTests: boolean };

/** What a project's run after the task is held to. */
export interface Start extends Snapshot {
  /** The tests that the history knew to be flaky. */
  flaky?: string[];
  /** Since the last accept, so that tasks cannot each use up a metric's tolerance. */
  bestMetrics?: Record<string, number>;
}

export interface Baseline extends Start {
  /** Resolved before the task and kept, so that the task cannot swap a check for an easier one. */
  plan: Plan;
  checks: BaselineCheck[];
  /** In a monorepo, by their folders. */
  projects?: Record<string, Start & { settings: Settings }>;
  /** The working tree as a git tree, where excused files made it differ from the task's `base`. */
  tree?: string;
}

export interface Task {
  /** Names the ref that its work is saved under. */
  id: string;
  applicability: Applicability;
  /** Where HEAD was when the guard was called. */
  start: { branch?: string; commit: string };
  branch: string;
  branchExisted: boolean;
  /** The commit that was measured: the task branch's tip before the task. */
  base: string;
  file?: TaskFile;
  /** Files that need not be committed, with their content before the task in Base64, or `null` if absent. */
  excused: Record<string, string | null>;
  /** What git ignored before the task. */
  ignored: string[];
  /** The project's folder, and the flags that name its files, as absolute paths. */
  workspace: WorkspaceOptions & { dir: string };
  config: Config;
  strict: boolean;
  onKeep?: string;
  /** `null` when the guard is off. */
  baseline: Baseline | null;
  /** The caller has been told how things stand. The task may be judged again, but holds up no other. */
  parked?: { branch?: string; startTip: string | null };
  /** Set before a revert begins, so that half-reverted files are never judged. */
  reverting?: GuardReport;
}

export interface State {
  task: Task | null;
  /** Task files that the guard itself changed, which must not hold up the next task. */
  marked: string[];
}

export interface StateFile extends State {
  save(change: Partial<State>): Promise<void>;
}

export function guardFolder({ gitDir }: Repository): string {
  return join(gitDir, 'quality-ratchet');
}

// Waits just long enough for the lock of a killed guard to go stale.
const LOCKING: Locking = {
  staleSeconds: 4,
  waitSeconds: 6,
  busy: 'Another guard is running in this working tree. Wait for it, or use another `git worktree`.',
};

/** Runs `work` as the only guard in this working tree. */
export function withState<T>(repository: Repository, work: (state: StateFile) => Promise<T>): Promise<T> {
  const path = join(guardFolder(repository), 'guard.json');
  return withLockedFile(path, LOCKING, async (write) => {
    const stored = await readState<State>(path);
    const state: StateFile = {
      task: stored?.task ? upgraded(stored.task) : null,
      marked: stored?.marked ?? [],
      save({ task = state.task, marked = state.marked }) {
        state.task = task;
        state.marked = marked;
        return write(stateJson({ task, marked }));
      },
    };
    return work(state);
  });
}

/** Release 1 kept its checks and no plan, and knew fewer settings. */
function upgraded(task: Task): Task {
  const { baseline, config } = task;
  if (!baseline || Object.hasOwn(baseline, 'plan')) return task;
  const checks = baseline.checks.map((check) => ({
    ...check,
    isCheck: true,
    isSuite: check.name === 'test',
  }));
  const plan = {
    steps: checks,
    reports: { tests: config.tests, coverage: config.coverage },
    keepExitCode: true,
  };
  return {
    ...task,
    config: { ...config, settings: { ...DEFAULT_SETTINGS, ...config.settings } },
    baseline: { ...baseline, checks, plan, flaky: baseline.checkpoint.flaky },
  };
}
