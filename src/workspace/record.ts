// Records a run in a workspace, for the CLI, the guard and the hook.
import { randomUUID } from 'node:crypto';
import type { Place, Work } from '../assess/against.js';
import type { Assessment } from '../assess/assess.js';
import { judgeWork } from '../assess/judge-work.js';
import { isHistoryFile, repositoryPath } from '../assess/project-site.js';
import type { Running } from '../assess/running.js';
import { Refusal } from '../base/refusal.js';
import { DEFAULT_NAME, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import { ranNoTests } from '../engine/model/measurement.js';
import { uncommittedPaths } from '../git/repository.js';
import { treeAt } from '../git/revisions.js';
import { againstHistory, type HeldTo } from './against-history.js';
import { readAllSeries, readSeries, type SeriesNamed } from './series.js';
import { treeOf } from './work-tree.js';
import type { Workspace } from './workspace.js';

export interface Recording
  extends Pick<Work, 'gate' | 'plan' | 'measurement'>, HeldTo, Pick<Checkpoint, 'conversation' | 'tree'> {
  /** `local` never dirties the working tree. */
  store: 'shared' | 'local';
  responseCount?: number;
  /** Each of these spares asking git again, where the caller has them. */
  uncommitted?: string[];
  seriesNamed?: SeriesNamed;
}

/** With `running`, new failures are confirmed, missing detail is measured, and the probes may run. */
export async function recordRun(
  workspace: Workspace,
  recording: Recording,
  running?: Running,
): Promise<Assessment> {
  const store = workspace[recording.store];
  if (!store) throw new Refusal(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
  const { seriesNamed = await readAllSeries(workspace) } = recording;
  const place = await placeOf(workspace, recording, seriesNamed(workspace.name));
  const against = againstHistory(workspace, seriesNamed, { ...recording, partial: place.partial });
  const work = { ...recording, site: workspace, place, revision: place.tree, allowAcceptAndReset: true };
  const assessment = await judgeWork(
    work,
    against,
    workspace.repository ? running : running && { ...running, budget: undefined },
  );

  // A project that was carried forward is not stored: repeating it for every run would make the file large.
  const stored = [...(assessment.parts ?? []), assessment].filter(({ encoded }) => encoded);
  await store.update(
    (history) => ({
      ...history,
      checkpoints: [...history.checkpoints, ...stored.map(({ checkpoint }) => checkpoint)],
    }),
    stored.flatMap(({ encoded }) => encoded ?? []),
  );
  return assessment;
}

/** Lets a later `verify`, or a conversation that starts here, do without running the tests again. */
export async function rememberRun(
  workspace: Workspace,
  { gate, plan, measurement }: Pick<Work, 'gate' | 'plan' | 'measurement'>,
  tree: string | undefined,
): Promise<void> {
  const measuredTree =
    tree ?? (workspace.repository?.commit && (await treeAt(workspace.root, workspace.repository.commit)));
  const { cacheMeasurement } = await import('../assess/measurement-cache.js');
  if (measuredTree) await cacheMeasurement({ site: workspace, gate, plan, tree: measuredTree }, measurement);
}

/** Notes that a run gave nothing to judge, so that `check` does not repeat the verdict before it. */
export async function recordUnjudged(
  workspace: Workspace,
  cause: string,
  place: Pick<Recording, 'conversation' | 'responseCount'> = {},
): Promise<void> {
  const series = await readSeries(workspace);
  // Outside git there is only the shared file, which is not made for this alone.
  if (!workspace.local && series.checkpoints.length === 0) return;
  const checkpoint: Checkpoint = {
    ...placementOf(workspace, series),
    responseCount: place.responseCount ?? null,
    test_pass_rate: null,
    coverage: null,
    partial: true,
    conversation: place.conversation,
    unjudged: cause,
  };
  await (workspace.local ?? workspace.shared).update((history) => ({
    ...history,
    checkpoints: [...history.checkpoints, checkpoint],
  }));
}

/** The place of a checkpoint that is made now, at the end of `series`. */
export function placementOf(
  { repository, name }: Workspace,
  series: History,
): Pick<Checkpoint, 'id' | 'timestamp' | 'name' | 'branch' | 'commit' | 'follows'> {
  return {
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    name: name === DEFAULT_NAME ? undefined : name,
    branch: repository?.branch,
    commit: repository?.commit,
    follows: series.checkpoints.at(-1)?.id,
  };
}

async function placeOf(workspace: Workspace, recording: Recording, series: History): Promise<Place> {
  const { measurement, responseCount, partial, conversation, tree } = recording;
  const { checks, sources } = measurement;
  const reports = new Set(sources.map(({ path }) => repositoryPath(workspace, path)));
  const isWork = (path: string): boolean => !reports.has(path) && !isHistoryFile(workspace, path);
  const uncommitted =
    recording.uncommitted ?? (workspace.repository ? await uncommittedPaths(workspace.root) : []);
  const dirty = uncommitted.some(isWork);
  // Checks alone say nothing of the tests, so they cannot be their baseline.
  const checksOnly =
    checks !== undefined && ranNoTests(measurement) && series.checkpoints.some(({ tests }) => tests);
  return {
    ...placementOf(workspace, series),
    responseCount: responseCount ?? null,
    dirty: dirty || undefined,
    // The next diff must start from what was measured. If git cannot say, the commit stands in.
    tree: tree ?? (dirty ? await treeOf(workspace).catch(() => undefined) : undefined),
    partial: partial === true || checksOnly || undefined,
    conversation,
    checks,
  };
}
