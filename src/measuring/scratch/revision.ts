// Measures another revision than the work's, with its own packages and without today's build output.
import { causeOf } from '../../base/refusal.js';
import type { Measurement } from '../../engine/model/measurement.js';
import {
  hasBuild,
  hasMetricCommands,
  metricsOf,
  REST,
  runsTests,
  type Plan,
} from '../../engine/model/plan.js';
import { failuresIn } from '../../engine/tests/failures.js';
import { noResults } from '../join-results.js';
import { measure } from '../measure.js';
import type { MeasureOptions } from '../options.js';
import { combine, type MetricValues, type PlanRun } from '../plan-run.js';
import { runMetrics } from '../run-metric.js';
import type { Copy } from './copy.js';
import { withoutBuild } from './explain.js';
import type { IgnoredItem } from './ignored-files.js';

/** A revision that cannot be set up or started gives no results, and a notice that says why. */
export async function measureRevision(
  copy: Copy,
  revision: string,
  options: MeasureOptions,
  narrow = (plan: Plan): Plan => plan,
): Promise<PlanRun> {
  try {
    await copy.moveTo(revision);
    const plan = narrow(copy.plan);
    const run = async (): Promise<PlanRun> => {
      await copy.lay();
      return measure(copy, plan, { ...options, lenient: true });
    };
    const needsOwn = (): boolean => !copy.whyNotInstalled && copy.packages.differing.length > 0;
    // Installing is slow. If all passes with today's packages, only a metric could still depend on them.
    if ((plan.setup ?? hasMetricCommands(plan)) && needsOwn()) await copy.installOwnPackages();
    let measured = await run();
    if (!isClean(measured) && needsOwn()) {
      await copy.installOwnPackages();
      if (!copy.whyNotInstalled) measured = await run();
    }
    return await withoutBorrowedMetrics(measured, copy, plan, options);
  } catch (error) {
    return combine([], { results: noResults(causeOf(error)) });
  }
}

function isClean({ runs, tests, lint = [] }: PlanRun): boolean {
  return (
    runs.every(({ outcome }) => outcome !== 'fail') &&
    failuresIn(tests).size === 0 &&
    lint.every(({ findings }) => findings.length === 0)
  );
}

/** A metric has no value here if today's packages, or files that the work may have generated, decide it. */
async function withoutBorrowedMetrics(
  measured: PlanRun,
  copy: Copy,
  plan: Plan,
  options: MeasureOptions,
): Promise<PlanRun> {
  if (!hasMetricCommands(plan)) return measured;
  const borrowed = hasBuild(plan) ? [] : [...copy.missingOutput, ...copy.ignored.pathsOf('data')];
  if (!copy.whyNotInstalled && borrowed.length === 0) return measured;
  const metricsWith = async (holds: (item: IgnoredItem) => boolean): Promise<MetricValues> => {
    await copy.lay({}, holds);
    return (await runMetrics(copy, plan, options)).values;
  };
  const [without, withAll] = copy.whyNotInstalled
    ? []
    : [await metricsWith(({ kind }) => kind === 'settings'), await metricsWith(() => true)];
  const { rest } = measured;
  const metrics: MetricValues = {};
  let unchecked = rest.results.unchecked ?? [];
  for (const { folder, name } of metricsOf(plan)) {
    const value = rest.metrics?.[folder]?.[name];
    if (without && without[folder]?.[name] === withAll?.[folder]?.[name]) {
      if (value !== undefined) (metrics[folder] ??= {})[name] = value;
      continue;
    }
    const subject = `The metric ${name} has no value`;
    const cause = `${subject}. ${copy.whyNotInstalled ?? withoutBuild(borrowed)}`;
    unchecked = [
      ...unchecked.filter((gap) => !gap.cause.startsWith(subject)),
      { rule: 'metric-worse', cause },
    ];
  }
  const shares = rest.shares && {
    ...rest.shares,
    [REST]: { ...noResults(), ...rest.shares[REST], unchecked },
  };
  return combine(measured.runs, { ...rest, metrics, shares, results: { ...rest.results, unchecked } });
}

/** Why a measurement says nothing of its revision's quality, or `null` if it does. */
export function whyNotBuilt(
  measured: Pick<PlanRun, keyof Measurement | 'runs' | 'unreadable'>,
): string | null {
  const { tests, coverage, exitCode, unreadable, notices, runs } = measured;
  if (unreadable) return unreadable;
  const hasNoSuite = !tests && !runs.some(({ step }) => runsTests(step));
  if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics)) return null;
  const wasEnded = runs.some(({ step, exceeded }) => runsTests(step) && exceeded);
  const notStarted = runs.find(({ outcome, command }) => outcome === 'fail' && command === null)?.tail;
  if (wasEnded || !tests?.length)
    return coverage && exitCode === 0 && !wasEnded ? null : (notStarted ?? notices[0] ?? 'No test ran.');
  const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed');
  const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
  if (unloaded.length < loaded.size) return null;
  const [first] = unloaded;
  if (!first) return 'No test ran.';
  return first.crash && first.message
    ? first.message
    : `${first.suite} did not load: ${first.message ?? 'no reason given'}`;
}

/** For a run that is like `control`, but of damaged or older code. */
export function memoryLimitAfter(control: PlanRun): number {
  return 3 * Math.max(0, ...control.runs.map(({ peakBytes = 0 }) => peakBytes)) + 512 * 2 ** 20;
}
