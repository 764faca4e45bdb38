// Reads a workspace's two histories as one series.
import { loadingOnce, snapshotsOf, type LoadDetail } from '../assess/load-detail.js';
import { groupBy } from '../base/group.js';
import { nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
import { foldersOf, projectAt, seriesNameOf } from '../engine/model/projects.js';
import { selectSeries } from '../engine/series/series.js';
import { knownFlaky } from '../engine/tests/flakiness.js';
import { interleave } from '../history/merge.js';
import { entriesOfBranch } from './series-members.js';
import type { Workspace } from './workspace.js';

/** What was recorded under the workspace's name, of work that is in this branch. */
export async function readSeries(workspace: Workspace): Promise<History> {
  return (await readAllSeries(workspace))(workspace.name);
}

export type SeriesNamed = (name: string) => History;

/** As `readSeries`, for any name. */
export async function readAllSeries(workspace: Workspace): Promise<SeriesNamed> {
  const { repository, local } = workspace;
  const shared = await workspace.shared.read();
  const own = (await local?.read()) ?? { checkpoints: [], marks: [] };
  const members = repository && (await entriesOfBranch({ ...workspace, repository }, shared, own));
  const byName = ({ checkpoints, marks }: History): ((name: string) => History) => {
    const [points, records] = [groupBy(checkpoints, nameOf), groupBy(marks, nameOf)];
    return (name) => ({ checkpoints: points.get(name) ?? [], marks: records.get(name) ?? [] });
  };
  const [inShared, inLocal] = [byName(shared), byName(own)];
  return (name) =>
    selectSeries(interleave(inShared(name), inLocal(name)), ({ id }) => members?.has(id) ?? true);
}

/** The tests that a series knows to be flaky, with those of the workspace's own. */
export function flakyFor(name: string, workspace: Workspace, seriesNamed: SeriesNamed): string[] {
  return [name, workspace.name].flatMap((series) => [...knownFlaky(seriesNamed(series).checkpoints)]);
}

export function detailLoader({ shared, local }: Workspace): LoadDetail {
  return loadingOnce(async (key) => (await shared.readDetail(key)) ?? (await local?.readDetail(key)) ?? null);
}

/** The names, but for the workspace's own, under which its histories have checkpoints. */
export async function otherNames({ shared, local, name }: Workspace): Promise<string[]> {
  const checkpoints = [...(await shared.read()).checkpoints, ...((await local?.read())?.checkpoints ?? [])];
  return [...new Set(checkpoints.map(nameOf))].filter((other) => other !== name).sort();
}

export interface DetailedSeries {
  /** Oldest first. A monorepo's name its projects' flaky tests as well. */
  checkpoints: Checkpoint[];
  /** A monorepo's is that of its projects, joined. `null` unless all of it is here. */
  detailOf: (checkpoint: Checkpoint) => Promise<Detail | null>;
}

/** The workspace's series, for questions about tests and files. */
export function detailedSeries(workspace: Workspace, seriesNamed: SeriesNamed): DetailedSeries {
  const loadDetail = detailLoader(workspace);
  const { checkpoints } = seriesNamed(workspace.name);
  const partsOf = (point: Checkpoint): Checkpoint[] =>
    foldersOf(point).flatMap((folder) => {
      const own = seriesNamed(seriesNameOf(folder, point.name)).checkpoints;
      return (
        own.findLast(({ partOf: whole }) => whole === point.id) ?? projectAt(point, checkpoints, own) ?? []
      );
    });
  const flakyIn = (point: Checkpoint): string[] =>
    partsOf(point).flatMap((part) => (part.partOf === point.id && part.flaky) || []);
  return {
    checkpoints: checkpoints.map((point) => (point.projects ? { ...point, flaky: flakyIn(point) } : point)),
    async detailOf(point) {
      const details = (await snapshotsOf(point.projects ? partsOf(point) : [point], loadDetail)).map(
        ({ detail }) => detail,
      );
      if (!details.every((detail) => detail !== null)) return null;
      return details.length > 1 ? joinDetails(details) : (details[0] ?? null);
    },
  };
}

function joinDetails(parts: Detail[]): Detail {
  return {
    tests: parts.flatMap(({ tests }) => tests ?? []),
    files: parts.some(({ files }) => files) ? parts.flatMap(({ files }) => files ?? []) : null,
    lint: parts.flatMap(({ lint }) => lint ?? []),
    change: null,
  };
}
