// Runs the baseline's tests on the new code.
import { Refusal } from '../base/refusal.js';
import type { ProbeResults } from '../engine/model/probe-results.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { isResultOf } from '../engine/tests/declared-tests.js';
import { failuresIn } from '../engine/tests/failures.js';
import { liesIn } from '../engine/tests/places.js';
import { treeWithPathsFrom } from '../git/trees.js';
import type { Overlay } from '../measuring/scratch/copy.js';
import type { Experiments, Selection } from './experiments.js';
import { runWhatCompiles } from './go-compiler.js';
import type { ProbeJob } from './job.js';
import { missingNameCheck } from './missing-names.js';
import { droppedTests, type TestEdits } from './test-edits.js';
import { oldTestSide } from './test-side.js';

const MOST_MESSAGE = 500;

export async function tryOldTests(
  experiments: Experiments,
  edits: TestEdits,
  results: ProbeResults,
): Promise<void> {
  const { copy, job } = experiments;
  const control = await experiments.control(edits.selection);
  job.onProgress?.('Running the old tests on the new code');
  const { paths, overlay: manifests } = oldTestSide(job.diff);
  const overlay = { ...manifests, ...edits.doctests };
  await copy.moveTo(await treeWithPathsFrom(job.site.root, job.tree, job.base, paths), { isWork: true });
  const { measured, leftOut } = await runWhatCompiles(experiments, edits, overlay);
  const [crash] = measured.runs.find(({ isBuildFailure }) => isBuildFailure)?.results.tests ?? [];
  if (crash) throw new Refusal(`The old tests could not run on the new code. ${crash.message ?? ''}`);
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
  const resting = edits.supportChanged ? await failingAlone(experiments, others, edited, overlay) : [];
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
function editedCheck(job: ProbeJob, { files, doctests }: TestEdits): (test: TestResult) => boolean {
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
  return (test) =>
    dropped.has(testId(test)) ||
    Object.hasOwn(doctests, test.file ?? '') ||
    checks.some((check) => check(test));
}

/** Of unedited tests, those that fail through an old helper or fixture, and not through an old test that ran before. */
async function failingAlone(
  experiments: Experiments,
  tests: TestResult[],
  edited: TestResult[],
  overlay: Overlay,
): Promise<TestResult[]> {
  const withEdited = new Set(edited.map(({ file }) => file));
  const files = new Set(
    tests.flatMap(({ file }) => (file === undefined || withEdited.has(file) ? [] : file)),
  );
  if (edited.length === 0 || files.size === 0) return tests;
  const again = failuresIn((await experiments.run([...files], overlay)).tests);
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

/** The old version's line means nothing in the new file, so it points to where the test is now, if anywhere. */
function forTheRecord(test: TestResult, { current }: ProbeJob): TestResult {
  const { suite, name, outcome, expected, actual } = test;
  const now = current.tests?.find((other) => other.name === name && other.suite === suite);
  const message = test.message?.slice(0, MOST_MESSAGE);
  return { suite, name, outcome, file: now?.file ?? test.file, line: now?.line, message, expected, actual };
}
