// What work is judged, and what it is judged against. Each front supplies both; all else is shared.
import { once } from '../base/once.js';
import { DEFAULT_NAME, nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import type { Detail, Snapshot } from '../engine/model/detail.js';
import type { Measurement } from '../engine/model/measurement.js';
import { REST, type Plan } from '../engine/model/plan.js';
import { seriesNameOf } from '../engine/model/projects.js';
import type { TestResult } from '../engine/model/results.js';
import type { Settings } from '../engine/model/settings.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { detailOf, summaryOf } from '../engine/series/run-summary.js';
import type { JudgeOptions } from '../engine/verdict/judge.js';
import { encodeDetail } from '../history/detail-format.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { settingsOf, type Gate } from './gate.js';
import type { Comparand } from './inherited.js';
import { snapshotOf, type LoadDetail } from './load-detail.js';
import type { ProjectSite } from './project-site.js';

/** All of a checkpoint that is not measured. */
export type Place = Omit<Checkpoint, 'coverage' | 'test_pass_rate'>;

export interface Work {
  site: ProjectSite;
  gate: Gate;
  plan: Plan;
  /** With `runs`, a step that failed can be run again. */
  measurement: Measurement | PlanRun;
  place: Place;
  /** The commit or tree that was measured. By default it is the working tree. */
  revision?: string;
  /** The id for a project's checkpoint, by its series' name. By default it is random. */
  idOf?: (name: string) => string;
  shards?: JudgeOptions['shards'];
  /** On a person's own machine, what `accept` and `reset` do to the history is no finding. */
  allowAcceptAndReset?: boolean;
}

/** How one series stands before the work. */
export interface Standing extends Omit<JudgeOptions, 'settings' | 'shards'> {
  baseline: Checkpoint | undefined;
  /** A pull request's earlier runs, which go on top of the series. */
  pushes?: Checkpoint[];
  /** What cannot be checked for want of a baseline, or of its detail. */
  unchecked?: Unchecked[];
}

/** A history, one run, or a pull request's track. */
export interface Against {
  standing(name: string, settings: Settings): Standing | Promise<Standing>;
  loadDetail: LoadDetail;
  /** The commit or tree that the work began from, given a series' baseline. `undefined` where there is none. */
  revisionOf(baseline: Checkpoint | undefined): Promise<string> | undefined;
  /** For work that is held to one commit. If the history has nothing for it, it is measured. */
  base?: {
    commit: string;
    /** Without it the work is unjudged, and not just compared with less. */
    isRequired?: boolean;
    idOf?: (name: string) => string;
    /** An earlier measurement of it. */
    known?: RunSnapshots;
    witnessed?: Comparand['witnessed'];
  };
  /** Keeps detail that had to be measured again. */
  keepDetail?(key: string, detail: Detail): Promise<void>;
}

/** One run, by the name of each series that it has a checkpoint in. */
export type RunSnapshots = Map<string, Snapshot>;

export const NO_HISTORY: History = { checkpoints: [], marks: [] };

/** A project, or a monorepo as a whole, with what it is held to. */
export interface Member {
  folder: string;
  name: string;
  settings: Settings;
  standing: Standing;
  baseline: Snapshot | null;
}

/** A single project is a monorepo of one, whose only project is the whole. */
export async function membersOfRun(
  { gate, place, measurement }: Work,
  against: Against,
): Promise<{ whole: Member; projects: Member[] }> {
  const memberOf = async (folder: string, name: string): Promise<Member> => {
    const settings = settingsOf(gate, folder);
    const standing = await against.standing(name, settings);
    return {
      folder,
      name,
      settings,
      standing,
      baseline: await snapshotOf(standing.baseline, against.loadDetail),
    };
  };
  const whole = await memberOf(REST, nameOf(place));
  if (!measurement.projects) return { whole, projects: [whole] };
  const folders = new Set([
    ...Object.keys(measurement.projects),
    REST,
    ...(whole.standing.baseline?.projects ?? []),
  ]);
  return {
    whole,
    projects: await Promise.all(
      [...folders].map((folder) => memberOf(folder, seriesNameOf(folder, place.name))),
    ),
  };
}

/** The tests of every project's baseline. `null` where none is known. */
export function baselineTestsOf(projects: Member[]): TestResult[] | null {
  const lists = projects.flatMap(({ baseline }) => (baseline?.detail?.tests ? [baseline.detail.tests] : []));
  return lists.length > 0 ? lists.flat() : null;
}

/** Each series' standing is worked out once, however many stages ask. */
export function remembering(against: Against): Against {
  const standings = new Map<string, Standing | Promise<Standing>>();
  return {
    ...against,
    standing: (name, settings) => once(standings, name, () => against.standing(name, settings)),
  };
}

/** A measurement as the checkpoints that it would have in a history. */
export function snapshotsOfRun(
  measurement: Measurement,
  { name, commit, idOf }: { name?: string; commit?: string; idOf: (name: string) => string },
): RunSnapshots {
  const snapshotFor = (own: Measurement, series: string | undefined): [string, Snapshot] => {
    const detail = own.projects ? null : detailOf(own, null);
    const checkpoint: Checkpoint = {
      id: idOf(series ?? DEFAULT_NAME),
      timestamp: new Date().toISOString(),
      responseCount: null,
      ...summaryOf(own),
      name: series,
      commit,
      checks: own.checks,
      metrics: own.metrics,
      exitCode: own.exitCode,
      projects: own.projects && Object.keys(own.projects).filter((folder) => folder !== REST),
      errors: [],
      detail: detail ? encodeDetail(detail).key : undefined,
    };
    return [nameOf(checkpoint), { checkpoint, detail }];
  };
  const shares = Object.entries(measurement.projects ?? {});
  return new Map([
    snapshotFor(measurement, name),
    ...shares.map(([folder, share]) => snapshotFor(share, seriesNameOf(folder, name))),
  ]);
}
