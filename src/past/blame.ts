// Names the commit or the response at which a test broke: from the history, and where that is not enough by bisecting.
import { gateAt, planFor } from '../assess/gate.js';
import { isHistoryFile } from '../assess/project-site.js';
import { Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import { onlyTests } from '../engine/model/plan.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { findTest, type Blame, type Sighting } from '../engine/tests/blame.js';
import { knownFlaky } from '../engine/tests/flakiness.js';
import { firstParentLog, formerPaths, type Commit } from '../git/log.js';
import { uncommittedPaths } from '../git/repository.js';
import { detailedSeries, readAllSeries } from '../workspace/series.js';
import { haveSameWork, treeOf } from '../workspace/work-tree.js';
import type { Workspace } from '../workspace/workspace.js';
import { bisect, holds, type Line } from './bisect.js';
import { lastSighting, readTrail, type Trail } from './blame-history.js';
import { withPastCopy } from './past-copy.js';
import { PastRuns, type PastRunOptions } from './past-runs.js';

/** What bisecting leaves of this many runs goes into seeing whether its answer holds. */
const USUAL_RUNS = 10;
const MOST_RERUNS = 4;

/** A failing test, and the revisions that led to where it was seen to fail. */
interface FailingTest {
  test: TestResult;
  /** The paths that its file has had. */
  paths: string[];
  /** Newest first. */
  commits: Commit[];
  /** Uncommitted work on top of those, as a tree. */
  tree?: string;
  trail: Trail;
}

export async function blame(workspace: Workspace, part: string, options: PastRunOptions): Promise<Blame> {
  const { root, repository } = workspace;
  const commits = repository?.commit ? await firstParentLog(root, 'HEAD') : [];
  const history = detailedSeries(workspace, await readAllSeries(workspace));
  const failureOf = async (
    test: TestResult,
    place: Pick<FailingTest, 'commits' | 'tree'>,
  ): Promise<FailingTest> => {
    const paths = test.file && commits.length > 0 ? await formerPaths(root, test.file) : [];
    return { test, paths, ...place, trail: await readTrail(history, test, paths) };
  };

  const last = await lastSighting(history, part);
  const recorded =
    last?.test.outcome === 'failed'
      ? await failureOf(last.test, await placeOf(last.checkpoint, workspace, commits))
      : null;
  const fromHistory = recorded && (await explain(recorded, null));
  if (fromHistory?.isSure) return fromHistory.blame;

  const gate = await gateAt(workspace);
  const plan = await planFor(workspace, gate).catch((error: unknown) => {
    if (!fromHistory) throw error;
  });
  if (fromHistory && (!plan || commits.length === 0))
    return {
      ...fromHistory.blame,
      notices: ['No tests can be run here, so this is all that the history tells.'],
    };
  if (!plan || commits.length === 0) throw new Refusal(`${workspace.dir} has no commits to search.`);

  return withPastCopy(
    { site: workspace, gate, plan, narrow: onlyTests, options: { timeoutMs: options.timeoutMs } },
    async (past) => {
      const runs = new PastRuns(past, options);
      let failure = recorded?.commits.length ? recorded : null;
      if (!failure) {
        const isDirty = (await uncommittedPaths(root)).some((path) => !isHistoryFile(workspace, path));
        const tree = isDirty ? await treeOf(workspace) : undefined;
        const test = await runs.testAt(tree ?? 'HEAD', (tests) => named(tests, part), last?.test);
        if (test.outcome !== 'failed') return { ...notFailing(test, history.checkpoints), runs: runs.count };
        failure = await failureOf(test, { commits, tree });
      }
      const { blame: found } = await explain(failure, runs);
      return { ...found, runs: runs.count, notices: [...runs.notices] };
    },
  );
}

/** No commits where the checkpoint lies off today's line, as after a rebase, or its uncommitted work has gone on. */
async function placeOf(
  { commit, dirty, tree }: Checkpoint,
  workspace: Workspace,
  commits: Commit[],
): Promise<Pick<FailingTest, 'commits' | 'tree'>> {
  const age = commits.findIndex(({ id }) => id === commit);
  if (!dirty) return { commits: age < 0 ? [] : commits.slice(age) };
  if (tree && (await haveSameWork(workspace, tree, 'HEAD'))) return { commits };
  return age === 0 && tree ? { commits, tree } : { commits: [] };
}

function named(tests: TestResult[], part: string): TestResult {
  const test = findTest(tests, part);
  if (test) return test;
  const failing = tests.filter(({ outcome }) => outcome === 'failed').map(testId);
  throw new Refusal(
    `No test's name holds "${part}". ${failing.length > 0 ? `Failing: ${someOf(failing)}.` : 'None fails.'}`,
  );
}

function answer(test: TestResult, status: Blame['status']): Blame {
  const nobody = { commit: null, response: null, conversation: null, suspects: [] };
  return { test: testId(test), status, ...nobody, message: test.message ?? null, runs: 0, notices: [] };
}

function notFailing(test: TestResult, checkpoints: Checkpoint[]): Blame {
  if (test.outcome === 'skipped') return answer(test, 'skipped');
  return answer(test, test.retries || knownFlaky(checkpoints).has(testId(test)) ? 'flaky' : 'passing');
}

/** With no `runs`, by the history alone; the answer is then sure only if no run could improve on it. */
async function explain(
  failure: FailingTest,
  runs: PastRuns | null,
): Promise<{ blame: Blame; isSure: boolean }> {
  const { test, paths, commits, tree, trail } = failure;
  const { passed, failed } = trail.turn ?? {};
  const culprit = { response: failed?.responseCount || null, conversation: failed?.conversation ?? null };
  if (passed?.commit !== undefined && passed.commit === failed?.commit) {
    if (!passed.dirty && !failed.dirty) return { blame: answer(test, 'flaky'), isSure: true };
    if (tree && failed.commit === commits[0]?.id && !trail.wasFlaky)
      return { blame: { ...answer(test, 'uncommitted'), ...culprit }, isSure: true };
  }
  if (commits.length === 0) {
    const commit = failed?.dirty ? null : (failed?.commit ?? null);
    return { blame: { ...answer(test, 'broken'), ...culprit, commit }, isSure: false };
  }

  const revisions = [...(tree ? [tree] : []), ...commits.map(({ id }) => id)];
  const line: Line = {
    length: revisions.length,
    known: new Map(
      revisions.flatMap((id, age): [number, Sighting][] => {
        const sighting = trail.byCommit.get(id);
        return sighting ? [[age, sighting]] : [];
      }),
    ),
    look: async (age) => (runs ? runs.sightingAt(revisions[age] ?? '', test, paths) : 'unknown'),
  };
  const boundary = await bisect(line);
  const reruns = trail.wasFlaky
    ? MOST_RERUNS
    : Math.min(MOST_RERUNS, Math.max(1, USUAL_RUNS - (runs?.count ?? 0)));
  if (!(await holds(line, boundary, reruns))) return { blame: answer(test, 'flaky'), isSure: true };

  const { failing, before, was } = boundary;
  const between = new Set(revisions.slice(failing, before));
  const suspects = commits.filter(({ id }) => between.has(id));
  const isUncommitted = tree !== undefined && failing === 0;
  const isExact = before === failing + 1;
  const status = was === 'absent' && isExact ? 'never-passed' : isUncommitted ? 'uncommitted' : 'broken';
  const commit = status === 'broken' ? (suspects[0]?.id ?? null) : null;
  return {
    blame: { ...answer(test, status), ...culprit, commit, suspects },
    isSure: isExact && !trail.wasFlaky,
  };
}
