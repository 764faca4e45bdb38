// What `verify` compares the working tree with: which commit, by which configuration, and how it measured.
import { Refusal } from '../base/refusal.js';
import { parseConfig, type Config } from '../config/parse.js';
import type { Checkpoint } from '../engine/checkpoint.js';
import type { Snapshot } from '../engine/detail.js';
import { readFileAt, type Repository } from '../git/repository.js';
import { commitAt, defaultBranch, isAncestor, mergeBase, tipOf, treeAt } from '../git/revisions.js';
import { snapshotOf } from './load-detail.js';
import { detailLoader } from './local-series.js';
import { repositoryPath, type Workspace } from './workspace.js';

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

/** The latest full, green run of exactly the base's files, of those whose per-test results are at hand. */
export async function storedMeasurement(
  workspace: Workspace,
  checkpoints: Checkpoint[],
  commit: string,
): Promise<Snapshot | null> {
  const tree = await treeAt(workspace.root, commit);
  const loadDetail = detailLoader(workspace);
  for (const checkpoint of checkpoints.toReversed()) {
    const isOfBase = checkpoint.dirty ? checkpoint.tree === tree : checkpoint.commit === commit;
    // Reports that were only read may be of other tests, and a failure may have been an outage.
    const isGreenRun = checkpoint.exit_code === 0 && !checkpoint.partial && !checkpoint.tests?.failed;
    if (!isOfBase || !isGreenRun) continue;
    const snapshot = await snapshotOf(checkpoint, loadDetail);
    if (snapshot?.detail?.tests) return snapshot;
  }
  return null;
}
