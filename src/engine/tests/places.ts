// Relates tests to files, also where the report does not name a test's file.
import { basename, dirname } from 'node:path/posix';
import type { TestResult } from '../model/results.js';

/** A check of whether a test lies in one of `paths`. */
export function liesIn(paths: string[]): (test: TestResult) => boolean {
  const exact = new Set(paths);
  return ({ file, suite }) => (file ? exact.has(file) : paths.some((path) => couldHold(path, suite)));
}

/** Go's suites are packages, and those of Java and .NET are classes named as their file. */
function couldHold(path: string, suite: string): boolean {
  if (path.endsWith('.go')) return dirname(path) === '.' || `/${suite}`.endsWith(`/${dirname(path)}`);
  return suite === path || suite.split(/[./$+]/).includes(basename(path).replace(/\..*/, ''));
}
