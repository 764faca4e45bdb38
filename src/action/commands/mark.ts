// `accept` and `reset`.
import { info } from '@actions/core';
import type { Mark } from '../../engine/checkpoint.js';
import { Refusal } from '../../engine/refusal.js';
import { prose } from '../../render/markdown.js';
import { logLine } from '../../render/plain.js';
import { ACCEPT_LABEL } from '../github/pulls.js';
import { setFigures, writeSummary } from '../publish.js';
import { acceptOf, markOf } from '../records.js';
import type { Step } from '../step.js';
import { Archive, type Held } from '../stores/archive.js';
import { NO_CONTENTS, seriesOf } from '../stores/contents.js';

export async function acceptCommand(step: Step): Promise<void> {
  const [archive, held] = await openBranch(step);
  if (held.outcome === 'unavailable')
    throw new Refusal('The history could not be read. Run this again later.');
  const { checkpoints } = seriesOf(held);
  const latest = checkpoints.findLast(({ partial }) => !partial);
  if (!latest) throw new Refusal(`${held.track.branch} has no checkpoint to accept. Record one first.`);

  await add(archive, held, acceptOf(step, latest, step.inputs.reason));
  setFigures(latest, checkpoints.length);
  await announce(
    `The checkpoint of ${latest.timestamp} is the new start of ${held.track.branch}: ${step.inputs.reason}`,
  );
}

export async function resetCommand(step: Step): Promise<void> {
  const [archive, held] = await openBranch(step);
  await add(archive, held, { ...markOf(step, 'reset'), reason: step.inputs.reason || undefined });
  setFigures(null, 0);
  await announce(
    `The series of ${held.track.branch} starts afresh. Its earlier checkpoints are no longer used.`,
  );
}

async function openBranch(step: Step): Promise<[Archive, Held]> {
  const { event, inputs } = step;
  if (event.kind !== 'branch' || !event.writes || event.branch === undefined) {
    throw new Refusal(
      `The command ${inputs.command} needs a push, schedule or workflow_dispatch run on a branch. ` +
        `On a pull request, use the label ${ACCEPT_LABEL}.`,
    );
  }
  const archive = new Archive(step);
  return [archive, await archive.read({ name: inputs.name, branch: event.branch })];
}

async function add(archive: Archive, held: Held, mark: Mark): Promise<void> {
  const saved = await archive.write(held, { ...NO_CONTENTS, history: { checkpoints: [], marks: [mark] } });
  if (!saved) throw new Refusal(`The ${mark.kind} was not saved. Run this again later.`);
}

async function announce(message: string): Promise<void> {
  info(logLine(message));
  await writeSummary(prose(message));
}
