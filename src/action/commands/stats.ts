import { info } from '@actions/core';
import { summarize } from '../../engine/series/stats.js';
import { paragraphs, prose } from '../../render/markdown.js';
import { renderStatsMarkdown, renderStatsText } from '../../render/stats.js';
import { openProject } from '../gate.js';
import { setFigures, writeSummary } from '../publish.js';
import type { WorkflowStep } from '../step.js';
import { seriesOf } from '../stores/contents.js';
import { HistoryStores } from '../stores/history-stores.js';
import { refuseUnavailable } from './branch.js';

/** Of the run's branch, a pull request's base, or for a tag the default branch. */
export async function statsCommand(step: WorkflowStep): Promise<void> {
  const { event, inputs, defaultBranch } = step;
  const { settings } = (await openProject(step)).gate.config;
  const branch = event.kind === 'branch' ? (event.branch ?? defaultBranch) : event.base.branch;
  const stored = await new HistoryStores(step).read({ branch });
  refuseUnavailable(stored);

  const series = seriesOf(stored, inputs.name);
  const stats = summarize(series, inputs.name, settings);
  info(renderStatsText(stats, false));
  const notices = [...step.notices].map((text) => `ℹ️ ${prose(text)}`);
  await writeSummary(paragraphs([renderStatsMarkdown(stats), ...notices]));
  setFigures(series.checkpoints.findLast(({ partial }) => !partial) ?? null, stats.checkpoints);
}
