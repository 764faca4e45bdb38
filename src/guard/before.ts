// The first half: measure, and put the task on its branch.
import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, parse, resolve } from 'node:path';
import { repositoryPath } from '../assess/project-site.js';
import { Refusal } from '../base/refusal.js';
import { NO_CONFIG } from '../config/load.js';
import { isBranchName, pullFastForward, switchTo, switchToNewBranch } from '../git/branches.js';
import { ignoredPaths } from '../git/files.js';
import { operationInProgress } from '../git/repository.js';
import { commitAt, tipOf } from '../git/revisions.js';
import type { Task, TaskFile } from '../history/guard-state.js';
import { openWorkspace, type Workspace, type WorkspaceOptions } from '../workspace/workspace.js';
import type { GuardCall } from './call.js';
import { takeBaseline } from './checks.js';
import { applicabilityOf } from './environment.js';
import { contentsOf, excusedPaths } from './excused-files.js';
import { readTaskFile } from './task-file.js';

export interface BeforeOptions extends WorkspaceOptions {
  task?: string;
  category?: string;
  branch?: string;
  pull?: boolean;
  strict?: boolean;
  onKeep?: string;
}

export const HOW_TO_GO_ON =
  'Run `quality-ratchet guard after` to judge it, or `quality-ratchet guard cancel` to leave everything as it is.';

export async function before(session: GuardCall, options: BeforeOptions): Promise<Task> {
  const { cwd, repository, state } = session;
  const { root } = repository;
  refuseUnready(session);
  const paths = absolutePaths(cwd, options);
  const taskFile = options.task === undefined ? undefined : locate(root, resolve(cwd, options.task));
  const id = idOf(taskFile?.path);
  const branch = await validBranch(root, options.branch ?? `task/${id}`);
  // The configuration is read only once the pull and the switch have brought the right one.
  const layout = await openWorkspace(cwd, paths, { config: NO_CONFIG, repository });
  const excused = await excusedPaths(layout, [
    ...state.marked,
    ...(taskFile?.inRepository ? [taskFile.inRepository] : []),
  ]);
  if (options.pull) await pullFastForward(root);

  const read = taskFile && (await readTaskFile(taskFile.path));
  const applicability = applicabilityOf(
    { ...read, category: options.category ?? read?.category },
    process.env,
  );
  session.say(`The guard is ${applicability.on ? 'on' : 'off'}: ${applicability.because}.`);
  const start = {
    branch: repository.branch,
    commit: (options.pull ? await commitAt(root, 'HEAD') : repository.commit) ?? '',
  };
  const existingTip = await tipOf(root, branch);
  if (existingTip) await switchTo(root, { branch, commit: existingTip });

  try {
    const hasMoved = options.pull === true || existingTip !== null;
    const workspace = await openWorkspace(layout.dir, paths, hasMoved ? {} : { repository });
    warnOfUnjudgedWork(session, workspace);
    const task: Task = {
      id,
      applicability,
      start,
      branch,
      branchExisted: existingTip !== null,
      base: existingTip ?? start.commit,
      file: read && { ...taskFile, text: read.text },
      workspace: { ...paths, dir: workspace.dir },
      strict: options.strict ?? false,
      onKeep: options.onKeep,
      ...(applicability.on
        ? await takeBaseline(session, workspace, excused)
        : { config: workspace.config, baseline: null }),
      excused: await contentsOf(root, excused),
      ignored: await ignoredPaths(root),
    };
    if (!existingTip) await switchToNewBranch(root, branch);
    await state.save({ task, marked: state.marked.filter((path) => excused.includes(path)) });
    session.say(`The task runs on ${existingTip ? 'the existing branch ' : ''}${branch}.`);
    return task;
  } catch (error) {
    if (existingTip) await switchTo(root, start).catch(() => undefined);
    throw error;
  }
}

function refuseUnready({ repository, state: { task } }: GuardCall): void {
  if (task?.reverting) {
    throw new Refusal(
      `The revert of ${task.branch} was cut short. Run \`quality-ratchet guard after\` to finish it.`,
    );
  }
  if (task && !task.parked) {
    throw new Refusal(
      `The task on ${task.branch} was started and never judged. Its work is untouched.\n${HOW_TO_GO_ON}`,
    );
  }
  if (!repository.commit)
    throw new Refusal('This repository has no commit to go back to. Make a first commit.');
  const operation = operationInProgress(repository);
  if (operation) throw new Refusal(`A git ${operation} is in progress. Finish or abort it first.`);
}

function warnOfUnjudgedWork(session: GuardCall, { repository }: Workspace): void {
  const { task } = session.state;
  if (task?.baseline && task.branch === repository?.branch && task.base !== repository.commit) {
    session.warn(
      `${task.branch} holds an earlier task's work that was never kept. Whatever it broke now counts as inherited.`,
    );
  }
}

function absolutePaths(cwd: string, { historyFile, config, name }: WorkspaceOptions): WorkspaceOptions {
  return {
    name,
    historyFile: historyFile && resolve(cwd, historyFile),
    config: config && resolve(cwd, config),
  };
}

function locate(root: string, given: string): Omit<TaskFile, 'text'> {
  const path = existsSync(given) ? realpathSync.native(given) : given;
  const fromRoot = repositoryPath({ root }, path);
  return {
    path,
    inRepository: /^(\.\.|\.git)\//.test(fromRoot) || isAbsolute(fromRoot) ? undefined : fromRoot,
  };
}

/** Such as `fix-login-20260131-093000-1f2e`. */
function idOf(taskPath: string | undefined): string {
  const name = parse(taskPath ?? '')
    .name.match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 40);
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return [name, time, randomBytes(2).toString('hex')].filter(Boolean).join('-');
}

async function validBranch(root: string, name: string): Promise<string> {
  if (await isBranchName(root, name)) return name;
  throw new Refusal(`--branch "${name}" is not a name that git allows for a branch. Choose another.`);
}
