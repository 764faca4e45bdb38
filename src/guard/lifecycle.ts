// What happens round the two halves: the task's command, `--on-keep`, and giving up.
import { Interruption, Refusal } from '../base/refusal.js';
import type { GuardReport } from '../engine/model/guard-report.js';
import type { Task } from '../history/guard-state.js';
import { openReport, park, reopenProject } from './after.js';
import { HOW_TO_GO_ON } from './before.js';
import type { GuardCall } from './call.js';
import { passThrough } from './task-command.js';

/** Returns a report only if the command failed. */
export async function runTask(
  session: GuardCall,
  task: Task,
  [program = '', ...args]: string[],
): Promise<GuardReport | null> {
  const env = environmentOf(task, task.branch);
  const failure = await passThrough({ program, args, env }, session).catch((error: unknown) => {
    if (!(error instanceof Interruption)) throw error;
    throw new Refusal(`${error.message} The task's work is on ${task.branch}, untouched.\n${HOW_TO_GO_ON}`);
  });
  if (failure === null) return null;
  const { repository } = await reopenProject(session, task);
  await park(session, task, repository ?? session.repository);
  const error =
    `${program} ${failure}. Whatever it did is on ${task.branch}, unjudged. ` +
    'To judge it all the same, run `quality-ratchet guard after`.';
  return { ...openReport(task), error };
}

/** Runs `--on-keep` for a kept task, and forgets the task if that went well. */
export async function close(
  session: GuardCall,
  report: GuardReport,
  onKeep: string | undefined,
): Promise<GuardReport> {
  const { task } = session.state;
  if (!task || report.error) return report;
  const program = onKeep ?? task.onKeep;
  const failure =
    program && (await passThrough({ program, env: environmentOf(task, report.branch) }, session));
  if (failure) {
    return {
      ...report,
      error: `--on-keep ${failure}. The work is on ${report.branch}; \`quality-ratchet guard after\` tries again.`,
    };
  }
  await session.state.save({ task: null });
  return report;
}

/** Forgets the task and leaves its work alone. Returns its branch. */
export async function cancel(session: GuardCall): Promise<string | null> {
  const { state } = session;
  // The state may hold the only copy of what the task threw away.
  if (state.task) await reopenProject(session, state.task);
  const branch = state.task?.branch ?? null;
  await state.save({ task: null });
  return branch;
}

function environmentOf({ start }: Task, branch: string): Record<string, string> {
  return { QUALITY_RATCHET_BRANCH: branch, QUALITY_RATCHET_BASE: start.branch ?? start.commit };
}
