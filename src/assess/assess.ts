// The step that every front shares: a measurement, the history and a diff become a checkpoint and a verdict.
import type { ChangeContext } from '../analysis/describe.js';
import { Refusal } from '../base/refusal.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { Diff } from '../engine/model/diff.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { leavesUnjudged } from '../engine/rules/not-checked.js';
import { summariesOf } from '../engine/series/finding-summary.js';
import { withOpenValues } from '../engine/series/partial-runs.js';
import { detailOf, summaryOf } from '../engine/series/run-summary.js';
import { brokenAfter, MOST_REMEMBERED } from '../engine/tests/breakage.js';
import { findFlaky, FLAKY_MEMORY } from '../engine/tests/flakiness.js';
import { isError } from '../engine/verdict/findings.js';
import { judge, type JudgeInput, type JudgeOptions } from '../engine/verdict/judge.js';
import { withAcceptance } from '../engine/verdict/status.js';
import type { Finding, Verdict } from '../engine/verdict/verdict.js';
import { encodeDetail, type EncodedDetail } from '../history/detail-format.js';
import { staleReports } from '../measuring/stale-reports.js';
import { examineChange, type Probe } from './examine-change.js';
import { snapshotOf, type LoadDetail } from './load-detail.js';

const MOST_EARLIER_RUNS = 3;

export interface Run {
  results: Measurement;
  /** All of its checkpoint that is not measured. */
  identity: Omit<Checkpoint, 'coverage' | 'test_pass_rate'>;
}

export interface AssessOptions extends JudgeOptions {
  baseline: Checkpoint | undefined;
  /** What cannot be checked for want of a baseline, or of its detail. */
  unchecked?: Unchecked[];
}

export interface AssessSources extends Omit<ChangeContext, 'coverage'> {
  loadDetail: LoadDetail;
  /** The working tree that the reports are of, where they may be older than its files. */
  root?: string;
  /** Absent when there is nothing to diff against. A failure becomes `not-checked`. */
  readDiff?: () => Promise<Diff>;
  /** Present when experiments are asked for. */
  probe?: Probe;
}

export interface Assessment extends Snapshot {
  verdict: Verdict;
  encoded: EncodedDetail;
  /** In a monorepo, the projects' runs. This one then holds only their pooled figures. */
  parts?: Part[];
}

/** A project that was carried forward has no `encoded`: it names its baseline's detail. */
export type Part = Omit<Assessment, 'encoded' | 'parts'> & { encoded?: EncodedDetail };

/** Stores nothing. The series may hold an earlier attempt with this run's id, which the run then replaces. */
export async function assess(run: Run, options: AssessOptions, sources: AssessSources): Promise<Assessment> {
  if (!options.baseline) refuseEmpty({ ...run.results, checks: run.identity.checks ?? run.results.checks });
  const { notices, ...input } = await prepare(run, options, sources);
  return conclude(input, judge(input.current, input.baseline, input.options), notices);
}

/** Gathers all that judging a run takes. */
export async function prepare(
  run: Run,
  options: AssessOptions,
  sources: AssessSources,
): Promise<JudgeInput & { notices: string[] }> {
  const { results } = run;
  const baseline = await snapshotOf(options.baseline, sources.loadDetail);
  const {
    change,
    probes,
    unchecked,
    notices = [],
  } = await examineChange({ results, baseline }, options.settings, sources);
  const stale =
    change && sources.root
      ? await staleReports(sources.root, results.sources, change.touched.filter(sources.within ?? Boolean))
      : [];
  const gaps = [results.unchecked ?? [], options.unchecked ?? [], unchecked, stale].flat();
  // That a partial run lacks some of the baseline's tests does not show that it stopped early.
  const before =
    baseline?.detail && run.identity.partial ? { ...baseline.detail, tests: null } : baseline?.detail;
  const detail = { ...detailOf({ ...results, unchecked: gaps }, change, before), probes };
  const measured = withOpenValues(await checkpointOf(run, options, sources), options.series);
  const checkpoint = detail.stoppedEarly ? { ...measured, partial: true } : measured;
  const checkpoints = options.series.checkpoints.filter(({ id }) => id !== checkpoint.id);
  return {
    current: { checkpoint, detail },
    baseline,
    options: { ...options, series: { ...options.series, checkpoints } },
    notices: [...results.notices, ...notices],
  };
}

/** The run as it is to be stored, with what later runs need to know of its verdict. */
export function conclude(
  { current, options }: JudgeInput,
  verdict: Verdict,
  notices: string[] = [],
): Assessment {
  const broken = brokenAfter(verdict.findings, options.series.checkpoints, current.checkpoint.partial);
  const measured = current.detail ?? { tests: null, files: null, change: null };
  const detail = broken.length > MOST_REMEMBERED ? { ...measured, broken } : measured;
  const encoded = encodeDetail(detail);
  const checkpoint: Checkpoint = {
    ...current.checkpoint,
    ...outcomeOf(verdict),
    broken: broken.length > 0 ? broken.slice(0, MOST_REMEMBERED) : undefined,
    detail: encoded.key,
  };
  return { checkpoint, detail, encoded, verdict: { ...verdict, notices: [...verdict.notices, ...notices] } };
}

/** The assessment once a person has accepted the work, or the findings that `which` picks. */
export function withErrorsAccepted<Accepted extends Part & Pick<Assessment, 'parts'>>(
  assessment: Accepted,
  which: (finding: Finding) => boolean = () => true,
): Accepted {
  const verdict = withAcceptance(assessment.verdict, which);
  const parts = assessment.parts?.map((part) => withErrorsAccepted(part, which));
  return { ...assessment, verdict, parts, checkpoint: { ...assessment.checkpoint, ...outcomeOf(verdict) } };
}

export function measuredNothing({ tests, coverage, lint, checks, metrics }: Measurement): boolean {
  return !(tests ?? coverage ?? lint ?? checks ?? metrics);
}

export function refuseEmpty(results: Measurement): void {
  if (!measuredNothing(results)) return;
  const { notices } = results;
  const cure = 'Check that the tests ran and wrote their reports, or say where the reports are.';
  throw new Refusal(
    ['No test or coverage report was found.', ...(notices.length > 0 ? notices : [cure])].join('\n'),
  );
}

async function checkpointOf(
  run: Run,
  { series, baseline, shards }: AssessOptions,
  { loadDetail }: AssessSources,
): Promise<Checkpoint> {
  const { results, identity } = run;
  const { id, timestamp, response_count, ...placement } = identity;
  const flaky = await flakyTests(run, series.checkpoints, loadDetail);
  const isShortOfShards = shards !== undefined && shards.found < shards.expected;
  return {
    id,
    timestamp,
    response_count,
    ...summaryOf(results),
    ...placement,
    checks: identity.checks ?? results.checks,
    metrics: results.metrics,
    exit_code: results.exitCode,
    partial: identity.partial === true || isShortOfShards || undefined,
    baseline: baseline?.id,
    flaky: flaky.length > 0 ? flaky : undefined,
  };
}

/** What later runs and the trend page need to know of a verdict. A run that is unjudged is no baseline either. */
function outcomeOf({ findings }: Verdict): Pick<Checkpoint, 'errors' | 'findings' | 'summaries'> {
  const errors = findings.filter((finding) => isError(finding) || leavesUnjudged(finding));
  return { errors: [...new Set(errors.map(({ rule }) => rule))], ...summariesOf(findings) };
}

async function flakyTests(run: Run, earlier: Checkpoint[], loadDetail: LoadDetail): Promise<string[]> {
  const { id, commit, dirty } = run.identity;
  const failedOnSameCode = earlier
    .slice(-FLAKY_MEMORY)
    .filter(
      (point) =>
        commit !== undefined && point.commit === commit && !dirty && !point.dirty && point.tests?.failed,
    )
    .slice(-MOST_EARLIER_RUNS);
  const snapshots = await Promise.all(failedOnSameCode.map((point) => snapshotOf(point, loadDetail)));
  const found = findFlaky(
    run.results.tests ?? [],
    snapshots.map((snapshot) => snapshot?.detail?.tests ?? []),
  );
  return [...new Set([...(earlier.find((point) => point.id === id)?.flaky ?? []), ...found])];
}
