// What `verify` compares the working tree with: which commit, by which configuration, and how it measured.
import { Refusal } from '../base/refusal.js';
import { parseConfig, type Config } from '../config/parse.js';
import { nameOf, type Checkpoint } from '../engine/model/checkpoint.js';
import { failuresIn } from '../engine/tests/failures.js';
import { readFileAt, type Repository } from '../git/repository.js';
import { commitAt, defaultBranch, isAncestor, mergeBase, tipOf } from '../git/revisions.js';
import { withDetail } from '../workspace/whole-detail.js';
import { repositoryPath, type Workspace } from '../workspace/workspace.js';

/** Where the work left `ref`, or else the default branch. On that branch, HEAD. */
export async function baseCommit(
  { root, commit, branch }: Repository,
  ref: string | undefined,
): Promise<string> {
  if (!commit) throw new Refusal('There is no commit to compare with yet. Commit first.');
  if (ref !== undefined) {
    const named = await commitAt(root, ref);
    if (!named)
      throw new Refusal(`--base ${ref} names no commit in this clone. Check the name, or fetch it.`);
    return (await mergeBase(root, named, commit)) ?? named;
  }
  const main = await defaultBranch(root);
  if (!main || main.name === branch) return commit;
  const fork = await mergeBase(root, main.ref, commit);
  if (!fork) {
    throw new Refusal(
      `HEAD and ${main.name} have no commit in common in this clone. Run \`git fetch --unshallow\`, or give --base.`,
    );
  }
  // The work may have started from commits of the default branch that are not pushed yet.
  const local = await tipOf(root, main.name);
  const localFork = local && (await mergeBase(root, local, commit));
  return localFork && (await isAncestor(root, fork, localFork)) ? localFork : fork;
}

/** The base's, so that the work cannot loosen its own gate. `null` if the base has none. */
export async function configAt(workspace: Workspace, commit: string): Promise<Config | null> {
  const path = repositoryPath(workspace, workspace.configPath);
  const bytes = await readFileAt(workspace.root, commit, path);
  return bytes && parseConfig(bytes, `${path} at ${commit.slice(0, 7)}`);
}

/** The ids of the tests that `record`, the guard or the hook saw failing on exactly the base's files. */
export async function failuresSeenAt(
  workspace: Workspace,
  checkpoints: Checkpoint[],
  commit: string,
): Promise<Set<string>> {
  const latest = new Map<string, Checkpoint>();
  for (const point of checkpoints)
    if (point.commit === commit && !point.dirty && !point.backfilled && point.tests)
      latest.set(nameOf(point), point);
  const { detailOf } = await withDetail(workspace, { checkpoints, marks: [] });
  const details = await Promise.all([...latest.values()].filter(({ tests }) => tests?.failed).map(detailOf));
  return new Set(failuresIn(details.flatMap((detail) => detail?.tests ?? [])).keys());
}
