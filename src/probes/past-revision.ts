// Measuring a past commit, which may well not build.
import { Refusal } from '../base/refusal.js';
import { noResults } from '../measuring/join-results.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import type { Copy } from '../measuring/scratch/copy.js';
import { combine, type Measured } from '../measuring/step-run.js';
import { Interruption } from '../processes/launch.js';

/** A revision that cannot be set up gives no results, and a notice that says why. */
export async function measureRevision(
  copy: Copy,
  revision: string,
  plan: Plan,
  options: MeasureOptions,
): Promise<Measured> {
  try {
    await copy.moveTo(revision);
    return await measure(copy, plan, options);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return combine([], { results: noResults(error.message) });
  }
}

/** Why a measurement says nothing of its revision's quality, or `null` if it does. */
export function whyNotBuilt(measured: Measured): string | null {
  const { tests, coverage, exitCode, timedOut, unreadable, notices, runs } = measured;
  if (unreadable) return unreadable;
  const hasNoSuite = !tests && !runs.some(({ step }) => step.isSuite);
  if (hasNoSuite && (measured.checks ?? measured.lint ?? measured.metrics)) return null;
  if (timedOut || !tests?.length)
    return coverage && exitCode === 0 && !timedOut ? null : (notices[0] ?? 'No test ran.');
  const unloaded = tests.filter(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed');
  const loaded = new Set(tests.filter(({ wholeSuite }) => !wholeSuite).map(({ suite }) => suite));
  if (unloaded.length < loaded.size) return null;
  const [first] = unloaded;
  return first ? `${first.suite} did not load: ${first.message ?? 'no reason given'}` : 'No test ran.';
}
