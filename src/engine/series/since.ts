// What changed between an earlier checkpoint and the latest. Spelled as it is in JSON; all names are users' text.
import { groupBy } from '../../base/group.js';
import { findingsOf, lintTotal } from '../lint/report.js';
import type { Checkpoint } from '../model/checkpoint.js';
import type { Detail, FileDetail } from '../model/detail.js';
import { isTestFile } from '../model/paths.js';
import { testId, type Count } from '../model/results.js';
import { compareTests } from '../tests/comparison.js';

const MOST_LISTED = 10;
const NO_CHANGE = { touched: [], testedDeletedSource: [], lostOnlyCases: [], weakenings: [], patch: null };

export interface PeriodEnd {
  commit: string | null;
  timestamp: string;
  /** The working tree differed from `commit`. */
  dirty: boolean;
}

export interface CoverageMove {
  path: string;
  before: Count;
  after: Count;
}

export interface ChangesSince {
  from: PeriodEnd;
  to: PeriodEnd;
  /** `commit` is where it was first recorded as broken; `null` if that is unknown, or was uncommitted work. */
  broken: { test: string; commit: string | null; message?: string }[];
  mended: string[];
  removed: string[];
  added: number;
  coverage_lost: CoverageMove[];
  coverage_gained: CoverageMove[];
  /** How many findings each rule had and has, the greatest change first. */
  lint: { rule: string; before: number; after: number }[];
  /** In milliseconds. */
  slowest: { test: string; duration: number; before: number | null }[];
  /** In how many runs each was seen to be flaky. */
  flakiest: { test: string; runs: number }[];
  notices: string[];
}

export interface Period {
  from: { checkpoint: Checkpoint; detail: Detail };
  to: { checkpoint: Checkpoint; detail: Detail };
  /** The checkpoints after `from`, up to and with `to`. */
  checkpoints: Checkpoint[];
  /** Files that moved: old path and new path. */
  renamed: [string, string][];
  /** Whether the project still has this file. */
  exists(path: string): boolean;
}

export function compareOverPeriod(period: Period): Omit<ChangesSince, 'notices'> {
  const { from, to, checkpoints } = period;
  const moves = coverageMoves(period);
  const flaky = groupBy(
    checkpoints.flatMap((point) => point.flaky ?? []),
    (test) => test,
  );
  return {
    from: endOf(from.checkpoint),
    to: endOf(to.checkpoint),
    ...testChanges(period),
    coverage_lost: greatest(moves, (move) => -linesGained(move)),
    coverage_gained: greatest(moves, linesGained),
    lint: lintByRule(period),
    slowest: slowestTests(period),
    flakiest: greatest(
      [...flaky].map(([test, runs]) => ({ test, runs: runs.length })),
      ({ runs }) => runs,
    ),
  };
}

function endOf({ commit, timestamp, dirty }: Checkpoint): PeriodEnd {
  return { commit: commit ?? null, timestamp, dirty: dirty ?? false };
}

/** The few with the greatest size above 0. */
function greatest<Item>(items: Item[], sizeOf: (item: Item) => number): Item[] {
  return items
    .filter((item) => sizeOf(item) > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .slice(0, MOST_LISTED);
}

function testChanges({
  from,
  to,
  checkpoints,
  renamed,
}: Period): Pick<ChangesSince, 'broken' | 'mended' | 'removed' | 'added'> {
  const [before, after] = [from.detail.tests, to.detail.tests];
  if (!before || !after) return { broken: [], mended: [], removed: [], added: 0 };
  const { broken, lostSuites, newlyFailing, fixed, gone, added } = compareTests(before, after, {
    partial: false,
    change: { ...NO_CHANGE, renamed },
  });
  const failing = [
    ...broken.map((pair) => pair.after),
    ...lostSuites.map(({ entry }) => entry).filter(({ outcome }) => outcome === 'failed'),
    ...newlyFailing,
  ];
  return {
    broken: failing.map((test) => ({
      test: testId(test),
      commit: whereBroken(testId(test), checkpoints),
      message: test.message,
    })),
    mended: fixed.map(testId),
    removed: gone.map(testId),
    added: added.length,
  };
}

/** The start of the last stretch of checkpoints that name the test as broken. */
function whereBroken(test: string, checkpoints: Checkpoint[]): string | null {
  const names = (point: Checkpoint | undefined): boolean => point?.broken?.includes(test) ?? false;
  const full = checkpoints.filter(({ partial }) => !partial);
  const first = full.findLast((point, index) => names(point) && !names(full[index - 1]));
  return first?.dirty ? null : (first?.commit ?? null);
}

/**
 * A file that is new had no lines, and one that was deleted lost nothing that could be tested. Most reports leave
 * out a file that no test loads, so one that is only missing from the report lost all its coverage.
 */
function coverageMoves(period: Period): CoverageMove[] {
  const { from, to, renamed } = period;
  if (!from.detail.files || !to.detail.files) return [];
  const newPaths = new Map(renamed);
  const earlier = new Map(from.detail.files.map((file) => [newPaths.get(file.path) ?? file.path, file]));
  const countOf = (file?: FileDetail): Count => ({ covered: file?.covered ?? 0, total: file?.total ?? 0 });
  const reported = new Set(to.detail.files.map(({ path }) => path));
  const unloaded = [...earlier]
    .filter(([path]) => !reported.has(path) && !isTestFile(path) && period.exists(path))
    .map(([path, file]) => ({ ...file, path, covered: 0 }));
  return [...to.detail.files, ...unloaded].map((file) => ({
    path: file.path,
    before: countOf(earlier.get(file.path)),
    after: countOf(file),
  }));
}

/**
 * Covered lines beyond those that the file's earlier share would give, so that a point in a large file
 * outweighs ten in a tiny one. A new file is held to full coverage.
 */
function linesGained({ before, after }: CoverageMove): number {
  return before.total === 0
    ? after.covered - after.total
    : (after.covered * before.total - before.covered * after.total) / before.total;
}

/** A run whose linter was missing or crashed would read as all findings fixed, or as all being new. */
function lintByRule({ from, to }: Period): ChangesSince['lint'] {
  if (lintTotal(from.detail.lint) === null || lintTotal(to.detail.lint) === null) return [];
  const byRule = ({ lint }: Detail): Map<string, unknown[]> => groupBy(findingsOf(lint), ({ rule }) => rule);
  const [before, after] = [byRule(from.detail), byRule(to.detail)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((rule) => ({ rule, before: before.get(rule)?.length ?? 0, after: after.get(rule)?.length ?? 0 }))
    .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before) || b.after - a.after);
}

function slowestTests({ from, to }: Period): ChangesSince['slowest'] {
  const earlier = new Map(from.detail.tests?.map((test) => [testId(test), test.duration]));
  return greatest(to.detail.tests ?? [], ({ duration = 0 }) => duration).map((test) => ({
    test: testId(test),
    duration: test.duration ?? 0,
    before: earlier.get(testId(test)) ?? null,
  }));
}
