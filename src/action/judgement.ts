// Judging a run, for each kind of event. Nothing is written here.

import { info } from '@actions/core';
import type { Against, RunSnapshots, Work } from '../assess/against.js';
import { withErrorsAccepted, type Assessment } from '../assess/assess.js';
import type { Gate } from '../assess/gate.js';
import { judgeWork } from '../assess/judge-work.js';
import { snapshotsOf } from '../assess/load-detail.js';
import type { Running } from '../assess/running.js';
import { Refusal } from '../base/refusal.js';
import { nameOf, type Checkpoint, type Mark } from '../engine/model/checkpoint.js';
import type { Snapshot } from '../engine/model/detail.js';
import { DEFAULT_VERIFY_BUDGET } from '../engine/model/settings.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { logLine } from '../render/plain.js';
import { acceptedAhead, findAcceptedMerge, isLabelled } from './acceptance.js';
import { BaselineSearch } from './baseline.js';
import { Checkout, type Base } from './checkout.js';
import type { BranchEvent, PullEvent, QueueEvent } from './event.js';
import { openProject } from './gate.js';
import { ACCEPT_LABEL } from './github/pulls.js';
import { measureRun } from './measurement.js';
import { slugOf } from './names.js';
import { acceptsOf, placementOf } from './records.js';
import type { WorkflowStep } from './step.js';
import { HistoryStores, type StoredTrack } from './stores/history-stores.js';
import { runUntrusted } from './untrusted.js';

const AUDIT_EVENTS = ['schedule', 'workflow_dispatch'];

export interface JudgedRun {
  assessment: Assessment & { base?: RunSnapshots };
  measurement: PlanRun;
  gate: Gate;
  stores: HistoryStores;
  /** The track that this run belongs to, if it may be written. */
  own?: StoredTrack;
  accepts?: Mark[];
}

export function judgeStep(step: WorkflowStep): Promise<JudgedRun> {
  return step.event.kind === 'branch' ? judgeBranch(step, step.event) : judgeProposal(step, step.event);
}

async function judgeBranch(step: WorkflowStep, { branch, writes }: BranchEvent): Promise<JudgedRun> {
  const [checkout, stores] = [new Checkout(step), new HistoryStores(step)];
  const project = await openProject(step);
  // The history comes last, so that little time passes between reading and writing it.
  const measured = await measureRun(step, project);
  const stored = branch === undefined ? undefined : await stores.read({ branch });
  const search = new BaselineSearch(step, checkout, stores);
  const assessment = await judgeMeasured(
    step,
    { ...project, ...measured, revision: checkout.commit },
    {
      standing: async (name) => ({
        ...(await search.ofPush(stored, name)),
        audit: AUDIT_EVENTS.includes(step.eventName),
      }),
      loadDetail: stores.loadDetail,
      revisionOf: (baseline) =>
        baseline?.commit === undefined ? undefined : checkout.revisionOf({ commit: baseline.commit }),
    },
  );
  const judged = { ...project, ...measured, assessment, stores, own: writes ? stored : undefined };

  const { status, baseline } = assessment.verdict;
  const push = { commit: checkout.commit, since: baseline?.commit, degraded: status === 'degraded' };
  const pull = branch && (await findAcceptedMerge(step, { ...push, branch }));
  if (!pull) return judged;
  const reason = `Pull request #${pull} was merged with the label ${ACCEPT_LABEL}`;
  const parts = assessment.parts?.map(({ checkpoint }) => checkpoint) ?? [];
  return {
    ...judged,
    assessment: withErrorsAccepted(assessment),
    accepts: acceptsOf(step, assessment.checkpoint, parts, reason),
  };
}

/** A pull request, or a group of them in the merge queue. */
async function judgeProposal(step: WorkflowStep, event: PullEvent | QueueEvent): Promise<JudgedRun> {
  const checkout = new Checkout(step);
  const base: Base = event.kind === 'pull' ? await checkout.baseOf(event) : event.base;
  const atBase = checkout.filesAt(base.commit);
  const stores = new HistoryStores(step, atBase);
  const [project, stored, own, labelled] = await Promise.all([
    openProject(step, atBase),
    stores.read({ branch: event.base.branch }),
    event.writes
      ? stores.read({ branch: event.head.branch, pull: { number: event.number, fork: event.head.fork } })
      : undefined,
    isLabelled(step, event),
  ]);
  const measured = await measureRun(step, project);
  const search = new BaselineSearch(step, checkout, stores);
  const earlier = own?.history.checkpoints ?? [];
  const idOf = (name: string): string => `base-${base.commit}-${slugOf(name)}`;
  const known = await keptBase(
    earlier.filter((point) => point.id === idOf(nameOf(point))),
    stores,
  );
  const assessment = await judgeMeasured(
    step,
    { ...project, ...measured, revision: checkout.commit },
    {
      async standing(name) {
        const found = await search.ofBase(stored, name, base.commit);
        const pushes = earlier.filter(
          (point) => nameOf(point) === name && point.pullRequest && (point.run?.id ?? 0) <= step.run.id,
        );
        return { ...found, origin: found.baseline, pushes };
      },
      loadDetail: stores.loadDetail,
      revisionOf: () => checkout.revisionOf(base),
      base: base.doubt ? undefined : { commit: base.commit, idOf, known },
    },
  );
  const judged = { ...project, ...measured, assessment, stores, own };
  if (labelled) return { ...judged, assessment: withErrorsAccepted(assessment) };

  const { status, baseline } = assessment.verdict;
  if (status !== 'degraded' || !baseline?.commit) return judged;
  const cameAccepted = await acceptedAhead(step, event, { since: baseline.commit, base: base.commit });
  return { ...judged, assessment: withErrorsAccepted(assessment, cameAccepted) };
}

/** What an earlier push of the pull request measured at the base, if that was green and is all here. */
async function keptBase(
  checkpoints: Checkpoint[],
  { loadDetail }: HistoryStores,
): Promise<RunSnapshots | undefined> {
  const snapshots = await snapshotsOf(checkpoints, loadDetail);
  const isSound = ({ checkpoint, detail }: Snapshot): boolean =>
    !checkpoint.errors?.length &&
    !checkpoint.tests?.failed &&
    (detail ?? checkpoint.projects ?? null) !== null;
  if (snapshots.length === 0 || !snapshots.every(isSound)) return undefined;
  return new Map(snapshots.map((snapshot) => [nameOf(snapshot.checkpoint), snapshot]));
}

async function judgeMeasured(
  step: WorkflowStep,
  measured: Omit<Work, 'place'> & { measurement: PlanRun },
  against: Against,
): Promise<JudgedRun['assessment']> {
  const { name, responseCount, partial, checks, mayRun, verify } = step.inputs;
  const { measurement, gate } = measured;
  if (
    measurement.unreadable &&
    !(await against.standing(name, gate.config.settings)).baseline &&
    !(mayRun && against.base)
  )
    throw new Refusal(measurement.unreadable);
  const place = {
    ...placementOf(step, name),
    responseCount,
    partial: partial || undefined,
    checks: checks && { ...measurement.checks, ...checks },
  };
  const running: Running = {
    options: { output: process.stdout },
    say: (line) => info(logLine(line)),
    around: (stage) => runUntrusted(step, stage),
    budget: verify ? () => ({ seconds: gate.config.verify?.budget ?? DEFAULT_VERIFY_BUDGET }) : undefined,
  };
  const idOf = (series: string): string => placementOf(step, series).id;
  return judgeWork({ ...measured, place, idOf }, against, mayRun ? running : undefined);
}
