// Runs the checks after a task, and judges what they gave.
import { placementOf } from '../workspace/record.js';
import { NO_HISTORY, type Against } from '../assess/against.js';
import { assess } from '../assess/assess.js';
import { planFor, withConfigs } from '../assess/gate.js';
import { confirmWork } from '../assess/judge-work.js';
import type { Running } from '../assess/running.js';
import { nameOf } from '../engine/model/checkpoint.js';
import type { CheckReport } from '../engine/model/guard-report.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { treeAt } from '../git/revisions.js';
import type { Baseline, BaselineCheck, Task } from '../history/guard-state.js';
import { measure } from '../measuring/measure.js';
import type { PlanRun } from '../measuring/plan-run.js';
import type { Recording } from '../workspace/record.js';
import type { Workspace } from '../workspace/workspace.js';
import type { GuardCall } from './call.js';
import { checkOptions, gateOfTask, leavingNoTrace } from './checks.js';
import { checkReports, decide, type Decision } from './decision.js';

export interface Judgement extends Decision {
  checks: Record<string, CheckReport>;
  verdict: Verdict;
  run: Pick<Recording, 'gate' | 'plan' | 'measurement' | 'tree'>;
}

export async function judgeTask(
  session: GuardCall,
  workspace: Workspace,
  task: Task & { baseline: Baseline },
): Promise<Judgement> {
  const gate = gateOfTask(task);
  const plan = await planFor(workspace, gate);
  const { result: first, tree } = await leavingNoTrace(session, () =>
    measure(workspace, plan, checkOptions(session, 'after')),
  );
  // A package that is gone, or renamed, takes its checks along. What became of its tests is for the rules to say.
  const gone = task.baseline.checks.filter(
    ({ name, folder }) => folder && !plan.steps.some((step) => step.name === name),
  );
  const checks = task.baseline.checks.filter((check) => !gone.includes(check));
  const place = {
    ...placementOf(workspace, NO_HISTORY),
    id: task.id,
    responseCount: null,
    checks: first.checks ?? {},
  };
  // Over two checkpoints, `trend` would only say again what `drop` says.
  const judging = withConfigs(gate, ({ settings, ...config }) => ({
    ...config,
    settings: { ...settings, rules: { ...settings.rules, trend: 'off' } },
  }));

  const running: Running = {
    options: checkOptions(session, 'again'),
    around: async (stage, where) =>
      where === 'copy' ? stage() : (await leavingNoTrace(session, stage)).result,
  };
  const start = { site: workspace, gate: judging, plan, measurement: first, place, revision: tree };
  const confirmed = await confirmWork(start, againstStart(workspace, task, gone), running);
  const measurement = confirmed.work.measurement as PlanRun;
  const work = { ...confirmed.work, place: { ...place, checks: measurement.checks ?? {} } };
  const decisionOn = (judged: Verdict): Decision =>
    decide({ checks, runs: measurement.runs, verdict: judged }, task.config.settings, task.strict);

  let { verdict } = await assess(work, confirmed.against);
  // The probes take long, and could change nothing for work that is reverted anyway.
  const { verify } = task.config;
  if (verify && decisionOn(verdict).decision === 'keep')
    ({ verdict } = await assess(work, confirmed.against, {
      say: (line) => session.say(line),
      budget: () => ({ seconds: verify.budget }),
    }));

  const ranAgain = measurement.runs.filter((run) => !first.runs.includes(run)).map(({ step }) => step.name);
  const reports = checkReports({ checks: task.baseline.checks, runs: measurement.runs, verdict }, ranAgain);
  return { ...decisionOn(verdict), checks: reports, verdict, run: { gate, plan, measurement, tree } };
}

/** Against the baseline alone: the task may have changed the history file, too. */
function againstStart(
  { root }: Workspace,
  { baseline: { starts, tree }, base }: Task & { baseline: Baseline },
  gone: BaselineCheck[],
): Against {
  let revision: Promise<string> | undefined;
  // Nothing refers to the baseline's tree, so git collects it in time.
  const findRevision = async (): Promise<string> => (tree && (await treeAt(root, tree))) || base;
  return {
    standing(name) {
      const start = starts.find(({ checkpoint }) => nameOf(checkpoint) === name);
      if (!start) return { series: NO_HISTORY, baseline: undefined };
      const checks = Object.entries(start.checkpoint.checks ?? {}).filter(
        ([check]) => !gone.some((each) => each.name === check),
      );
      const baseline = { ...start.checkpoint, checks: Object.fromEntries(checks) };
      return {
        series: { checkpoints: [baseline], marks: [] },
        baseline,
        origin: baseline,
        flaky: start.flaky,
        best: start.bestMetrics,
      };
    },
    loadDetail: (key) =>
      Promise.resolve(starts.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null),
    revisionOf: () => (revision ??= findRevision()),
  };
}
