// What the guard makes of its checks' runs and of the verdict on them. Nothing here runs or reads anything.
import { lintTotal } from '../engine/lint/report.js';
import type { CheckReport } from '../engine/model/guard-report.js';
import { testId } from '../engine/model/results.js';
import type { Settings } from '../engine/model/settings.js';
import { leavesUnjudged } from '../engine/rules/not-checked.js';
import { causesOf, needsAttention, type Cause } from '../engine/verdict/causes.js';
import { isError } from '../engine/verdict/findings.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import type { BaselineCheck } from '../history/guard-state.js';
import type { StepRun } from '../measuring/plan-run.js';
import { couldNotRun } from '../processes/launch.js';
import { causeSentence } from '../render/verdict-text.js';

/** The checks before and after a task, and the verdict on the difference. */
export interface CheckedTask {
  checks: BaselineCheck[];
  runs: StepRun[];
  verdict: Pick<Verdict, 'findings' | 'current' | 'baseline'>;
}

export interface Decision {
  /** `null`: under `--strict`, work that could not be judged is neither kept nor reverted. */
  decision: 'keep' | 'revert' | null;
  reasons: string[];
}

export function baselineChecks(runs: StepRun[]): BaselineCheck[] {
  return runs.map(({ step: { name, folder }, outcome, results }) => ({
    name,
    folder,
    before: outcome,
    hadPassingTests: results.tests?.some((test) => test.outcome === 'passed') ?? false,
  }));
}

/** What a person must know about checks that cannot show what a task breaks. */
export function blindSpots(runs: StepRun[], timeoutMs: number): string[] {
  if (runs.every(({ outcome }) => outcome === 'skip')) {
    return [
      'There is no check to run, so nothing guards this task. Name some under "checks" in .quality-ratchet.json.',
    ];
  }
  return runs.flatMap(({ step: { name }, outcome, exceeded, results }) => {
    if (exceeded) {
      return `The baseline of ${name} timed out after ${timeoutMs / 1000} s, so it cannot guard this task. Raise CC_RATCHET_TIMEOUT.`;
    }
    return outcome === 'fail' && !results.tests && lintTotal(results.lint) === null
      ? `${name} already fails and gives no per-test results or lint findings, so it cannot show new failures.`
      : [];
  });
}

/** The names of the checks that went from pass to fail, stopped reporting, or hold a broken test. */
function regressedChecks({ checks, runs, verdict: { findings } }: CheckedTask): string[] {
  const broken = new Set(findings.filter(({ rule }) => rule === 'test-broken').flatMap(({ tests }) => tests));
  const hasRegressed = (check: BaselineCheck, run?: StepRun): boolean | undefined =>
    (check.before === 'pass' && run?.outcome === 'fail') ||
    stoppedReporting(check, run) ||
    run?.results.tests?.some((test) => test.outcome === 'failed' && broken.has(testId(test)));
  return checks.filter((check) => hasRegressed(check, runOf(check, runs))).map(({ name }) => name);
}

/** `runAgain` names the checks that had regressed in their first run. */
export function checkReports(task: CheckedTask, runAgain: string[]): Record<string, CheckReport> {
  const regressed = regressedChecks(task);
  const added = task.runs.filter(({ step }) => !task.checks.some(({ name }) => name === step.name));
  const checks = [...task.checks, ...added.map(({ step }) => ({ name: step.name, before: 'skip' }) as const)];
  const reports = checks.map((check): [string, CheckReport] => {
    const { outcome: after = 'skip', exceeded, tail } = runOf(check, task.runs) ?? {};
    const report: CheckReport = { before: check.before, after };
    if (regressed.includes(check.name)) report.output = tail;
    else if (runAgain.includes(check.name)) report.flaky = true;
    if (exceeded) report.timed_out = true;
    return [check.name, report];
  });
  return Object.fromEntries(reports);
}

export function decide(task: CheckedTask, { rules }: Pick<Settings, 'rules'>, strict: boolean): Decision {
  const { checks, runs, verdict } = task;
  const errors = causesOf(verdict.findings.filter(isError));
  const isRegression = (cause: Cause): boolean =>
    cause.rules.some((rule) => rule === 'check-broken' || rule === 'test-broken');
  const brokenTestsRevert = (rules['test-broken'] ?? 'error') === 'error';
  const silent = checks
    .filter((check) => brokenTestsRevert && stoppedReporting(check, runOf(check, runs)))
    .map(({ name }) => `The ${name} check had passing tests, and now ends before it reports any.`);
  const regressions = errors.filter(isRegression).flatMap((cause) => explained(cause, task));
  if (regressions.length + silent.length > 0)
    return { decision: 'revert', reasons: [...new Set(regressions), ...silent] };

  const lesser = [
    ...checks
      .filter((check) => check.before !== 'skip' && runOf(check, runs)?.outcome === 'skip')
      .map(({ name }) => `The ${name} check is gone.`),
    ...lostFigures(verdict),
    ...errors.map(causeSentence),
  ];
  if (!strict) return { decision: 'keep', reasons: lesser };
  if (lesser.length > 0) return { decision: 'revert', reasons: lesser };
  const unjudged = whyUnjudged(task);
  return { decision: unjudged.length > 0 ? null : 'keep', reasons: unjudged };
}

/** A check that went from pass to fail is one cause with the new lint findings or broken tests that it holds. */
function explained(cause: Cause, { runs, verdict }: CheckedTask): string[] {
  if (cause.rule !== 'check-broken') return [causeSentence(cause)];
  const others = causesOf(verdict.findings.filter(needsAttention));
  const explanations = cause.evidence.map(({ label: name }) => {
    const tests = runOf({ name }, runs)?.results.tests;
    const failing = new Set(tests?.filter(({ outcome }) => outcome === 'failed').map(testId));
    return others.filter(({ rule, rules, tests: named }) =>
      cause.key === 'check-broken:lint'
        ? rule === 'lint-added' && rules.includes('check-broken')
        : rule === 'test-broken' && named.some((test) => failing.has(test)),
    );
  });
  const isExplained = explanations.every((causes) => causes.length > 0);
  return [...(isExplained ? [] : [cause]), ...explanations.flat()].map(causeSentence);
}

/** Breaking the linter or a metric's command is as easy a way past it as deleting a check. */
function lostFigures({ baseline, current, findings }: CheckedTask['verdict']): string[] {
  const lintUnread = findings.some(({ rule, key }) => rule === 'not-checked' && key?.includes('lint-added'));
  return [
    ...(baseline?.lint && lintUnread
      ? ['A linter gave a whole report before the task, and no longer does.']
      : []),
    ...Object.keys(baseline?.metrics ?? {})
      .filter((name) => current?.metrics?.[name] === undefined)
      .map((name) => `The metric ${name} is gone.`),
  ];
}

function whyUnjudged({ runs, verdict }: CheckedTask): string[] {
  if (!runs.some(couldRun)) return ['No check could run.'];
  return causesOf(verdict.findings.filter(leavesUnjudged)).map(causeSentence);
}

/** A check that fails did run, unless it never got as far as the project's code. */
function couldRun({ step, outcome, exitCode, exceeded, tail, results: { tests } }: StepRun): boolean {
  if (tests) return tests.some((test) => !test.wholeSuite && test.outcome !== 'skipped');
  if (outcome !== 'fail') return outcome === 'pass';
  const isNpmPlaceholder = tail.includes('Error: no test specified');
  return !(exceeded || couldNotRun(exitCode) || 'runner' in step || isNpmPlaceholder);
}

/** A check that failed with some tests passing, and now crashes or hangs before it reports any. */
function stoppedReporting({ before, hadPassingTests }: BaselineCheck, run: StepRun | undefined): boolean {
  return before === 'fail' && hadPassingTests && run?.outcome === 'fail' && !run.results.tests;
}

function runOf({ name }: { name: string }, runs: StepRun[]): StepRun | undefined {
  return runs.find(({ step }) => step.name === name);
}
