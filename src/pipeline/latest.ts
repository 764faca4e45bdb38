// The verdict of `check`: the latest checkpoint, judged again by today's configuration. No test runs.
import { lastGoodCheckpoint } from '../engine/baseline.js';
import type { Checkpoint, History } from '../engine/checkpoint.js';
import type { Snapshot } from '../engine/detail.js';
import { emptyVerdict, judge } from '../engine/judge.js';
import { runsWithOpenErrors } from '../engine/partial-runs.js';
import { lastAccept, seriesBefore, sinceStart } from '../engine/series.js';
import type { Settings } from '../engine/settings.js';
import type { Verdict } from '../engine/verdict.js';
import { examineChange } from './examine-change.js';
import { snapshotOf, snapshotsOf } from './load-detail.js';
import { detailLoader, readSeries } from './local-series.js';
import { localSources } from './record.js';
import { haveSameWork } from './work-tree.js';
import type { Workspace } from './workspace.js';

export async function judgeLatest(workspace: Workspace): Promise<Verdict> {
  const whole = await readSeries(workspace);
  const latest = await snapshotOf(whole.checkpoints.at(-1), detailLoader(workspace));
  if (!latest) return emptyVerdict(workspace.name);
  const accept = lastAccept(whole);
  const verdict =
    accept?.checkpoint === latest.checkpoint.id
      ? judgeAccepted(latest, accept.reason, workspace.config.settings)
      : await judgeAgain(workspace, latest, seriesBefore(whole, latest.checkpoint));
  return { ...verdict, notices: [...verdict.notices, ...(await headMoved(workspace, latest.checkpoint))] };
}

function judgeAccepted(
  { checkpoint, detail }: Snapshot,
  reason: string | undefined,
  settings: Settings,
): Verdict {
  const start = { checkpoint, detail };
  const verdict = judge(start, start, { series: { checkpoints: [], marks: [] }, settings });
  return {
    ...verdict,
    status: 'ok',
    findings: verdict.findings.filter(({ rule }) => rule === 'flaky' || rule === 'long-conversation'),
    recommendations: [],
    patch: null,
    current: verdict.current && { ...verdict.current, patch_coverage: null },
    notices: [`This checkpoint was accepted as the new start: ${reason ?? 'no reason given'}`],
  };
}

async function judgeAgain(workspace: Workspace, latest: Snapshot, series: History): Promise<Verdict> {
  const { settings } = workspace.config;
  const loadDetail = detailLoader(workspace);
  const open = latest.checkpoint.partial && latest.checkpoint.unjudged === undefined;
  const against = async (checkpoint: Checkpoint | undefined): Promise<Verdict> => {
    const baseline = await snapshotOf(checkpoint, loadDetail);
    const current = await withChangeSince(baseline, latest, workspace);
    const openRuns = await snapshotsOf(
      open ? runsWithOpenErrors(series.checkpoints, checkpoint) : [],
      loadDetail,
    );
    const verdict = judge(current, baseline, { series, settings, openRuns });
    const earlier = openRuns[0]?.checkpoint.errors ?? [];
    if (verdict.status !== 'degraded' || earlier.length === 0) return verdict;
    const notice = `The last full run had errors (${earlier.join(', ')}). A partial run clears only those of its own tests.`;
    return { ...verdict, notices: [notice] };
  };

  const lastGood = lastGoodCheckpoint(series, settings);
  const verdict = await against(lastGood);
  // A conversation that began with errors has a baseline of its own, which may know tests that the other does not.
  const { errors, baseline: id, conversation } = latest.checkpoint;
  const own = sinceStart(series).find((point) => point.id === id);
  const hidesErrors = conversation && errors?.length && verdict.status !== 'degraded';
  return hidesErrors && own && own !== lastGood ? against(own) : verdict;
}

/** A stored change belongs to the baseline that the run was recorded against. For another, it is read anew. */
async function withChangeSince(
  baseline: Snapshot | null,
  latest: Snapshot,
  workspace: Workspace,
): Promise<Snapshot> {
  const { checkpoint, detail } = latest;
  if (!detail || checkpoint.baseline === baseline?.checkpoint.id) return latest;
  const sources = localSources(workspace, baseline?.checkpoint, checkpoint.tree ?? checkpoint.commit);
  // Hits by line are not stored, so the coverage of the changed lines is not known for this pair.
  const results = { tests: detail.tests, coverage: null, sources: [], notices: [] };
  const { change, unchecked } = await examineChange(
    { results, baseline },
    workspace.config.settings,
    sources,
  );
  const gaps = [...(detail.unchecked ?? []), ...unchecked];
  return { checkpoint, detail: { ...detail, change, probes: undefined, unchecked: gaps } };
}

async function headMoved(workspace: Workspace, { commit, tree }: Checkpoint): Promise<string[]> {
  const head = workspace.repository?.commit;
  if (!head || !commit || head.startsWith(commit) || (await haveSameWork(workspace, tree ?? commit, head)))
    return [];
  return [
    `HEAD has moved on to ${head.slice(0, 7)} since this checkpoint was taken at ${commit.slice(0, 7)}. Run \`record\` to judge it.`,
  ];
}
