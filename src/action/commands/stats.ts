import { info } from '@actions/core';
import { loadConfig } from '../../config/load.js';
import { Refusal } from '../../engine/refusal.js';
import { summarize } from '../../engine/stats.js';
import { paragraphs, prose } from '../../render/markdown.js';
import { renderStatsMarkdown, renderStatsText } from '../../render/stats.js';
import { setFigures, writeSummary } from '../publish.js';
import { configPathOf, withInputs } from '../settings.js';
import type { WorkflowStep } from '../step.js';
import { HistoryStores } from '../stores/history-stores.js';
import { seriesOf } from '../stores/contents.js';

/** Of the run's branch, a pull request's base, or for a tag the default branch. */
export async function statsCommand(step: WorkflowStep): Promise<void> {
  const { event, inputs, defaultBranch } = step;
  const { settings } = await loadConfig(configPathOf(step));
  const branch = event.kind === 'branch' ? (event.branch ?? defaultBranch) : event.base.branch;
  const stored = await new HistoryStores(step).read({ name: inputs.name, branch });
  if (stored.outcome === 'unavailable')
    throw new Refusal('The history could not be read. Run this again later.');

  const stats = summarize(seriesOf(stored), inputs.name, withInputs(step, settings));
  info(renderStatsText(stats, false));
  const notices = [...step.notices].map((text) => `ℹ️ ${prose(text)}`);
  await writeSummary(paragraphs([renderStatsMarkdown(stats), ...notices]));
  setFigures(
    { coverage: stats.coverage.current, test_pass_rate: stats.test_pass_rate.current },
    stats.checkpoints,
  );
}
