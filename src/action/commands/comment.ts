// `comment`: posts the verdict of a run whose own token could not.
import { notice } from '@actions/core';
import { messageOf, Refusal } from '../../base/refusal.js';
import { renderComment } from '../../render/comment.js';
import { logLine } from '../../render/plain.js';
import type { FinishedRun } from '../event.js';
import { Forbidden } from '../github/api.js';
import { listArtifacts, newestOf } from '../github/other-artifacts.js';
import { openPullsAt } from '../github/pulls.js';
import { reportName, verdictName } from '../names.js';
import { linksOf, postComment, setVerdict, writeSummary } from '../publish.js';
import { downloadSharedVerdict, type SharedVerdict } from '../shared-verdict.js';
import type { WorkflowStep } from '../step.js';

export async function commentCommand(step: WorkflowStep): Promise<void> {
  const { finishedRun } = step;
  if (!finishedRun) throw new Refusal(`The command comment is for workflow_run, not for ${step.eventName}.`);
  const reason = await post(step, finishedRun);
  if (reason) notice(logLine(`Nothing to post: ${reason}.`));
}

/** Returns why there is nothing to post, if so. */
async function post(step: WorkflowStep, { run, event, head }: FinishedRun): Promise<string | undefined> {
  const { inputs } = step;
  if (event !== 'pull_request') return `run ${run.id} was not for a pull request`;

  const upload = await readUpload(step, run.id);
  if (!upload) return `run ${run.id} uploaded no verdict named ${inputs.name}`;
  const pulls = await openPullsAt(step.api, head);
  const pull = pulls.find((number) => number === upload.pull_request) ?? (pulls.length === 1 ? pulls[0] : 0);
  if (!pull) return 'the pull request is closed, or has newer commits';

  const verdict = { ...upload.verdict, name: inputs.name };
  const markdown = renderComment(verdict, { ...linksOf(step, run.id, upload.reportId), accept: 'label' });
  await writeSummary(markdown);
  await setVerdict(step, verdict, upload.checkpoints);
  const missing = await postComment(step, { pull, name: inputs.name, run, markdown });
  if (missing) throw new Refusal(missing);
  return undefined;
}

async function readUpload(
  step: WorkflowStep,
  runId: number,
): Promise<(SharedVerdict & { reportId?: number }) | null> {
  const { api, inputs } = step;
  try {
    const [verdict, report] = await Promise.all(
      [verdictName(inputs.name), reportName(inputs.name)].map(async (name) =>
        newestOf((await listArtifacts(api, { name, runId })).artifacts),
      ),
    );
    if (!verdict) return null;
    return { ...(await downloadSharedVerdict(step, verdict)), reportId: report?.id };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cure = error instanceof Forbidden ? ' Give the job "actions: read".' : '';
    throw new Refusal(`The verdict of run ${runId} could not be read: ${messageOf(error)}.${cure}`);
  }
}
