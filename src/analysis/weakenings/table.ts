import type { Weakening } from '../../engine/change.js';
import { groupBy } from '../../engine/group.js';
import { strippedAssertions } from './assertions.js';
import type { Check, Examined } from './check.js';
import { disabledSteps } from './ci-steps.js';
import { ignoredFailures } from './ignored-failures.js';
import { addedMarkers } from './markers.js';
import { loosenedConfig } from './ratchet-config.js';
import { editedHistory } from './ratchet-history.js';
import { loosenedStep, removedCommands } from './ratchet-step.js';
import { loweredThresholds } from './thresholds.js';

/** Findings are listed in this order: those that reach furthest come first. */
const CHECKS: Check[] = [
  loosenedConfig,
  editedHistory,
  loosenedStep,
  removedCommands,
  loweredThresholds,
  disabledSteps,
  ignoredFailures,
  strippedAssertions,
  addedMarkers,
];

export function findWeakenings(change: Examined): Weakening[] {
  const byLine = (a: Weakening, b: Weakening): number => (a.line ?? 0) - (b.line ?? 0);
  return CHECKS.flatMap((check) =>
    [...groupBy(check(change), ({ file }) => file).values()].flatMap((inFile) => inFile.sort(byLine)),
  );
}
