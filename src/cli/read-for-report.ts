// What `stats` and `report` read.
import type { History } from '../engine/model/checkpoint.js';
import type { ReportExtras } from '../render/trend/words.js';
import { otherNames, readSeries } from '../workspace/series.js';
import type { Workspace } from '../workspace/workspace.js';

export async function readForReport(
  workspace: Workspace,
): Promise<{ series: History } & Pick<ReportExtras, 'names' | 'responseCounts'>> {
  const series = await readSeries(workspace);
  const names = series.checkpoints.length === 0 ? await otherNames(workspace) : [];
  const gitDir = series.checkpoints.some(({ conversation }) => conversation) && workspace.repository?.gitDir;
  return {
    series,
    names: names.length > 0 ? names : undefined,
    responseCounts: gitDir ? await (await import('../agents/activity.js')).responseCounts(gitDir) : undefined,
  };
}
