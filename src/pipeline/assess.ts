// The step that every front shares: results, history and diff become a checkpoint and a verdict.
import { brokenAfter } from '../engine/breakage.js';
import type { Change } from '../engine/change.js';
import type { Checkpoint, History } from '../engine/checkpoint.js';
import type { Snapshot } from '../engine/detail.js';
import { describeChange, type ChangeContext } from '../analysis/describe.js';
import type { Diff } from '../engine/diff.js';
import { findFlaky, FLAKY_MEMORY } from '../engine/flakiness.js';
import { isError, judge, type JudgeOptions } from '../engine/judge.js';
import { detailOf, summaryOf } from '../engine/run-summary.js';
import { messageOf, Refusal } from '../engine/refusal.js';
import type { Results } from '../engine/results.js';
import type { Verdict } from '../engine/verdict.js';
import { encodeDetail, type EncodedDetail } from '../history/detail-format.js';
import type { LoadDetail } from './load-detail.js';

export const NO_DIFF = 'No diff, so patch-coverage, coverage-lost and gate-weakened did not run';

const MOST_EARLIER_RUNS = 3;

export interface Run {
  results: Results;
  /** All of its checkpoint that does not come from the reports. */
  identity: Omit<Checkpoint, 'coverage' | 'test_pass_rate'>;
}

export interface AssessSources extends Omit<ChangeContext, 'coverage'> {
  loadDetail: LoadDetail;
  /** Absent when there is nothing to diff against. A failure becomes a notice. */
  readDiff?: () => Promise<Diff>;
}

export interface Assessment extends Snapshot {
  verdict: Verdict;
  encoded: EncodedDetail;
}

/** Stores nothing. The series may hold an earlier attempt with this run's id, which the run then replaces. */
export async function assess(
  { results, identity }: Run,
  options: JudgeOptions & { baseline: Checkpoint | undefined },
  sources: AssessSources,
): Promise<Assessment> {
  const { baseline, series } = options;
  const nothingRead = !results.tests && !results.coverage && !identity.checks;
  if (nothingRead && !baseline) {
    const cure = 'Check that the tests ran and wrote their reports, or say where the reports are.';
    throw new Refusal(
      [
        'No test or coverage report was found.',
        ...(results.notices.length > 0 ? results.notices : [cure]),
      ].join('\n'),
    );
  }

  const notices = [...results.notices];
  const change = await changeOf(results, sources).catch((error: unknown) => {
    notices.push(`${NO_DIFF}: ${messageOf(error)}`);
    return null;
  });
  const detail = detailOf(results, change);
  const encoded = encodeDetail(detail);
  const flaky = await flakyTests({ results, identity }, series.checkpoints, sources);
  const { id, timestamp, response_count, ...placement } = identity;
  const checkpoint: Checkpoint = {
    id,
    timestamp,
    response_count,
    ...summaryOf(results),
    ...placement,
    ...(identity.partial || isShortOfShards(options) ? { partial: true } : {}),
    baseline: baseline?.id,
    flaky: flaky.length > 0 ? flaky : undefined,
    detail: encoded.key,
  };

  const earlier = { ...series, checkpoints: series.checkpoints.filter((point) => point.id !== id) };
  const verdict = judge({ checkpoint, detail }, await snapshotOf(baseline, sources), {
    ...options,
    series: earlier,
  });
  return {
    checkpoint: withVerdict(checkpoint, verdict, earlier),
    detail,
    encoded,
    verdict: { ...verdict, notices: [...verdict.notices, ...notices] },
  };
}

export async function snapshotOf(
  checkpoint: Checkpoint | undefined,
  { loadDetail }: Pick<AssessSources, 'loadDetail'>,
): Promise<Snapshot | null> {
  if (!checkpoint) return null;
  return { checkpoint, detail: checkpoint.detail === undefined ? null : await loadDetail(checkpoint.detail) };
}

/** The checkpoint with what later runs and the trend page need to know of its verdict. */
export function withVerdict(checkpoint: Checkpoint, { findings }: Verdict, earlier: History): Checkpoint {
  const broken = brokenAfter(findings, earlier.checkpoints);
  const messages = findings.filter(({ level }) => level !== 'note').map(({ message }) => message);
  return {
    ...checkpoint,
    errors: [...new Set(findings.filter(isError).map(({ rule }) => rule))],
    broken: broken.length > 0 ? broken : undefined,
    findings: messages.length > 0 ? messages : undefined,
  };
}

function isShortOfShards({ shards }: JudgeOptions): boolean {
  return shards !== undefined && shards.found < shards.expected;
}

async function changeOf({ coverage }: Results, sources: AssessSources): Promise<Change | null> {
  const { readDiff } = sources;
  return readDiff ? describeChange(await readDiff(), { ...sources, coverage }) : null;
}

async function flakyTests(run: Run, earlier: Checkpoint[], { loadDetail }: AssessSources): Promise<string[]> {
  const { id, commit, dirty } = run.identity;
  const failedOnSameCode = earlier
    .slice(-FLAKY_MEMORY)
    .filter(
      (point) =>
        commit !== undefined && point.commit === commit && !dirty && !point.dirty && point.tests?.failed,
    )
    .slice(-MOST_EARLIER_RUNS);
  const snapshots = await Promise.all(failedOnSameCode.map((point) => snapshotOf(point, { loadDetail })));
  const found = findFlaky(
    run.results.tests ?? [],
    snapshots.map((snapshot) => snapshot?.detail?.tests ?? []),
  );
  return [...new Set([...(earlier.find((point) => point.id === id)?.flaky ?? []), ...found])];
}
