import { nameOf, type Checkpoint, type History } from './checkpoint.js';
import { compareTests, type Comparison } from './comparison.js';
import type { Snapshot } from './detail.js';
import { toFindings } from './findings.js';
import { knownFlaky } from './flakiness.js';
import { figuresOf, peakOf, trendOf } from './overview.js';
import { percentOf, testId } from './results.js';
import type { Facts } from './rules/rule.js';
import { RULES } from './rules/table.js';
import { sinceStart } from './series.js';
import type { Settings } from './settings.js';
import type { Finding, Status, Verdict } from './verdict.js';

/** What a run is judged against. */
export interface JudgeOptions {
  /** The series before this run. */
  series: History;
  settings: Settings;
  /** The pull request's base, or the conversation's first checkpoint. What was wrong there is inherited. */
  origin?: Checkpoint;
  /** Commits from the baseline to a pull request's base; `null` for some unknown number. */
  baselineDistance?: number | null;
  /** History may exist, but could not be read. */
  historyUnavailable?: boolean;
  /** A person accepted this work's errors. */
  acceptErrors?: boolean;
  /** A scheduled or manual run, in which what an earlier commit broke is an error. */
  audit?: boolean;
  shards?: { expected: number; found: number };
}

export const RESET_CONTEXT =
  'If an AI agent did this work, reset its context: start a fresh conversation from the last good checkpoint. ' +
  'That often helps, but it does not undo what is broken.';

export function judge(current: Snapshot, baseline: Snapshot | null, options: JudgeOptions): Verdict {
  const { series, settings, baselineDistance: distance = 0 } = options;
  const { checkpoint } = current;
  const change = current.detail?.change ?? null;
  const facts: Facts = {
    current,
    baseline,
    checkpoints: [...sinceStart(series), checkpoint],
    origin: options.origin,
    baselineIsExact: distance === 0,
    shards: options.shards,
    comparison: compare(current, baseline),
    change,
    probes: current.detail?.probes ?? null,
    flaky: knownFlaky([...series.checkpoints, checkpoint]),
    settings,
  };
  const findings = toFindings(RULES, facts, options.acceptErrors ?? false);
  const patch = change?.patch ?? null;
  const falling = findings.some((finding) => isError(finding) && ['trend', 'drop'].includes(finding.rule));

  return {
    status: statusOf(findings, baseline, options),
    name: nameOf(checkpoint),
    findings,
    recommendations: falling ? [RESET_CONTEXT] : [],
    notices: noTestRan(current),
    current: {
      ...figuresOf(checkpoint),
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.response_count,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {},
    },
    baseline: baseline && { ...figuresOf(baseline.checkpoint), distance },
    patch,
    fixed_tests: facts.comparison?.fixed.map(testId) ?? [],
    inherited_tests: facts.comparison?.stillFailing.map(testId) ?? [],
    peak: peakOf(facts.checkpoints),
    trend: trendOf([...series.checkpoints, checkpoint]),
  };
}

export function emptyVerdict(name: string, status: 'no-baseline' | 'unjudged' = 'no-baseline'): Verdict {
  return {
    status,
    name,
    findings: [],
    recommendations: [],
    notices: [],
    current: null,
    baseline: null,
    patch: null,
    fixed_tests: [],
    inherited_tests: [],
    peak: peakOf([]),
    trend: [],
  };
}

/** An error that is this work's own. */
export function isError({ level, inherited }: Finding): boolean {
  return level === 'error' && !inherited;
}

function compare(current: Snapshot, baseline: Snapshot | null): Comparison | null {
  const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
  // A run with no tests at all is `report-missing`, not the removal of each.
  if (!before || !after?.length) return null;
  const partial = current.checkpoint.partial ?? false;
  return compareTests(before, after, { partial, renamed: current.detail?.change?.renamed ?? [] });
}

/** Breakage that is inherited raises no finding, so a suite that never starts would hold for ever in silence. */
function noTestRan({ detail }: Snapshot): string[] {
  const [first] = detail?.tests ?? [];
  if (!first || !detail?.tests?.every(({ wholeSuite }) => wholeSuite)) return [];
  const cause = first.message?.split('\n').at(-1);
  return [`No test ran, so none is watched. ${first.suite} did not load${cause ? `: ${cause}` : '.'}`];
}

function statusOf(findings: Finding[], baseline: Snapshot | null, options: JudgeOptions): Status {
  if (findings.some(isError)) return 'degraded';
  if (options.historyUnavailable) return 'unjudged';
  if (!baseline) return 'no-baseline';
  return findings.some(({ level, inherited }) => level === 'warning' && !inherited) ? 'warning' : 'ok';
}
