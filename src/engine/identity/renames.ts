// Finds renamed tests within one suite, from their names and from where they stand.
import { groupBy } from '../group.js';
import type { TestResult } from '../results.js';
import type { Ledger } from './ledger.js';
import { leafOf, similarity } from './names.js';

const SIMILAR = 0.6;
const BEYOND_DOUBT = 0.8;
// Comparing names is quadratic. Past this many pairs, place goes first and names settle what is left.
const FEW_PAIRS = 2_500;
const MOST_PAIRS = 250_000;

/** The tests that went and came between the same two surviving neighbours. */
type Gap = [gone: TestResult[], come: TestResult[]];

export function pairRenamed(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  const gaps = gapsOf(befores, afters, ledger);
  pairRegrouped(befores, afters, ledger);
  const openPairs = (): number => ledger.unpaired(befores).length * ledger.unpaired(afters).length;

  for (const gap of gaps) {
    const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
    if (gone.length === come.length && gone.every((test, index) => test.outcome === come[index]?.outcome)) {
      ledger.pairInOrder(gone, come);
    }
  }
  if (openPairs() > FEW_PAIRS) for (const gap of gaps) pairUnchangedOutcomes(gap, ledger);
  pairSimilar(befores, afters, ledger);

  for (const gap of gaps) {
    pairUnchangedOutcomes(gap, ledger);
    const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
    if (gone.length !== come.length) continue;
    ledger.pairInOrder(gone, come);
    for (const test of come) ledger.doubtful.add(test);
  }
}

/** A name that only one test lost and only one gained says more than any place. */
function pairRegrouped(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  const byLeaf = (tests: TestResult[]): Map<string, TestResult[]> =>
    groupBy(ledger.unpaired(tests), (test) => leafOf(test.name));
  const successors = byLeaf(afters);
  for (const [leaf, gone] of byLeaf(befores)) {
    const come = successors.get(leaf);
    if (gone.length === 1 && come?.length === 1) ledger.pairInOrder(gone, come);
  }
}

function gapsOf(befores: TestResult[], afters: TestResult[], ledger: Ledger): Gap[] {
  const byNeighbour = (tests: TestResult[]): Map<TestResult | null, TestResult[]> => {
    let neighbour: TestResult | null = null;
    const gaps = groupBy(tests, (test) => {
      if (!ledger.isPaired(test)) return neighbour;
      neighbour = ledger.predecessors.get(test) ?? test;
      return undefined;
    });
    gaps.delete(undefined);
    return gaps as Map<TestResult | null, TestResult[]>;
  };
  const come = byNeighbour(afters);
  return [...byNeighbour(befores)].map(([neighbour, gone]) => [gone, come.get(neighbour) ?? []]);
}

function pairUnchangedOutcomes(gap: Gap, ledger: Ledger): void {
  const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
  if (gone.length === come.length) {
    gone.forEach((before, index) => {
      const after = come[index];
      if (after?.outcome === before.outcome) ledger.pair(before, after);
    });
  }
  ledger.pairSameOutcomes(gone, come);
}

export function pairSimilar(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
  if (gone.length * come.length > MOST_PAIRS) return;
  const changed = (pair: { before: TestResult; after: TestResult }): number =>
    Number(pair.before.outcome !== pair.after.outcome);
  const candidates = gone
    .flatMap((before) => come.map((after) => ({ before, after, score: similarity(before.name, after.name) })))
    .filter(({ score }) => score >= SIMILAR)
    .sort((a, b) => b.score - a.score || changed(a) - changed(b));
  for (const { before, after, score } of candidates) {
    if (ledger.isPaired(before) || ledger.isPaired(after)) continue;
    ledger.pair(before, after);
    if (score < BEYOND_DOUBT) ledger.doubtful.add(after);
  }
}
