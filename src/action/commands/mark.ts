// `accept` and `reset`.
import { info } from '@actions/core';
import type { Mark } from '../../engine/checkpoint.js';
import { Refusal } from '../../engine/refusal.js';
import { prose } from '../../render/markdown.js';
import { logLine } from '../../render/plain.js';
import { setFigures, writeSummary } from '../publish.js';
import { acceptOf, markOf } from '../records.js';
import type { WorkflowStep } from '../step.js';
import type { HistoryStores, StoredTrack } from '../stores/history-stores.js';
import { NO_CONTENTS, seriesOf } from '../stores/contents.js';
import { openBranch, refuseUnavailable } from './branch.js';

export async function acceptCommand(step: WorkflowStep): Promise<void> {
  const [stores, stored] = await openBranch(step);
  refuseUnavailable(stored);
  const { checkpoints } = seriesOf(stored, step.inputs.name);
  const latest = checkpoints.findLast(({ partial }) => !partial);
  if (!latest) throw new Refusal(`${stored.track.branch} has no checkpoint to accept. Record one first.`);

  await add(stores, stored, acceptOf(step, latest, step.inputs.reason));
  setFigures(latest, checkpoints.length);
  await announce(
    `The checkpoint of ${latest.timestamp} is the new start of ${stored.track.branch}: ${step.inputs.reason}`,
  );
}

export async function resetCommand(step: WorkflowStep): Promise<void> {
  const [stores, stored] = await openBranch(step);
  await add(stores, stored, {
    ...markOf(step, 'reset', step.inputs.name),
    reason: step.inputs.reason || undefined,
  });
  setFigures(null, 0);
  await announce(
    `The series of ${stored.track.branch} starts afresh. Its earlier checkpoints are no longer used.`,
  );
}

async function add(stores: HistoryStores, stored: StoredTrack, mark: Mark): Promise<void> {
  const saved = await stores.write(stored, { ...NO_CONTENTS, history: { checkpoints: [], marks: [mark] } });
  if (!saved) throw new Refusal(`The ${mark.kind} was not saved. Run this again later.`);
}

async function announce(message: string): Promise<void> {
  info(logLine(message));
  await writeSummary(prose(message));
}
