// Whether each part is working, and the cure where it is not. It runs the project's tests and checks, and stores nothing.
import { resolve } from 'node:path';
import { Interruption, Refusal } from '../base/refusal.js';
import { counted, percent } from '../base/wording.js';
import { lintersOf, readsNoSource } from '../ecosystems/detect.js';
import type { Diagnosis } from '../engine/model/diagnosis.js';
import { isCheck, runsTests } from '../engine/model/plan.js';
import { countTests, percentOf } from '../engine/model/results.js';
import { setupAdvice } from '../measuring/advice.js';
import { measure } from '../measuring/measure.js';
import type { PlanRun, StepRun } from '../measuring/plan-run.js';
import { resolvePlan } from '../measuring/resolve-plan.js';
import { tryCopy } from '../measuring/scratch/trial.js';
import { couldNotRun } from '../processes/launch.js';
import { findSandbox, WITHOUT_SANDBOX } from '../processes/sandbox/sandbox.js';
import { readSeries } from '../workspace/series.js';
import type { Workspace } from '../workspace/workspace.js';
import { reviewHooks } from './hook-review.js';
import { reviewWorkflows } from './workflow-review.js';

const TIMEOUT_MS = 10 * 60_000;

export async function diagnose(workspace: Workspace, say: (line: string) => void): Promise<Diagnosis[]> {
  return [
    ...(await orProblem('history', () => reviewHistory(workspace))),
    ...(await orProblem('runner', () => reviewMeasuring(workspace, say))),
    ...(await orProblem('sandbox', () => reviewSandbox(workspace))),
    ...reviewHooks(workspace),
    ...(await reviewWorkflows(workspace.root)),
  ];
}

/** A refusal names its own cure. */
async function orProblem(
  topic: Diagnosis['topic'],
  review: () => Promise<Diagnosis[]>,
): Promise<Diagnosis[]> {
  try {
    return await review();
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
    return [{ topic, status: 'problem', summary: error.message }];
  }
}

async function reviewHistory(workspace: Workspace): Promise<Diagnosis[]> {
  const { length } = (await readSeries(workspace)).checkpoints;
  const summary = `The series has ${counted(length, 'checkpoint')}.`;
  const cure = 'Run `quality-ratchet record`, or `quality-ratchet backfill` for the past too.';
  return [
    length > 0
      ? { topic: 'history', status: 'ok', summary }
      : { topic: 'history', status: 'warning', summary, cure },
  ];
}

async function reviewMeasuring(workspace: Workspace, say: (line: string) => void): Promise<Diagnosis[]> {
  const plan = await resolvePlan(workspace, workspace.config);
  say('Running the tests and checks.');
  const measured = await measure(workspace, plan, { timeoutMs: TIMEOUT_MS, lenient: true });
  const found = [
    reviewRunner(measured, plan.steps.some(runsTests) ? undefined : await setupAdvice(workspace.dir)),
    reviewCoverage(measured),
    ...(await reviewChecks(measured, workspace)),
  ];
  if (!measured.tests) return found;

  say('Running tests in a scratch copy.');
  const { works, summary, cure } = await tryCopy(workspace, plan, measured.tests);
  const status = workspace.config.verify ? 'problem' : 'warning';
  return [
    ...found,
    works
      ? { topic: 'scratch copy', status: 'ok', summary }
      : { topic: 'scratch copy', status, summary, cure },
  ];
}

async function reviewSandbox({ config }: Workspace): Promise<Diagnosis[]> {
  const sandbox = await findSandbox();
  const topic = 'sandbox';
  if (sandbox.kind === 'off')
    return [
      {
        topic,
        status: 'ok',
        summary: `Off, as ${sandbox.because}. Damaged code and past commits run unconfined.`,
      },
    ];
  if (sandbox.kind === 'none') {
    const summary = `None, as ${sandbox.because}. The probes, backfill and blame do not run.`;
    return [{ topic, status: config.verify ? 'problem' : 'warning', summary, cure: WITHOUT_SANDBOX }];
  }
  const { network, write = [] } = config.sandbox ?? {};
  const granted = [
    ...(network ? ['use the network'] : []),
    ...(write.length > 0 ? [`write to ${write.join(', ')}`] : []),
  ];
  const widened = granted.length > 0 ? ` Tests may ${granted.join(' and ')}.` : '';
  return [{ topic, status: 'ok', summary: `${sandbox.name}, which held in a trial.${widened}` }];
}

function reviewRunner({ tests, runs, notices, unreadable }: PlanRun, advice: string | undefined): Diagnosis {
  const commands = [
    ...new Set(runs.flatMap(({ step, command }) => (runsTests(step) && command ? `\`${command}\`` : []))),
  ].join(', ');
  const ran = tests?.filter(({ wholeSuite }) => !wholeSuite) ?? [];
  if (ran.length === 0) {
    const cause = unreadable ?? tests?.[0]?.message?.split('\n').at(-1) ?? notices[0] ?? '';
    const cure =
      advice ??
      'Get the tests to run, or name a command that writes a report under "run" in the configuration.';
    return { topic: 'runner', status: 'problem', summary: `No test ran. ${cause}`.trim(), cure };
  }
  const { passed, failed } = countTests(tests ?? []);
  const summary = `${commands} ran ${counted(ran.length, 'test')}${failed > 0 ? `; ${failed} failed` : ''}.`;
  const crash = tests?.find(({ wholeSuite, outcome }) => wholeSuite && outcome === 'failed');
  if (passed > 0 && !crash) return { topic: 'runner', status: 'ok', summary };
  if (passed > 0 && crash) {
    const cure = `${crash.suite} failed outside its tests. Mend that first: ${crash.message?.split('\n')[0] ?? ''}`;
    return { topic: 'runner', status: 'warning', summary, cure };
  }
  const cause = tests?.find(({ outcome }) => outcome === 'failed')?.message?.split('\n')[0] ?? '';
  return {
    topic: 'runner',
    status: 'problem',
    summary: `${summary} None passed. ${cause}`.trim(),
    cure: 'If the tests pass with another command, name it as "test" under "checks" in the configuration.',
  };
}

function reviewCoverage({ coverage, notices }: PlanRun): Diagnosis {
  const figure = coverage && percentOf(coverage.headline);
  if (coverage && figure !== null) {
    return {
      topic: 'coverage',
      status: 'ok',
      summary: `${percent(figure)} of ${counted(coverage.files.length, 'file')}.`,
    };
  }
  const cure =
    notices.find((notice) => /^coverage/i.test(notice)) ?? 'Have the test command write a coverage report.';
  return { topic: 'coverage', status: 'warning', summary: 'None is measured.', cure };
}

async function reviewChecks(
  { runs, unchecked = [] }: PlanRun,
  { dir, config }: Workspace,
): Promise<Diagnosis[]> {
  const checks: Diagnosis[] = [];
  for (const run of runs.filter(({ step }) => isCheck(step) && !runsTests(step)))
    checks.push((await reviewIdleCheck(run, dir)) ?? reviewCheck(run));
  const metrics = unchecked.filter(({ rule }) => rule === 'metric-worse');
  const unused = (config.checks ?? config.lint) ? {} : await lintersOf(dir);
  const found: Diagnosis[] = [
    ...checks,
    ...metrics.map(({ cause }): Diagnosis => ({ topic: 'checks', status: 'problem', summary: cause })),
  ];
  if (Object.keys(unused).length > 0) {
    const cure = `Add to the configuration: "checks": ${JSON.stringify({ ...unused, test: 'auto' })}`;
    found.push({
      topic: 'checks',
      status: 'warning',
      summary: `Not ratcheted: ${Object.keys(unused).join(', ')}.`,
      cure,
    });
  }
  return found.length > 0
    ? found
    : [{ topic: 'checks', status: 'ok', summary: 'There are none beside the tests.' }];
}

async function reviewIdleCheck({ step, command, outcome }: StepRun, dir: string): Promise<Diagnosis | null> {
  const folder = resolve(dir, step.folder ?? '');
  if (outcome !== 'pass' || command === null || !(await readsNoSource(command, folder))) return null;
  return {
    topic: 'checks',
    status: 'problem',
    summary: `${step.name} reads no source file, so it always passes.`,
    cure: `Correct it under "checks". These would suit the project: ${JSON.stringify(await lintersOf(folder))}`,
  };
}

function reviewCheck({ step: { name }, outcome, exitCode, exceeded, tail, results }: StepRun): Diagnosis {
  const topic = 'checks';
  if (exceeded || couldNotRun(exitCode)) {
    const summary = `${name} ${exceeded ? 'timed out' : `could not run: ${tail.split('\n').at(-1) ?? ''}`}`;
    return {
      topic,
      status: 'problem',
      summary,
      cure: 'Install what it calls, or correct it under "checks".',
    };
  }
  // What a tool printed before it crashed may read as findings.
  const failure = results.lint?.find((report) => report.failure)?.failure;
  if (failure) {
    const cure = 'Run its command yourself, and mend what stops it. Until then it cannot show new findings.';
    return { topic, status: 'problem', summary: `${name} did not finish: ${failure}.`, cure };
  }
  const findings = results.lint?.reduce((sum, report) => sum + report.findings.length, 0) ?? 0;
  if (outcome === 'pass' || findings > 0) {
    return {
      topic,
      status: 'ok',
      summary: `${name} ${findings > 0 ? `has ${counted(findings, 'finding')}, and no more are let in` : 'passes'}.`,
    };
  }
  const summary = `${name} fails, and its output is no lint report, so it cannot show new failures.`;
  return {
    topic,
    status: 'warning',
    summary,
    cure: 'Mend it, or have it print JSON, SARIF or file:line: lines.',
  };
}
