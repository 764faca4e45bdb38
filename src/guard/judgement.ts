// Runs the checks after a task, and decides.
import { assess } from '../pipeline/assess.js';
import { repositoryPath, type Workspace } from '../pipeline/workspace.js';
import type { CheckReport } from '../engine/guard-report.js';
import { isError } from '../engine/judge.js';
import { testId, type Outcome, type TestResult } from '../engine/results.js';
import type { Settings } from '../engine/settings.js';
import type { Finding, Verdict } from '../engine/verdict.js';
import { someOf } from '../engine/wording.js';
import { readDiff } from '../git/diff.js';
import { runCheckAfterTask, type CheckRun } from './checks.js';
import { outcomesOf, resultsOf, runRound, type Round } from './rounds.js';
import type { Session } from './session.js';
import type { Baseline, Task } from './state.js';

export interface Judgement {
  decision: 'keep' | 'revert';
  reasons: string[];
  checks: Record<string, CheckReport>;
  verdict: Verdict;
  round: Round;
}

type GuardedTask = Task & { baseline: Baseline };

export async function judgeTask(
  session: Session,
  workspace: Workspace,
  task: GuardedTask,
): Promise<Judgement> {
  const { checks } = task.baseline;
  const run = runCheckAfterTask;
  const round = await runRound(session, workspace, { label: 'after', checks, run });
  let verdict = await verdictOn(round, workspace, task);

  const suspects = regressed(checks, round, verdict);
  if (suspects.length > 0) {
    for (const [name, second] of await runRound(session, workspace, {
      label: 'again',
      checks: suspects,
      run,
    })) {
      round.set(name, withFlakyTests(second, round.get(name)?.results?.tests ?? []));
    }
    verdict = await verdictOn(round, workspace, task);
  }

  const confirmed = regressed(checks, round, verdict);
  const reports = checks.map((check): [string, CheckReport] => {
    const { outcome: after = 'skip', timedOut, tail } = round.get(check.name) ?? {};
    const report: CheckReport = { before: check.before, after };
    if (confirmed.includes(check)) report.output = tail;
    else if (suspects.includes(check)) report.flaky = true;
    if (timedOut) report.timed_out = true;
    return [check.name, report];
  });
  return { ...decide(task, round, verdict), checks: Object.fromEntries(reports), verdict, round };
}

/** Against the baseline alone: the task may have changed the history file, too. */
async function verdictOn(round: Round, workspace: Workspace, task: GuardedTask): Promise<Verdict> {
  const { checkpoint: baseline, detail } = task.baseline;
  // Over two checkpoints, `trend` would only say again what `drop` says.
  const settings: Settings = {
    ...task.config.settings,
    rules: { ...task.config.settings.rules, trend: 'off' },
  };
  const identity = {
    id: task.id,
    timestamp: new Date().toISOString(),
    response_count: null,
    name: baseline.name,
    commit: workspace.repository?.commit,
    checks: outcomesOf(round),
  };
  const { verdict } = await assess(
    { results: resultsOf(round), identity },
    {
      series: { checkpoints: [baseline], marks: [] },
      settings,
      baseline,
      origin: baseline,
    },
    {
      // The key is a hash of the content, and no other detail is asked for.
      loadDetail: () => Promise.resolve(detail),
      readDiff: () => readDiff(workspace.root, task.base),
      configPath: repositoryPath(workspace, workspace.configPath),
      historyPath: repositoryPath(workspace, workspace.shared.path),
    },
  );
  return verdict;
}

/** The checks that went from pass to fail, collapsed, or hold a broken test. */
function regressed(checks: Baseline['checks'], round: Round, { findings }: Verdict): Baseline['checks'] {
  const broken = new Set(findings.filter(({ rule }) => rule === 'test-broken').flatMap(({ tests }) => tests));
  return checks.filter((check) => {
    const run = round.get(check.name);
    return (
      (check.before === 'pass' && run?.outcome === 'fail') ||
      collapsed(check, round) ||
      run?.results?.tests?.some((test) => test.outcome === 'failed' && broken.has(testId(test)))
    );
  });
}

/** A check that failed with some tests passing, and now crashes or hangs before it reports any. */
function collapsed({ name, before, hadPassingTests }: Baseline['checks'][number], round: Round): boolean {
  const run = round.get(name);
  return before === 'fail' && hadPassingTests && run?.outcome === 'fail' && !run.results?.tests;
}

/** A test that failed in one run of the same code and passed in the other has passed on retry. */
function withFlakyTests(second: CheckRun, first: TestResult[]): CheckRun {
  if (!second.results?.tests) return second;
  const idsWith = (tests: TestResult[], outcome: Outcome): Set<string> =>
    new Set(tests.filter((test) => test.outcome === outcome).map(testId));
  const [failedFirst, passedFirst] = [idsWith(first, 'failed'), idsWith(first, 'passed')];
  const failedSecond = idsWith(second.results.tests, 'failed');
  const tests = second.results.tests.map((test): TestResult => {
    const id = testId(test);
    const flaky =
      test.outcome === 'failed'
        ? passedFirst.has(id) && !failedFirst.has(id)
        : test.outcome === 'passed' && failedFirst.has(id) && !failedSecond.has(id);
    return flaky ? { ...test, outcome: 'passed', retries: 1, message: undefined } : test;
  });
  return { ...second, results: { ...second.results, tests } };
}

function decide(
  { baseline: { checks }, config, strict }: GuardedTask,
  round: Round,
  { findings }: Verdict,
): Pick<Judgement, 'decision' | 'reasons'> {
  const errors = findings.filter(isError);
  const isRegression = ({ rule }: Finding): boolean => rule === 'check-broken' || rule === 'test-broken';
  const brokenTestsRevert = (config.settings.rules['test-broken'] ?? 'error') === 'error';
  const regressions = [
    ...errors.filter(isRegression).map(reasonOf),
    ...checks
      .filter((check) => brokenTestsRevert && collapsed(check, round))
      .map(({ name }) => `The ${name} check had passing tests, and now ends before it reports any.`),
  ];
  if (regressions.length > 0) return { decision: 'revert', reasons: regressions };

  const lesser = [
    ...checks
      .filter(({ name, before }) => before !== 'skip' && round.get(name)?.outcome === 'skip')
      .map(({ name }) => `The ${name} check is gone.`),
    ...errors.map(reasonOf),
  ];
  return { decision: strict && lesser.length > 0 ? 'revert' : 'keep', reasons: lesser };
}

function reasonOf({ message, evidence, evidence_count: count }: Finding): string {
  const labels = evidence.map(({ label }) => label);
  return count === 0 ? message : `${message.replace(/\.$/, '')}: ${someOf(labels, count)}.`;
}
