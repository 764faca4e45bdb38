import { DATE_FORMS, parseDate } from '../../base/dates.js';
import { Refusal } from '../../base/refusal.js';
import { resolvePlan } from '../../measuring/resolve-plan.js';
import { backfill as measurePast, type CommitRange } from '../../past/backfill.js';
import { projectSettings } from '../../pipeline/local-projects.js';
import { progressLine, summary } from '../../render/backfill-text.js';
import { detailLoader, readAllSeries } from '../../workspace/local-series.js';
import { openWorkspace, repositoryPath } from '../../workspace/workspace.js';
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
  const { repository, config, shared } = workspace;
  if (!repository?.commit) throw new Refusal(`${workspace.dir} has no commits to measure.`);
  const seriesNamed = await readAllSeries(workspace);
  const result = await measurePast({
    site: workspace,
    plan: await resolvePlan(workspace, config),
    range,
    name: workspace.name,
    branch: repository.branch,
    settings: config.settings,
    series: seriesNamed(workspace.name),
    projectOf: async ({ name, folder }) => ({
      series: seriesNamed(name),
      settings: await projectSettings(workspace)(folder),
    }),
    options: { timeoutMs: flags.timeout * 1000 },
    loadDetail: detailLoader(workspace),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, shared.path),
    save: (checkpoint, encoded, parts) => shared.insert([...parts, { checkpoint, encoded }]),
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
