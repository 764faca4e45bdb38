// Judging a run, for each kind of event. Nothing is written here.
import { resolve } from 'node:path';
import { assess, type Assessment } from '../pipeline/assess.js';
import { loadingOnce } from '../pipeline/load-detail.js';
import { repositoryPath } from '../pipeline/workspace.js';
import { loadConfig } from '../config/load.js';
import type { History, Mark } from '../engine/checkpoint.js';
import type { Diff } from '../engine/diff.js';
import type { JudgeOptions } from '../engine/judge.js';
import type { Settings } from '../engine/settings.js';
import { decodeDetail } from '../history/detail-format.js';
import { findAcceptedPull, isLabelled } from './acceptance.js';
import { footingAtBase, footingOnBranch, withEarlierPushes, type Footing } from './baseline.js';
import { Checkout } from './checkout.js';
import type { BranchEvent, PullEvent, QueueEvent } from './event.js';
import { ACCEPT_LABEL } from './github/pulls.js';
import { acceptOf, placementOf } from './records.js';
import { readRunReports, type Reading } from './reports.js';
import { configPathOf, settingsAt, withInputs } from './settings.js';
import type { WorkflowStep } from './step.js';
import { HistoryStores, type StoredTrack } from './stores/history-stores.js';

export interface Judgement {
  assessment: Assessment;
  reading: Reading;
  /** With this run. */
  series: History;
  settings: Settings;
  stores: HistoryStores;
  /** The track that this run belongs to, if it may be written. */
  own?: StoredTrack;
  accept?: Mark;
}

type Terms = Pick<JudgeOptions, 'settings' | 'origin' | 'acceptErrors'> & { readDiff?: () => Promise<Diff> };

export function judgeRun(step: WorkflowStep): Promise<Judgement> {
  return step.event.kind === 'branch' ? judgeBranch(step, step.event) : judgeProposal(step, step.event);
}

async function judgeBranch(step: WorkflowStep, { branch, writes }: BranchEvent): Promise<Judgement> {
  const config = await loadConfig(configPathOf(step));
  const sources = { step, checkout: new Checkout(step), stores: new HistoryStores(step) };
  const { checkout, stores } = sources;
  // The history comes last, so that little time passes between reading and writing it.
  const reading = await readRunReports(step, config);
  const stored = branch === undefined ? undefined : await stores.read({ name: step.inputs.name, branch });
  const footing = await footingOnBranch(sources, stored, placementOf(step).id);

  const since = footing.baseline?.commit;
  const readDiff =
    since === undefined ? undefined : (): Promise<Diff> => checkout.diffFrom({ commit: since });
  const terms = { settings: withInputs(step, config.settings), readDiff };
  // The diff starts at the baseline's own commit, however far back that is.
  const exact = { ...footing, baselineDistance: 0 };
  let judged = await assessRun(step, reading, exact, terms);

  const degraded = judged.assessment.verdict.status === 'degraded';
  const pull = branch && (await findAcceptedPull(step, { branch, commit: checkout.commit, since, degraded }));
  if (pull && degraded) judged = await assessRun(step, reading, exact, { ...terms, acceptErrors: true });
  const { checkpoint } = judged.assessment;
  const reason = `Pull request #${pull ?? ''} was merged with the label ${ACCEPT_LABEL}`;
  const accept = pull && !checkpoint.partial ? acceptOf(step, checkpoint, reason) : undefined;
  return { ...judged, reading, stores, own: writes ? stored : undefined, accept };
}

/** A pull request, or a group of them in the merge queue. */
async function judgeProposal(step: WorkflowStep, event: PullEvent | QueueEvent): Promise<Judgement> {
  const { name } = step.inputs;
  const config = await loadConfig(configPathOf(step));
  const checkout = new Checkout(step);
  const base = event.kind === 'pull' ? await checkout.baseOf(event) : event.base;
  const stores = new HistoryStores(step, (path) => checkout.fileAt(base.commit, path));
  const reading = await readRunReports(step, config);
  const [stored, own, settings, acceptErrors] = await Promise.all([
    stores.read({ name, branch: event.base.branch }),
    event.writes
      ? stores.read({
          name,
          branch: event.head.branch,
          pull: { number: event.number, fork: event.head.fork },
        })
      : undefined,
    settingsAt(step, checkout, base.commit),
    isLabelled(step, event),
  ]);

  const atBase = await footingAtBase({ step, stores, checkout }, stored, base.commit);
  const judged = await assessRun(step, reading, own ? withEarlierPushes(atBase, own, step.run.id) : atBase, {
    settings: withInputs(step, settings),
    origin: atBase.baseline,
    acceptErrors,
    readDiff: () => checkout.diffFrom(base),
  });
  return { ...judged, reading, stores, own };
}

async function assessRun(
  step: WorkflowStep,
  { results, shards, unreadable }: Reading,
  { details, ...footing }: Footing,
  { readDiff, ...terms }: Terms,
): Promise<Pick<Judgement, 'assessment' | 'series' | 'settings'>> {
  if (unreadable && !footing.baseline) throw unreadable;
  const { responseCount, partial, checks, historyFile } = step.inputs;
  const identity = {
    ...placementOf(step),
    response_count: responseCount,
    partial: partial || undefined,
    checks,
  };
  const assessment = await assess(
    { results, identity },
    { ...footing, ...terms, shards },
    {
      loadDetail: loadingOnce((key) => {
        const bytes = details.get(key);
        return Promise.resolve(bytes ? decodeDetail(bytes) : null);
      }),
      readDiff,
      configPath: repositoryPath(step, configPathOf(step)),
      historyPath: repositoryPath(step, resolve(step.cwd, historyFile)),
    },
  );
  const earlier = footing.series.checkpoints.filter(({ id }) => id !== identity.id);
  const series = { ...footing.series, checkpoints: [...earlier, assessment.checkpoint] };
  return { assessment, series, settings: terms.settings };
}
