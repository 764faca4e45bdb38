// The files that may be uncommitted while a task runs: the history, the configuration and task files.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isHistoryFile, repositoryPath } from '../assess/project-site.js';
import { Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import type { History, Placement } from '../engine/model/checkpoint.js';
import { changedPaths } from '../git/files.js';
import { uncommittedPaths } from '../git/repository.js';
import { parseHistory } from '../history/format.js';
import type { Task } from '../history/guard-state.js';
import { mergeHistories } from '../history/merge.js';
import type { Workspace } from '../workspace/workspace.js';

/** The uncommitted paths, if all are excused. Anything else is refused. */
export async function excusedPaths(workspace: Workspace, taskFiles: string[]): Promise<string[]> {
  const uncommitted = await uncommittedPaths(workspace.root);
  const dirty = uncommitted.filter((path) => !taskFiles.includes(path) && !isOwnFile(workspace, path));
  if (dirty.length === 0) return uncommitted;
  throw new Refusal(
    `The working tree has uncommitted changes: ${someOf(dirty)}. Commit, stash or ignore them, so that a revert cannot take them.`,
  );
}

function isOwnFile(workspace: Workspace, path: string): boolean {
  return path === repositoryPath(workspace, workspace.configPath) || isHistoryFile(workspace, path);
}

/** In Base64, or `null` if there is no such file. */
export function contentOf(file: string): Promise<string | null> {
  return readFile(file, 'base64').catch(() => null);
}

export async function contentsOf(root: string, paths: string[]): Promise<Task['excused']> {
  const entries = paths.map(async (path) => [path, await contentOf(join(root, path))] as const);
  return Object.fromEntries(await Promise.all(entries));
}

export async function putBack(file: string, content: string | null): Promise<void> {
  if (content === null) return rm(file, { force: true });
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content, 'base64');
}

/**
 * Brings back what was uncommitted in the history and the configuration, if the task threw it away with
 * `git checkout -- .`, `git clean` or the like. Returns the paths. Task files are for their queue to move.
 */
export async function restoreDiscarded(workspace: Workspace, { excused, base }: Task): Promise<string[]> {
  const { root, shared } = workspace;
  const restored: string[] = [];
  for (const [path, content] of Object.entries(excused)) {
    const file = join(root, path);
    if (content === null || !isOwnFile(workspace, path) || (await contentOf(file)) === content) continue;
    const edited = [...(await uncommittedPaths(root)), ...(await changedPaths(root, base, 'HEAD'))];
    if (!edited.includes(path)) await putBack(file, content);
    else if (file !== shared.path || !(await addLostEntries(workspace, content))) continue;
    restored.push(path);
  }
  return restored;
}

/** For a history that the task also wrote to. Returns whether anything was lost. */
async function addLostEntries({ shared }: Workspace, content: string): Promise<boolean> {
  const before = parseHistory(Buffer.from(content, 'base64'), shared.path);
  const entriesOf = ({ checkpoints, marks }: History): Placement[] => [...checkpoints, ...marks];
  const now = await shared.read().catch(() => null);
  const present = new Set(now && entriesOf(now).map(({ id }) => id));
  if (entriesOf(before).every(({ id }) => present.has(id))) return false;
  if (now) await shared.update((history) => ({ ...history, ...mergeHistories(before, history) }));
  else await putBack(shared.path, content);
  return true;
}
