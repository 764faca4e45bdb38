// The label `ratchet-accept`, on a pull request and after its merge.
import { messageOf } from '../engine/refusal.js';
import type { PullEvent, QueueEvent } from './event.js';
import { compare } from './github/commits.js';
import { ACCEPT_LABEL, acceptedMerge, isAccepted, labelsOf } from './github/pulls.js';
import { notify, type WorkflowStep } from './step.js';

const MOST_COMMITS = 10;

/** A re-run has the first attempt's payload, and a merge queue has no labels in its own. */
export async function isLabelled(step: WorkflowStep, event: PullEvent | QueueEvent): Promise<boolean> {
  const inPayload = event.kind === 'pull' && isAccepted(event.labels);
  if (!event.number || (event.kind === 'pull' && step.run.attempt === 1)) return inPayload;
  try {
    return isAccepted(await labelsOf(step.api, event.number));
  } catch (error) {
    notify(step, cannotLook(error));
    return inPayload;
  }
}

export interface Arrival {
  branch: string;
  commit: string;
  /** The baseline's commit. */
  since?: string;
  degraded: boolean;
}

/**
 * The labelled pull request that came in since the baseline. Its merge is usually the pushed commit; where
 * errors make it matter, earlier ones are tried too, since its own run may have been cancelled or overtaken.
 */
export async function findAcceptedPull(step: WorkflowStep, arrival: Arrival): Promise<number | undefined> {
  const { branch, commit, since, degraded } = arrival;
  if (since === commit) return undefined;
  try {
    const pushed = await acceptedMerge(step.api, commit, branch);
    if (pushed || !degraded || !since) return pushed;
    const earlier = (await compare(step.api, since, commit)).commits.filter((other) => other !== commit);
    for (const other of earlier.slice(-MOST_COMMITS)) {
      const number = await acceptedMerge(step.api, other, branch);
      if (number) return number;
    }
  } catch (error) {
    if (degraded) notify(step, cannotLook(error));
  }
  return undefined;
}

function cannotLook(error: unknown): string {
  return `The label ${ACCEPT_LABEL} could not be looked up, which needs "pull-requests: read": ${messageOf(error)}`;
}
