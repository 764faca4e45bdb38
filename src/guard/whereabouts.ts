// Where a task left its work. Tasks switch branches, commit on the wrong one and stop in mid-merge.
import { isHistoryFile } from '../assess/project-site.js';
import { switchTo } from '../git/branches.js';
import { operationInProgress, uncommittedPaths, type Repository } from '../git/repository.js';
import { areAllPushed, isAncestor, tipOf } from '../git/revisions.js';
import type { Task } from '../history/guard-state.js';
import type { Workspace } from '../workspace/workspace.js';

/** Goes back to the task branch if that has every commit of the place that the task wandered off to. Says whether it tried. */
export async function returnToTaskBranch(repository: Repository, { branch }: Task): Promise<boolean> {
  if (repository.branch === branch || operationInProgress(repository)) return false;
  const tip = await tipOf(repository.root, branch);
  if (!tip || !(await isAncestor(repository.root, 'HEAD', tip))) return false;
  await switchTo(repository.root, { branch, commit: tip }).catch(() => undefined);
  return true;
}

/** Why what is checked out is not something to push, if so. A further branch that the task made is fine. */
export async function misplacement(repository: Repository, task: Task): Promise<string | null> {
  const { root, branch } = repository;
  const operation = operationInProgress(repository);
  if (operation) return `The task left a git ${operation} in progress. Finish it`;
  if (branch === task.branch) return null;
  const cure = `Bring its work to ${task.branch}`;
  if (branch === undefined) return `The task left HEAD detached. ${cure}`;
  const tip = (await tipOf(root, task.branch)) ?? task.base;
  const continuesTask = branch !== task.start.branch && (await isAncestor(root, tip, 'HEAD'));
  return continuesTask ? null : `The task ended on ${branch}, not on its own branch. ${cure}`;
}

export async function uncommittedWork(workspace: Workspace, { excused, file }: Task): Promise<string[]> {
  return (await uncommittedPaths(workspace.root)).filter(
    (path) => !Object.hasOwn(excused, path) && path !== file?.inRepository && !isHistoryFile(workspace, path),
  );
}

export async function startingTip(root: string, { start }: Task): Promise<string | null> {
  return start.branch === undefined ? null : tipOf(root, start.branch);
}

/**
 * The task, with its start moved to the starting branch's tip where that move is not for a revert to undo:
 * the commits came from a remote, or were made after the task had been handed back.
 */
export async function withOthersCommits(root: string, task: Task): Promise<Task> {
  const tip = await startingTip(root, task);
  if (!tip || tip === task.start.commit || task.start.branch === task.branch) return task;
  const movedSinceParked = task.parked !== undefined && tip !== task.parked.startTip;
  const pulled =
    (await isAncestor(root, task.start.commit, tip)) && (await areAllPushed(root, task.start.commit, tip));
  return movedSinceParked || pulled ? { ...task, start: { ...task.start, commit: tip } } : task;
}
