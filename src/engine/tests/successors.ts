// Decides which test is which across two runs, from the surest evidence to the weakest.
import { groupBy } from '../../base/group.js';
import type { TestResult } from '../model/results.js';
import { Ledger, type CompareBodies } from './ledger.js';
import {
  familyOf,
  firstCaseNumber,
  leafOf,
  steadyName,
  withoutCaseNumber,
  withoutLineNumber,
} from './names.js';
import { pairRenamed, pairSimilar } from './renames.js';

export type Suites = Map<string, TestResult[]>;

/** In a partial run a test that is absent is not gone, so only the same name in the same suite counts. */
export function findSuccessors(
  before: Suites,
  after: Suites,
  partial: boolean,
  bodies: CompareBodies,
): Ledger {
  const ledger = new Ledger(bodies);
  for (const [suite, befores] of before) {
    const afters = after.get(suite) ?? [];
    if (!partial) {
      pairShiftedCases(befores, afters, ledger);
      pairShiftedLines(befores, afters, ledger);
    }
    pairCommonStart(befores, afters, ledger);
    pairCommonStart(befores.toReversed(), afters.toReversed(), ledger);
    pairByKey(befores, afters, ledger, (test) => test.name);
    pairByKey(befores, afters, ledger, (test) => steadyName(test.name));
  }
  if (partial) return ledger;

  const listed = (tests: TestResult[]): TestResult[] => tests.filter((test) => !test.wholeSuite);
  const [befores, afters] = [listed([...before.values()].flat()), listed([...after.values()].flat())];
  pairByKey(befores, afters, ledger, (test) => test.name);
  pairByKey(befores, afters, ledger, (test) => steadyName(test.name));

  const movedTo = destinations(ledger);
  for (const [suite, tests] of before) {
    const successors = after.get(suite) ?? after.get(movedTo.get(suite) ?? suite);
    if (successors) pairRenamed(listed(tests), listed(successors), ledger);
  }
  pairByKey(befores, afters, ledger, (test) => leafOf(test.name));
  // Part of a file moved out, and some of that part was renamed on the way.
  for (const [from, to] of movedTo)
    pairSimilar(listed(before.get(from) ?? []), listed(after.get(to) ?? []), ledger);
  return ledger;
}

/** Of several tests with one name, this pairs those that kept their place. */
function pairCommonStart(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  for (const [index, before] of befores.entries()) {
    const after = afters[index];
    if (before.name !== after?.name || before.outcome !== after.outcome) return;
    if (!ledger.isPaired(before) && !ledger.isPaired(after)) ledger.pair(before, after);
  }
}

function pairByKey(
  befores: TestResult[],
  afters: TestResult[],
  ledger: Ledger,
  keyOf: (test: TestResult) => string,
): void {
  const successors = groupBy(ledger.unpaired(afters), keyOf);
  if (successors.size === 0) return;
  const wanted = ledger.unpaired(befores).filter((test) => successors.has(keyOf(test)));
  for (const [key, alike] of groupBy(wanted, keyOf)) ledger.pairAlike(alike, successors.get(key) ?? []);
}

/** A row added to a table renumbers those behind it, so numbered cases are alike once the count changes. */
function pairShiftedCases(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  if (befores.length === afters.length) return;
  const families = groupBy(afters, (test) => familyOf(test.name));
  for (const [family, cases] of groupBy(befores, (test) => familyOf(test.name))) {
    const successors = families.get(family) ?? [];
    if (cases.length === successors.length) continue;
    const [was, is] = [cases, successors].map((tests) => firstCaseNumber(tests.map((test) => test.name)));
    if (was === undefined || was !== is) continue;
    // The rest of a name, or the same name, says which row it is. Only what is left goes by outcome alone.
    const keys = (test: TestResult): string => withoutCaseNumber(test.name);
    if (new Set(cases.map(keys)).size > 1) {
      pairByKey(cases, successors, ledger, keys);
    } else {
      pairByKey(cases, successors, ledger, (test) => `${test.outcome} ${test.name}`);
      ledger.pairAlike(cases, successors);
    }
  }
}

/** A test that is named by its line takes its neighbour's name when lines are added above them. */
function pairShiftedLines(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  for (const [gone, come] of renumbered(befores, afters, withoutLineNumber)) {
    if (gone.length === come.length) ledger.pairInOrder(gone, come);
    else ledger.pairAlike(gone, come);
  }
  // Any other number may be a line too. It is taken for one where every outcome kept its place in the order, and
  // all the numbers that moved did so by the same amount.
  const withoutNumbers = (name: string): string => name.replace(/\d+/g, '…');
  const numberOf = (test?: TestResult): number => Number(test?.name.match(/\d+/g)?.at(-1));
  for (const [gone, come] of renumbered(ledger.unpaired(befores), ledger.unpaired(afters), withoutNumbers)) {
    const shifts = new Set(gone.map((test, index) => numberOf(come[index]) - numberOf(test)).filter(Boolean));
    const keptItsPlace = (test: TestResult, index: number): boolean => {
      const successor = come[index];
      return test.outcome === successor?.outcome && ledger.bodies(test, successor) !== 'unrelated';
    };
    if (gone.length === come.length && shifts.size === 1 && gone.every(keptItsPlace))
      ledger.pairInOrder(gone, come);
  }
}

/** The groups of tests whose names differ only in what `blank` takes out, if their names changed. */
function renumbered(
  befores: TestResult[],
  afters: TestResult[],
  blank: (name: string) => string,
): [gone: TestResult[], come: TestResult[]][] {
  const byRest = (tests: TestResult[]): Map<string | undefined, TestResult[]> =>
    groupBy(tests, ({ name }) => {
      const rest = blank(name);
      return rest === name ? undefined : rest;
    });
  // Runners that shuffle their tests still number them in order.
  const inOrder = (tests: TestResult[]): TestResult[] =>
    tests
      .map((test) => ({ test, key: test.name.replace(/\d+/g, (digits) => digits.padStart(9, '0')) }))
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
      .map(({ test }) => test);
  const successors = byRest(afters);
  return [...byRest(befores)].flatMap(([rest, gone]): [TestResult[], TestResult[]][] => {
    const come = successors.get(rest);
    if (rest === undefined || !come) return [];
    const names = new Set(come.map(({ name }) => name));
    const isSame = gone.length === come.length && gone.every(({ name }) => names.has(name));
    return isSame ? [] : [[inOrder(gone), inOrder(come)]];
  });
}

/** For each suite that tests moved out of, the suite that most of them went to. */
function destinations(ledger: Ledger): Map<string, string> {
  const moves = [...ledger.predecessors].filter(([after, before]) => after.suite !== before.suite);
  const movedTo = new Map<string, string>();
  for (const [suite, moved] of groupBy(moves, ([, before]) => before.suite)) {
    const [largest] = [...groupBy(moved, ([after]) => after.suite)].sort((a, b) => b[1].length - a[1].length);
    if (largest) movedTo.set(suite, largest[0]);
  }
  return movedTo;
}
