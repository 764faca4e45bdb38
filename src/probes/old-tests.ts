// Runs the baseline's tests on the new code.
import { basename, dirname } from 'node:path/posix';
import { editedTestFiles, type EditedTestFile } from '../analysis/edited-tests.js';
import { isResultOf } from '../engine/declared-tests.js';
import type { Diff } from '../engine/diff.js';
import { isTestFile } from '../engine/paths.js';
import type { ProbeResults } from '../engine/probe-results.js';
import { Refusal } from '../engine/refusal.js';
import { testId, type TestResult } from '../engine/results.js';
import { liesIn } from '../engine/rules/test-files.js';
import { treeWithPathsFrom } from '../git/trees.js';
import { failuresIn, joined, type Experiments, type Selection } from './experiments.js';
import { runWhatCompiles } from './go-compiler.js';
import { isInProject, type ProbeJob } from './job.js';
import { changedSource, changesRunnerConfig, isTestSide, oldTestSide, pathsOf } from './test-side.js';

/** How the work changed the tests. */
export interface TestEdits {
  files: EditedTestFile[];
  /** The old test files that are worth running. */
  selection: Selection;
  /** A helper, a fixture, a snapshot or the runner's configuration changed, which can alter any test. */
  supportChanged: boolean;
}

/** New files that take effect without any old test naming them. */
const LOADS_BY_ITSELF = /(^|\/)(conftest\.py$|__mocks__\/)/;
const MOST_MESSAGE = 500;

/** `null` when no old test can give another result than it did. */
export async function testEditsOf(job: ProbeJob): Promise<TestEdits | null> {
  if (changedSource(job.diff).length === 0) return null;
  const diff = {
    files: job.diff.files.filter((file) => pathsOf(file).some((path) => isInProject(job, path))),
  };
  const declared = (await editedTestFiles(diff)).filter(({ tests }) => tests.length > 0);
  const files = declared.filter(
    ({ sharedCodeChanged, tests }) => sharedCodeChanged || tests.some(({ edited }) => edited),
  );
  const holdsTests = (path: string): boolean => job.baselineTests?.some(liesIn([path])) ?? false;
  const support = diff.files.flatMap((file) => {
    const [path = ''] = pathsOf(file);
    if (changesRunnerConfig(file) || LOADS_BY_ITSELF.test(path)) return path;
    if (!file.before || !isTestSide(path) || declared.some(({ before }) => before === path)) return [];
    // Analysis reads the tests of some languages only. Elsewhere, lines that were only added are taken for new tests.
    return isTestFile(path) &&
      holdsTests(path) &&
      file.after &&
      file.hunks.every(({ removed }) => !removed.count)
      ? []
      : path;
  });
  const changedPaths = diff.files.flatMap(pathsOf).filter(isTestFile);
  const selection = joined([
    files.map(({ before }) => (before.endsWith('.go') ? dirname(before) : before)),
    ...support.map(testsRestingOn),
    ...droppedTests(job).map((test) => {
      const paths = test.file ? [test.file] : changedPaths.filter((path) => liesIn([path])(test));
      return paths.length > 0 ? paths : 'all';
    }),
  ]);
  return selection.length > 0 ? { files, selection, supportChanged: support.length > 0 } : null;
}

function testsRestingOn(path: string): Selection {
  const snapshot = /^(.*?)(__snapshots__\/)?([^/]+)\.(snap|snapshot)$/.exec(path);
  const testFile = snapshot && `${snapshot[1] ?? ''}${snapshot[3] ?? ''}`;
  return testFile && isTestFile(basename(testFile)) ? [testFile] : 'all';
}

/** Those that passed at the baseline, and now are gone or skipped. */
function droppedTests({ baselineTests, current }: ProbeJob): TestResult[] {
  if (!baselineTests || !current.tests) return [];
  const ran = new Set(current.tests.filter(({ outcome }) => outcome !== 'skipped').map(testId));
  const unloaded = new Set(
    [...failuresIn(current.tests).values()].flatMap((test) => (test.wholeSuite ? test.suite : [])),
  );
  return baselineTests.filter(
    (test) => test.outcome === 'passed' && !ran.has(testId(test)) && !unloaded.has(test.suite),
  );
}

export async function tryOldTests(
  experiments: Experiments,
  edits: TestEdits,
  results: ProbeResults,
): Promise<void> {
  const { copy, job } = experiments;
  const control = await experiments.control(edits.selection);
  job.onProgress?.('Running the old tests on the new code');
  const { paths, overlay } = oldTestSide(job.diff);
  await copy.moveTo(await treeWithPathsFrom(job.site.root, job.tree, job.base, paths));
  copy.lay(overlay);
  const { measured, leftOut } = await runWhatCompiles(experiments, edits, overlay);
  if (!measured.tests && measured.exitCode)
    throw new Refusal(
      `The old tests fail on the new code, but no report says which. ${measured.notices[0] ?? ''}`,
    );

  // What fails in its new version too is told by other rules, or is the copy's fault.
  const failingNow = failuresIn(job.current.tests);
  const failing = [...failuresIn(measured.tests)].flatMap(([id, test]) =>
    failingNow.has(id) || control.failures.has(id) ? [] : test,
  );
  const isEdited = editedCheck(job, edits);
  const [edited, others] = [failing.filter(isEdited), failing.filter((test) => !isEdited(test))];
  const resting = edits.supportChanged ? await failingAlone(experiments, others, edited) : [];
  const found = await thosePassingAtBase(
    experiments,
    withoutParents([...edited, ...resting]),
    edits.selection,
  );

  const namesWhatIsGone = missingNameCheck(job.diff);
  results.oldTestsFailing = found
    .filter((test) => !namesWhatIsGone(test))
    .map((test) => forTheRecord(test, job));
  results.oldTestsNotLoading = [...found.filter(namesWhatIsGone), ...leftOut].map((test) =>
    forTheRecord(test, job),
  );
  if (control.failingOnlyHere.some(isEdited))
    results.unchecked.push({ rule: 'expectation-changed', cause: experiments.whyUnfaithful(control) });
}

/** One old test can leak state into hundreds of others, so only those count that the work itself changed. */
function editedCheck(job: ProbeJob, { files }: TestEdits): (test: TestResult) => boolean {
  const dropped = new Set(droppedTests(job).map(testId));
  const checks = files.map(({ before, sharedCodeChanged, tests }) => {
    const declared = tests
      .filter(({ edited }) => edited || sharedCodeChanged)
      .map(({ names }) => isResultOf(names));
    const holds = liesIn([before]);
    return (test: TestResult): boolean =>
      holds(test) &&
      (test.wholeSuite === true ||
        (sharedCodeChanged && test.file === before) ||
        declared.some((fits) => fits(test)));
  });
  return (test) => dropped.has(testId(test)) || checks.some((check) => check(test));
}

/** Of unedited tests, those that fail through an old helper or fixture, and not through an old test that ran before. */
async function failingAlone(
  experiments: Experiments,
  tests: TestResult[],
  edited: TestResult[],
): Promise<TestResult[]> {
  const withEdited = new Set(edited.map(({ file }) => file));
  const files = new Set(
    tests.flatMap(({ file }) => (file === undefined || withEdited.has(file) ? [] : file)),
  );
  if (edited.length === 0 || files.size === 0) return tests;
  const again = failuresIn((await experiments.run([...files])).tests);
  return tests.filter((test) => !files.has(test.file ?? '') || again.has(testId(test)));
}

/** Go fails a test along with its subtest. */
function withoutParents(tests: TestResult[]): TestResult[] {
  const parents = new Set(tests.flatMap((test) => /^(.*)\/[^/]*$/.exec(test.name)?.[1] ?? []));
  return tests.filter(({ name }) => !parents.has(name));
}

async function thosePassingAtBase(
  experiments: Experiments,
  tests: TestResult[],
  selection: Selection,
): Promise<TestResult[]> {
  if (tests.length === 0) return [];
  let before = experiments.job.baselineTests;
  if (!before) {
    await experiments.copy.moveTo(experiments.job.base);
    before = (await experiments.run(selection)).tests ?? [];
  }
  const passing = before.filter(({ outcome }) => outcome === 'passed');
  const [ids, suites] = [new Set(passing.map(testId)), new Set(passing.map(({ suite }) => suite))];
  return tests.filter((test) => (test.wholeSuite ? suites.has(test.suite) : ids.has(testId(test))));
}

const DOES_NOT_LOAD =
  /\b(ImportError|ModuleNotFoundError)\b|Cannot find (module|package)|does not provide an export|unexpected keyword argument|missing \d+ required|takes (from )?\d+ .*positional argument/;
const MISSING_NAME =
  /(?:has no attribute|does not have the attribute|Property) ['"`](\w+)|(\w+)\)? is not (?:a function|a constructor|defined)/;

/** Whether a test failed before it could check anything, because the code has renamed or removed what it calls. */
function missingNameCheck(diff: Diff): (test: TestResult) => boolean {
  const removedWords = new Set(
    changedSource(diff).flatMap(({ before, hunks }) => {
      const lines = before?.text?.split('\n') ?? [];
      const removed = hunks.flatMap(({ removed: { start, count } }) =>
        lines.slice(start - 1, start - 1 + count),
      );
      return removed.join('\n').match(/\w+/g) ?? [];
    }),
  );
  return ({ wholeSuite, message = '' }) => {
    const [, attribute, callee] = MISSING_NAME.exec(message) ?? [];
    const name = message.includes("'NoneType'") ? undefined : (attribute ?? callee);
    return (
      wholeSuite === true || DOES_NOT_LOAD.test(message) || (name !== undefined && removedWords.has(name))
    );
  };
}

/** The old version's line means nothing in the new file, so it points to where the test is now, if anywhere. */
function forTheRecord(test: TestResult, { current }: ProbeJob): TestResult {
  const { suite, name, outcome, expected, actual } = test;
  const now = current.tests?.find((other) => other.name === name && other.suite === suite);
  const message = test.message?.slice(0, MOST_MESSAGE);
  return { suite, name, outcome, file: now?.file ?? test.file, line: now?.line, message, expected, actual };
}
