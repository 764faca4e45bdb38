// The second half: judge, then keep or revert.
import { existsSync } from 'node:fs';
import { messageOf, Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import type { GuardReport } from '../engine/model/guard-report.js';
import { findRepository, type Repository } from '../git/repository.js';
import type { Task } from '../history/guard-state.js';
import { quote } from '../processes/quote.js';
import { readAllSeries } from '../workspace/series.js';
import { openWorkspace, type Workspace } from '../workspace/workspace.js';
import type { GuardCall } from './call.js';
import { remember } from './checks.js';
import { restoreDiscarded } from './excused-files.js';
import { judgeTask } from './judgement.js';
import { savedRefs } from './rescue.js';
import { revert } from './revert.js';
import { markFailed, refreshed } from './task-file.js';
import {
  misplacement,
  returnToTaskBranch,
  startingTip,
  uncommittedWork,
  withOthersCommits,
} from './whereabouts.js';

export interface AfterOptions {
  strict?: boolean;
  onKeep?: string;
  /** `false` only reports. */
  revert?: boolean;
}

const THEN_JUDGE = 'then run `quality-ratchet guard after`.';

/** The report on a task that has not been judged. */
export function openReport({ applicability, branch, baseline }: Task): GuardReport {
  const checks = baseline?.checks.map(({ name, before }) => [name, { before, after: null }] as const);
  return {
    decision: applicability.on ? null : 'off',
    applies: applicability,
    branch,
    checks: Object.fromEntries(checks ?? []),
    verdict: null,
    reasons: [],
    saved: null,
    notices: [],
  };
}

/** Unless it was reverted, the task is left parked, for the caller to close once `--on-keep` has run. */
export async function after(session: GuardCall, options: AfterOptions): Promise<GuardReport> {
  const { root } = session.repository;
  const acts = options.revert !== false;
  const stored = taskToJudge(session);
  if (stored.reverting) return acts ? undo(session, stored, stored.reverting) : stored.reverting;
  const task = await withOthersCommits(root, { ...stored, strict: options.strict ?? stored.strict });
  const found = (await findRepository(root)) ?? session.repository;
  const hasMoved = acts && (await returnToTaskBranch(found, task));
  const workspace = await reopenProject(session, task, hasMoved ? undefined : found);
  const repository = workspace.repository ?? session.repository;
  const uncommitted = await uncommittedWork(workspace, task);
  let report: GuardReport = { ...openReport(task), branch: repository.branch ?? task.branch };

  if (task.baseline) {
    const { run, ...judgement } = await judgeTask(session, workspace, {
      ...task,
      baseline: task.baseline,
    });
    report = { ...report, ...judgement };
    if (judgement.decision === 'revert' && acts) return undo(session, task, report);
    if (judgement.decision === 'keep') {
      await readAllSeries(workspace)
        .then((seriesNamed) => remember(workspace, run, seriesNamed))
        .catch((error: unknown) => report.notices.push(messageOf(error)));
    }
  }
  const { startTip } = await park(session, task, repository);
  if (report.decision === 'revert') return report;
  if (report.decision === null) {
    const cure = `Look at the branch ${report.branch} yourself, or put that right and run \`quality-ratchet guard after\`.`;
    return { ...report, error: `${report.reasons.join(' ')} --strict passes on no unjudged work. ${cure}` };
  }

  if (task.start.branch !== task.branch && ![null, task.start.commit].includes(startTip)) {
    session.warn(
      `The task moved ${task.start.branch ?? ''}, the branch that it started from. Look at it before you push it.`,
    );
  }
  const misplaced = await misplacement(repository, task);
  if (misplaced) return { ...report, error: `${misplaced}, ${THEN_JUDGE}` };
  if (uncommitted.length === 0) {
    if (repository.commit === task.base) report.notices.push('The task made no change.');
    return report;
  }
  const left = `The task left work uncommitted: ${someOf(uncommitted)}.`;
  if (!acts || (options.onKeep ?? task.onKeep) === undefined)
    return { ...report, notices: [...report.notices, left] };
  return {
    ...report,
    error: `${left} --on-keep was skipped, as it would push something else. Commit the work, ${THEN_JUDGE}`,
  };
}

/** The project as the task left it, with what the task should not have thrown away restored. */
export async function reopenProject(
  session: GuardCall,
  task: Task,
  repository?: Repository,
): Promise<Workspace> {
  // The task may have deleted the project's folder; its checks then fail or are gone.
  const { dir, ...paths } = task.workspace;
  const from = existsSync(dir) ? dir : session.repository.root;
  const workspace = { ...(await openWorkspace(from, paths, { config: task.config, repository })), dir };
  // Once the task has been handed back, changes to those files are their owner's.
  const restored = task.parked ? [] : await restoreDiscarded(workspace, task);
  if (restored.length > 0)
    session.warn(`The task threw away uncommitted changes to ${someOf(restored)}. They are restored.`);
  return workspace;
}

function taskToJudge({ state: { task }, repository }: GuardCall): Task {
  if (!task)
    throw new Refusal('No task is being guarded here. Start one with `quality-ratchet guard before`.');
  // Its owner may have moved on to other work since, which is not for the guard to revert.
  const { branch } = repository;
  if (
    task.parked &&
    !task.reverting &&
    branch !== task.branch &&
    (!branch || branch !== task.parked.branch)
  ) {
    throw new Refusal(`The last task is on ${task.branch}. Switch to that branch to have it judged.`);
  }
  return task;
}

export async function park(
  { state }: GuardCall,
  task: Task,
  { root, branch }: Repository,
): Promise<NonNullable<Task['parked']>> {
  const parked = {
    branch: branch === task.start.branch ? undefined : branch,
    startTip: await startingTip(root, task),
  };
  await state.save({ task: { ...task, parked } });
  return parked;
}

async function undo(session: GuardCall, task: Task, report: GuardReport): Promise<GuardReport> {
  const { state, repository } = session;
  const file = task.file && (task.reverting ? task.file : await refreshed(task.file));
  await state.save({ task: { ...task, file, reverting: report } });
  const notices = await revert(repository, task).catch((error: unknown) => {
    throw new Refusal(
      `The revert stopped, and no work is lost: ${messageOf(error)}\nPut that right, ${THEN_JUDGE}`,
    );
  });
  if (![task.branch, task.start.branch].includes(report.branch)) {
    notices.push(`The task also worked on ${report.branch}, which is left as it is.`);
  }

  const refs = await savedRefs(repository.root, task.id);
  const branch = task.branchExisted ? `recovered/${task.id}` : task.branch;
  const recover = `git switch -c ${quote(branch)} ${quote(refs[0] ?? '')}`;
  if (file) {
    await markFailed(
      file,
      `${report.reasons.join(' ')} The work was reverted. To get it back: ${recover}`,
    ).catch((error: unknown) =>
      session.warn(`The task file could not be marked as failed: ${messageOf(error)}`),
    );
  }
  await state.save({
    task: null,
    marked: [...state.marked, ...(file?.inRepository ? [file.inRepository] : [])],
  });
  return {
    ...report,
    branch: task.branch,
    saved: { refs, recover },
    notices: [...report.notices, ...notices],
  };
}
