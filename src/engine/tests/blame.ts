// Which test `blame` is asked about, what a run says of it, and the answer.
import { Refusal } from '../../base/refusal.js';
import { someOf } from '../../base/wording.js';
import { testId, type TestResult } from '../model/results.js';

/** `absent`: there is no such test yet. `unknown`: the revision does not build, or skips the test. */
export type Sighting = 'passed' | 'failed' | 'absent' | 'unknown';

/** The public result, spelled as it is in JSON. */
export interface Blame {
  test: string;
  /** `uncommitted`: it passes at HEAD. `never-passed`: it has failed since it was added. */
  status: 'broken' | 'uncommitted' | 'never-passed' | 'flaky' | 'passing' | 'skipped';
  /** The first commit at which a `broken` test is known to fail. */
  commit: string | null;
  /** The response that broke it, and in which conversation. */
  response: number | null;
  conversation: string | null;
  /** Newest first: `commit` and the untested ones just before it, or the one that added a `never-passed` test. */
  suspects: { id: string; timestamp: string; author: string; subject: string }[];
  /** How it fails. */
  message: string | null;
  /** How often tests were run. With 0, the history gave the answer. */
  runs: number;
  notices: string[];
}

/** The test that `part` names. Where it fits several, a whole name wins, and then being the one that fails. */
export function findTest(tests: TestResult[], part: string): TestResult | undefined {
  const lower = part.toLowerCase();
  const matches =
    [
      (test: TestResult) => testId(test) === part,
      (test: TestResult) => test.name === part,
      (test: TestResult) => testId(test).includes(part),
      (test: TestResult) => testId(test).toLowerCase().includes(lower),
    ]
      .map((fits) => tests.filter(fits))
      .find((found) => found.length > 0) ?? [];
  const failing = matches.filter(({ outcome }) => outcome === 'failed');
  const best = failing.length > 0 ? failing : matches;
  const ids = [...new Set(best.map(testId))];
  if (ids.length <= 1) return best[0];
  throw new Refusal(`"${part}" fits ${ids.length} tests: ${someOf(ids)}. Give more of the name.`);
}

/** What a run that should have held the test says of it. `paths` are those that its file has had. */
export function sightingOf(test: TestResult, tests: TestResult[] | null, paths: string[]): Sighting {
  if (!tests) return 'unknown';
  const beside = tests.filter((other) => isBeside(test, other, paths));
  if (test.wholeSuite && beside.length > 0)
    return beside.some(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed') ? 'failed' : 'passed';
  const outcomes = beside.filter(({ name }) => name === test.name).map(({ outcome }) => outcome);
  if (outcomes.includes('failed')) return 'failed';
  if (outcomes.includes('passed')) return 'passed';
  // pytest runs nothing at all once one file fails to import.
  const aborted = tests.length > 0 && tests.every(({ wholeSuite }) => wholeSuite);
  return outcomes.length > 0 || aborted || beside.some(({ wholeSuite }) => wholeSuite) ? 'unknown' : 'absent';
}

function isBeside(test: TestResult, other: TestResult, paths: string[]): boolean {
  return (
    other.suite === test.suite || (other.file !== test.file && paths.includes(other.file ?? other.suite))
  );
}
