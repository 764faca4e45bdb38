// Remembers what the last full run measured, so that a conversation need not measure it again.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { writeFileAtomic } from '../history/atomic-write.js';
import { stemOf } from '../history/file-store.js';
import { environmentStamp } from '../measuring/environment.js';
import type { Plan } from '../measuring/plan.js';
import type { StepRun } from '../measuring/step-run.js';
import { readSeries } from '../workspace/local-series.js';
import { placementOf } from '../workspace/record.js';
import { haveSameWork, treeOf } from '../workspace/work-tree.js';
import type { Workspace } from '../workspace/workspace.js';

/** `tree` is the working tree as the run left it. */
export async function rememberRun(
  workspace: Workspace,
  checkpoint: Checkpoint,
  tree: string | undefined,
  run: { plan: Plan; runs: StepRun[] },
): Promise<void> {
  if (!workspace.local || !checkpoint.tests) return;
  const path = notePath(workspace, workspace.local.path);
  const note = [tree ?? (await treeOf(workspace)), conditionsOf(workspace, run.plan)];
  await writeFileAtomic(path, [checkpoint.id, ...note].join(' '));
  // Coverage is held in typed arrays, which JSON would lose.
  const packages = run.runs.filter(({ step }) => step.folder);
  if (packages.length > 1) await writeFileAtomic(`${path}.packages`, serialize([...note, packages]));
}

/** What each package of a monorepo gave in the last full run, and of which tree, if that ran in the same way. */
export async function lastPackageRuns(
  workspace: Workspace,
  plan: Plan,
): Promise<{ tree: string; runs: StepRun[] } | null> {
  if (!workspace.local) return null;
  try {
    const bytes = await readFile(`${notePath(workspace, workspace.local.path)}.packages`);
    const [tree, conditions, runs] = deserialize(bytes) as [string, string, StepRun[]];
    return conditions === conditionsOf(workspace, plan) ? { tree, runs } : null;
  } catch {
    return null;
  }
}

interface Reuse {
  tree: string;
  plan: Plan;
  conversation: string;
  responseCount: number;
}

/**
 * Stores the last full run anew, if it measured `tree` in the same way and with the same packages. A run in which
 * something failed is never reused: the cause may have been outside the project, such as a database that was down.
 */
export async function reuseLastRun(workspace: Workspace, reuse: Reuse): Promise<Checkpoint | null> {
  const { local, shared } = workspace;
  const { tree, plan, conversation, responseCount } = reuse;
  if (!local) return null;
  const note = await readFile(notePath(workspace, local.path), 'utf8').catch(() => '');
  const [id, measured, conditions] = note.split(' ');
  if (!measured || conditions !== conditionsOf(workspace, plan)) return null;
  if (!(await haveSameWork(workspace, measured, tree))) return null;

  const series = await readSeries(workspace);
  const last = series.checkpoints.find((point) => point.id === id);
  if (!last?.detail || last.tests?.failed || Object.values(last.checks ?? {}).includes('fail')) return null;
  const bytes = (await shared.readDetailBytes(last.detail)) ?? (await local.readDetailBytes(last.detail));
  if (!bytes) return null;
  const place = { ...placementOf(workspace, series), conversation, response_count: responseCount, tree };
  const copy = { ...last, ...place, flaky: undefined };
  await local.append(copy, { key: last.detail, bytes });
  return copy;
}

function conditionsOf(workspace: Workspace, plan: Plan): string {
  const conditions = JSON.stringify([plan, environmentStamp(workspace, plan)]);
  return createHash('sha256').update(conditions).digest('hex');
}

/** Series with a `name` share a history, and each has a last run. */
function notePath({ name }: Workspace, localHistory: string): string {
  return `${stemOf(localHistory)}.last-run-${encodeURIComponent(name)}`;
}
