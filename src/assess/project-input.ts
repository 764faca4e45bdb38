// Gathers all that judging one project takes. In a monorepo, a project that was not measured may stand as it was left.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { messageOf } from '../base/refusal.js';
import { CONFIG_FILE } from '../config/load.js';
import type { Checkpoint, History } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { FileVersion } from '../engine/model/diff.js';
import { measuredNothing, ranNoTests, type Measurement } from '../engine/model/measurement.js';
import { REST } from '../engine/model/plan.js';
import { joinProbeResults, type ProbeResults } from '../engine/model/probe-results.js';
import { withEarlierPushes } from '../engine/series/baseline.js';
import { overlay, runsWithOpenErrors, withOpenValues } from '../engine/series/partial-runs.js';
import { detailOf, summaryOf } from '../engine/series/run-summary.js';
import { seriesBefore } from '../engine/series/series.js';
import { brokenBetween } from '../engine/tests/breakage.js';
import { findFlaky, FLAKY_MEMORY, knownFlaky } from '../engine/tests/flakiness.js';
import type { JudgeOptions, ProjectInput } from '../engine/verdict/judge.js';
import { noResults } from '../measuring/join-results.js';
import { staleReports } from '../measuring/stale-reports.js';
import type { Against, Member, Place, Work } from './against.js';
import { examineChange, type DiffReader } from './examine-change.js';
import { snapshotOf, snapshotsOf, type LoadDetail } from './load-detail.js';

const MOST_EARLIER_RUNS = 3;

/** What the projects of one run share. */
export interface RunContext {
  work: Work;
  against: Against;
  whole: Member;
  projects: Member[];
  /** The folder of the project that holds a path from the root. */
  folderOf: (path: string) => string;
  diffFrom: DiffReader;
}

type Input = ProjectInput & { notices?: string[] };

/** None for a folder in which nothing has ever been measured. */
export async function projectInput(
  project: Member,
  context: RunContext,
  probes?: Map<string, ProbeResults>,
): Promise<Input[]> {
  const { work, against, whole } = context;
  const { folder, name, baseline, standing } = project;
  const probed = probes && joinProbeResults(probes.get(folder));
  if (project === whole) return [await measuredInput(project, { ...work, probed }, context)];

  const share = work.measurement.projects?.[folder];
  const measurement: Measurement = share ?? noResults();
  const place = {
    ...work.place,
    id: work.idOf?.(name) ?? randomUUID(),
    name,
    follows: work.place.follows && standing.series.checkpoints.at(-1)?.id,
    partOf: work.place.id,
    checks: folder === REST ? checksOfRoot(work) : undefined,
  };
  const measure = (): Promise<Input> => measuredInput(project, { measurement, place, probed }, context);
  const isAbsent = folder !== REST && ranNoTests(measurement) && measuredNothing(measurement);
  if (!baseline) return isAbsent ? [] : [await measure()];
  if (!ranNoTests(measurement)) return [await measure()];

  const options = optionsOf(project, place.id, work);
  const { isTouched, isDeleted, doubt } = await editsIn(project, context);
  if (!share && folder !== REST) {
    const current = { checkpoint: { ...baseline.checkpoint, errors: [] }, detail: null };
    return [{ folder, state: isDeleted ? 'deleted' : 'unlisted', current, baseline, options }];
  }
  if (isTouched) return [await measure()];
  const open = await openResults(baseline, standing.series, against.loadDetail);
  if (isAbsent) return [carried({ folder, baseline, options }, open, doubt)];
  // A linter or a metric covers a project whose tests were not run. Those are carried, and the rest is judged.
  const input = await measure();
  return [{ ...input, current: withTestsOf(open ?? baseline, input.current) }];
}

/** All that no project ran, so also those that a front was told of. */
function checksOfRoot({ place, measurement }: Work): Place['checks'] {
  const shares = Object.entries(measurement.projects ?? {}).filter(([folder]) => folder !== REST);
  const isProjects = (name: string): boolean =>
    shares.some(([, { checks = {} }]) => Object.hasOwn(checks, name));
  return (
    place.checks && Object.fromEntries(Object.entries(place.checks).filter(([name]) => !isProjects(name)))
  );
}

export function optionsOf({ standing, settings }: Member, id: string, { gate, shards }: Work): JudgeOptions {
  const series = standing.pushes ? withEarlierPushes(standing, standing.pushes) : standing.series;
  const checkpoints = series.checkpoints.filter((point) => point.id !== id);
  return {
    ...standing,
    series: { ...series, checkpoints },
    settings,
    shards,
    unjudged: gate.unreadable ?? standing.unjudged,
  };
}

async function measuredInput(
  project: Member,
  { measurement, place, probed }: { measurement: Measurement; place: Place; probed?: ProbeResults },
  { work, against, whole, folderOf, diffFrom }: RunContext,
): Promise<Input> {
  const { folder, baseline, standing, settings } = project;
  const within = (path: string): boolean => folderOf(path) === folder;
  const diff = diffFrom(standing.baseline ?? whole.standing.baseline);
  const { change, unchecked, notices } = await examineChange(diff, {
    ...work,
    site:
      folder === REST ? work.site : { ...work.site, configPath: join(work.site.dir, folder, CONFIG_FILE) },
    results: measurement,
    settings,
    within,
    filesBefore: baseline?.detail?.files,
    observations: probed?.observations,
  });
  // What a step wrote is fresh. A report that was only read may be older than the work.
  const read = measurement.sources.filter(({ kind }) => kind === 'lint' || work.plan.steps.length === 0);
  const stale =
    change && !place.backfilled
      ? await staleReports(work.site.root, read, change.touched.filter(within))
      : [];
  const gaps = [measurement.unchecked ?? [], standing.unchecked ?? [], unchecked, stale].flat();
  // That a partial run lacks some of the baseline's tests does not show that it stopped early.
  const before = baseline?.detail && place.partial ? { ...baseline.detail, tests: null } : baseline?.detail;
  const detail = { ...detailOf({ ...measurement, unchecked: gaps }, change, before), probes: probed };

  // The series may hold an earlier attempt with this run's id, which can show a test to be flaky.
  const { series } = optionsOf(project, '', work);
  const flaky = await flakyTests(measurement, place, series.checkpoints, against.loadDetail);
  const isShortOfShards = work.shards !== undefined && work.shards.found < work.shards.expected;
  const checkpoint = withOpenValues(
    {
      ...summaryOf(measurement),
      ...place,
      checks: place.checks ?? measurement.checks,
      metrics: measurement.metrics,
      exitCode: measurement.exitCode,
      partial: place.partial === true || isShortOfShards || undefined,
      baseline: baseline?.checkpoint.id,
      flaky: flaky.length > 0 ? flaky : undefined,
    },
    series,
  );
  const current = { checkpoint: detail.stoppedEarly ? { ...checkpoint, partial: true } : checkpoint, detail };
  const options = optionsOf(project, place.id, work);
  return {
    folder,
    state: 'measured',
    current,
    baseline,
    options: { ...options, justBroke: await justBroke(current, options.series, against.loadDetail) },
    notices,
  };
}

/** The tests that broke since the full run before. CI needs none: it judges a push against that very run. */
async function justBroke(
  { checkpoint, detail }: Snapshot,
  { checkpoints }: History,
  loadDetail: LoadDetail,
): Promise<string[] | undefined> {
  const previous = checkpoints.findLast(({ partial }) => !partial);
  if (checkpoint.run || !checkpoint.tests?.failed || previous?.id === checkpoint.baseline) return undefined;
  const before = (await snapshotOf(previous, loadDetail))?.detail?.tests;
  if (!before || !detail?.tests) return undefined;
  const flaky = knownFlaky(checkpoints);
  return brokenBetween(before, detail.tests).filter((test) => !flaky.has(test));
}

async function flakyTests(
  { tests }: Measurement,
  { id, commit, dirty }: Place,
  earlier: Checkpoint[],
  loadDetail: LoadDetail,
): Promise<string[]> {
  const failedOnSameCode = earlier
    .slice(-FLAKY_MEMORY)
    .filter(
      (point) =>
        commit !== undefined && point.commit === commit && !dirty && !point.dirty && point.tests?.failed,
    )
    .slice(-MOST_EARLIER_RUNS);
  const snapshots = await snapshotsOf(failedOnSameCode, loadDetail);
  const found = findFlaky(
    tests ?? [],
    snapshots.map(({ detail }) => detail?.tests ?? []),
  );
  return [...new Set([...(earlier.find((point) => point.id === id)?.flaky ?? []), ...found])];
}

/** What the diff did to a project. `doubt` says why that is not known. */
async function editsIn(
  { folder, standing }: Member,
  { folderOf, diffFrom }: RunContext,
): Promise<{ isTouched?: boolean; isDeleted?: boolean; doubt?: string }> {
  const diff = await diffFrom(standing.baseline)?.catch(messageOf);
  if (typeof diff !== 'object') return { doubt: diff ?? 'there is no diff.' };
  const isOwn = (version: FileVersion | null): boolean =>
    version !== null && folderOf(version.path) === folder;
  const edits = diff.files.filter(({ before, after }) => isOwn(before) || isOwn(after));
  return {
    isTouched: edits.length > 0,
    isDeleted: edits.length > 0 && !edits.some(({ after }) => isOwn(after)),
  };
}

/** The project's last results if they have open errors, which another project's change may have caused. */
async function openResults(
  baseline: Snapshot,
  series: History,
  loadDetail: LoadDetail,
): Promise<Snapshot | undefined> {
  // In CI each run is judged afresh, and what a push broke lives on as `still-broken`.
  const runs = runsWithOpenErrors(series.checkpoints, baseline.checkpoint).filter(({ run }) => !run);
  const [full, ...partials] = await snapshotsOf(runs, loadDetail);
  if (!full) return undefined;
  const { checkpoint, detail } = partials.reduce((sum, partial) => overlay(sum, partial, baseline), full);
  return { checkpoint: { ...checkpoint, errors: runs.at(-1)?.errors }, detail };
}

function carried(
  { folder, baseline, options }: { folder: string; baseline: Snapshot; options: JudgeOptions },
  open: Snapshot | undefined,
  doubt?: string,
): ProjectInput {
  if (open) {
    const before = { ...options, series: seriesBefore(options.series, open.checkpoint), openRuns: undefined };
    return { folder, state: 'carried', current: open, baseline, options: before };
  }
  const cause = `It has no report, and whether it was touched is not known: ${doubt ?? ''}`;
  const unchecked = doubt === undefined ? [] : [{ rule: 'report-missing' as const, cause }];
  const detail = { tests: null, files: null, ...baseline.detail, change: null, probes: undefined, unchecked };
  return {
    folder,
    state: 'carried',
    current: { checkpoint: { ...baseline.checkpoint, errors: [] }, detail },
    baseline,
    options,
  };
}

function withTestsOf(earlier: Snapshot, { checkpoint, detail }: Snapshot): Snapshot {
  const { tests, test_pass_rate, coverage, coverageCounts, duration } = earlier.checkpoint;
  if (!tests && coverage === null) return { checkpoint, detail };
  return {
    checkpoint: { ...checkpoint, tests, test_pass_rate, coverage, coverageCounts, duration, carried: true },
    detail: detail && {
      ...detail,
      tests: earlier.detail?.tests ?? null,
      files: earlier.detail?.files ?? null,
    },
  };
}
