// What the history already knows of one test.
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { findTest, sightingOf, type Sighting } from '../engine/tests/blame.js';
import { knownFlaky } from '../engine/tests/flakiness.js';
import type { DetailedSeries } from '../workspace/series.js';

export interface Trail {
  /** From the latest back to the last commit at which it did not fail. */
  byCommit: Map<string, Sighting>;
  /** The last checkpoint at which it passed, and the next that ran it. */
  turn?: { passed: Checkpoint; failed: Checkpoint };
  wasFlaky: boolean;
}

/** The test that `part` names, in the last full run or a partial one after it. */
export async function lastSighting(
  { checkpoints, detailOf }: DetailedSeries,
  part: string,
): Promise<{ test: TestResult; checkpoint: Checkpoint } | null> {
  for (const checkpoint of checkpoints.filter(({ tests }) => tests).reverse()) {
    const test = findTest((await detailOf(checkpoint))?.tests ?? [], part);
    if (test) return { test, checkpoint };
    if (!checkpoint.partial) break;
  }
  return null;
}

export async function readTrail(
  { checkpoints, detailOf }: DetailedSeries,
  test: TestResult,
  paths: string[],
): Promise<Trail> {
  const trail: Trail = { byCommit: new Map(), wasFlaky: knownFlaky(checkpoints).has(testId(test)) };
  let later: { checkpoint: Checkpoint; sighting: Sighting } | undefined;
  let hasPassed = false;
  for (const checkpoint of checkpoints.filter(({ tests }) => tests).reverse()) {
    const tests = (await detailOf(checkpoint))?.tests;
    const sighting = tests ? sightingOf(test, tests, paths) : sightingByCounts(test, checkpoint);
    if (checkpoint.partial && sighting !== 'passed' && sighting !== 'failed') continue;
    if (sighting === 'passed' && !hasPassed && later?.sighting === 'failed')
      trail.turn = { passed: checkpoint, failed: later.checkpoint };
    hasPassed ||= sighting === 'passed';
    later = { checkpoint, sighting };

    const { commit, dirty } = checkpoint;
    if (commit === undefined || dirty || sighting === 'unknown' || trail.byCommit.has(commit)) continue;
    trail.byCommit.set(commit, sighting);
    if (sighting !== 'failed') break;
  }
  return trail;
}

/** For a checkpoint whose detail is not here. */
function sightingByCounts(test: TestResult, { tests, partial, broken }: Checkpoint): Sighting {
  if (tests?.failed === 0) return partial || tests.passed === 0 ? 'unknown' : 'passed';
  return broken?.includes(testId(test)) ? 'failed' : 'unknown';
}
