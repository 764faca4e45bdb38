// A monorepo's own checkpoints hold only pooled figures. Questions about tests and files need its projects' detail too.
import { snapshotOf } from '../assess/load-detail.js';
import type { Checkpoint, History } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
import { REST, seriesNameOf } from '../engine/verdict/projects.js';
import { detailLoader, readAllSeries } from './local-series.js';
import type { Workspace } from './workspace.js';

export interface DetailedSeries {
  /** Oldest first. A monorepo's name its projects' flaky tests as well. */
  checkpoints: Checkpoint[];
  /** `null` unless all of it is here. */
  detailOf: (checkpoint: Checkpoint) => Promise<Detail | null>;
}

export async function withDetail(workspace: Workspace, { checkpoints }: History): Promise<DetailedSeries> {
  const loadDetail = detailLoader(workspace);
  const ownDetail = async (point: Checkpoint): Promise<Detail | null> =>
    (await snapshotOf(point, loadDetail))?.detail ?? null;
  if (!checkpoints.some(({ projects }) => projects)) return { checkpoints, detailOf: ownDetail };

  const seriesNamed = await readAllSeries(workspace);
  const places = new Map<string | undefined, number>(checkpoints.map(({ id }, place) => [id, place]));
  // A project that was carried forward stands as its last full run left it.
  const partsOf = ({ id, name, projects = [] }: Checkpoint): Checkpoint[] =>
    [...projects, REST].flatMap(
      (folder) =>
        seriesNamed(seriesNameOf(folder, name)).checkpoints.findLast(
          ({ part_of: whole, partial }) =>
            whole === id || (!partial && (places.get(whole) ?? Infinity) < (places.get(id) ?? 0)),
        ) ?? [],
    );
  const flakyIn = (point: Checkpoint): string[] =>
    partsOf(point).flatMap((part) => (part.part_of === point.id && part.flaky) || []);
  return {
    checkpoints: checkpoints.map((point) => (point.projects ? { ...point, flaky: flakyIn(point) } : point)),
    detailOf: async (point) =>
      point.projects ? joined(await Promise.all(partsOf(point).map(ownDetail))) : ownDetail(point),
  };
}

function joined(parts: (Detail | null)[]): Detail | null {
  if (parts.length === 0 || !parts.every((part) => part !== null)) return null;
  return {
    tests: parts.flatMap(({ tests }) => tests ?? []),
    files: parts.some(({ files }) => files) ? parts.flatMap(({ files }) => files ?? []) : null,
    lint: parts.flatMap(({ lint }) => lint ?? []),
    change: null,
  };
}
