// Measures the revision that some work began from: from the cache if that still holds, and else in a scratch copy.
import { groupBy } from '../base/group.js';
import { causeOf } from '../base/refusal.js';
import { counted, someOf } from '../base/wording.js';
import { withTests, type Measurement } from '../engine/model/measurement.js';
import { onlyTests, REST, runsTests } from '../engine/model/plan.js';
import { countTests, testId, type TestResult } from '../engine/model/results.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { failAlike, failuresIn, filesOf } from '../engine/tests/failures.js';
import { newFailures } from '../engine/tests/retries.js';
import { treeAt } from '../git/revisions.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun, StepRun } from '../measuring/plan-run.js';
import { withCopy, type Copy } from '../measuring/scratch/copy.js';
import { copyFaultIn } from '../measuring/scratch/explain.js';
import { measureRevision, whyNotBuilt } from '../measuring/scratch/revision.js';
import { earlierPlan } from './gate.js';
import { unprovenFailures, type Comparand } from './inherited.js';
import { cachedMeasurement, cacheMeasurement, type CacheKey } from './measurement-cache.js';

export interface BaseJob extends Omit<CacheKey, 'tree'> {
  /** A commit or a tree. */
  revision: string;
  /** What it is compared with. Without it, no failure at the base is proven. */
  work?: Comparand;
  options?: MeasureOptions;
  /** Told when tests have to run. */
  say?: (line: string) => void;
}

export interface Base {
  /** In a monorepo, without the projects that could not be measured. */
  measurement: Measurement;
  /** Those projects, by their folders, each with why. */
  unmeasured: Record<string, string>;
  /** What the base cannot tell of the work. */
  unchecked: Unchecked[];
  /** The work's failing tests that must not be called inherited: id -> why. */
  unproven: Map<string, string>;
}

/** Gives a `cause`, as a sentence, for a revision that does not build or whose tests mostly fail. */
export async function measureAt(job: BaseJob): Promise<Base | { cause: string }> {
  const { site, gate, plan, revision, work, options = {} } = job;
  const name = revision.slice(0, 7);
  const key = { ...job, tree: (await treeAt(site.root, revision)) ?? revision };
  const cached = await cachedMeasurement(key);
  const remembered = cached && {
    measurement: cached,
    unmeasured: {},
    unchecked: [],
    unproven: new Map<string, string>(),
  };
  const suspects = cached && work ? newFailures(cached.tests ?? [], work.tests, false) : [];
  if (remembered && suspects.length === 0) return remembered;

  const measured = await withCopy(
    site,
    { ...options, plan, planIn: earlierPlan(gate, plan), use: 'base' },
    async (copy) => {
      // An outage since the base was measured would be blamed on the work.
      if (remembered) {
        job.say?.(`Running the failing tests at the base, ${name}, in a scratch copy`);
        const again = await measureRevision(
          copy,
          revision,
          { ...options, only: filesOf(suspects), coverage: false },
          onlyTests,
        );
        const failures = failuresIn(again.tests);
        if (!suspects.some((test) => failAlike(test, failures.get(testId(test))))) return remembered;
      }
      job.say?.(`Running the tests at the base, ${name}, in a scratch copy`);
      return measureAfresh(copy, job);
    },
  ).catch((error: unknown) => ({ cause: causeOf(error) }));

  if (measured === remembered) return measured;
  if ('cause' in measured)
    return { cause: `The base ${name} could not be measured in a scratch copy. ${measured.cause}` };
  // That the tests once passed there counts for more than a failure without proof.
  if (remembered && measured.unproven.size > 0) return remembered;
  if (Object.keys(measured.unmeasured).length === 0)
    await cacheMeasurement(key, { ...measured.measurement, unchecked: measured.unchecked });
  return measured;
}

async function measureAfresh(
  copy: Copy,
  { revision, work, options = {} }: BaseJob,
): Promise<Base | { cause: string }> {
  const measured = await measureRevision(copy, revision, options);
  // One project that cannot be measured does not cost the others their baseline.
  const unmeasured: Base['unmeasured'] = {};
  const sound = Object.entries(measured.projects ?? {}).filter(([folder, share]) => {
    const runs = measured.runs.filter(({ step, outcome }) => step.project === folder && outcome !== 'skip');
    const why =
      folder !== REST &&
      (share.tests !== null || runs.some(({ step }) => runsTests(step))) &&
      whyNoBase(share, runs, copy);
    if (why)
      unmeasured[folder] = `${folder} could not be measured at the base ${revision.slice(0, 7)}. ${why}`;
    return folder === REST || (!why && (share.tests ?? share.coverage ?? share.lint));
  });
  const cause = sound.some(([folder]) => folder !== REST) ? null : whyNoBase(measured, measured.runs, copy);
  if (cause) return { cause };

  const tests = measured.projects ? sound.flatMap(([, share]) => share.tests ?? []) : (measured.tests ?? []);
  const faults = work ? faultsOfCopy(tests, work.tests, copy) : new Map<string, string>();
  const unchecked = gapsOf(measured, copy);
  for (const [fault, same] of groupBy([...faults], ([, each]) => each))
    unchecked.push({
      rule: 'tests-removed',
      cause: `${someOf(same.map(([id]) => id))} could not pass in a scratch copy of the base. ${fault}`,
    });
  const flakes = await flakesAmong(tests, work?.tests ?? [], copy, options);
  const unproven = work
    ? await unprovenFailures(copy, { revision, tests }, work, options)
    : new Map<string, string>();

  const projects =
    measured.projects &&
    Object.fromEntries(sound.map(([folder, share]) => [folder, { ...share, inCopy: true }]));
  const measurement = withTests({ ...measured, inCopy: true, projects }, (test) =>
    flakes.has(testId(test))
      ? { ...test, outcome: 'passed', retries: 1 }
      : faults.has(testId(test))
        ? { ...test, outcome: 'skipped' }
        : test,
  );
  return { measurement, unmeasured, unchecked, unproven };
}

function whyNoBase(measurement: Measurement, runs: StepRun[], copy: Copy): string | null {
  const why = whyNotBuilt({ ...measurement, runs }) ?? whyMostlyFailing(measurement);
  const fault = why && copyFaultIn([why, ...runs.map(({ tail }) => tail)].join('\n'), copy);
  return fault ? `${why.replace(/\.?$/, '.')} ${fault}` : why;
}

/** The tests that fail only in the copy: id -> why. They would be praised as fixed, and could be deleted unseen. */
function faultsOfCopy(atBase: TestResult[], now: TestResult[], copy: Copy): Map<string, string> {
  const failingNow = failuresIn(now);
  return new Map(
    [...failuresIn(atBase)].flatMap(([id, { message = '' }]) => {
      const fault = !failingNow.has(id) && copyFaultIn(message, copy);
      return fault ? [[id, fault] as const] : [];
    }),
  );
}

/** The ids of the tests that the work seems to fix, and that pass at the base on a second try. */
async function flakesAmong(
  atBase: TestResult[],
  now: TestResult[],
  copy: Copy,
  options: MeasureOptions,
): Promise<Set<string>> {
  const failing = failuresIn(atBase);
  const passedIn = (tests: TestResult[]): TestResult[] =>
    tests.filter((test) => test.outcome === 'passed' && failing.has(testId(test)));
  const fixed = failing.size > 0 ? passedIn(now) : [];
  if (fixed.length === 0) return new Set();
  await copy.lay();
  const { tests } = await measure(copy, onlyTests(copy.plan), { ...options, coverage: false, lenient: true });
  const ids = new Set(fixed.map(testId));
  return new Set(
    passedIn(tests ?? [])
      .map(testId)
      .filter((id) => ids.has(id)),
  );
}

/** That is more often a missing service or package than the commit's fault, and would excuse every break. */
function whyMostlyFailing({ tests }: Measurement): string | null {
  const { passed, failed } = countTests(tests ?? []);
  if (failed <= passed) return null;
  const message = tests?.find(({ outcome }) => outcome === 'failed')?.message?.split('\n')[0];
  return `${failed} of its ${counted(passed + failed, 'test')} failed${message ? `, the first with: ${message}` : '.'}`;
}

/** Metrics that the base has no value for, and checks that may fail there only for the copy's sake. */
function gapsOf({ unchecked = [], runs }: PlanRun, copy: Copy): Unchecked[] {
  const metrics = unchecked.filter(({ rule }) => rule === 'metric-worse');
  const checks = runs.flatMap(({ step, outcome, tail }): Unchecked[] => {
    const fault = outcome === 'fail' && !runsTests(step) && copyFaultIn(tail, copy);
    return fault
      ? [{ rule: 'check-broken', cause: `The check ${step.name} fails at the base. ${fault}` }]
      : [];
  });
  return [...metrics.map((gap) => ({ ...gap, cause: `At the base: ${gap.cause}` })), ...checks];
}
