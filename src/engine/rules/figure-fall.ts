// What `drop`, `trend` and `drift` share: whose fault a fall is, and what would mend it.
import { fallOf, readingsOf, type Reading } from '../measures/compare.js';
import { coverage } from '../measures/coverage.js';
import { exceeds } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { sinceInstalled } from '../measures/peak.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { isProse, isTestFile } from '../model/paths.js';
import { testId } from '../model/results.js';
import type { Facts } from './rule.js';

const INHERITED_WITHIN = 0.5;

/** The readings that this run is held to, ending with its own. None for a run that is held to no peak. */
export function heldReadings(measure: Measure, facts: Facts): Reading[] {
  const {
    checkpoints,
    current: { checkpoint },
  } = facts;
  const readings = checkpoint.backfilled ? [] : readingsOf(measure, sinceInstalled(checkpoints));
  const last = readings.at(-1);
  if (last?.checkpoint !== checkpoint) return [];
  return readings.with(-1, {
    ...last,
    value: last.value + (measure === coverage ? excusedPoints(facts) : 0),
  });
}

/**
 * What a report takes from coverage, though no code lost a test. It misses lines that tests run in another process,
 * which the probes can show, and it may begin to count test files that this run does not collect.
 */
export function excusedPoints({ change, current, baseline }: Facts): number {
  const files = current.detail?.files ?? [];
  const known = new Set(baseline?.detail?.files?.map(({ path }) => path));
  const idleTests = files.filter(
    ({ path, covered }) => covered === 0 && isTestFile(path) && !known.has(path),
  );
  const sum = (counts: number[]): number => counts.reduce((all, count) => all + count, 0);
  const tested = sum((change?.entries ?? []).map(({ uncovered = 0 }) => uncovered));
  const [covered, total] = [sum(files.map((file) => file.covered)), sum(files.map((file) => file.total))];
  const counted = total - sum(idleTests.map((file) => file.total));
  return counted > 0 ? 100 * ((covered + tested) / counted - covered / total) : 0;
}

/** Whether the figure was already about this low when the work began. */
export function wasAlreadyLow(measure: Measure, { origin, current }: Facts): boolean {
  const fall = origin ? fallOf(measure, origin, current.checkpoint) : null;
  return fall !== null && !exceeds(fall, INHERITED_WITHIN);
}

/** Whether the work only edited prose, so that a small move of coverage is the measurement's own. */
export function onlyEditsProse({ change }: Facts): boolean {
  return change?.codeUnchanged === true && change.touched.some(isProse);
}

/** A test that breaks stops short of code that it ran, and the finding that names it says enough. */
export function breaksTests({ comparison, flaky, settings }: Facts): boolean {
  if (!comparison || (settings.rules['test-broken'] ?? 'error') !== 'error') return false;
  return (
    comparison.broken.some(({ after }) => !flaky.has(testId(after))) ||
    comparison.lostSuites.some(({ entry }) => entry.outcome === 'failed')
  );
}

/** More tests do not mend coverage that fell because the old ones no longer run to their end. */
export function adviceFor(measure: Measure, facts: Facts): string {
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const notPassing = ({ tests }: Checkpoint): number => (tests ? tests.failed + tests.skipped : 0);
  if (measure === coverage && before?.tests && after.tests) {
    if (notPassing(after) > notPassing(before))
      return 'Get the tests to pass first, since they may stop short of code. Then cover what is left.';
    if (after.tests.passed < before.tests.passed)
      return 'Restore the tests that went, or cover their code with others.';
  }
  if (measure === coverage && onlyEditsProse(facts))
    return 'No code changed, so look at how coverage is measured, and at what the tests depend on.';
  return measure.gate?.advice ?? '';
}
