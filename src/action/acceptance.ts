// The label `ratchet-accept`: on a pull request, behind one in the merge queue, and after its merge.
import { messageOf } from '../base/refusal.js';
import { keysOf } from '../engine/verdict/findings.js';
import type { Finding } from '../engine/verdict/verdict.js';
import type { PullEvent, QueueEvent } from './event.js';
import { compare } from './github/commits.js';
import {
  ACCEPT_LABEL,
  isAccepted,
  mergedPullsOf,
  pullNumbered,
  queuedPulls,
  type Pull,
} from './github/pulls.js';
import { latestVerdictOf } from './shared-verdict.js';
import { notify, type WorkflowStep } from './step.js';

const MOST_COMMITS = 10;

/** A re-run has the first attempt's payload, and a merge queue has no labels in its own. */
export async function isLabelled(step: WorkflowStep, event: PullEvent | QueueEvent): Promise<boolean> {
  const inPayload = event.kind === 'pull' && isAccepted(event);
  if (!event.number || (event.kind === 'pull' && step.run.attempt === 1)) return inPayload;
  try {
    return isAccepted(await pullNumbered(step.api, event.number));
  } catch (error) {
    notify(step, cannotLook(error));
    return inPayload;
  }
}

export interface Push {
  branch: string;
  commit: string;
  /** The baseline's commit. */
  since?: string | null;
  degraded: boolean;
}

/**
 * The labelled pull request that came in since the baseline. Its merge is usually the pushed commit; where
 * errors make it matter, earlier ones are tried too, since its own run may have been cancelled or overtaken.
 */
export async function findAcceptedMerge(step: WorkflowStep, push: Push): Promise<number | undefined> {
  const { branch, commit, since, degraded } = push;
  if (since === commit) return undefined;
  try {
    const [pushed] = await acceptedMerges(step, branch, [commit]);
    if (pushed || !degraded || !since) return pushed?.number;
    const earlier = (await compare(step.api, since, commit)).commits.filter((other) => other !== commit);
    return (await acceptedMerges(step, branch, earlier))[0]?.number;
  } catch (error) {
    if (degraded) notify(step, cannotLook(error));
    return undefined;
  }
}

/**
 * Tells the errors that came with a labelled pull request which this work holds and the baseline does not:
 * one ahead in the merge queue, or one whose merge has not been recorded yet. They are in its last verdict.
 */
export async function acceptedAhead(
  step: WorkflowStep,
  event: PullEvent | QueueEvent,
  { since, base }: Record<'since' | 'base', string>,
): Promise<(finding: Finding) => boolean> {
  const accepted: Finding[] = [];
  try {
    const between = since === base ? [] : (await compare(step.api, since, base)).commits;
    const merged = await acceptedMerges(step, event.base.branch, between);
    const queued = event.kind === 'queue' ? await acceptedInQueue(step, event, since) : [];
    for (const pull of [...merged, ...queued]) {
      const verdict = await latestVerdictOf(step, pull);
      if (!verdict)
        notify(step, `#${pull.number} was accepted, but its verdict is gone, so its errors count here.`);
      accepted.push(...(verdict?.findings.filter((each) => each.accepted || each.level === 'error') ?? []));
    }
  } catch (error) {
    notify(step, cannotLook(error));
  }
  return (finding) => isAmong(finding, accepted);
}

function isAmong(finding: Finding, accepted: Finding[]): boolean {
  const alike = accepted.filter(({ rule, project }) => rule === finding.rule && project === finding.project);
  const keys = new Set(alike.flatMap(keysOf));
  // An uploaded verdict names only the first of many tests, so then their number has to do.
  const isCut = ({ evidence, evidence_count: count }: Finding): boolean => evidence.length < count;
  return (
    keysOf(finding).every((key) => keys.has(key)) ||
    alike.some((other) => isCut(other) && finding.evidence_count <= other.evidence_count)
  );
}

async function acceptedMerges({ api }: WorkflowStep, branch: string, commits: string[]): Promise<Pull[]> {
  const pulls = new Map<number, Pull>();
  for (const commit of commits.slice(-MOST_COMMITS)) {
    for (const pull of await mergedPullsOf(api, commit, branch)) pulls.set(pull.number, pull);
  }
  return [...pulls.values()].filter(isAccepted);
}

async function acceptedInQueue(
  { api, sha }: WorkflowStep,
  event: QueueEvent,
  since: string,
): Promise<Pull[]> {
  const { commits } = await compare(api, since, sha);
  const ahead = (await queuedPulls(api, event.base.branch)).filter(
    ({ number, commit }) => number !== event.number && commits.includes(commit),
  );
  return (await Promise.all(ahead.map(({ number }) => pullNumbered(api, number)))).filter(isAccepted);
}

function cannotLook(error: unknown): string {
  return `The label ${ACCEPT_LABEL} could not be looked up, which needs "pull-requests: read": ${messageOf(error)}`;
}
