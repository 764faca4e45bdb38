import type { TestResult } from '../model/results.js';
import { areRelated } from './names.js';

/** What the source says of a test that went and one that came, if the diff shows both. */
export type CompareBodies = (before: TestResult, after: TestResult) => 'same' | 'unrelated' | undefined;

/** Whether a test that stands where another stood is that test, renamed. */
export function isRenamed(before: TestResult, after: TestResult, bodies: CompareBodies): boolean {
  const verdict = bodies(before, after);
  if (verdict) return verdict === 'same';
  // With only the place to go by, a failure or skip keeps its predecessor, so that a rename hides no break.
  return before.outcome !== 'passed' || after.outcome !== 'passed' || areRelated(before.name, after.name);
}

/** Which of the baseline's tests each test of this run succeeds. */
export class Ledger {
  readonly predecessors = new Map<TestResult, TestResult>();
  /** Successors whose name says little about their predecessor's. */
  readonly doubtful = new Set<TestResult>();
  private readonly succeeded = new Set<TestResult>();

  constructor(readonly bodies: CompareBodies) {}

  pair(before: TestResult, after: TestResult): void {
    this.predecessors.set(after, before);
    this.succeeded.add(before);
  }

  isPaired(test: TestResult): boolean {
    return this.succeeded.has(test) || this.predecessors.has(test);
  }

  unpaired(tests: readonly TestResult[]): TestResult[] {
    return tests.filter((test) => !this.isPaired(test));
  }

  /** Pairs tests of the same outcome, so that nothing is blamed on a mere change of order. */
  pairSameOutcomes(befores: readonly TestResult[], afters: readonly TestResult[]): void {
    for (const outcome of ['failed', 'skipped', 'passed']) {
      const having = (test: TestResult): boolean => test.outcome === outcome;
      this.pairInOrder(befores.filter(having), afters.filter(having));
    }
  }

  /** Pairs those not yet paired, as far as both sides last. */
  pairInOrder(befores: readonly TestResult[], afters: readonly TestResult[]): void {
    const successors = this.unpaired(afters);
    this.unpaired(befores).forEach((before, index) => {
      const after = successors[index];
      if (after) this.pair(before, after);
    });
  }

  /** Pairs tests that have the same key, and so cannot be told apart. */
  pairAlike(befores: readonly TestResult[], afters: readonly TestResult[]): void {
    const [before, after] = [befores[0], afters[0]];
    if (before && after && befores.length === 1 && afters.length === 1) {
      this.pair(before, after);
    } else {
      this.pairSameOutcomes(befores, afters);
      this.pairInOrder(befores, afters);
    }
  }
}
