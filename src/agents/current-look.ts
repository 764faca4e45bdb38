// What the steps of one look share, and how they run the tests.
import { Refusal } from '../base/refusal.js';
import { DEFAULT_HOOK_TIMEOUT } from '../config/schema.js';
import { changedPaths } from '../git/files.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import type { Measured } from '../measuring/step-run.js';
import { couldNotRun } from '../processes/launch.js';
import { isHistoryFile, type Workspace } from '../workspace/workspace.js';
import { firstTime, type Conversation } from './conversation.js';
import { editsThatMatter } from './ignored-edits.js';
import type { LookRequest } from './look.js';
import { next, type Open, type Transition, type Watch } from './watch.js';

export class OutOfTime extends Refusal {}

export class Look {
  /** `tree` is the working tree before anything ran. */
  constructor(
    readonly conversation: Conversation & { watch: Watch },
    readonly request: LookRequest,
    readonly workspace: Workspace,
    readonly tree: string,
  ) {}

  get watch(): Watch {
    return this.conversation.watch;
  }

  private get seconds(): number {
    return this.watch.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT;
  }

  /** Where its checkpoints belong. */
  get place(): { conversation: string; responseCount: number } {
    return { conversation: this.conversation.id, responseCount: this.conversation.responses };
  }

  /** `hook.timeout` is for all that one event runs, since the agent will not wait much longer. */
  get millisecondsLeft(): number {
    return Math.max(0, this.request.arrivedAt + this.seconds * 1000 - Date.now());
  }

  apply(transition: Transition): void {
    this.conversation.watch = next(this.watch, transition);
  }

  /** Tells the person of those warnings that they have not heard of. */
  tell(warnings: Open[]): void {
    const news = warnings.filter(({ keys }) => firstTime(this.conversation, keys));
    this.request.toPerson.push(...news.map(({ summary }) => summary));
  }

  /** The files that differ between two trees and that a test may notice. `null` if git no longer has one of them. */
  async edits(from: string | undefined, to: string): Promise<string[] | null> {
    if (from === to) return [];
    const { root } = this.workspace;
    const paths = from === undefined ? null : await changedPaths(root, from, to).catch(() => null);
    const work = paths?.filter((path) => !isHistoryFile(this.workspace, path));
    return work ? editsThatMatter(root, work, this.watch) : null;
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
  measure(plan: Plan, options: MeasureOptions = {}): Promise<Measured> {
    return this.inTime((common) => measure(this.workspace, plan, { ...common, ...options }));
  }
}

/** A runner that is missing or was killed, and a report that cannot be read, say nothing about the work. */
export function refuseIfNotRun({ runs, tests, notices, unreadable }: Measured): void {
  if (unreadable) throw new Refusal(unreadable);
  const neverRan = runs.some(
    ({ step, command, exitCode }) => step.isSuite && command && couldNotRun(exitCode),
  );
  if (!tests && neverRan)
    throw new Refusal(`the tests could not be run, so nothing was judged. ${notices.join(' ')}`);
}
