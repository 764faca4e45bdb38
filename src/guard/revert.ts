// Takes a repository back to where a task started. Nothing is removed before it is saved.
import { lstatSync, type Stats } from 'node:fs';
import { mkdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { messageOf } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import { deleteBranch, moveBranch, switchTo } from '../git/branches.js';
import { untrackedPaths } from '../git/files.js';
import { operationInProgress, uncommittedPaths, type Repository } from '../git/repository.js';
import { detachAt, pathsUnlikeIndex, quitOperation, restoreFromIndex } from '../git/restore.js';
import { tipOf } from '../git/revisions.js';
import type { Task } from '../history/guard-state.js';
import { contentOf, putBack } from './excused-files.js';
import { rescue, type Rescue } from './rescue.js';
import { guardFolder } from './state.js';

interface Reverting {
  root: string;
  task: Task;
  saved: Rescue;
  /** Where folders that a commit cannot hold are moved to. */
  keptFolders: string;
  notices: string[];
}

/** Returns what a person should know beyond "reverted". Safe to run again after it was cut short. */
export async function revert(repository: Repository, task: Task): Promise<string[]> {
  const { root } = repository;
  const { base, branch, start } = task;
  const saved = await rescue(root, {
    name: task.id,
    base,
    branches: [
      { label: 'task-branch', branch, was: base },
      ...(start.branch ? [{ label: 'starting-branch', branch: start.branch, was: start.commit }] : []),
    ],
    notWork: await pathsThatAreNotWork(root, task),
  });
  const keptFolders = join(guardFolder(repository), 'reverted', task.id);
  const reverting: Reverting = { root, task, saved, keptFolders, notices: [] };

  const operation = operationInProgress(repository);
  if (operation) await quitOperation(root, operation);
  // Not `reset --hard`: that deletes an ignored file, such as .env, if the task committed it.
  await detachAt(root, base, 'quality-ratchet: revert');
  await restoreTracked(reverting);
  await removeUntracked(reverting);
  for (const [path, content] of Object.entries(task.excused)) await putBack(join(root, path), content);
  await restoreBranches(reverting);

  const left = (await uncommittedPaths(root)).filter((path) => !Object.hasOwn(task.excused, path));
  if (left.length > 0) reverting.notices.push(`Left as the task had them: ${someOf(left)}.`);
  return reverting.notices;
}

/** What was ignored before the task, and the excused files that it did not change. */
async function pathsThatAreNotWork(root: string, { excused, ignored, file }: Task): Promise<string[]> {
  const unchanged = file?.inRepository ? [file.inRepository] : [];
  for (const [path, content] of Object.entries(excused)) {
    if ((await contentOf(join(root, path))) === content) unchanged.push(path);
  }
  const holderOf = holderAmong(ignored);
  const untracked = await untrackedPaths(root);
  return [...unchanged, ...new Set(untracked.flatMap((path) => holderOf(path) ?? []))];
}

/** Finds the one of `entries` that is a path, or a folder above it. */
function holderAmong(entries: string[]): (path: string) => string | undefined {
  const known = new Set(entries);
  const holderOf = (path: string): string | undefined => {
    if (path === '.') return undefined;
    return [path, `${path}/`].find((entry) => known.has(entry)) ?? holderOf(posix.dirname(path));
  };
  return holderOf;
}

async function restoreTracked(reverting: Reverting): Promise<void> {
  const { root, task, saved } = reverting;
  const listed = await pathsUnlikeIndex(root);
  const changed = listed.filter((path) => !Object.hasOwn(task.excused, path));
  const folders = changed.filter((path) => statOf(root, path)?.isDirectory());
  for (const folder of folders) await moveAside(reverting, folder);
  // The task may have had git ignore a file that it went on editing.
  await saved.add(changed.filter((path) => statOf(root, path)));
  await restoreFromIndex(root, changed);
}

/** In rounds, since removing a .gitignore that the task wrote shows more of its files. */
async function removeUntracked(reverting: Reverting): Promise<void> {
  const { root, task, saved } = reverting;
  const keptAs = holderAmong([...task.ignored, ...Object.keys(task.excused)]);
  const seen = new Set<string>();
  for (;;) {
    const untracked = await untrackedPaths(root);
    const paths = untracked.filter((path) => !keptAs(path) && !seen.has(path));
    if (paths.length === 0) return;
    await saved.add(paths.filter((path) => !path.endsWith('/')));
    for (const path of paths) {
      seen.add(path);
      if (!path.endsWith('/')) await rm(join(root, path), { force: true });
      // A worktree or submodule has a .git file, and would break if moved.
      else if (statOf(root, `${path}.git`)?.isDirectory()) await moveAside(reverting, path);
      await removeEmptyParents(root, path);
    }
  }
}

async function removeEmptyParents(root: string, path: string): Promise<void> {
  const parent = posix.dirname(path);
  if (parent === '.') return;
  await rmdir(join(root, parent)).then(
    () => removeEmptyParents(root, parent),
    () => undefined,
  );
}

async function moveAside({ root, keptFolders, notices }: Reverting, path: string): Promise<void> {
  const target = join(keptFolders, path);
  await mkdir(dirname(target), { recursive: true });
  await rename(join(root, path), target);
  notices.push(`The folder ${path} was moved to ${target}.`);
}

/** `git branch` and `git switch` refuse a branch that another worktree has checked out; that is then reported. */
async function restoreBranches({ root, task, notices }: Reverting): Promise<void> {
  const { branch, base, branchExisted, start } = task;
  const attempt = (step: Promise<void>): Promise<unknown> =>
    step.catch((error: unknown) => notices.push(messageOf(error)));

  if (branchExisted) await attempt(moveBranch(root, branch, base));
  else if (await tipOf(root, branch)) await attempt(deleteBranch(root, branch));
  if (start.branch && (await tipOf(root, start.branch)) !== start.commit) {
    notices.push(`${start.branch} was moved during the task. Its commits are saved too.`);
    await attempt(moveBranch(root, start.branch, start.commit));
  }
  await attempt(switchTo(root, start));
}

/** As git sees it: nothing is there if a file or a link stands where one of its folders was. */
function statOf(root: string, path: string): Stats | undefined {
  const parent = posix.dirname(path);
  if (parent !== '.' && !statOf(root, parent)?.isDirectory()) return undefined;
  return lstatSync(join(root, path), { throwIfNoEntry: false });
}
