// `backfill`: measures the branch's past commits.
import { info } from '@actions/core';
import { messageOf, Refusal } from '../../base/refusal.js';
import type { Checkpoint } from '../../engine/model/checkpoint.js';
import { fetchAncestors } from '../../git/fetch.js';
import { backfill, DEFAULT_COMMITS } from '../../past/backfill.js';
import { progressLine, summary } from '../../render/backfill-text.js';
import { prose } from '../../render/markdown.js';
import { openProject } from '../gate.js';
import { setFigures, writeSummary } from '../publish.js';
import type { WorkflowStep } from '../step.js';
import { seriesOf, unite } from '../stores/contents.js';
import { runUntrusted } from '../untrusted.js';
import { openBranch, refuseUnavailable } from './branch.js';

const FETCH_SECONDS = 300;

export async function backfillCommand(step: WorkflowStep): Promise<void> {
  const [stores, stored] = await openBranch(step);
  refuseUnavailable(stored);
  const { commits = DEFAULT_COMMITS } = step.inputs;
  await fetchPast(step, commits);
  const { site, gate } = await openProject(step);
  const { name } = step.inputs;
  const checkpoints = new Map<string, Checkpoint>();
  const details = new Map<string, Buffer>();
  const measuring = runUntrusted(step, () =>
    backfill({
      site,
      gate: { ...gate, request: { ...gate.request, purpose: 'test', metrics: undefined } },
      name,
      range: { commits },
      branch: stored.track.branch,
      seriesNamed: (series) => seriesOf(stored, series),
      options: {},
      loadDetail: stores.loadDetail,
      save(runs) {
        for (const { checkpoint, encoded } of runs) {
          checkpoints.set(checkpoint.id, checkpoint);
          details.set(encoded.key, encoded.bytes);
        }
        return Promise.resolve();
      },
      onProgress: (progress) => info(progressLine(progress)),
    }),
  );
  // What was measured is kept even if the job is cancelled, and the next run goes on from there.
  await measuring.catch(() => undefined);
  const news = { history: { checkpoints: [...checkpoints.values()], marks: [] }, details };
  const saved = checkpoints.size === 0 || (await stores.write(stored, news));
  const result = await measuring;
  if (!saved) throw new Refusal('The checkpoints were not saved. Run this again later.');

  const series = seriesOf(unite(stored, news), name).checkpoints;
  info(summary(result));
  await writeSummary(prose(summary(result)));
  setFigures(series.at(-1) ?? null, series.length);
  if (series.length === 0) throw new Refusal('No commit could be measured. The log says why.');
}

async function fetchPast({ root, head, remote }: WorkflowStep, count: number): Promise<void> {
  if (!head)
    throw new Refusal('The command backfill needs a checkout. Run actions/checkout before this step.');
  await fetchAncestors(
    root,
    { commit: head, count },
    remote,
    AbortSignal.timeout(FETCH_SECONDS * 1000),
  ).catch((error: unknown) => {
    throw new Refusal(`The past commits could not be fetched: ${messageOf(error)}`);
  });
}
