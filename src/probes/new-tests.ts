// Runs the work's new and edited tests on the old code. They are the old tests of the same change made backwards.
import { piecesOf } from '../analysis/pieces/pieces.js';
import { refittedTests } from '../analysis/refitted-tests.js';
import { groupBy } from '../base/group.js';
import { Refusal } from '../base/refusal.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failuresIn } from '../engine/tests/failures.js';
import { treeWithPathsFrom } from '../git/trees.js';
import { editedCheck, runWhatCompiles, withoutParents } from './crossed-run.js';
import type { Lab, Probe } from './lab.js';
import { missingNameCheck } from './missing-names.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';
import { testEditsOf, type TestEdits } from './test-edits.js';
import { changedSource, pathsOf } from './test-side.js';

interface NewTests extends Subject {
  edits: TestEdits | null;
  backwards: ProbeJob;
}

export const newTests: Probe<NewTests> = {
  rule: 'expectation-changed',
  async subjects(job) {
    const [{ file } = {}] = await piecesOf(job.diff);
    if (file === undefined) return [];
    const backwards = reversed(job);
    const edits = await testEditsOf(backwards);
    const answer = edits ? undefined : { file, newTests: { failing: [], notLoading: [] } };
    return [{ file, name: 'the new tests', isOptional: true, edits, backwards, answer }];
  },
  async *run(lab, [subject]) {
    if (!subject?.edits) return;
    const { edits } = subject;
    const selection = edits.named.length > 0 ? edits.named : edits.selection;
    yield* await tryNewTests(lab, subject, { ...edits, selection }).finally(() =>
      lab.moveTo(lab.job.tree, { isSetUpAlike: true }),
    );
  },
};

function reversed(job: ProbeJob): ProbeJob {
  const files = job.diff.files.map(({ before, after, hunks }) => ({
    before: after,
    after: before,
    hunks: hunks.map(({ removed, added }) => ({ removed: added, added: removed })),
  }));
  return {
    ...job,
    diff: { files },
    baselineTests: job.current.tests,
    current: { tests: job.baselineTests, coverage: null },
  };
}

async function tryNewTests(
  lab: Lab,
  { file, backwards }: NewTests,
  edits: TestEdits,
): Promise<ProbeEvidence[]> {
  const { job } = lab;
  const control = await lab.control(edits.selection);
  job.onProgress?.('Running the new tests on the old code');
  const source = changedSource(job.diff).flatMap(pathsOf);
  await lab.moveTo(await treeWithPathsFrom(job.site.root, job.tree, job.base, source), {
    paths: source,
    isSetUpAlike: true,
  });
  const overlay = { ...edits.doctests, ...(await refittedTests(backwards.diff)) };
  // A test of a fix can hang on the old code.
  const limits = { inThread: control.inThread, timeoutMs: lab.timeoutFor(edits.selection) };
  const { measured, leftOut } = await runWhatCompiles(lab, edits, overlay, limits);
  const hangs = measured.runs.some(({ exceeded }) => exceeded);
  if (hangs && edits.selection !== 'all')
    return [{ file, newTests: { failing: edits.selection, notLoading: [] } }];
  if (!measured.tests || measured.runs.some(({ isBuildFailure }) => isBuildFailure))
    throw new Refusal('The new tests could not run on the old code.');

  const [isEdited, namesWhatIsNew] = [editedCheck(backwards, edits), missingNameCheck(backwards.diff)];
  const failing = [...failuresIn(measured.tests)].flatMap(([id, test]) => {
    const isTheWorks = isEdited(test) || edits.supportChanged;
    return isTheWorks && !control.failures.has(id) && !lab.unreliable.has(id) ? test : [];
  });
  const onlyLacksName = (test: TestResult): boolean => leftOut.includes(test) || namesWhatIsNew(test);
  const byKind = groupBy([...withoutParents(failing), ...leftOut], onlyLacksName);
  const [told = [], notLoading = []] = [false, true].map((kind) => byKind.get(kind)?.map(testId));
  return [{ file, newTests: { failing: told, notLoading } }];
}
