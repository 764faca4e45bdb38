// Runs the checks after a task, and judges what they gave.
import type { CheckReport } from '../engine/guard-report.js';
import type { Settings } from '../engine/settings.js';
import type { Verdict } from '../engine/verdict.js';
import { readDiff } from '../git/diff.js';
import { treeAt } from '../git/revisions.js';
import { onlySteps } from '../measuring/plan.js';
import { withRuns, type Measured } from '../measuring/step-run.js';
import { assess } from '../pipeline/assess.js';
import { repositoryPath, type Workspace } from '../pipeline/workspace.js';
import { runChecks } from './checks.js';
import { checkReports, decide, regressedChecks, withFlakyTests, type Decision } from './decision.js';
import type { Session } from './session.js';
import type { Baseline, Task } from './state.js';

export interface Judgement extends Decision {
  checks: Record<string, CheckReport>;
  verdict: Verdict;
  measured: Measured;
}

type GuardedTask = Task & { baseline: Baseline };

export async function judgeTask(
  session: Session,
  workspace: Workspace,
  task: GuardedTask,
): Promise<Judgement> {
  const { plan, checks } = task.baseline;
  let measured = await runChecks(session, workspace, plan, 'after');
  let verdict = await verdictOn(measured, workspace, task);

  const suspects = regressedChecks({ checks, runs: measured.runs, verdict });
  if (suspects.length > 0) {
    const first = measured.runs;
    const again = await runChecks(session, workspace, onlySteps(plan, suspects), 'again');
    measured = withRuns(
      measured,
      again.runs.map((run) => withFlakyTests(run, first)),
    );
    verdict = await verdictOn(measured, workspace, task);
  }

  const checked = { checks, runs: measured.runs, verdict };
  const decision = decide(checked, task.config.settings, task.strict);
  return { ...decision, checks: checkReports(checked, suspects), verdict, measured };
}

/** Against the baseline alone: the task may have changed the history file, too. */
async function verdictOn(results: Measured, workspace: Workspace, task: GuardedTask): Promise<Verdict> {
  const { checkpoint: baseline, detail, tree, flaky, bestMetrics } = task.baseline;
  // Nothing refers to that tree, so git collects it in time.
  const from = (tree && (await treeAt(workspace.root, tree))) || task.base;
  // Over two checkpoints, `trend` would only say again what `drop` says.
  const settings: Settings = {
    ...task.config.settings,
    rules: { ...task.config.settings.rules, trend: 'off' },
  };
  const { timestamp } = baseline;
  const best = {
    id: 'best',
    timestamp,
    response_count: null,
    test_pass_rate: null,
    coverage: null,
    metrics: bestMetrics,
  };
  const identity = {
    id: task.id,
    timestamp: new Date().toISOString(),
    response_count: null,
    name: baseline.name,
    commit: workspace.repository?.commit,
    checks: results.checks ?? {},
  };
  const { verdict } = await assess(
    { results, identity },
    {
      series: { checkpoints: bestMetrics ? [best, baseline] : [baseline], marks: [] },
      settings,
      baseline,
      origin: baseline,
      flaky,
    },
    {
      // The key is a hash of the content, and no other detail is asked for.
      loadDetail: () => Promise.resolve(detail),
      readDiff: () => readDiff(workspace.root, from),
      configPath: repositoryPath(workspace, workspace.configPath),
      historyPath: repositoryPath(workspace, workspace.shared.path),
    },
  );
  return verdict;
}
