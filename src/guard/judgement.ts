// Runs the checks after a task, and judges what they gave.
import { assess, type AssessOptions, type AssessSources } from '../assess/assess.js';
import type { Probe } from '../assess/examine-change.js';
import type { Diff } from '../engine/model/diff.js';
import type { CheckReport } from '../engine/model/guard-report.js';
import type { Settings } from '../engine/model/settings.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { readDiff } from '../git/diff.js';
import { treeAt } from '../git/revisions.js';
import { onlySteps } from '../measuring/plan.js';
import { withRuns, type Measured } from '../measuring/step-run.js';
import { assessProjects, type ProjectOf } from '../pipeline/assess-projects.js';
import { probeOf } from '../pipeline/probe.js';
import { repositoryPath, type Workspace } from '../workspace/workspace.js';
import { runChecks } from './checks.js';
import { checkReports, decide, regressedChecks, withFlakyTests, type Decision } from './decision.js';
import type { Session } from './session.js';
import type { Baseline, Start, Task } from './state.js';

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

  const decisionOn = (judged: Verdict): Decision =>
    decide({ checks, runs: measured.runs, verdict: judged }, task.config.settings, task.strict);
  // The probes take long, and could change nothing for work that is reverted anyway.
  const { verify, settings } = task.config;
  if (verify && decisionOn(verdict).decision === 'keep') {
    const job = {
      site: workspace,
      plan,
      settings,
      budget: verify.budget,
      onProgress: (line: string) => session.say(line),
    };
    verdict = await verdictOn(
      measured,
      workspace,
      task,
      probeOf(job, () => startOf(workspace, task)),
    );
  }
  const reports = checkReports({ checks, runs: measured.runs, verdict }, suspects);
  return { ...decisionOn(verdict), checks: reports, verdict, measured };
}

/** Nothing refers to the baseline's tree, so git collects it in time. */
async function startOf({ root }: Workspace, { baseline: { tree }, base }: GuardedTask): Promise<string> {
  return (tree && (await treeAt(root, tree))) || base;
}

/** Against the baseline alone: the task may have changed the history file, too. */
async function verdictOn(
  results: Measured,
  workspace: Workspace,
  task: GuardedTask,
  probe?: Probe,
): Promise<Verdict> {
  const { baseline, config } = task;
  const { projects } = baseline;
  const from = await startOf(workspace, task);
  const starts = [...Object.values(projects ?? {}), baseline];
  let diff: Promise<Diff> | undefined;
  const sources: AssessSources = {
    loadDetail: (key) =>
      Promise.resolve(starts.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null),
    readDiff: () => (diff ??= readDiff(workspace.root, from)),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, workspace.shared.path),
    probe,
  };
  const identity = {
    id: task.id,
    timestamp: new Date().toISOString(),
    response_count: null,
    name: baseline.checkpoint.name,
    commit: workspace.repository?.commit,
    checks: results.checks ?? {},
  };
  const options = heldTo(baseline, config.settings);
  if (!projects) return (await assess({ results, identity }, options, sources)).verdict;
  const projectOf: ProjectOf = ({ name, folder }) => {
    const start = projects[folder];
    return Promise.resolve({
      id: `${task.id} ${name}`,
      options: heldTo(start, start?.settings ?? config.settings),
    });
  };
  return (await assessProjects({ results, identity }, options, sources, projectOf)).verdict;
}

function heldTo(start: Start | undefined, settings: Settings): AssessOptions {
  if (!start) return { series: { checkpoints: [], marks: [] }, settings, baseline: undefined };
  const { checkpoint: baseline, flaky, bestMetrics: metrics } = start;
  const { timestamp } = baseline;
  const best = { id: 'best', timestamp, response_count: null, test_pass_rate: null, coverage: null, metrics };
  return {
    series: { checkpoints: metrics ? [best, baseline] : [baseline], marks: [] },
    // Over two checkpoints, `trend` would only say again what `drop` says.
    settings: { ...settings, rules: { ...settings.rules, trend: 'off' } },
    baseline,
    origin: baseline,
    flaky,
  };
}
