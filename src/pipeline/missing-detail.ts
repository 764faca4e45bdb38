// Detail is not committed. Where a clone lacks a baseline's, the baseline's commit is measured again in a scratch copy.
import { once } from '../base/once.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
import { countTests, totalOf } from '../engine/model/results.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { encodeDetail } from '../history/detail-format.js';
import type { Plan } from '../measuring/plan.js';
import { revisionMeasured } from '../workspace/work-tree.js';
import type { Workspace } from '../workspace/workspace.js';
import { measureCommit } from './verify-commit.js';

export interface Recovery {
  detail?: Detail;
  notices: string[];
  unchecked: Unchecked[];
}

export interface RecoveryJob {
  plan: Plan;
  say?: (line: string) => void;
  /** The project whose share is wanted, in a monorepo. */
  folder?: string;
  /** By revision, so that the projects of one commit share a measurement. */
  measurements: Map<string, ReturnType<typeof measureCommit>>;
}

/** What is measured is kept, so that `check` finds it too. */
export async function recoverDetail(
  workspace: Workspace,
  baseline: Checkpoint & { detail: string },
  { plan, say, folder, measurements }: RecoveryJob,
): Promise<Recovery> {
  const failure = (cause: string): Recovery => ({ notices: [], unchecked: [{ rule: 'test-broken', cause }] });
  const revision = await revisionMeasured(workspace, baseline).catch(() => null);
  if (!revision || !baseline.commit)
    return failure("The baseline's detail is not here, and nor is its commit.");

  const isTree = revision === baseline.tree;
  const commit = isTree ? baseline.commit : revision;
  const measured = await once(measurements, revision, () =>
    measureCommit({
      site: workspace,
      plan,
      commit,
      tree: isTree ? revision : undefined,
      options: { timeoutMs: TIMEOUT_MS },
      say,
    }),
  );
  if ('cause' in measured) return failure(measured.cause);
  const detail = (folder === undefined ? measured : measured.projects?.[folder])?.detail;
  if (!detail || !agreesWith(baseline, detail)) {
    return failure(
      `Measured again, ${commit.slice(0, 7)} does not give the test counts that the history has for it.`,
    );
  }
  await workspace.local?.update((history) => history, [{ ...encodeDetail(detail), key: baseline.detail }]);
  const notice = `The baseline's detail was not in this clone, so ${commit.slice(0, 7)} was measured in a scratch copy.`;
  return { detail, notices: [notice], unchecked: [] };
}

const TIMEOUT_MS = 30 * 60_000;

/** A worse result than the stored one would excuse whatever it fails or lacks. */
function agreesWith({ tests: stored }: Checkpoint, { tests }: Detail): boolean {
  const counts = countTests(tests ?? []);
  return !stored || (counts.failed <= stored.failed && totalOf(counts) >= totalOf(stored));
}
