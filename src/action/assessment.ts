// Hands a run, and what it is judged against, to the pipeline that every front shares.
import { info } from '@actions/core';
import { assess, type Assessment, type AssessOptions, type AssessSources } from '../assess/assess.js';
import { withUnproven } from '../assess/measure-at.js';
import { Refusal } from '../base/refusal.js';
import { nameOf, type Checkpoint, type History } from '../engine/model/checkpoint.js';
import { DEFAULT_VERIFY_BUDGET } from '../engine/model/settings.js';
import { withEarlierPushes } from '../engine/series/baseline.js';
import { failuresIn } from '../engine/tests/failures.js';
import { REST, seriesNameOf } from '../engine/verdict/projects.js';
import { probeOf } from '../pipeline/probe.js';
import { logLine } from '../render/plain.js';
import type { StoredBaseline } from './baseline.js';
import type { Base, Checkout } from './checkout.js';
import type { RunConfig } from './config.js';
import { gapsOf, keptBase, measureBase, withMeasured, type MeasuredBase } from './measured-base.js';
import type { RunMeasurement } from './measurement.js';
import { ownFilesOf, planOf, type StepProject } from './project.js';
import { placementOf } from './records.js';
import type { WorkflowStep } from './step.js';
import { NO_CONTENTS } from './stores/contents.js';
import type { HistoryStores, StoredTrack } from './stores/history-stores.js';
import { runUntrusted } from './untrusted.js';

const AUDIT_EVENTS = ['schedule', 'workflow_dispatch'];

export interface RunToAssess {
  step: WorkflowStep;
  checkout: Checkout;
  stores: HistoryStores;
  project: StepProject;
  measurement: RunMeasurement;
  /** The stored baseline of the series `name`. */
  baselineOf: (name: string) => Promise<StoredBaseline>;
  /** A pull request's base, and its own track. A push is measured from its baseline's commit. */
  proposal?: { base: Base; pushes?: StoredTrack };
}

export interface AssessedRun {
  assessment: Assessment;
  /** The step's own series, before this run. */
  series: History;
  measuredBase: MeasuredBase;
}

export async function assessRun(run: RunToAssess): Promise<AssessedRun> {
  const { step, stores, project, measurement } = run;
  const measuredBase = await measureMissingBase(run);
  stores.addDetails(measuredBase);
  const optionsOf = (name: string, config: RunConfig): Promise<AssessOptions> =>
    assessOptions(run, measuredBase, name, config);
  const options = {
    ...(await optionsOf(project.name, project.config)),
    unchecked: gapsOf(measuredBase, measurement),
  };
  if (measurement.unreadable && !options.baseline) throw new Refusal(measurement.unreadable);

  const { responseCount, partial, checks } = step.inputs;
  const identity = {
    ...placementOf(step, project.name),
    response_count: responseCount,
    partial: partial || undefined,
    checks: checks && { ...measurement.checks, ...checks },
  };
  const notices = measuredBase.history.checkpoints.flatMap(({ findings }) => findings ?? []);
  const current = {
    results: {
      ...withUnproven(measurement, measuredBase.unproven ?? new Map<string, string>()),
      notices: [...measurement.notices, ...notices],
    },
    identity,
  };
  const sources = {
    ...ownFilesOf(step, project),
    root: step.root,
    loadDetail: stores.loadDetail,
    readDiff: diffReader(run, options.baseline),
    probe: await probeFor(run, baseOf(run, options.baseline)),
  };
  const { series } = options;
  if (!measurement.projects)
    return { assessment: await assess(current, options, sources), series, measuredBase };

  const { assessProjects } = await import('../pipeline/assess-projects.js');
  const assessment = await assessProjects(current, options, sources, async ({ name, folder }) => {
    const own = await optionsOf(name, (await project.configIn(folder)) ?? project.config);
    return {
      id: placementOf(step, name).id,
      options: folder === REST ? { ...own, unchecked: options.unchecked } : own,
      readDiff: diffReader(run, own.baseline ?? options.baseline),
    };
  });
  return { assessment, series, measuredBase };
}

async function assessOptions(
  { step, measurement, baselineOf, proposal }: RunToAssess,
  measuredBase: MeasuredBase,
  name: string,
  { settings, unreadable }: RunConfig,
): Promise<AssessOptions> {
  const isOwn = (point: Checkpoint): boolean => nameOf(point) === name;
  const found = withMeasured(await baselineOf(name), measuredBase.history.checkpoints.find(isOwn));
  const options = { ...found, settings, unjudged: unreadable, shards: measurement.shards };
  if (!proposal) return { ...options, audit: AUDIT_EVENTS.includes(step.eventName) };
  const pushes =
    proposal.pushes?.history.checkpoints.filter((point) => isOwn(point) && point.pull_request) ?? [];
  return { ...options, series: withEarlierPushes(found, pushes, step.run.id), origin: found.baseline };
}

/** Where the work began. */
function baseOf({ proposal }: RunToAssess, baseline: Checkpoint | undefined): Base | undefined {
  return proposal?.base ?? (baseline?.commit === undefined ? undefined : { commit: baseline.commit });
}

function diffReader(run: RunToAssess, baseline: Checkpoint | undefined): AssessSources['readDiff'] {
  const base = baseOf(run, baseline);
  return base && (() => run.checkout.diffFrom(base));
}

async function measureMissingBase(run: RunToAssess): Promise<MeasuredBase> {
  const { step, checkout, project, baselineOf, proposal } = run;
  const tests = run.measurement.tests ?? [];
  if (!step.inputs.mayRun) return NO_CONTENTS;
  const { baseline } = await baselineOf(project.name);
  const base = baseOf(run, baseline);
  if (!base || base.doubt) return NO_CONTENTS;
  if (baseline?.commit === base.commit && (await hasDetail(run, baseline))) return NO_CONTENTS;
  return (
    (failuresIn(tests).size === 0 ? keptBase(proposal?.pushes ?? NO_CONTENTS, base.commit) : undefined) ??
    measureBase(step, project, checkout, { commit: base.commit, tests })
  );
}

/** A monorepo's detail is with its projects' checkpoints. */
async function hasDetail(
  { stores, measurement, baselineOf }: RunToAssess,
  baseline: Checkpoint,
): Promise<boolean> {
  if (!measurement.projects) return stores.detailOf(baseline) !== undefined;
  if (!baseline.projects) return false;
  const parts = await Promise.all(
    baseline.projects.map((folder) => baselineOf(seriesNameOf(folder, baseline.name))),
  );
  return parts.every((part) => !part.baseline || stores.detailOf(part.baseline));
}

async function probeFor(
  { step, project }: RunToAssess,
  base: Base | undefined,
): Promise<AssessSources['probe']> {
  if (!step.inputs.verify || step.inputs.partial || !base) return undefined;
  const { site, config } = project;
  const job = {
    site,
    plan: await planOf(step, project),
    settings: config.settings,
    budget: config.verify?.budget ?? DEFAULT_VERIFY_BUDGET,
    onProgress: (line: string) => info(logLine(line)),
  };
  const probe = probeOf(job, () => base.commit);
  return (subject) => runUntrusted(step, () => probe(subject));
}
