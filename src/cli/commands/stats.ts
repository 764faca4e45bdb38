import { statsJson, summarize } from '../../engine/series/stats.js';
import { logLine } from '../../render/plain.js';
import { renderStatsText } from '../../render/stats.js';
import { firstStep } from '../../render/trend/words.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';
import { readForReport } from '../read-for-report.js';

export async function stats(flags: CommonFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  const { series, names, responseCounts } = await readForReport(workspace);
  const summary = summarize(series, workspace.name, workspace.config.settings, responseCounts);
  const hint = series.checkpoints.length === 0 ? `\n${logLine(firstStep({ names }))}` : '';
  printResult(
    flags,
    { ...statsJson(summary), names },
    (terminal) => renderStatsText(summary, terminal) + hint,
  );
  return 0;
}
