import { testId, type TestResult } from '../model/results.js';

/** By id. */
export function failuresIn(tests: TestResult[] | null): Map<string, TestResult> {
  return new Map(tests?.filter(({ outcome }) => outcome === 'failed').map((test) => [testId(test), test]));
}

/** What differs between two runs of one failure: paths' folders, places in files, addresses, ports, times and ids. */
const PASSING_DETAIL =
  /(?:[a-z]:)?[\\/][^\s'"`]*[\\/]|:\d+\b|0x[\da-f]+|[\da-f-]{12,}|[\d.]+ ?m?s\b|\d{4}-\d\d-\d\d[T ][\d:.]+/gi;

/** Whether two results are failures with the same message. With `anyNumbers`, but for every number in it. */
export function failAlike(a: TestResult | undefined, b: TestResult | undefined, anyNumbers = false): boolean {
  const gist = ({ message = '' }: TestResult): string =>
    message.replace(PASSING_DETAIL, '').replace(anyNumbers ? /[\d.]+/g : /^/, '');
  return a?.outcome === 'failed' && b?.outcome === 'failed' && gist(a) === gist(b);
}

/** The files that hold the tests, or `undefined` unless each names one. */
export function filesOf(tests: TestResult[]): string[] | undefined {
  const files = tests.flatMap(({ file }) => file ?? []);
  return files.length === tests.length ? [...new Set(files)] : undefined;
}
