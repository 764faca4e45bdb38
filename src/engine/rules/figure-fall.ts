// What `drop`, `trend` and `drift` share: whose fault a fall is, and what would mend it.
import { fallOf, readingsOf, type Reading } from '../measures/compare.js';
import { coverage } from '../measures/coverage.js';
import { exceeds } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { sinceInstalled } from '../measures/peak.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { isProse } from '../model/paths.js';
import type { Facts } from './rule.js';

const INHERITED_WITHIN = 0.5;

/** The readings that this run is held to, ending with its own. None for a run that is held to no peak. */
export function heldReadings(measure: Measure, { checkpoints, current: { checkpoint } }: Facts): Reading[] {
  const readings = checkpoint.backfilled ? [] : readingsOf(measure, sinceInstalled(checkpoints));
  return readings.at(-1)?.checkpoint === checkpoint ? readings : [];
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
