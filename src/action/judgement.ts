// Judging a run, for each kind of event. Nothing is written here.
import { withErrorsAccepted } from '../assess/assess.js';
import type { Mark } from '../engine/model/checkpoint.js';
import { acceptedAhead, findAcceptedMerge, isLabelled } from './acceptance.js';
import { assessRun, type AssessedRun, type RunToAssess } from './assessment.js';
import { BaselineSearch } from './baseline.js';
import { Checkout } from './checkout.js';
import type { BranchEvent, PullEvent, QueueEvent } from './event.js';
import { ACCEPT_LABEL } from './github/pulls.js';
import { measureRun } from './measurement.js';
import { openProject } from './project.js';
import { acceptsOf, checkpointsOf } from './records.js';
import type { WorkflowStep } from './step.js';
import { HistoryStores, type StoredTrack } from './stores/history-stores.js';

export interface JudgedRun extends AssessedRun, Pick<RunToAssess, 'stores' | 'project' | 'measurement'> {
  /** The track that this run belongs to, if it may be written. */
  own?: StoredTrack;
  accepts?: Mark[];
}

export function judgeRun(step: WorkflowStep): Promise<JudgedRun> {
  return step.event.kind === 'branch' ? judgeBranch(step, step.event) : judgeProposal(step, step.event);
}

async function judgeBranch(step: WorkflowStep, { branch, writes }: BranchEvent): Promise<JudgedRun> {
  const [checkout, stores] = [new Checkout(step), new HistoryStores(step)];
  const project = await openProject(step);
  // The history comes last, so that little time passes between reading and writing it.
  const measurement = await measureRun(step, project);
  const stored = branch === undefined ? undefined : await stores.read({ branch });
  const search = new BaselineSearch(step, checkout, stores);
  const run = {
    step,
    checkout,
    stores,
    project,
    measurement,
    baselineOf: (name: string) => search.ofPush(stored, name),
  };
  const judged = { ...run, ...(await assessRun(run)), own: writes ? stored : undefined };

  const { status, baseline } = judged.assessment.verdict;
  const push = { commit: checkout.commit, since: baseline?.commit, degraded: status === 'degraded' };
  const pull = branch && (await findAcceptedMerge(step, { ...push, branch }));
  if (!pull) return judged;
  const assessment = withErrorsAccepted(judged.assessment);
  const reason = `Pull request #${pull} was merged with the label ${ACCEPT_LABEL}`;
  return { ...judged, assessment, accepts: acceptsOf(step, checkpointsOf(judged.assessment), reason) };
}

/** A pull request, or a group of them in the merge queue. */
async function judgeProposal(step: WorkflowStep, event: PullEvent | QueueEvent): Promise<JudgedRun> {
  const checkout = new Checkout(step);
  const base = event.kind === 'pull' ? await checkout.baseOf(event) : event.base;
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
  const measurement = await measureRun(step, project);
  const search = new BaselineSearch(step, checkout, stores);
  const run = {
    ...{ step, checkout, stores, project, measurement },
    baselineOf: (name: string) => search.ofBase(stored, name, base.commit),
    proposal: { base, pushes: own },
  };
  const judged = { ...run, ...(await assessRun(run)), own };

  if (labelled) return { ...judged, assessment: withErrorsAccepted(judged.assessment) };
  const { status, baseline } = judged.assessment.verdict;
  if (status !== 'degraded' || !baseline?.commit) return judged;
  const cameAccepted = await acceptedAhead(step, event, { since: baseline.commit, base: base.commit });
  return { ...judged, assessment: withErrorsAccepted(judged.assessment, cameAccepted) };
}
