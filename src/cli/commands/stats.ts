import { readSeries } from '../../pipeline/local-series.js';
import { openWorkspace } from '../../pipeline/workspace.js';
import { summarize } from '../../engine/stats.js';
import { renderStatsText } from '../../render/stats.js';
import { printResult, type CommonFlags, type ExitCode } from '../output.js';

export async function stats(flags: CommonFlags): Promise<ExitCode> {
  const workspace = await openWorkspace(process.cwd(), flags);
  const summary = summarize(await readSeries(workspace), workspace.name, workspace.config.settings);
  printResult(flags, summary, (terminal) => renderStatsText(summary, terminal));
  return 0;
}
