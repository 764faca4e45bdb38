// What happened to each test between the baseline and this run.
import { groupBy } from '../../base/group.js';
import type { Change } from '../model/change.js';
import { testId, type TestResult } from '../model/results.js';
import { successorIn } from './declared-tests.js';
import { isRenamed, type CompareBodies, type Ledger } from './ledger.js';
import { parentsOf } from './names.js';
import { findSuccessors, type Suites } from './successors.js';

export interface Succession {
  before: TestResult;
  after: TestResult;
}

/** A file or package that failed to load or was skipped whole, and the baseline's tests that it took along. */
export interface LostSuite {
  entry: TestResult;
  lost: TestResult[];
}

export interface Comparison {
  broken: Succession[];
  /** How many tests passed before and now fail only because a subtest does. */
  failingParents: number;
  skipped: Succession[];
  lostSuites: LostSuite[];
  /** Failing tests that were absent or skipped. */
  newlyFailing: TestResult[];
  stillFailing: TestResult[];
  fixed: TestResult[];
  /** A failing test gave way to a passing one that may or may not be the same test. */
  replaced: Succession[];
  /** The baseline's tests that have no successor. Always empty for a partial run. */
  gone: TestResult[];
  added: TestResult[];
}

export interface CompareOptions {
  partial: boolean;
  change?: Change | null;
}

export function compareTests(baseline: TestResult[], current: TestResult[], how: CompareOptions): Comparison {
  const result: Comparison = {
    broken: [],
    failingParents: 0,
    skipped: [],
    lostSuites: [],
    newlyFailing: [],
    stillFailing: [],
    fixed: [],
    replaced: [],
    gone: [],
    added: [],
  };
  const after = groupBy(current, (test) => test.suite);
  // The baseline may already know the new path, when it was taken before the move was committed.
  const moves = new Map(how.change?.renamed.filter(([from]) => !after.has(from)));
  const before = groupBy(baseline, (test) => moves.get(test.suite) ?? test.suite);
  setAsideUnchanged(before, after, result);
  const bodies = successorIn(how.change ?? null);
  if (!how.partial) setAsideRenamed(before, after, result, bodies);

  const ledger = findSuccessors(before, after, how.partial, bodies);
  for (const [test, predecessor] of ledger.predecessors)
    classify({ before: predecessor, after: test }, ledger, result);
  result.gone = ledger.unpaired([...before.values()].flat());
  result.added = ledger.unpaired([...after.values()].flat());

  creditSuitesThatLoadAgain(current, result);
  attributeToLostSuites(before, current, result);
  result.newlyFailing = result.newlyFailing.concat(result.added.filter((test) => test.outcome === 'failed'));
  const broken = withoutFailingParents(result.broken, current);
  result.failingParents = result.broken.length - broken.length;
  result.broken = broken;
  if (how.partial) result.gone = [];
  return result;
}

/** Most suites are the same from one run to the next, and need no matching. */
function setAsideUnchanged(before: Suites, after: Suites, result: Comparison): void {
  for (const [suite, afters] of after) {
    const befores = before.get(suite);
    const same = (test: TestResult, index: number): boolean =>
      test.name === afters[index]?.name && test.outcome === afters[index].outcome;
    if (befores?.length !== afters.length || !befores.every(same)) continue;
    setAside(suite, before, after, result);
  }
}

/** Nor does a suite whose tests were only renamed in their places, unless a name that it lost or gained moved. */
function setAsideRenamed(before: Suites, after: Suites, result: Comparison, bodies: CompareBodies): void {
  const alike = [...after].filter(([suite, afters]) => {
    const befores = before.get(suite);
    const same = (test: TestResult, index: number): boolean => {
      const other = afters[index];
      if (test.outcome !== other?.outcome || test.wholeSuite !== other.wholeSuite) return false;
      return test.name === other.name || isRenamed(test, other, bodies);
    };
    return befores?.length === afters.length && befores.every(same);
  });
  if (alike.length === 0) return;

  const displaced = (side: Suites, other: Suites, suite: string): string[] => {
    const counterparts = other.get(suite);
    return (side.get(suite) ?? [])
      .map(({ name }) => name)
      .filter((name, index) => name !== counterparts?.[index]?.name);
  };
  const lost = new Set<string>();
  for (const suite of before.keys()) for (const name of displaced(before, after, suite)) lost.add(name);
  const moved = new Set(
    [...after.keys()].flatMap((suite) => displaced(after, before, suite).filter((name) => lost.has(name))),
  );
  const hasMoves = (suite: string): boolean =>
    [...displaced(before, after, suite), ...displaced(after, before, suite)].some((name) => moved.has(name));
  for (const [suite] of alike)
    if (moved.size === 0 || !hasMoves(suite)) setAside(suite, before, after, result);
}

function setAside(suite: string, before: Suites, after: Suites, result: Comparison): void {
  for (const test of after.get(suite) ?? []) if (test.outcome === 'failed') result.stillFailing.push(test);
  before.delete(suite);
  after.delete(suite);
}

function classify(pair: Succession, ledger: Ledger, result: Comparison): void {
  const [was, is] = [pair.before.outcome, pair.after.outcome];
  if (is === 'skipped') {
    if (was !== 'skipped') result.skipped.push(pair);
  } else if (is === 'failed') {
    if (was === 'passed') result.broken.push(pair);
    else (was === 'failed' ? result.stillFailing : result.newlyFailing).push(pair.after);
  } else if (was === 'failed') {
    if (ledger.doubtful.has(pair.after)) result.replaced.push(pair);
    else result.fixed.push(pair.after);
  }
}

/** Whether a test lies in the file, package or folder that `entry` stands for. */
function holds(entry: TestResult, test: TestResult): boolean {
  if (test.suite === entry.suite || (entry.file !== undefined && test.file === entry.file)) return true;
  const isGoPackage = entry.file?.endsWith('.go') === true || /^(Test|Fuzz|Example)[^:]*$/.test(test.name);
  return (
    !isGoPackage && test.suite.startsWith(entry.suite) && /[/.]/.test(test.suite.charAt(entry.suite.length))
  );
}

/** Finds the tests that an entry holds. One bad import can stop thousands of files, so they are indexed. */
function heldAmong(tests: TestResult[]): (entry: TestResult) => TestResult[] {
  const places = [...groupBy(tests, ({ suite }) => suite)].flatMap(([suite, members]) => {
    const enclosing = [...suite.matchAll(/[/.]/g)].map(({ index }) => suite.slice(0, index));
    const names = new Set([suite, ...enclosing, ...members.flatMap(({ file }) => file ?? [])]);
    return [...names].map((name) => ({ name, members }));
  });
  const index = groupBy(places, ({ name }) => name);
  return (entry) =>
    [...new Set([entry.suite, entry.file ?? entry.suite])]
      .flatMap((name) => index.get(name) ?? [])
      .flatMap(({ members }) => members.filter((test) => holds(entry, test)));
}

/** A crash that no file answers for. Release 1 stored one as an entry with no suite. */
function isOfWholeRun({ crash, suite, file }: TestResult): boolean {
  return crash ? file === undefined : suite === '';
}

function creditSuitesThatLoadAgain(current: TestResult[], result: Comparison): void {
  if (!result.gone.some(({ wholeSuite }) => wholeSuite)) return;
  const heldBy = heldAmong(current);
  result.gone = result.gone.filter((entry) => {
    if (!entry.wholeSuite || (!isOfWholeRun(entry) && heldBy(entry).length === 0)) return true;
    if (entry.outcome === 'failed') result.fixed.push(entry);
    return false;
  });
}

function attributeToLostSuites(before: Suites, current: TestResult[], result: Comparison): void {
  if (!result.added.some(({ wholeSuite }) => wholeSuite)) return;
  // pytest runs nothing at all once one file fails to import.
  const runAborted = current.every((test) => test.wholeSuite);
  const heldBy = heldAmong(result.gone);
  const gone = new Set(result.gone);
  result.added = result.added.filter((entry) => {
    if (!entry.wholeSuite) return true;
    const takes =
      (runAborted || entry.suite === '') && entry.outcome === 'failed'
        ? [...gone]
        : [...(before.get(entry.suite) ?? []), ...heldBy(entry)];
    const lost = takes.filter((test) => gone.delete(test));
    if (lost.length === 0 && !before.has(entry.suite) && !isOfWholeRun(entry)) return true;
    result.lostSuites.push({ entry, lost });
    return false;
  });
  result.gone = [...gone];
}

/** Go fails a test when one of its subtests fails, be it a new one. The subtest speaks for itself. */
function withoutFailingParents(broken: Succession[], current: TestResult[]): Succession[] {
  if (broken.length === 0) return broken;
  const failing = current.filter((test) => test.outcome === 'failed');
  const parents = new Set(
    failing.flatMap(({ suite, name }) => parentsOf(name).map((parent) => testId({ suite, name: parent }))),
  );
  return broken.filter(({ after }) => !parents.has(testId(after)));
}
