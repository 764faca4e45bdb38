// From the event that started the run to what the action does about it.
import type { RunRef } from '../engine/model/checkpoint.js';

/** The only events whose runs write a branch's history. */
export const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

export interface BranchEvent {
  kind: 'branch';
  /** Absent for a tag. */
  branch?: string;
  writes: boolean;
}

export interface PullEvent {
  kind: 'pull';
  number: number;
  base: { branch: string; commit: string };
  head: { branch: string; commit: string; fork: boolean };
  labels: { name: string }[];
  open: boolean;
  writes: boolean;
}

export interface QueueEvent {
  kind: 'queue';
  base: { branch: string; commit: string };
  /** The last pull request of the group. */
  number?: number;
  writes: false;
}

export type Trigger = BranchEvent | PullEvent | QueueEvent;

/** The run that a `workflow_run` event reports. */
export interface FinishedRun {
  run: RunRef;
  event: string;
  head: { owner: string; repositoryId: number; branch: string; commit: string };
}

interface Side {
  ref: string;
  sha: string;
  /** `null` once a fork is deleted. */
  repo: { id: number } | null;
}

/** The parts of GitHub's event payloads that are read. A schedule has none. */
export interface Payload {
  repository?: { default_branch?: string; private?: boolean };
  pull_request?: { number: number; state?: string; base: Side; head: Side; labels?: { name: string }[] };
  merge_group?: { base_ref: string; base_sha: string; head_ref: string };
  workflow_run?: {
    id: number;
    run_attempt: number;
    event: string;
    head_sha: string;
    head_branch: string;
    head_repository: { id: number; owner: { login: string } } | null;
  };
}

/** Goes by the payload, not the ref: a merged pull request's run has the base branch as its ref. */
export function readEvent(name: string, ref: string, payload: Payload): Trigger {
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) {
    const { number, base, head, labels = [] } = pull;
    const open = pull.state !== 'closed';
    return {
      kind: 'pull',
      number,
      base: { branch: base.ref, commit: base.sha },
      head: { branch: head.ref, commit: head.sha, fork: head.repo?.id !== base.repo?.id },
      labels,
      open,
      writes: open && name === 'pull_request',
    };
  }
  if (group) {
    const number = queuedNumberOf(group.head_ref);
    const branch = branchOf(group.base_ref) ?? group.base_ref;
    return { kind: 'queue', base: { branch, commit: group.base_sha }, number, writes: false };
  }
  const branch = branchOf(ref);
  return { kind: 'branch', branch, writes: branch !== undefined && BRANCH_EVENTS.includes(name) };
}

export function readFinishedRun({ workflow_run: run }: Payload): FinishedRun | undefined {
  if (!run) return undefined;
  const { id: repositoryId, owner } = run.head_repository ?? { id: 0, owner: { login: '' } };
  return {
    run: { id: run.id, attempt: run.run_attempt },
    event: run.event,
    head: { owner: owner.login, repositoryId, branch: run.head_branch, commit: run.head_sha },
  };
}

/** The pull request that a branch of the merge queue is for. */
export function queuedNumberOf(ref: string): number | undefined {
  return Number(/\/pr-(\d+)-\w+$/.exec(ref)?.[1]) || undefined;
}

function branchOf(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
