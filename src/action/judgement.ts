// Judging a run, for each kind of event. Nothing is written here.
import { withEarlierPushes } from '../engine/baseline.js';
import type { History, Mark } from '../engine/checkpoint.js';
import type { JudgeOptions } from '../engine/judge.js';
import { Refusal } from '../engine/refusal.js';
import type { Settings } from '../engine/settings.js';
import { assess, withErrorsAccepted, type Assessment } from '../pipeline/assess.js';
import { acceptedAhead, findAcceptedMerge, isLabelled } from './acceptance.js';
import { BaselineSearch, type StoredBaseline } from './baseline.js';
import { Checkout, type Base } from './checkout.js';
import type { BranchEvent, PullEvent, QueueEvent } from './event.js';
import { ACCEPT_LABEL } from './github/pulls.js';
import { measureRun, type RunMeasurement } from './measurement.js';
import { openProject, ownFilesOf, type JudgedProject } from './project.js';
import { acceptOf, placementOf } from './records.js';
import type { WorkflowStep } from './step.js';
import { HistoryStores, type StoredTrack } from './stores/history-stores.js';

export interface JudgedRun {
  assessment: Assessment;
  measurement: RunMeasurement;
  /** What it was judged on top of. */
  series: History;
  settings: Settings;
  stores: HistoryStores;
  /** The track that this run belongs to, if it may be written. */
  own?: StoredTrack;
  accept?: Mark;
}

interface Sources {
  step: WorkflowStep;
  checkout: Checkout;
  stores: HistoryStores;
}

/** What a run is judged against, and where its diff starts. */
type Against = StoredBaseline & Pick<JudgeOptions, 'origin' | 'audit'> & { base?: Base };

export function judgeRun(step: WorkflowStep): Promise<JudgedRun> {
  return step.event.kind === 'branch' ? judgeBranch(step, step.event) : judgeProposal(step, step.event);
}

async function judgeBranch(step: WorkflowStep, { branch, writes }: BranchEvent): Promise<JudgedRun> {
  const [checkout, stores] = [new Checkout(step), new HistoryStores(step)];
  const project = await openProject(step);
  // The history comes last, so that little time passes between reading and writing it.
  const measurement = await measureRun(step, project);
  const stored = branch === undefined ? undefined : await stores.read({ branch });
  const found = await new BaselineSearch(step, checkout, stores, project.name).ofPush(stored);
  const since = found.baseline?.commit;
  const judged = await assessRun({ step, checkout, stores }, project, measurement, {
    ...found,
    base: since === undefined ? undefined : { commit: since },
    audit: ['schedule', 'workflow_dispatch'].includes(step.eventName),
  });
  const own = writes ? stored : undefined;

  const degraded = judged.assessment.verdict.status === 'degraded';
  const pull =
    branch && (await findAcceptedMerge(step, { branch, commit: checkout.commit, since, degraded }));
  if (!pull) return { ...judged, own };
  const assessment = withErrorsAccepted(judged.assessment);
  const { checkpoint } = assessment;
  const reason = `Pull request #${pull} was merged with the label ${ACCEPT_LABEL}`;
  return {
    ...judged,
    assessment,
    own,
    accept: checkpoint.partial ? undefined : acceptOf(step, checkpoint, reason),
  };
}

/** A pull request, or a group of them in the merge queue. */
async function judgeProposal(step: WorkflowStep, event: PullEvent | QueueEvent): Promise<JudgedRun> {
  const checkout = new Checkout(step);
  const base = event.kind === 'pull' ? await checkout.baseOf(event) : event.base;
  const atBase = (path: string): Promise<Buffer | null> => checkout.fileAt(base.commit, path);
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

  const found = await new BaselineSearch(step, checkout, stores, project.name).ofBase(stored, base.commit);
  const series = withEarlierPushes(found, own?.history.checkpoints ?? [], step.run.id);
  const against = { ...found, series, base, origin: found.baseline };
  const judged = await assessRun({ step, checkout, stores }, project, measurement, against);

  let { assessment } = judged;
  const since = found.baseline?.commit;
  if (labelled) assessment = withErrorsAccepted(assessment);
  else if (since && assessment.verdict.status === 'degraded') {
    assessment = withErrorsAccepted(
      assessment,
      await acceptedAhead(step, event, { since, base: base.commit }),
    );
  }
  return { ...judged, assessment, own };
}

async function assessRun(
  { step, checkout, stores }: Sources,
  project: JudgedProject,
  measurement: RunMeasurement,
  { base, ...against }: Against,
): Promise<JudgedRun> {
  if (measurement.unreadable && !against.baseline) throw new Refusal(measurement.unreadable);
  const { responseCount, partial, checks } = step.inputs;
  const { settings, unreadable: unjudged } = project.config;
  const identity = {
    ...placementOf(step, project.name),
    response_count: responseCount,
    partial: partial || undefined,
    checks: checks && { ...measurement.checks, ...checks },
  };
  const assessment = await assess(
    { results: measurement, identity },
    { ...against, settings, unjudged, shards: measurement.shards },
    {
      ...ownFilesOf(step, project),
      loadDetail: stores.loadDetail,
      readDiff: base && (() => checkout.diffFrom(base)),
    },
  );
  return { assessment, measurement, series: against.series, settings, stores };
}
