// Measures where the work began, if the history cannot stand for it: it has nothing for that commit, this clone lacks
// the detail, or failures that were seen in a scratch copy have yet to be proven.
import { messageOf } from '../base/refusal.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Detail } from '../engine/model/detail.js';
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
import type { LoadDetail } from './load-detail.js';
import { measureAt } from './measure-at.js';
import { runStage, type Running } from './running.js';

export interface MeasuredBase {
  /** The history, with what was measured. */
  against: Against;
  unproven: Map<string, string>;
  notices: string[];
  /** The run of a base that the history did not have. */
  base?: RunSnapshots;
}

type Outcome = { run: RunSnapshots; unchecked: Unchecked[] } | { cause: string };

export async function withMeasuredBase(work: Work, stored: Against, running: Running): Promise<MeasuredBase> {
  const { whole, projects } = await membersOfRun(work, stored);
  const failing = failuresIn(work.measurement.tests);
  const held = whole.standing.baseline;
  const isRecorded =
    !stored.base || (held?.commit === stored.base.commit && !held.projects === !work.measurement.projects);
  const lacksSomething = ({ baseline }: Member): boolean => {
    if (!baseline) return false;
    const { checkpoint, detail } = baseline;
    if (!detail)
      return (
        (checkpoint.tests ?? checkpoint.lint) !== undefined &&
        !checkpoint.projects &&
        (stored.base ?? checkpoint.detail) !== undefined
      );
    const isFromCopy = detail.inCopy ?? checkpoint.backfilled;
    return (
      isFromCopy === true &&
      failing.size > 0 &&
      (detail.tests ?? []).some(({ outcome }) => outcome !== 'passed')
    );
  };

  const result: MeasuredBase = { against: stored, unproven: new Map(), notices: [] };
  const byRevision = new Map<string, Outcome>();
  const byName = new Map<string, Outcome>();
  // One after the other, as their tests may need the same port or database.
  for (const { name, standing } of isRecorded ? projects.filter(lacksSomething) : [whole]) {
    const start = await stored
      .revisionOf(standing.baseline)
      ?.catch((error: unknown) => ({ cause: `The base could not be measured: ${messageOf(error)}` }));
    if (start === undefined) continue;
    const outcome =
      typeof start === 'string'
        ? (byRevision.get(start) ?? (await measureStart(start, { work, stored, running }, result)))
        : start;
    if (typeof start === 'string') byRevision.set(start, outcome);
    byName.set(name, outcome);
  }
  const [first] = byName.values();
  if (!first) return result;

  // With no base to tell, nobody knows whether a test failed before.
  const isNeeded = !isRecorded || projects.some(({ name, baseline }) => byName.has(name) && baseline?.detail);
  const cause = [...byName.values()].find((outcome) => 'cause' in outcome)?.cause;
  if (cause && isNeeded && !stored.base?.isRequired)
    for (const id of failing.keys()) result.unproven.set(id, cause);

  const details = new Map<string, Detail>();
  const restName = work.measurement.projects ? seriesNameOf(REST, work.place.name) : whole.name;
  const standing: Against['standing'] = async (name, settings) => {
    const before = await stored.standing(name, settings);
    const outcome = isRecorded ? byName.get(name) : first;
    if (!outcome) return before;
    const gaps = (unchecked: Unchecked[]): Unchecked[] => (isRecorded || name === restName ? unchecked : []);
    if ('cause' in outcome) {
      if (stored.base?.isRequired)
        return { ...before, unjudged: name === restName ? outcome.cause : undefined };
      return { ...before, unchecked: gaps([{ rule: 'test-broken', cause: outcome.cause }]) };
    }
    const measured = outcome.run.get(name);
    if (!isRecorded) {
      if (measured?.detail) details.set(measured.checkpoint.detail ?? '', measured.detail);
      return {
        ...(measured ? withBaseline(before, measured.checkpoint) : before),
        unchecked: gaps([...outcome.unchecked, ...lintGap(work, outcome.run)]),
      };
    }
    const { baseline } = before;
    if (!baseline || !measured?.detail || !agrees(measured.checkpoint, baseline)) {
      const short = baseline?.commit?.slice(0, 7) ?? 'the baseline';
      return {
        ...before,
        unchecked: [
          {
            rule: 'test-broken',
            cause: `Measured again, ${short} does not give the test counts that the history has for it.`,
          },
        ],
      };
    }
    const key = baseline.detail ?? measured.checkpoint.detail ?? '';
    // Its failures are proven by the history's own counts, or have just been.
    const detail = {
      ...measured.detail,
      inCopy: result.unproven.size > 0 && (await stored.loadDetail(key)) !== null,
    };
    details.set(key, detail);
    await stored.keepDetail?.(key, detail);
    return { ...before, baseline: { ...baseline, detail: key } };
  };

  if (!('cause' in first) && !stored.base?.isRequired) {
    const short = (stored.base?.commit ?? held?.commit ?? '').slice(0, 7);
    if (!isRecorded)
      result.notices.push(
        `The history had no results for the base ${short}, so it was measured in a scratch copy.`,
      );
    else if (!isNeeded)
      result.notices.push(
        `The baseline's detail was not in this clone, so ${short} was measured in a scratch copy.`,
      );
  }
  // The history's own run saw as many failures, so they need no further proof.
  if (!isNeeded) result.unproven.clear();
  const loadDetail: LoadDetail = async (key) => details.get(key) ?? stored.loadDetail(key);
  const isWhole = !isRecorded && 'run' in first && first.unchecked.length === 0;
  return {
    ...result,
    against: remembering({ ...stored, standing, loadDetail }),
    base: isWhole ? first.run : undefined,
  };
}

async function measureStart(
  revision: string,
  { work, stored: { base }, running }: { work: Work; stored: Against; running: Running },
  { unproven }: Pick<MeasuredBase, 'unproven'>,
): Promise<Outcome> {
  const { site, gate, plan, measurement, place } = work;
  const tests = measurement.tests ?? [];
  // What fails now has to be tried at the base again, so an earlier measurement will not do then.
  if (base?.known && failuresIn(tests).size === 0) return { run: base.known, unchecked: [] };
  const comparand = {
    tests,
    revision: work.revision ?? (await snapshotTree(site.root, { skipLarge: true })),
    witnessed: base?.witnessed,
  };
  const { options, say } = running;
  const measured = await runStage(running, 'copy', () =>
    measureAt({ site, gate, plan, revision, work: comparand, options, say }),
  );
  if ('cause' in measured) return measured;
  for (const [id, cause] of measured.unproven) unproven.set(id, cause);
  const idOf = base?.idOf ?? ((name: string): string => `base-${revision}-${name}`);
  return {
    run: snapshotsOfRun(measured.measurement, { name: place.name, commit: base?.commit, idOf }),
    unchecked: measured.unchecked,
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

/** A worse result than the stored one would excuse whatever it fails or lacks. */
function agrees({ tests: measured }: Checkpoint, { tests: stored }: Checkpoint): boolean {
  return (
    !stored ||
    (measured !== undefined && measured.failed <= stored.failed && totalOf(measured) >= totalOf(stored))
  );
}

/** A lint report that another command wrote, as an earlier step of a workflow does, has no counterpart at the base. */
function lintGap({ measurement }: Work, base: RunSnapshots): Unchecked[] {
  if (
    !measurement.lint?.some(({ check }) => !check) ||
    [...base.values()].some(({ checkpoint }) => checkpoint.lint)
  )
    return [];
  const cause =
    'The base was measured in a scratch copy, where nothing wrote a lint report. ' +
    'Name the linter under "checks" in the configuration, or run this again once the base is recorded.';
  return [{ rule: 'lint-added', cause }];
}
