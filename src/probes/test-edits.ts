// Which old tests a change makes worth running.
import { basename, dirname } from 'node:path/posix';
import { editedTestFiles, type EditedTestFile } from '../analysis/edited-tests.js';
import { languageOf } from '../analysis/languages/table.js';
import type { FileDiff } from '../engine/model/diff.js';
import { isTestFile } from '../engine/model/paths.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failuresIn } from '../engine/tests/failures.js';
import { liesIn } from '../engine/tests/places.js';
import { withOldDoctests } from './doctests.js';
import { joined, type Selection } from './experiments.js';
import { isInProject, type ProbeJob } from './job.js';
import { changedSource, changesRunnerConfig, isTestSide, pathsOf } from './test-side.js';

/** How the work changed the tests. */
export interface TestEdits {
  files: EditedTestFile[];
  /** The old test files that are worth running. */
  selection: Selection;
  /** A helper, a fixture, a snapshot or the runner's configuration changed, which can alter any test. */
  supportChanged: boolean;
  /** Path -> the file with its old doctests. */
  doctests: Record<string, string>;
}

/** New files that take effect without any old test naming them. */
const LOADS_BY_ITSELF = /(^|\/)(conftest\.py$|__mocks__\/)/;

/** `null` when no old test can give another result than it did. */
export async function testEditsOf(job: ProbeJob): Promise<TestEdits | null> {
  if (changedSource(job.diff).length === 0) return null;
  const diff = {
    files: job.diff.files.filter((file) => pathsOf(file).some((path) => isInProject(job, path))),
  };
  const edited = await editedTestFiles(diff);
  const files = edited.filter(({ tests }) => tests.length > 0);
  const support = [
    ...edited.filter(({ tests }) => tests.length === 0).map(({ before }) => before),
    ...diff.files.filter(changesSupport).flatMap((file) => pathsOf(file).slice(0, 1)),
  ];
  const changedPaths = diff.files.flatMap(pathsOf).filter(isTestFile);
  const doctests = withOldDoctests(job);
  const selection = joined([
    Object.keys(doctests),
    files.map(({ before }) => (before.endsWith('.go') ? dirname(before) : before)),
    ...support.map(testsRestingOn),
    ...droppedTests(job).map((test) => {
      const paths = test.file ? [test.file] : changedPaths.filter((path) => liesIn([path])(test));
      return paths.length > 0 ? paths : 'all';
    }),
  ]);
  return selection.length > 0 ? { files, doctests, selection, supportChanged: support.length > 0 } : null;
}

/** Apart from test code that can be parsed, for which `editedTestFiles` knows better. */
function changesSupport(file: FileDiff): boolean {
  const { before, after } = file;
  if (changesRunnerConfig(file)) return true;
  if (!before) return LOADS_BY_ITSELF.test(after?.path ?? '');
  const isParsed =
    isTestFile(before.path) && languageOf(before.path) && before.text !== null && after?.text !== null;
  return isTestSide(before.path) && !isParsed;
}

function testsRestingOn(path: string): Selection {
  const snapshot = /^(.*?)(__snapshots__\/)?([^/]+)\.(snap|snapshot)$/.exec(path);
  const testFile = snapshot && `${snapshot[1] ?? ''}${snapshot[3] ?? ''}`;
  return testFile && isTestFile(basename(testFile)) ? [testFile] : 'all';
}

/** Those that passed at the baseline, and now are gone or skipped. */
export function droppedTests({ baselineTests, current }: ProbeJob): TestResult[] {
  if (!baselineTests || !current.tests) return [];
  const ran = new Set(current.tests.filter(({ outcome }) => outcome !== 'skipped').map(testId));
  const unloaded = new Set(
    [...failuresIn(current.tests).values()].flatMap((test) => (test.wholeSuite ? test.suite : [])),
  );
  return baselineTests.filter(
    (test) => test.outcome === 'passed' && !ran.has(testId(test)) && !unloaded.has(test.suite),
  );
}
