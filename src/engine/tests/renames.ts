// Finds renamed tests within one suite, from their names and from where they stand.
import { groupBy } from '../../base/group.js';
import type { TestResult } from '../model/results.js';
import { isRenamed, type Ledger } from './ledger.js';
import { leafOf, SIMILAR, similarity } from './names.js';

const BEYOND_DOUBT = 0.8;
const FEWEST_CASES = 6;
// Comparing names is quadratic. Past this many pairs, place goes first and names settle what is left.
const FEW_PAIRS = 2_500;
const MOST_PAIRS = 250_000;

/** The tests that went and came between the same two surviving neighbours. */
type Replacement = [gone: TestResult[], come: TestResult[]];

export function pairRenamed(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  const replacements = replacementsOf(befores, afters, ledger);
  pairRegrouped(befores, afters, ledger);
  pairSameBodies(befores, afters, ledger);
  const sameOutcome = (before: TestResult, after: TestResult): boolean => before.outcome === after.outcome;
  const isLarge = ledger.unpaired(befores).length * ledger.unpaired(afters).length > FEW_PAIRS;
  for (const replacement of replacements) {
    const pairs = inPlace(replacement, ledger);
    if (!isLarge && !pairs.every((pair) => sameOutcome(...pair))) continue;
    for (const pair of pairs)
      if (sameOutcome(...pair) && isRenamed(...pair, ledger.bodies)) ledger.pair(...pair);
  }
  pairSimilar(befores, afters, ledger);

  for (const [gone, come] of replacements) {
    pairWhere(
      gone,
      come,
      ledger,
      (before, after) => sameOutcome(before, after) && isRenamed(before, after, ledger.bodies),
    );
    for (const [before, after] of inPlace([gone, come], ledger)) {
      if (!isRenamed(before, after, ledger.bodies)) continue;
      ledger.pair(before, after);
      ledger.doubtful.add(after);
    }
    pairRestOfTable([gone, come], ledger);
  }
}

/** A new title for a table renames all of its cases, though the names of short ones may then share nothing. */
function pairRestOfTable([gone, come]: Replacement, ledger: Ledger): void {
  const isMostlyRenamed = ledger.unpaired(gone).length * 2 <= gone.length;
  if (gone.length < FEWEST_CASES || come.length < gone.length || !isMostlyRenamed) return;
  pairWhere(
    gone,
    come,
    ledger,
    (before, after) => before.outcome === after.outcome && !ledger.bodies(before, after),
  );
}

/** Each test that went with the one that came in its place, if as many came as went. */
function inPlace(replacement: Replacement, ledger: Ledger): [TestResult, TestResult][] {
  const [gone, come] = [ledger.unpaired(replacement[0]), ledger.unpaired(replacement[1])];
  if (gone.length !== come.length) return [];
  return gone.flatMap((before, index) =>
    come[index] ? [[before, come[index]] as [TestResult, TestResult]] : [],
  );
}

function pairSameBodies(befores: TestResult[], afters: TestResult[], ledger: Ledger): void {
  // The cases of one declaration all have its body, so those that kept their outcome go first.
  const isSame = (before: TestResult, after: TestResult): boolean => ledger.bodies(before, after) === 'same';
  pairWhere(
    befores,
    afters,
    ledger,
    (before, after) => before.outcome === after.outcome && isSame(before, after),
  );
  pairWhere(befores, afters, ledger, isSame);
}

function pairWhere(
  befores: TestResult[],
  afters: TestResult[],
  ledger: Ledger,
  fits: (before: TestResult, after: TestResult) => boolean,
): void {
  const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
  if (gone.length * come.length > FEW_PAIRS) return;
  for (const before of gone) {
    const after = come.find((test) => !ledger.isPaired(test) && fits(before, test));
    if (after) ledger.pair(before, after);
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

function replacementsOf(befores: TestResult[], afters: TestResult[], ledger: Ledger): Replacement[] {
  const byNeighbour = (tests: TestResult[]): Map<TestResult | null, TestResult[]> => {
    let neighbour: TestResult | null = null;
    const stretches = groupBy(tests, (test) => {
      if (!ledger.isPaired(test)) return neighbour;
      neighbour = ledger.predecessors.get(test) ?? test;
      return undefined;
    });
    stretches.delete(undefined);
    return stretches as Map<TestResult | null, TestResult[]>;
  };
  const come = byNeighbour(afters);
  return [...byNeighbour(befores)].map(([neighbour, gone]) => [gone, come.get(neighbour) ?? []]);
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
    if (score < BEYOND_DOUBT && ledger.bodies(before, after) === 'unrelated') continue;
    ledger.pair(before, after);
    if (score < BEYOND_DOUBT) ledger.doubtful.add(after);
  }
}
