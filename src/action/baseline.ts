// What a run is judged against: which series, and which checkpoint of it.
import { baselineCandidates, previousCheckpoint } from '../engine/baseline.js';
import { timeOf, type Checkpoint, type History } from '../engine/checkpoint.js';
import { sinceStart } from '../engine/series.js';
import type { Checkout } from './checkout.js';
import { nearestAncestor } from './github/commits.js';
import type { WorkflowStep } from './step.js';
import type { HistoryStores, StoredTrack } from './stores/history-stores.js';
import { seriesOf } from './stores/contents.js';

export interface Footing {
  /** Up to the baseline. It may end in an earlier attempt of this run. */
  series: History;
  baseline: Checkpoint | undefined;
  baselineDistance?: number | null;
  historyUnavailable: boolean;
  details: StoredTrack['details'];
}

export interface Sources {
  step: WorkflowStep;
  stores: HistoryStores;
  checkout: Checkout;
}

/** The branch's previous checkpoint, by when the runs were created. `stored` is absent for a tag. */
export async function footingOnBranch(
  sources: Sources,
  stored: StoredTrack | undefined,
  id: string,
): Promise<Footing> {
  const { step, checkout } = sources;
  if (!stored) return (await borrowFromDefault(sources, checkout.commit)) ?? withoutBaseline();

  const all = seriesOf(stored);
  const series = { ...all, checkpoints: all.checkpoints.filter(({ run }) => (run?.id ?? 0) <= step.run.id) };
  const baseline = previousCheckpoint({
    ...series,
    checkpoints: series.checkpoints.filter((point) => point.id !== id),
  });
  const own = { ...withoutBaseline(stored), series, baseline };
  return baseline || !mayBorrow(step, stored)
    ? own
    : ((await borrowFromDefault(sources, checkout.commit)) ?? own);
}

/** The base commit's checkpoint, else the nearest earlier one. */
export async function footingAtBase(sources: Sources, stored: StoredTrack, commit: string): Promise<Footing> {
  const own = await footingAt(sources, stored, commit);
  return own.baseline || !mayBorrow(sources.step, stored)
    ? own
    : ((await borrowFromDefault(sources, commit)) ?? own);
}

/** A pull request's earlier pushes go on top, except those from before the base's last accept or reset. */
export function withEarlierPushes(footing: Footing, pushes: StoredTrack, runId: number): Footing {
  const { series, details } = footing;
  const baselines = new Set<string | undefined>(sinceStart(series).map(({ id }) => id));
  if (!footing.baseline) baselines.add(undefined);
  const earlier = pushes.history.checkpoints.filter(
    ({ run, baseline }) => (run?.id ?? 0) <= runId && baselines.has(baseline),
  );
  return {
    ...footing,
    series: { ...series, checkpoints: [...series.checkpoints, ...earlier] },
    details: new Map([...details, ...pushes.details]),
  };
}

function withoutBaseline(stored?: StoredTrack): Footing {
  return {
    series: { checkpoints: [], marks: [] },
    baseline: undefined,
    historyUnavailable: stored?.outcome === 'unavailable',
    details: stored?.details ?? new Map(),
  };
}

function mayBorrow({ defaultBranch }: WorkflowStep, { track, outcome, history }: StoredTrack): boolean {
  const wasReset = history.marks.some(({ kind }) => kind === 'reset');
  return track.branch !== defaultBranch && outcome !== 'unavailable' && !wasReset;
}

/** A branch with no checkpoint of its own starts from where it left the default branch. */
async function borrowFromDefault(sources: Sources, commit: string): Promise<Footing | undefined> {
  const { inputs, defaultBranch: branch } = sources.step;
  const stored = await sources.stores.read({ name: inputs.name, branch });
  const footing = await footingAt(sources, stored, commit);
  // The search may have given up, and the default branch's latest says nothing of another branch.
  if (footing.baselineDistance === null) return undefined;
  return footing.baseline || footing.historyUnavailable ? footing : undefined;
}

async function footingAt(sources: Sources, stored: StoredTrack, commit: string): Promise<Footing> {
  const all = seriesOf(stored);
  const candidates = baselineCandidates(all, all.checkpoints).filter(({ dirty }) => !dirty);
  const [baseline, baselineDistance] = await nearest(sources, candidates, commit);
  if (!baseline) return withoutBaseline(stored);
  const series = { ...all, checkpoints: all.checkpoints.slice(0, all.checkpoints.indexOf(baseline) + 1) };
  return { ...withoutBaseline(stored), series, baseline, baselineDistance };
}

async function nearest(
  { step, checkout }: Sources,
  candidates: Checkpoint[],
  commit: string,
): Promise<[Checkpoint | undefined, number | null]> {
  const at = (wanted: string | undefined): Checkpoint | undefined =>
    candidates.findLast((point) => point.commit === wanted);
  if (at(commit) || candidates.length === 0) return [at(commit), 0];

  const commits = new Set(candidates.map((point) => point.commit));
  const ancestor = await nearestAncestor(step.api, commit, commits).catch(() => undefined);
  if (ancestor) return [at(ancestor.commit), ancestor.distance];
  if (ancestor === null) return [at(undefined), null];
  // A merge commit is made on the base's tip, so what was recorded before it is not ahead of the base.
  const madeAt = (await checkout.time()) ?? Infinity;
  return [candidates.findLast((point) => timeOf(point) <= madeAt), null];
}
