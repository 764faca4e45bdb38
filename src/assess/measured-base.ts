// Measures where the work began, if the history cannot stand for it. Either the history has nothing for the base
// commit, and the measurement becomes the baseline. Or a baseline lacks its detail in this clone, or proof for
// failures that were seen in a scratch copy, and the measurement lends it that.

import { once } from '../base/once.js';
import { messageOf } from '../base/refusal.js';
import { nameOf, type Checkpoint } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
import type { Measurement } from '../engine/model/measurement.js';
import { REST } from '../engine/model/plan.js';
import { seriesNameOf } from '../engine/model/projects.js';
import { totalOf } from '../engine/model/results.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { failuresIn } from '../engine/tests/failures.js';
import { snapshotTree } from '../git/snapshot.js';
import {
  membersOfRun,
  remembering,
  snapshotsOfRun,
  type Against,
  type Member,
  type RunSnapshots,
  type Standing,
  type Work,
} from './against.js';
import { measureAt, type Base } from './measure-at.js';
import { runStage, type Running } from './running.js';

export interface MeasuredBase {
  /** The history, with what was measured. */
  against: Against;
  /** The work's failing tests that must not be called inherited: id -> why. */
  unproven: Map<string, string>;
  notices: string[];
  /** The whole run of a base that the history did not have. */
  base?: RunSnapshots;
}

type MeasuredStart = (Omit<Base, 'measurement'> & { run: RunSnapshots }) | { cause: string };

export async function withMeasuredBase(work: Work, stored: Against, running: Running): Promise<MeasuredBase> {
  const { whole, projects } = await membersOfRun(work, stored);
  const held = whole.standing.baseline;
  const isRecorded =
    !stored.base || (held?.commit === stored.base.commit && !held.projects === !work.measurement.projects);
  const starts = new Map<string, Promise<MeasuredStart>>();
  const measureFor = async ({ standing }: Member): Promise<MeasuredStart> => {
    const revision = await stored
      .revisionOf(standing.baseline)
      ?.catch((error: unknown) => ({ failure: messageOf(error) }));
    if (typeof revision !== 'string')
      return { cause: `The base could not be measured: ${revision?.failure ?? 'it names no commit.'}` };
    return once(starts, revision, () => measureStart(revision, work, stored, running));
  };
  if (!isRecorded) return asBaseline(await measureFor(whole), work, stored);

  const lent = new Map<Member, MeasuredStart>();
  // One after the other, as their tests may need the same port or database.
  for (const project of projects)
    if (lacksDetail(project) || lacksProof(project, work)) lent.set(project, await measureFor(project));
  return withLentDetail(lent, work, stored);
}

function lacksDetail({ baseline }: Member): boolean {
  if (!baseline || baseline.detail) return false;
  const { tests, lint, detail } = baseline.checkpoint;
  return detail !== undefined && (tests ?? lint) !== undefined;
}

function lacksProof({ baseline }: Member, { measurement }: Work): boolean {
  if (!baseline?.detail || !(baseline.detail.inCopy ?? baseline.checkpoint.backfilled)) return false;
  return (
    failuresIn(measurement.tests).size > 0 &&
    (baseline.detail.tests ?? []).some(({ outcome }) => outcome !== 'passed')
  );
}

async function measureStart(
  revision: string,
  work: Work,
  { base }: Against,
  running: Running,
): Promise<MeasuredStart> {
  const { site, gate, plan, measurement, place } = work;
  const tests = measurement.tests ?? [];
  // What fails now has to be tried at the base again, so an earlier measurement will not do then.
  if (base?.known && failuresIn(tests).size === 0)
    return { run: base.known, unmeasured: {}, unchecked: [], unproven: new Map() };
  const end = work.revision ?? (await snapshotTree(site.root, { skipLarge: true }));
  const job = {
    ...running,
    site,
    gate,
    plan,
    revision,
    work: { tests, revision: end, witnessed: base?.witnessed },
  };
  const measured = await runStage(running, 'copy', () => measureAt(job));
  if ('cause' in measured) return measured;
  const idOf = base?.idOf ?? ((name: string): string => `base-${revision}-${name}`);
  const run = snapshotsOfRun(measured.measurement, { name: place.name, commit: base?.commit, idOf });
  // A project that could not be measured is not a new one.
  run.get(nameOf(place))?.checkpoint.projects?.push(...Object.keys(measured.unmeasured));
  return { ...measured, run };
}

function asBaseline(start: MeasuredStart, work: Work, stored: Against): MeasuredBase {
  const { place, measurement } = work;
  const seriesOf = (folder: string): string =>
    measurement.projects ? seriesNameOf(folder, place.name) : nameOf(place);
  const { run, unmeasured, unchecked, unproven } =
    'cause' in start
      ? {
          run: undefined,
          unmeasured: { [REST]: start.cause },
          unchecked: [],
          unproven: new Map<string, string>(),
        }
      : start;
  // With no base to tell, nobody knows whether a test failed before.
  for (const [folder, cause] of Object.entries(unmeasured))
    for (const id of failuresIn((run ? measurement.projects?.[folder] : measurement)?.tests ?? null).keys())
      unproven.set(id, cause);
  const causes = new Map(Object.entries(unmeasured).map(([folder, cause]) => [seriesOf(folder), cause]));

  const standing: Against['standing'] = async (name, settings) => {
    const [before, cause, measured] = [
      await stored.standing(name, settings),
      causes.get(name),
      run?.get(name),
    ];
    if (cause)
      return stored.base?.isRequired
        ? { ...before, unjudged: cause }
        : { ...before, unchecked: [{ rule: 'test-broken', cause }] };
    const gaps = run && name === seriesOf(REST) ? [...unchecked, ...lintGap(measurement, run)] : [];
    return { ...(measured ? withBaseline(before, measured.checkpoint) : before), unchecked: gaps };
  };
  const details = new Map(
    [...(run?.values() ?? [])].map(({ checkpoint, detail }) => [checkpoint.detail, detail]),
  );
  const notice = `The history had no results for the base ${stored.base?.commit.slice(0, 7) ?? ''}, so it was measured in a scratch copy.`;
  return {
    against: remembering({
      ...stored,
      standing,
      loadDetail: async (key) => details.get(key) ?? stored.loadDetail(key),
    }),
    unproven,
    notices: run && !stored.base?.isRequired ? [notice] : [],
    base: causes.size + unchecked.length === 0 ? run : undefined,
  };
}

function withBaseline(before: Standing, measured: Checkpoint): Standing {
  const { series, baseline: earlier } = before;
  // Checks and metrics that a workflow passes in cannot be measured here, so their last results stand.
  const baseline = {
    ...measured,
    checks: earlier?.checks ? { ...earlier.checks, ...measured.checks } : measured.checks,
    metrics: earlier?.metrics ? { ...earlier.metrics, ...measured.metrics } : measured.metrics,
  };
  return {
    ...before,
    series: { ...series, checkpoints: [...series.checkpoints, baseline] },
    baseline,
    origin: baseline,
    baselineDistance: 0,
  };
}

/** A lint report that another command wrote, as an earlier step of a workflow does, has no counterpart at the base. */
function lintGap({ lint }: Measurement, base: RunSnapshots): Unchecked[] {
  if (!lint?.some(({ check }) => !check) || [...base.values()].some(({ checkpoint }) => checkpoint.lint))
    return [];
  const cause =
    'The base was measured in a scratch copy, where nothing wrote a lint report. ' +
    'Name the linter under "checks" in the configuration, or run this again once the base is recorded.';
  return [{ rule: 'lint-added', cause }];
}

async function withLentDetail(
  lent: Map<Member, MeasuredStart>,
  { measurement }: Work,
  stored: Against,
): Promise<MeasuredBase> {
  const [details, gaps, unproven] = [
    new Map<string, Detail>(),
    new Map<string, Unchecked[]>(),
    new Map<string, string>(),
  ];
  const notices = new Set<string>();
  for (const [{ name, folder, baseline }, start] of lent) {
    if (!baseline) continue;
    const { checkpoint } = baseline;
    const short = checkpoint.commit?.slice(0, 7) ?? 'the baseline';
    const measured = 'run' in start ? start.run.get(name) : undefined;
    const failing = failuresIn((measurement.projects?.[folder] ?? measurement).tests);
    // A run in the project itself that counted as many failures is proof enough of them.
    const needsProof = baseline.detail !== null || checkpoint.backfilled === true;
    if ('cause' in start || !measured?.detail || !agrees(measured.checkpoint, checkpoint)) {
      const cause =
        'cause' in start
          ? start.cause
          : `Measured again, ${short} does not give the test counts that the history has for it.`;
      gaps.set(name, [{ rule: 'test-broken', cause }]);
      for (const id of needsProof ? failing.keys() : []) unproven.set(id, cause);
      continue;
    }
    const doubts = needsProof ? [...start.unproven].filter(([id]) => failing.has(id)) : [];
    for (const [id, cause] of doubts) unproven.set(id, cause);
    const detail = { ...measured.detail, inCopy: doubts.length > 0 || (needsProof && failing.size === 0) };
    details.set(checkpoint.detail ?? '', detail);
    await stored.keepDetail?.(checkpoint.detail ?? '', detail);
    if (!baseline.detail)
      notices.add(`The baseline's detail was not in this clone, so ${short} was measured in a scratch copy.`);
  }
  const against: Against = {
    ...stored,
    standing: async (name, settings) => ({
      ...(await stored.standing(name, settings)),
      unchecked: gaps.get(name),
    }),
    loadDetail: async (key) => details.get(key) ?? stored.loadDetail(key),
  };
  return { against, unproven, notices: [...notices] };
}

/** A worse result than the stored one would excuse whatever it fails or lacks. */
function agrees({ tests: measured }: Checkpoint, { tests: stored }: Checkpoint): boolean {
  return (
    !stored ||
    (measured !== undefined && measured.failed <= stored.failed && totalOf(measured) >= totalOf(stored))
  );
}
