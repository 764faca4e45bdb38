// `accept` and `reset`.
import { info } from '@actions/core';
import { Refusal } from '../../base/refusal.js';
import type { Checkpoint, Mark } from '../../engine/model/checkpoint.js';
import { foldersOf, seriesNameOf } from '../../engine/model/projects.js';
import { prose } from '../../render/markdown.js';
import { logLine } from '../../render/plain.js';
import { setFigures, writeSummary } from '../publish.js';
import { acceptsOf, markOf } from '../records.js';
import type { WorkflowStep } from '../step.js';
import { NO_CONTENTS, seriesNamesIn, seriesOf } from '../stores/contents.js';
import type { HistoryStores, StoredTrack } from '../stores/history-stores.js';
import { openBranch, refuseUnavailable } from './branch.js';

export async function acceptCommand(step: WorkflowStep): Promise<void> {
  const { name, reason } = step.inputs;
  const [stores, stored] = await openBranch(step);
  refuseUnavailable(stored);
  const latestOf = (series: string): Checkpoint[] =>
    seriesOf(stored, series)
      .checkpoints.filter(({ partial }) => !partial)
      .slice(-1);
  const [latest] = latestOf(name);
  if (!latest) throw new Refusal(`${stored.track.branch} has no checkpoint to accept. Record one first.`);

  const projects = foldersOf(latest).flatMap((folder) => latestOf(seriesNameOf(folder, latest.name)));
  await add(stores, stored, acceptsOf(step, latest, projects, reason));
  setFigures(latest, seriesOf(stored, name).checkpoints.length);
  await announce(
    `The checkpoint of ${latest.timestamp} is the new start of ${stored.track.branch}: ${reason}`,
  );
}

export async function resetCommand(step: WorkflowStep): Promise<void> {
  const [stores, stored] = await openBranch(step);
  const resetOf = (name: string): Mark => ({
    ...markOf(step, 'reset', name),
    reason: step.inputs.reason || undefined,
  });
  await add(stores, stored, seriesNamesIn(stored.history, step.inputs.name).map(resetOf));
  setFigures(null, 0);
  await announce(
    `The series of ${stored.track.branch} starts afresh. Its earlier checkpoints are no longer used.`,
  );
}

async function add(stores: HistoryStores, stored: StoredTrack, marks: Mark[]): Promise<void> {
  const saved = await stores.write(stored, { ...NO_CONTENTS, history: { checkpoints: [], marks } });
  if (!saved) throw new Refusal('That was not saved. Run this again later.');
}

async function announce(message: string): Promise<void> {
  info(logLine(message));
  await writeSummary(prose(message));
}
