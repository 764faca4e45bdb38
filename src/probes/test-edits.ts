// Which old tests a change makes worth running.
import { basename } from 'node:path/posix';
import { editedTestFiles, type EditedTestFile } from '../analysis/edited-tests.js';
import { languageOf } from '../analysis/languages/table.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import type { FileDiff } from '../engine/model/diff.js';
import { isTestFile } from '../engine/model/paths.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failuresIn } from '../engine/tests/failures.js';
import { liesIn } from '../engine/tests/places.js';
import { joined, type Selection } from './lab.js';
import { isInProject, type ProbeJob } from './probe.js';
import { changedSource, changesRunnerConfig, isTestSide, pathsOf } from './test-side.js';

/** How the work changed the tests. */
export interface TestEdits {
  /** The changed paths that make it worth running old tests. */
  reasons: string[];
  files: EditedTestFile[];
  /** The old test files that are worth running. */
  selection: Selection;
  /** Those of them that the work itself changed, as against those that only rest on what it changed. */
  named: Selection;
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
  const doctests = oldTestsInSource(job);
  const selections = [
    Object.keys(doctests),
    files.map(({ before }) => ecosystemOf(before)?.unitOf?.(before) ?? reportedAs(before, job)),
    ...support.map(testsRestingOn),
    ...droppedTests(job).map((test) => {
      const paths = test.file ? [test.file] : changedPaths.filter((path) => liesIn([path])(test));
      return paths.length > 0 ? paths : 'all';
    }),
  ];
  const selection = joined(selections);
  const named = joined(selections.filter((each) => each !== 'all'));
  const dropped = droppedTests(job).map(({ file, suite }) => file ?? suite);
  const reasons = [
    ...new Set([...Object.keys(doctests), ...files.map(({ before }) => before), ...support, ...dropped]),
  ];
  return selection.length > 0
    ? { reasons, files, doctests, selection, named, supportChanged: support.length > 0 }
    : null;
}

/** The path by which reports know a test file: that of its compiled form, where only that is run. */
export function reportedAs(path: string, { current, baselineTests }: ProbeJob): string {
  const files = new Set(
    [...(current.tests ?? []), ...(baselineTests ?? [])].flatMap(({ file }) => file ?? []),
  );
  const compiled = `/${path}`.replace(/\.([cm]?)tsx?$/, '.$1js');
  const endings = [compiled, compiled.replace(/^(.*)\/src\//, '/'), `/${basename(compiled)}`];
  const found = endings.map((ending) => [...files].filter((file) => `/${file}`.endsWith(ending)));
  return files.has(path) || compiled === `/${path}`
    ? path
    : (found.find(({ length }) => length === 1)?.[0] ?? path);
}

/** Path -> the file with its old tests, for each source file or document in which the runner finds edited ones. */
function oldTestsInSource({ diff, baselineTests, current }: ProbeJob): Record<string, string> {
  const holders = new Set((baselineTests ?? current.tests)?.map(({ file }) => file));
  const texts: Record<string, string> = {};
  for (const file of diff.files) {
    const path = file.before?.path;
    if (path === undefined || !holders.has(path) || isTestSide(path)) continue;
    const old = ECOSYSTEMS.map((ecosystem) => ecosystem.withOldTests?.(file)).find(Boolean);
    if (old) texts[path] = old;
  }
  return texts;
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
