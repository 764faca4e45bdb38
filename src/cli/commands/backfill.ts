import { DATE_FORMS, parseDate } from '../../engine/dates.js';
import { Refusal } from '../../engine/refusal.js';
import { counted, percent } from '../../engine/wording.js';
import { resolvePlan } from '../../measuring/resolve-plan.js';
import {
  backfill as measurePast,
  type BackfillProgress,
  type BackfillResult,
  type CommitRange,
} from '../../pipeline/backfill.js';
import { detailLoader, readSeries } from '../../pipeline/local-series.js';
import { openWorkspace, repositoryPath } from '../../pipeline/workspace.js';
import { logLine } from '../../render/plain.js';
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
  const result = await measurePast({
    site: workspace,
    plan: await resolvePlan(workspace, config),
    range,
    name: workspace.name,
    branch: repository.branch,
    settings: config.settings,
    series: await readSeries(workspace),
    options: { setup: config.setup, timeoutMs: flags.timeout * 1000 },
    loadDetail: detailLoader(workspace),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, shared.path),
    save: (checkpoint, detail) => shared.insert(checkpoint, detail),
    onProgress: (progress) => humanStream(flags).write(`${progressLine(progress)}\n`),
  });
  printResult(flags, result, () => summary(result));
  return result.measured + result.skipped > 0 ? 0 : 2;
}

function rangeOf({ commits, since, every }: BackfillFlags): CommitRange {
  if (since === undefined) return { commits, every };
  if (commits !== undefined) throw new Refusal('Give --commits or --since, not both.');
  const time = parseDate(since, Date.now());
  if (time === null) throw new Refusal(`--since "${since}" is not ${DATE_FORMS}.`);
  return { since: time, every };
}

function progressLine({ commit, outcome, done, total, msLeft }: BackfillProgress): string {
  const figures =
    typeof outcome === 'string'
      ? [`gap: ${logLine(outcome, 200)}`]
      : [
          outcome.tests && `${outcome.tests.passed} passed, ${outcome.tests.failed} failed`,
          outcome.coverage !== null && `coverage ${percent(outcome.coverage)}`,
        ];
  const time = msLeft < 90_000 ? `${Math.ceil(msLeft / 1000)} s` : `${Math.round(msLeft / 60_000)} min`;
  const place = `[${done}/${total}] ${commit.id.slice(0, 7)} ${commit.timestamp.slice(0, 10)}`;
  return `${place}  ${figures.filter(Boolean).join(', ')}${done < total ? `  (about ${time} left)` : ''}`;
}

function summary({ measured, skipped, gaps, notices }: BackfillResult): string {
  return [
    ...notices.map((notice) => `note: ${logLine(notice)}`),
    [
      `Measured ${counted(measured, 'commit')}.`,
      skipped > 0 && `Skipped ${skipped} already recorded.`,
      gaps.length > 0 && `${gaps.length} could not be measured.`,
      measured > 0 && 'To see the history, run `quality-ratchet report --html report.html`.',
    ]
      .filter(Boolean)
      .join(' '),
  ].join('\n');
}
