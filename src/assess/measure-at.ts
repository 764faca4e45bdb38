// Measures the revision that some work began from: from the cache if that still holds, and else in a scratch copy.
import { join } from 'node:path';
import { groupBy } from '../base/group.js';
import { isWithin } from '../base/paths.js';
import { causeOf } from '../base/refusal.js';
import { counted, someOf } from '../base/wording.js';
import { withTests, type Measurement } from '../engine/model/measurement.js';
import { onlyTests, REST, runsTests } from '../engine/model/plan.js';
import { countTests, testId } from '../engine/model/results.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { failAlike, failuresIn, filesOf } from '../engine/tests/failures.js';
import { newFailures } from '../engine/tests/retries.js';
import { treeAt } from '../git/revisions.js';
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
  const remembered = cached && { measurement: cached, unchecked: [], unproven: new Map<string, string>() };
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
  await cacheMeasurement(key, { ...measured.measurement, unchecked: measured.unchecked });
  return measured;
}

async function measureAfresh(
  copy: Copy,
  { revision, work, options = {} }: BaseJob,
): Promise<Base | { cause: string }> {
  const measured = await measureRevision(copy, revision, options);
  const whyNot = (share: Measurement, runs: StepRun[]): string | null => {
    const why = whyNotBuilt({ ...share, runs }) ?? whyMostlyFailing(share);
    const fault = why && copyFaultIn([why, ...runs.map(({ tail }) => tail)].join('\n'), copy);
    return fault ? `${why.replace(/\.?$/, '.')} ${fault}` : why;
  };
  const unchecked = gapsOf(measured, copy);
  const projects = measured.projects && { ...measured.projects };
  // One project that cannot be measured does not cost the others their baseline.
  for (const [folder, share] of Object.entries(projects ?? {})) {
    if (!projects || folder === REST) continue;
    const runs = measured.runs.filter(({ step, outcome }) => step.project === folder && outcome !== 'skip');
    const why = share.tests !== null || runs.some(({ step }) => runsTests(step)) ? whyNot(share, runs) : null;
    if (why)
      unchecked.push({
        rule: 'test-broken',
        cause: `${folder} could not be measured at the base ${revision.slice(0, 7)}. ${why}`,
      });
    if (why ?? !(share.tests ?? share.coverage ?? share.lint)) Reflect.deleteProperty(projects, folder);
  }
  const cause = Object.keys(projects ?? {}).some((folder) => folder !== REST)
    ? null
    : whyNot(measured, measured.runs);
  if (cause) return { cause };

  // A test that fails for the copy's sake alone would be praised as fixed, and could be deleted unseen.
  const failingNow = failuresIn(work?.tests ?? null);
  const faults = new Map<string, string>();
  for (const [id, { message = '' }] of failuresIn(measured.tests)) {
    const fault = copyFaultIn(message, copy);
    if (fault && work && !failingNow.has(id)) faults.set(id, fault);
  }
  for (const [fault, tests] of groupBy([...faults], ([, each]) => each))
    unchecked.push({
      rule: 'tests-removed',
      cause: `${someOf(tests.map(([id]) => id))} could not pass in a scratch copy of the base. ${fault}`,
    });

  const unproven = work
    ? await unprovenFailures(copy, { revision, tests: measured.tests ?? [] }, work, options)
    : new Map<string, string>();
  // Without a baseline, a project's failing tests would pass for those of a new one.
  for (const [folder, share] of Object.entries(measured.projects ?? {})) {
    const gap = projects?.[folder]
      ? undefined
      : unchecked.find((each) => each.cause.startsWith(`${folder} `));
    const suites = new Set(share.tests?.map(({ suite }) => suite));
    for (const [id, { suite, file = suite }] of gap ? failingNow : [])
      if (suites.has(suite) || isWithin(join(copy.dir, folder), join(copy.root, file)))
        unproven.set(id, gap?.cause ?? '');
  }
  const shares = Object.entries(projects ?? {}).map(
    ([folder, share]) => [folder, { ...share, inCopy: true }] as const,
  );
  const measurement = withTests(
    { ...measured, inCopy: true, projects: projects && Object.fromEntries(shares) },
    (test) => (faults.has(testId(test)) ? { ...test, outcome: 'skipped' } : test),
  );
  return { measurement, unchecked, unproven };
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
