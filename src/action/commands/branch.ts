// For the commands that change a branch's history by hand.
import { Refusal } from '../../base/refusal.js';
import { ACCEPT_LABEL } from '../github/pulls.js';
import type { WorkflowStep } from '../step.js';
import { HistoryStores, type StoredTrack } from '../stores/history-stores.js';

export async function openBranch(step: WorkflowStep): Promise<[HistoryStores, StoredTrack]> {
  const { event, inputs } = step;
  if (event.kind !== 'branch' || !event.writes || event.branch === undefined) {
    const instead = inputs.command === 'accept' ? ` On a pull request, use the label ${ACCEPT_LABEL}.` : '';
    throw new Refusal(
      `The command ${inputs.command} needs a push, schedule or workflow_dispatch run on a branch.${instead}`,
    );
  }
  const stores = new HistoryStores(step);
  return [stores, await stores.read({ branch: event.branch })];
}

export function refuseUnavailable({ outcome }: StoredTrack): void {
  if (outcome === 'unavailable') throw new Refusal('The history could not be read. Run this again later.');
}
