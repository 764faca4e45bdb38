import { gateAt } from '../../assess/gate.js';
import { DATE_FORMS, parseDate } from '../../engine/series/dates.js';
import { Refusal } from '../../base/refusal.js';
import { backfill as measurePast, type CommitRange } from '../../past/backfill.js';
import { progressLine, summary } from '../../render/backfill-text.js';
import { detailLoader, readAllSeries } from '../../workspace/series.js';
import { openWorkspace } from '../../workspace/workspace.js';
import { humanStream, printResult, type CommonFlags, type ExitCode } from '../output.js';

export interface BackfillFlags extends CommonFlags {
  commits?: number;
  since?: string;
  every?: number;
  /** In seconds. */
  timeout: number;
}

export async function backfill(flags: BackfillFlags): Promise<ExitCode> {
  const range = rangeOf(flags);
  const workspace = await openWorkspace(process.cwd(), flags);
  const { repository, shared } = workspace;
  if (!repository?.commit) throw new Refusal(`${workspace.dir} has no commits to measure.`);
  const result = await measurePast({
    site: workspace,
    gate: await gateAt(workspace),
    range,
    name: workspace.name,
    branch: repository.branch,
    seriesNamed: await readAllSeries(workspace),
    options: { timeoutMs: flags.timeout * 1000 },
    loadDetail: detailLoader(workspace),
    save: (runs) => shared.insert(runs),
    onProgress: (progress) => humanStream(flags).write(`${progressLine(progress)}\n`),
  });
  const next =
    result.measured > 0 ? '\nTo see the history, run `quality-ratchet report --html report.html`.' : '';
  printResult(flags, result, () => summary(result) + next);
  return result.measured + result.skipped > 0 ? 0 : 2;
}

function rangeOf({ commits, since, every }: BackfillFlags): CommitRange {
  if (since === undefined) return { commits, every };
  if (commits !== undefined) throw new Refusal('Give --commits or --since, not both.');
  const time = parseDate(since, Date.now());
  if (time === null) throw new Refusal(`--since "${since}" is not ${DATE_FORMS}.`);
  return { since: time, every };
}
