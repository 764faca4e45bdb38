// The one model that every report format lands in. Paths are relative to the repository's root, with `/`.
import type { LintReport } from '../lint/report.js';
import type { Unchecked } from './unchecked.js';

export type Outcome = 'passed' | 'failed' | 'skipped';

/** `suite` and `name` identify a test from run to run. Distinct tests may share both. */
export interface TestResult {
  /** What holds the test: its file where the report tells, else its class or package. */
  suite: string;
  /** The name within the suite, enclosing groups included. Mostly empty for a `wholeSuite` entry. */
  name: string;
  outcome: Outcome;
  /** Attempts before the last one. */
  retries?: number;
  file?: string;
  line?: number;
  /** The start of the failure message. */
  message?: string;
  expected?: string;
  actual?: string;
  /** Where the failure was thrown, if that is in the project's code and not in the test's own file. */
  source?: { file: string; line: number };
  /** In milliseconds. */
  duration?: number;
  /** Stands for a whole file or package that failed to load, or was skipped before its tests were listed. */
  wholeSuite?: boolean;
  /** On a `wholeSuite` entry: a failure outside any test, such as a crash of the test host or an unhandled error. */
  crash?: boolean;
  /** It fails in a scratch copy of the base too, and this is why that is no proof that it failed at the real base. */
  unproven?: string;
}

export interface Count {
  covered: number;
  total: number;
}

export type CoverageUnit = 'lines' | 'statements' | 'lines+branches';

export const LINE_MISSED = 1;
export const LINE_HIT = 2;

export interface FileCoverage {
  path: string;
  /** Covered and coverable lines. */
  lines: Count;
  branches?: Count;
  statements?: Count;
  /** Indexed by line number: 0 where there is no code, else `LINE_MISSED` or `LINE_HIT`. */
  hits?: Uint8Array;
}

export interface Coverage {
  /** The producing tool's own headline figure. */
  headline: Count & { unit: CoverageUnit };
  lines: Count | null;
  branches: Count | null;
  statements: Count | null;
  files: FileCoverage[];
}

export interface ReportSource {
  /** Absolute. */
  path: string;
  format: string;
  kind: 'tests' | 'coverage' | 'lint';
}

/** One run's reports, merged. A part is `null` when no report of its kind was read. */
export interface Results {
  /** In the order of the report within each suite. */
  tests: TestResult[] | null;
  coverage: Coverage | null;
  sources: ReportSource[];
  /** What the person should know about the reading, such as paths that match no file. */
  notices: string[];
  lint?: LintReport[];
  /** The runner says that it gave up before it had run every test. */
  stoppedEarly?: boolean;
  unchecked?: Unchecked[];
}

export type TestCounts = Record<Outcome, number>;

export function countTests(tests: readonly TestResult[]): TestCounts {
  let [failed, skipped] = [0, 0];
  for (const { outcome } of tests) {
    if (outcome === 'failed') failed++;
    else if (outcome === 'skipped') skipped++;
  }
  return { passed: tests.length - failed - skipped, failed, skipped };
}

export function totalOf(counts: TestCounts): number {
  return counts.passed + counts.failed + counts.skipped;
}

export function percentOf({ covered, total }: Count): number | null {
  return total === 0 ? null : (covered * 100) / total;
}

/** How a test is named to people. */
export function testId({ suite, name }: Pick<TestResult, 'suite' | 'name'>): string {
  if (!suite || !name) return suite || name || '(the whole run)';
  return suite.endsWith('.py') ? `${suite}::${name}` : `${suite} > ${name}`;
}
