// `record` and `check`.
import { join } from 'node:path';
import { group, info, notice, warning } from '@actions/core';
import { messageOf, Refusal } from '../../engine/refusal.js';
import type { Verdict } from '../../engine/verdict.js';
import { renderComment } from '../../render/comment.js';
import { logLine } from '../../render/plain.js';
import { renderVerdictText } from '../../render/verdict-text.js';
import { judgeRun, type JudgedRun } from '../judgement.js';
import { verdictName } from '../names.js';
import { annotate, linksOf, postComment, setVerdict, writeSummary } from '../publish.js';
import { uploadReport } from '../report-artifact.js';
import { noticeSharedSchedule } from '../schedule-notice.js';
import { encodeSharedVerdict, type SharedVerdict } from '../shared-verdict.js';
import { notify, shownPath, type WorkflowStep } from '../step.js';
import { writeFiles } from '../stores/files.js';

export async function judgeCommand(step: WorkflowStep): Promise<void> {
  const { inputs, event, run } = step;
  const judgement = await group('Measure, and read the history', () => judgeRun(step));
  const { assessment, measurement, settings } = judgement;
  const earlier = judgement.series.checkpoints.filter(({ id }) => id !== assessment.checkpoint.id);
  const series = { ...judgement.series, checkpoints: [...earlier, assessment.checkpoint] };
  const withNotices = (): Verdict => ({
    ...assessment.verdict,
    notices: [...assessment.verdict.notices, ...step.notices],
  });

  const { sources } = measurement;
  for (const { path, format } of sources) info(logLine(`Read ${shownPath(step, path)} (${format})`));
  if (inputs.command === 'record') await group('Save the history', () => save(step, judgement));
  const reportId = await group('Upload the report', () =>
    uploadReport(step, { verdict: withNotices(), series, settings, sources }),
  );

  const verdict = withNotices();
  const accept = event.kind === 'branch' ? 'dispatch' : 'label';
  const markdown = renderComment(verdict, { ...linksOf(step, run.id, reportId), accept });
  info(renderVerdictText(verdict, { terminal: false }));
  annotate(verdict);
  await noticeSharedSchedule(step);
  await writeSummary(markdown);
  await setVerdict(step, verdict, series.checkpoints.length);

  if (event.kind === 'pull' && event.open) {
    const shared = { pull_request: event.number, checkpoints: series.checkpoints.length, verdict };
    await group('Upload the verdict', () => share(step, shared));
    const missing =
      inputs.comment && (await postComment(step, { pull: event.number, name: inputs.name, run, markdown }));
    // A fork's token can never comment, so that is no cause for a warning.
    if (missing) (event.head.fork ? notice : warning)(logLine(missing));
  }

  // Only now, so that the comment no longer shows an older verdict.
  if (measurement.unreadable) throw new Refusal(measurement.unreadable);
  if (inputs.failOnDegradation && ['degraded', 'unjudged'].includes(verdict.status)) {
    throw new Refusal(
      `The status is ${verdict.status}, and fail-on-degradation is set. The summary says why.`,
    );
  }
}

async function save(step: WorkflowStep, { stores, own, assessment, accept }: JudgedRun): Promise<void> {
  if (!own) {
    info(`Nothing is stored for this ${step.eventName} run: it adds to no branch and no open pull request.`);
    return;
  }
  const { checkpoint, encoded } = assessment;
  const { id, attempt } = step.run;
  if (own.history.checkpoints.some(({ run }) => run?.id === id && run.attempt === attempt)) {
    const cure = 'Give each job of a matrix, and each step, a name of its own.';
    notify(step, `This run had already recorded "${step.inputs.name}", and that is now replaced. ${cure}`);
  }
  // A pull request's run is no baseline. Its detail only serves to tell a flaky test on the next attempt.
  const keepsDetail = !own.track.pull || Boolean(checkpoint.tests?.failed);
  await stores.write(own.track.pull ? { ...own, details: new Map() } : own, {
    history: { checkpoints: [checkpoint], marks: accept ? [accept] : [] },
    details: new Map(keepsDetail ? [[encoded.key, encoded.bytes]] : []),
  });
}

async function share(step: WorkflowStep, shared: SharedVerdict): Promise<void> {
  const folder = join(step.temp, 'shared');
  await writeFiles(folder, encodeSharedVerdict(shared));
  await step.artifacts?.upload(verdictName(step.inputs.name), folder).catch((error: unknown) => {
    warning(logLine(`The verdict could not be uploaded for a workflow_run workflow: ${messageOf(error)}.`));
  });
}
