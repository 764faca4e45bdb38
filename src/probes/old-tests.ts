// Runs the baseline's tests on the new code.
import { refittedTests } from '../analysis/refitted-tests.js';
import { Refusal } from '../base/refusal.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failuresIn } from '../engine/tests/failures.js';
import { liesIn } from '../engine/tests/places.js';
import { treeWithPathsFrom } from '../git/trees.js';
import type { Overlay } from '../measuring/scratch/copy.js';
import { NOT_IMPORTED } from '../measuring/scratch/uses-copy.js';
import { editedCheck, runWhatCompiles, withoutParents } from './crossed-run.js';
import type { Lab, Probe, Selection } from './lab.js';
import { missingNameCheck } from './missing-names.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';
import { usesAnyOfTheCopy } from './proof.js';
import { snapshotExplainer } from './snapshots.js';
import { reportedAs, testEditsOf, type TestEdits } from './test-edits.js';
import { changedSource, oldTestSide, pathsOf } from './test-side.js';

const MOST_MESSAGE = 500;

export const oldTests: Probe<Subject & { edits: TestEdits }> = {
  rule: 'expectation-changed',
  async subjects(job) {
    const edits = await testEditsOf(job);
    return (
      edits?.reasons.map((file) => ({
        file,
        name: 'the old tests',
        question: edits.reasons.join(),
        edits,
      })) ?? []
    );
  },
  async *run(lab, [first]) {
    if (!first) return;
    const { job } = lab;
    const evidence = await tryOldTests(lab, first.edits, first.file).finally(() =>
      lab.moveTo(job.tree, { isSetUpAlike: !first.edits.supportChanged }),
    );
    yield* evidence;
    // The mutants bring their own proof, and so does an old test that fails.
    if (evidence.length > 0 || lab.rules.includes('change-unchecked')) return;
    const changed = changedSource(job.diff).flatMap(pathsOf);
    if (!(await usesAnyOfTheCopy(lab, changed, first.edits.selection))) throw new Refusal(NOT_IMPORTED);
  },
};

/** `someFile` places a test that names no file. */
async function tryOldTests(lab: Lab, edits: TestEdits, someFile: string): Promise<ProbeEvidence[]> {
  const { job } = lab;
  const control = await lab.control(edits.selection);
  job.onProgress?.('Running the old tests on the new code');
  const { paths, overlay: manifests } = oldTestSide(job.diff);
  const overlay = { ...manifests, ...edits.doctests, ...(await refittedTests(job.diff)) };
  const withOldTests = await treeWithPathsFrom(job.site.root, job.tree, job.base, paths);
  await lab.moveTo(withOldTests, { paths, isSetUpAlike: !edits.supportChanged });
  const { measured, leftOut } = await runWhatCompiles(lab, edits, overlay);
  const [crash] = measured.runs.find(({ isBuildFailure }) => isBuildFailure)?.results.tests ?? [];
  if (crash) throw new Refusal(`The old tests could not run on the new code. ${crash.message ?? ''}`);
  if (!measured.tests && measured.exitCode)
    throw new Refusal(
      `The old tests fail on the new code, but no report says which. ${measured.notices[0] ?? ''}`,
    );

  // What fails in its new version too is told by other rules, or is the copy's fault.
  const failingNow = failuresIn(job.current.tests);
  const failing = [...failuresIn(measured.tests)].flatMap(([id, test]) =>
    failingNow.has(id) || control.failures.has(id) || lab.unreliable.has(id) ? [] : test,
  );
  const isEdited = editedCheck(job, edits);
  const [edited, others] = [failing.filter(isEdited), failing.filter((test) => !isEdited(test))];
  const resting = edits.supportChanged ? await failingAlone(lab, others, edited, overlay) : [];
  const found = await thosePassingAtBase(lab, withoutParents([...edited, ...resting]), edits.selection);

  const withSnapshot = await snapshotExplainer(job);
  const namesWhatIsGone = missingNameCheck(job.diff);
  const fileOf = (test: TestResult): string =>
    edits.files.find(({ before }) => liesIn([reportedAs(before, job)])(test))?.before ??
    test.file ??
    someFile;
  const unfaithful = control.failingOnlyHere.find(isEdited);
  return [
    ...[...found, ...leftOut].map((test): ProbeEvidence => {
      const kind = namesWhatIsGone(test) || leftOut.includes(test) ? 'oldTestsNotLoading' : 'oldTestsFailing';
      return { file: fileOf(test), [kind]: [forTheRecord(withSnapshot(test), job)] };
    }),
    ...(unfaithful
      ? [
          {
            file: fileOf(unfaithful),
            unchecked: [{ rule: oldTests.rule, cause: lab.whyUnfaithful(control) }],
          },
        ]
      : []),
  ];
}

/** Of unedited tests, those that fail through an old helper or fixture, and not through an old test that ran before. */
async function failingAlone(
  lab: Lab,
  tests: TestResult[],
  edited: TestResult[],
  overlay: Overlay,
): Promise<TestResult[]> {
  const withEdited = new Set(edited.map(({ file }) => file));
  const files = new Set(
    tests.flatMap(({ file }) => (file === undefined || withEdited.has(file) ? [] : file)),
  );
  if (edited.length === 0 || files.size === 0) return tests;
  const again = failuresIn((await lab.run([...files], overlay)).tests);
  return tests.filter((test) => !files.has(test.file ?? '') || again.has(testId(test)));
}

async function thosePassingAtBase(
  lab: Lab,
  tests: TestResult[],
  selection: Selection,
): Promise<TestResult[]> {
  if (tests.length === 0) return [];
  let before = lab.job.baselineTests;
  if (!before) {
    await lab.moveTo(lab.job.base, { isWork: false });
    before = (await lab.run(selection, {}, { sessions: undefined })).tests ?? [];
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
