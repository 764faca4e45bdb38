import { compareLint, lintFiguresOf } from '../lint/comparison.js';
import { nameOf, type Checkpoint, type History } from '../model/checkpoint.js';
import type { Snapshot } from '../model/detail.js';
import { percentOf, testId } from '../model/results.js';
import { RULE_IDS, type Settings } from '../model/settings.js';
import { leavesUnjudged } from '../rules/not-checked.js';
import type { Facts } from '../rules/rule.js';
import { RULES } from '../rules/table.js';
import { overlay } from '../series/partial-runs.js';
import { lastAccept, seriesBefore, sinceStart } from '../series/series.js';
import { brokenAfter } from '../tests/breakage.js';
import { compareTests, type Comparison } from '../tests/comparison.js';
import { knownFlaky, withLastingFailures } from '../tests/flakiness.js';
import { gravestFirst, isError, toFinding } from './findings.js';
import { figuresOf, overviewOf } from './overview.js';
import { statusOf } from './status.js';
import type { Finding, Verdict } from './verdict.js';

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
  /** Why the run cannot be judged as the project asked, such as a configuration that could not be read. */
  unjudged?: string;
  /** A scheduled or manual run, in which what an earlier commit broke is an error. */
  audit?: boolean;
  shards?: { expected: number; found: number };
  /** Tests known to be flaky from outside `series`. */
  flaky?: string[];
  /** The best values of named metrics from outside `series`. */
  best?: Record<string, number>;
  /** For a partial run: the runs before it whose errors are open, from the last full one on. */
  openRuns?: Snapshot[];
  /** The tests that passed in the full run before and now fail, where that run is not the baseline. */
  justBroke?: string[];
}

/** All that one verdict is made from. */
export interface JudgeInput {
  current: Snapshot;
  baseline: Snapshot | null;
  options: JudgeOptions;
}

export interface ProjectInput extends JudgeInput {
  folder: string;
  /**
   * `measured`, or why not: it is untouched and `current` is its last run, its folder is gone, or it is there but no
   * longer among the projects.
   */
  state: 'measured' | 'carried' | 'deleted' | 'unlisted';
}

export const RESET_CONTEXT =
  'If an AI agent did this work, reset its context: start a fresh conversation from the last good checkpoint. ' +
  'That often helps, but it does not undo what is broken.';

export function judge(current: Snapshot, baseline: Snapshot | null, options: JudgeOptions): Verdict {
  const { series, baselineDistance: distance = 0 } = options;
  const { checkpoint } = current;
  const facts = factsOf(current, baseline, options);
  const findings = gravestFirst(withOpenErrors(findingsOf(facts), facts, options));
  const patch = patchOf(facts);
  const falling = findings.some((finding) => isError(finding) && ['trend', 'drop'].includes(finding.rule));

  return {
    status: statusOf(findings, baseline !== null),
    name: nameOf(checkpoint),
    findings,
    recommendations: falling ? [RESET_CONTEXT] : [],
    notices: [],
    current: {
      ...figuresOf(checkpoint),
      lint: lintFiguresOf(facts) ?? undefined,
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.responseCount,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {},
    },
    baseline: baseline && { ...figuresOf(baseline.checkpoint), distance },
    patch,
    changes:
      facts.change?.entries?.map(({ file, line, name, state, tests, reason }) => ({
        file,
        line,
        name,
        state,
        tests,
        reason,
      })) ?? [],
    failing_before: facts.probes?.newTests?.failing,
    not_loading_before: facts.probes?.newTests?.notLoading,
    fixed_tests: fixedIn(facts),
    inherited_tests: facts.comparison?.stillFailing.filter(({ unproven }) => !unproven).map(testId) ?? [],
    ...overviewOf({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, options.settings),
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
    changes: [],
    fixed_tests: [],
    inherited_tests: [],
    ...overviewOf({ checkpoints: [], marks: [] }, {}),
  };
}

function factsOf(current: Snapshot, baseline: Snapshot | null, options: JudgeOptions): Facts {
  const { series, baselineDistance = 0, flaky = [] } = options;
  const change = current.detail?.change ?? null;
  return withLastingFailures({
    current,
    baseline,
    checkpoints: [...sinceStart(series), current.checkpoint],
    origin: options.origin,
    accepted: lastAccept(series)?.checkpoint,
    baselineIsExact: baselineDistance === 0,
    shards: options.shards,
    comparison: compare(current, baseline),
    lint: compareLint(current, baseline, change),
    change,
    probes: current.detail?.probes ?? null,
    flaky: new Set([...flaky, ...knownFlaky([...series.checkpoints, current.checkpoint])]),
    best: options.best ?? {},
    audit: options.audit ?? false,
    historyUnavailable: options.historyUnavailable ?? false,
    unjudged: options.unjudged ?? current.checkpoint.unjudged,
    settings: options.settings,
  });
}

/** A test that is known to be flaky, or that passes with no change to the code, was not fixed. */
function fixedIn({ comparison, flaky, change }: Facts): string[] {
  if (change?.codeUnchanged && change.touched.length > 0) return [];
  return (comparison?.fixed ?? []).flatMap((test) =>
    test.retries || flaky.has(testId(test)) ? [] : testId(test),
  );
}

function patchOf({ change, current }: Facts): Verdict['patch'] {
  if (!change?.patch) return null;
  // A partial run is not meant to load every file.
  const leftOut = current.checkpoint.partial ? [] : (change.unmeasured ?? []);
  const unmeasured = leftOut.filter(({ cause }) => cause === 'path').map(({ file }) => file);
  return unmeasured.length > 0 ? { ...change.patch, unmeasured } : change.patch;
}

function compare(current: Snapshot, baseline: Snapshot | null): Comparison | null {
  const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
  // A run with no tests at all is `report-missing`, not the removal of each.
  if (!before || !after?.length) return null;
  const partial = current.checkpoint.partial ?? false;
  return compareTests(before, after, { partial, change: current.detail?.change ?? null });
}

function findingsOf(facts: Facts): Finding[] {
  const measuredNothing = facts.current.checkpoint.unjudged !== undefined;
  return RULES.flatMap((rule) => {
    const level = facts.settings.rules[rule.id] ?? rule.level;
    if (rule.id !== 'not-checked' && (level === 'off' || measuredNothing)) return [];
    const findings = rule
      .observe(facts)
      .map((seen) => toFinding(rule.id, seen, level === 'off' ? 'warning' : level));
    // Turning `not-checked` off cannot hide why a run is unjudged.
    return level === 'off' ? findings.filter(leavesUnjudged) : findings;
  });
}

/** A partial run's own findings, and the errors of earlier runs that it did not show to be mended. */
function withOpenErrors(own: Finding[], { current, baseline }: Facts, options: JudgeOptions): Finding[] {
  const [full, ...partials] = options.openRuns ?? [];
  if (!full) return own;
  const open = (partials.at(-1) ?? full).checkpoint.errors ?? [];
  const latest = { ...current, checkpoint: { ...current.checkpoint, broken: brokenAfter(own, [], true) } };
  const whole = [...partials, latest].reduce((sum, partial) => overlay(sum, partial, baseline), full);
  const series = seriesBefore(options.series, full.checkpoint);
  const measuredAnew = ({ rule }: Finding): boolean =>
    rule.startsWith('lint-') && current.checkpoint.lint !== undefined;
  const errors = findingsOf(factsOf(whole, baseline, { ...options, series })).filter(
    (finding) =>
      (isError(finding) || leavesUnjudged(finding)) && open.includes(finding.rule) && !measuredAnew(finding),
  );
  const untraced = [full, ...partials].some(({ detail }) => !detail)
    ? RULE_IDS.filter((rule) => open.includes(rule) && !errors.some((error) => error.rule === rule))
    : [];
  const left = [...errors, ...untraced.map((rule) => toFinding(rule, LEFT_OPEN, 'error'))];
  return [
    ...left,
    ...own.filter((finding) => !isError(finding) || !errors.some(({ key }) => key === finding.key)),
  ];
}

const LEFT_OPEN = {
  message: 'An earlier run had this error, and its detail is not here to show that a partial run mended it.',
  advice: 'Run all of the tests.',
};
