// How a run signs what it adds to the history. Ids follow from the run, so a re-run replaces its own.
import type { Assessment } from '../assess/assess.js';
import {
  DEFAULT_NAME,
  nameOf,
  type Checkpoint,
  type Mark,
  type Placement,
} from '../engine/model/checkpoint.js';
import { checkpointsToAccept } from '../engine/model/projects.js';
import { slugOf } from './names.js';
import type { WorkflowStep } from './step.js';

export function placementOf({ event, run, head, sha }: WorkflowStep, name: string): Placement {
  // A label starts a new run on the same push, which is still one point of the pull request's series.
  const source = event.kind === 'pull' ? `pull-${event.number}-${event.head.commit}` : `run-${run.id}`;
  return {
    id: `${source}-${slugOf(name)}`,
    timestamp: new Date().toISOString(),
    name: name === DEFAULT_NAME ? undefined : name,
    branch: event.kind === 'branch' ? event.branch : undefined,
    commit: head ?? sha,
    run,
    pullRequest: event.kind === 'pull' ? event.number : undefined,
  };
}

/** The step's own, and in a monorepo each project's. */
export function checkpointsOf({ checkpoint, parts = [] }: Assessment): Checkpoint[] {
  return [checkpoint, ...parts.map((part) => part.checkpoint)];
}

export function acceptsOf(
  step: WorkflowStep,
  whole: Checkpoint,
  projects: Checkpoint[],
  reason: string,
): Mark[] {
  return checkpointsToAccept(whole, projects).map((accepted) => ({
    ...markOf(step, 'accept', nameOf(accepted)),
    checkpoint: accepted.id,
    reason,
  }));
}

export function markOf(step: WorkflowStep, kind: Mark['kind'], name: string): Mark {
  const placement = placementOf(step, name);
  return { ...placement, id: `${kind}-${placement.id}`, kind };
}
