import { lastGoodCheckpoint } from '../engine/baseline.js';
import type { Checkpoint, History } from '../engine/checkpoint.js';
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
  const notices = [
    ...verdict.notices,
    ...(hadNoDiff ? [`${NO_DIFF}.`] : []),
    ...errorsLeftOpen(current.checkpoint, series),
  ];
  return { ...verdict, notices };
}

/** A partial run is judged on what it holds, which says nothing of what was wrong elsewhere. */
function errorsLeftOpen({ partial }: Checkpoint, series: History): string[] {
  const full = series.checkpoints.findLast((point) => !point.partial);
  if (!partial || !full?.errors?.length || lastAccept(series)?.checkpoint === full.id) return [];
  return [
    `The last full run had errors (${full.errors.join(', ')}). Only a full \`record\` shows that they are gone.`,
  ];
}
