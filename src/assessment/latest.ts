import { lastGoodCheckpoint } from '../engine/baseline.js';
import { emptyVerdict, judge } from '../engine/judge.js';
import { lastAccept, seriesBefore } from '../engine/series.js';
import type { Verdict } from '../engine/verdict.js';
import { NO_DIFF, snapshotOf } from './assess.js';
import { detailLoader, readSeries } from './local-series.js';
import type { Workspace } from './workspace.js';

/** The verdict on a workspace's latest checkpoint, by today's configuration. */
export async function judgeLatest(workspace: Workspace): Promise<Verdict> {
  const { settings } = workspace.config;
  const loadDetail = detailLoader(workspace);
  const whole = await readSeries(workspace);
  const current = await snapshotOf(whole.checkpoints.at(-1), { loadDetail });
  if (!current) return emptyVerdict(workspace.name);

  const accept = lastAccept(whole);
  if (accept?.checkpoint === current.checkpoint.id) {
    const start = { ...current, detail: current.detail && { ...current.detail, change: null } };
    const verdict = judge(start, start, { series: { checkpoints: [], marks: [] }, settings });
    return {
      ...verdict,
      notices: [`This checkpoint was accepted as the new start: ${accept.reason ?? 'no reason given'}`],
    };
  }

  const series = seriesBefore(whole, current.checkpoint);
  const baseline = await snapshotOf(lastGoodCheckpoint(series, settings), { loadDetail });
  const verdict = judge(current, baseline, { series, settings });
  const hadNoDiff = baseline !== null && current.detail?.change === null;
  return { ...verdict, notices: [...verdict.notices, ...(hadNoDiff ? [`${NO_DIFF}.`] : [])] };
}
