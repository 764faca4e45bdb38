// A failing test is inherited only on proof that it failed at the real base. Failing in a scratch copy is not yet
// proof: the copy may hold something of today's, or lack something that the project has.
import { hasBuild, onlyTests } from '../engine/model/plan.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failAlike, failuresIn, filesOf } from '../engine/tests/failures.js';
import { readCommit } from '../git/fetch.js';
import { changedPaths } from '../git/files.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Copy } from '../measuring/scratch/copy.js';
import { copyFaultIn, cureForCopy, withoutBuild } from '../measuring/scratch/explain.js';
import type { IgnoredItem } from '../measuring/scratch/ignored-files.js';
import { whyNotUsingCopy } from '../measuring/scratch/uses-copy.js';

export interface Comparand {
  /** What the work's tests gave in the working tree. */
  tests: TestResult[];
  /** The commit or tree that holds the work. */
  revision: string;
  /** The ids of tests that a run in the project itself saw failing at the base. */
  witnessed?: Set<string>;
}

/** A test that fails now, with what it gave in the copy of the base. */
interface Claim {
  now: TestResult;
  atBase: TestResult;
}

const MISSING_FILE = /\b(ENOENT|FileNotFoundError)\b|no such file/i;

/** `copy` holds `base`, where the tests gave `baseTests`. Returns test id -> why there is no proof, with the cure. */
export async function unprovenFailures(
  copy: Copy,
  base: { revision: string; tests: TestResult[] },
  work: Comparand,
  options: MeasureOptions,
): Promise<Map<string, string>> {
  const unproven = new Map<string, string>();
  if (failuresIn(work.tests).size === 0) return unproven;
  const changed = await changedPaths(copy.original.root, base.revision, work.revision);
  let claims = claimsOf(base.tests, work, changed);
  const rule = (causeFor: (claim: Claim) => string | undefined): void => {
    for (const claim of claims) {
      const cause = causeFor(claim);
      if (cause) unproven.set(testId(claim.now), cause);
    }
    claims = claims.filter(({ now }) => !unproven.has(testId(now)));
  };

  rule(
    (claim) =>
      copy.whyNotInstalled ?? (failAlike(claim.now, claim.atBase) ? undefined : ownFaultOf(copy, claim)),
  );
  if (claims.length === 0) return unproven;

  const notUsed = await whyNotUsingCopy(copy, changed, base.tests, {
    ...options,
    only: filesOf(claims.map(({ atBase }) => atBase)),
  });
  rule(() => notUsed);

  const borrowed = await newerData(copy, base.revision);
  if (claims.length > 0 && borrowed.length > 0) {
    const holds = ({ kind, path }: IgnoredItem): boolean => kind !== 'output' && !borrowed.includes(path);
    const again = await runAgain(
      copy,
      claims.map(({ atBase }) => atBase),
      { ...options, holds },
    );
    rule(({ atBase }) =>
      failAlike(atBase, again.get(testId(atBase)), true) ? undefined : withoutBuild(borrowed),
    );
  }

  // Where the failure is another than today's, the work itself shows whether the copy is true to the project.
  claims = claims.filter(({ now, atBase }) => !failAlike(now, atBase));
  if (claims.length === 0) return unproven;
  await copy.moveTo(work.revision, { isWork: true });
  const control = await runAgain(
    copy,
    claims.map(({ now }) => now),
    options,
  );
  rule((claim) =>
    isTrueToProject(claim, control.get(testId(claim.now))) ? undefined : differently(copy, claim),
  );
  return unproven;
}

function claimsOf(baseTests: TestResult[], { tests, witnessed }: Comparand, changed: string[]): Claim[] {
  const before = new Map(baseTests.map((test) => [testId(test), test]));
  const failed = failuresIn(baseTests);
  const present = new Set(tests.map(testId));
  const vanished = [...failed].flatMap(([id, test]) => (present.has(id) ? [] : test));
  return [...failuresIn(tests)].flatMap(([id, now]) => {
    // It may have been renamed or moved, or its whole file may not have loaded.
    const atBase =
      failed.get(id) ??
      before.get(id) ??
      vanished.find(
        ({ suite, name, file }) => suite === now.suite || name === now.name || (file && file === now.file),
      );
    if (!atBase || atBase.outcome === 'passed' || witnessed?.has(testId(atBase))) return [];
    // A test that is skipped in the copy alone hides a break as well as one that fails there.
    return atBase.outcome === 'skipped' && (!now.file || changed.includes(now.file)) ? [] : { now, atBase };
  });
}

function ownFaultOf(copy: Copy, claim: Claim): string | undefined {
  const { outcome, message = '' } = claim.atBase;
  if (outcome === 'skipped' && copy.missingOutput.length > 0) return withoutBuild(copy.missingOutput);
  return (
    copyFaultIn(message, copy) ??
    (outcome === 'skipped' || MISSING_FILE.test(message) ? differently(copy, claim) : undefined)
  );
}

function differently(copy: Copy, { atBase: { outcome, message = '' } }: Claim): string {
  const how = outcome === 'skipped' ? 'is skipped' : `fails in another way (${message.split('\n')[0] ?? ''})`;
  return `In a scratch copy of the base it ${how}, which may be the copy's doing. ${cureForCopy(message, copy)}`;
}

/** A message with a random number in it is never the same twice, so all three runs then differ. */
function isTrueToProject({ now, atBase }: Claim, inCopy: TestResult | undefined): boolean {
  return failAlike(now, inCopy) || (failAlike(now, inCopy, true) && !failAlike(atBase, inCopy));
}

/** The ignored files that were written since the base was committed, and that no `build` would make anew. */
async function newerData(copy: Copy, revision: string): Promise<string[]> {
  if (hasBuild(copy.job.plan)) return [];
  const { time } = await readCommit(copy.original.root, revision).catch(() => ({ time: 0 }));
  return copy.ignored.items.flatMap(({ kind, path, writtenAt }) =>
    kind === 'data' && writtenAt >= time ? path : [],
  );
}

/** The failures of a run of the tests' files, or of all tests if one then passes: it may fail only after another. */
async function runAgain(
  copy: Copy,
  tests: TestResult[],
  { holds, ...options }: MeasureOptions & { holds?: (item: IgnoredItem) => boolean },
): Promise<Map<string, TestResult>> {
  const run = async (only?: string[]): Promise<Map<string, TestResult>> => {
    await copy.lay({}, holds);
    return failuresIn(
      (await measure(copy, onlyTests(copy.plan), { ...options, only, coverage: false, lenient: true })).tests,
    );
  };
  const only = filesOf(tests);
  const failures = await run(only);
  return !only || tests.every((test) => failures.has(testId(test))) ? failures : run();
}
