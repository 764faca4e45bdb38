// Most reports of a fail-fast run do not say that it stopped. Its place in the baseline's order does.
import type { Change } from '../model/change.js';
import type { TestResult } from '../model/results.js';
import { isResultOf } from './declared-tests.js';
import { liesIn } from './places.js';

const PARSED = /\.(?:[cm]?[jt]sx?|py|go|rs|java)$/;

/** Whether the run ended on a new failure, and lacks the tests that used to follow although the change kept them. */
export function stoppedAtFailure(
  baseline: TestResult[],
  current: TestResult[],
  change: Change | null,
): boolean {
  const last = current.at(-1);
  // A file that does not load, a crash and a panic are errors of their own, which account for what they stopped.
  if (last?.outcome !== 'failed' || last.wholeSuite || /^panic: /m.test(last.message ?? '')) return false;
  const isLast = ({ suite, name }: TestResult): boolean => suite === last.suite && name === last.name;
  const predecessor = baseline.find(isLast);
  if (predecessor?.outcome === 'failed') return false;

  const names = new Set(current.map(({ name }) => name));
  const suites = new Set(current.map(({ suite }) => suite));
  const reached = baseline.findLastIndex(({ suite, name }) => suites.has(suite) && names.has(name));
  // A last test with a new name may be the next one, renamed.
  const rest = baseline.slice(
    reached + (!predecessor && baseline[reached + 1]?.suite === last.suite ? 2 : 1),
  );
  // The diff tells which tests went only where it could parse the file, and for a table's cases not even there.
  const { touched = [], lostOnlyCases = [], removedTests } = change ?? {};
  const mayHaveGone = liesIn([
    ...touched.filter((path) => !removedTests || !PARSED.test(path)),
    ...lostOnlyCases,
  ]);
  const wasRemoved = (test: TestResult): boolean =>
    mayHaveGone(test) ||
    removedTests?.some((removed) => liesIn([removed.file])(test) && isResultOf(removed.names)(test)) === true;
  return rest.some((test) => !test.wholeSuite && !names.has(test.name) && !wasRemoved(test));
}
