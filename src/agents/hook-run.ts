// What the steps of one run of the hook share, and how they run the tests.
import type { Gate } from '../assess/gate.js';
import { isHistoryFile } from '../assess/project-site.js';
import { once } from '../base/once.js';
import { Refusal } from '../base/refusal.js';
import { DEFAULT_HOOK_TIMEOUT } from '../config/schema.js';
import { runsTests, type Plan } from '../engine/model/plan.js';
import { changedPaths, type WorkTreeStatus } from '../git/files.js';
import type { Repository } from '../git/repository.js';
import type { Conversation, Open, ProjectState } from '../history/conversation-state.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { couldNotRun } from '../processes/launch.js';
import type { Recording } from '../workspace/record.js';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace.js';
import type { Save } from './conversation-store.js';
import { firstTime } from './conversation.js';
import { editsThatMatter } from './ignored-edits.js';
import { next, type Phase, type Transition } from './project-state.js';

export interface HookRequest {
  phase: Phase;
  cwd: string;
  /** The worktree that `cwd` is in, and what differed there from HEAD, as the event arrived. */
  repository: Repository;
  status: WorkTreeStatus;
  options: WorkspaceOptions;
  arrivedAt: number;
  /** The file that the tests' output goes to. */
  log: string;
  save: Save;
  /** Messages for the person are added here, so that they survive a failure later on. */
  toPerson: string[];
}

export class OutOfTime extends Refusal {}

export class HookRun {
  private readonly diffs = new Map<string, Promise<string[] | null>>();

  /** `tree` is the working tree before anything ran. */
  constructor(
    readonly conversation: Conversation & { project: ProjectState },
    readonly request: HookRequest,
    readonly workspace: Workspace,
    readonly tree: string,
  ) {}

  get project(): ProjectState {
    return this.conversation.project;
  }

  /** The gate as the conversation began. */
  get gate(): Gate {
    const { config, projects = {}, steps } = this.project;
    return { config, projects, request: { startingSteps: steps } };
  }

  private get seconds(): number {
    return this.project.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT;
  }

  /** Where its checkpoints belong. */
  get place(): Pick<Recording, 'conversation' | 'responseCount' | 'uncommitted'> {
    const { id, responses } = this.conversation;
    return { conversation: id, responseCount: responses, uncommitted: this.request.status.paths };
  }

  /** `hook.timeout` is for all that one event runs, since the agent will not wait much longer. */
  get millisecondsLeft(): number {
    return Math.max(0, this.request.arrivedAt + this.seconds * 1000 - Date.now());
  }

  apply(transition: Transition): void {
    this.conversation.project = next(this.project, transition);
  }

  /** Tells the person of those warnings that they have not heard of. */
  tell(warnings: Open[]): void {
    const news = warnings.filter(({ keys }) => firstTime(this.conversation, keys));
    this.request.toPerson.push(...news.map(({ summary }) => summary));
  }

  /** The files that differ between two trees and that a test may notice. `null` if git no longer has one of them. */
  edits(from: string | undefined, to: string): Promise<string[] | null> {
    return once(this.diffs, `${from ?? ''} ${to}`, () => this.readEdits(from, to));
  }

  private async readEdits(from: string | undefined, to: string): Promise<string[] | null> {
    if (from === to) return [];
    const { root } = this.workspace;
    const paths = from === undefined ? null : await changedPaths(root, from, to).catch(() => null);
    const work = paths?.filter((path) => !isHistoryFile(this.workspace, path));
    return work ? editsThatMatter(root, work, this.project) : null;
  }

  /** Lends `run` the options that every run takes. Running out of time is not the work's fault, and is refused. */
  async inTime<Result>(run: (options: MeasureOptions) => Promise<Result>): Promise<Result> {
    const signal = AbortSignal.timeout(this.millisecondsLeft);
    const result = await run({ log: this.request.log, signal }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (result !== undefined && !signal.aborted) return result;
    throw new OutOfTime(
      `the tests timed out after ${this.seconds} s, so nothing was judged. Raise hook.timeout, or give a quicker hook.run.`,
    );
  }

  /** Measures the working tree. */
  measure(plan: Plan, options: MeasureOptions = {}): Promise<PlanRun> {
    return this.inTime((common) => measure(this.workspace, plan, { ...common, ...options }));
  }
}

/** A runner that is missing or was killed, and a report that cannot be read, say nothing about the work. */
export function refuseIfNotRun({ runs, tests, notices, unreadable }: PlanRun): void {
  if (unreadable) throw new Refusal(unreadable);
  const neverRan = runs.some(
    ({ step, command, exitCode }) => runsTests(step) && command && couldNotRun(exitCode),
  );
  if (!tests && neverRan)
    throw new Refusal(`the tests could not be run, so nothing was judged. ${notices.join(' ')}`);
}
