// `record` and `check`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { group, info, notice, warning } from '@actions/core';
import type { RunSnapshots } from '../../assess/against.js';
import { messageOf, Refusal } from '../../base/refusal.js';
import type { Verdict } from '../../engine/verdict/verdict.js';
import { encodeDetail } from '../../history/detail-format.js';
import { renderComment } from '../../render/comment.js';
import { logLine } from '../../render/plain.js';
import { renderVerdictText } from '../../render/verdict-text.js';
import { judgeStep, type JudgedRun } from '../judgement.js';
import { verdictName } from '../names.js';
import { annotate, linksOf, postComment, setVerdict, writeSummary } from '../publish.js';
import { checkpointsOf } from '../records.js';
import { uploadReport } from '../report-artifact.js';
import { noticeSharedSchedule } from '../schedule-notice.js';
import { encodeSharedVerdict, type SharedVerdict } from '../shared-verdict.js';
import { notify, shownPath, type WorkflowStep } from '../step.js';
import { seriesOf, unite, type TrackContents } from '../stores/contents.js';
import { writeFiles } from '../stores/files.js';

export async function judgeCommand(step: WorkflowStep): Promise<void> {
  const { inputs, event, run } = step;
  const judgement = await group('Measure, and read the history', () => judgeStep(step));
  const { assessment, measurement, gate } = judgement;
  const { settings } = gate.config;
  const series = {
    ...assessment.series,
    checkpoints: [...assessment.series.checkpoints, assessment.checkpoint],
  };
  const withNotices = (): Verdict => ({
    ...assessment.verdict,
    notices: [...assessment.verdict.notices, ...step.notices],
  });

  // A runner that the step found and started wrote its reports to a folder that is gone.
  const sources = measurement.sources.filter(({ path }) => existsSync(path));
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

async function save(step: WorkflowStep, judged: JudgedRun): Promise<void> {
  const { stores, own, assessment, accepts = [] } = judged;
  if (!own) {
    info(`Nothing is stored for this ${step.eventName} run: it adds to no branch and no open pull request.`);
    return;
  }
  const { id, attempt } = step.run;
  const { name } = step.inputs;
  if (seriesOf(own, name).checkpoints.some(({ run }) => run?.id === id && run.attempt === attempt)) {
    const cure = 'Give each job of a matrix, and each step, a name of its own.';
    notify(step, `This run had already recorded "${name}", and that is now replaced. ${cure}`);
  }
  const details = new Map<string, Buffer>();
  for (const { checkpoint, encoded } of assessment.parts ?? [assessment]) {
    const bytes = encoded?.bytes ?? stores.detailOf(checkpoint);
    // A pull request's run is no baseline. Its detail only serves to tell a flaky test on the next attempt.
    const isNeeded = !own.track.pull || (encoded && checkpoint.tests?.failed);
    if (isNeeded && bytes && checkpoint.detail) details.set(checkpoint.detail, bytes);
  }
  const news = { history: { checkpoints: checkpointsOf(assessment), marks: accepts }, details };
  if (own.track.pull)
    await stores.write({ ...own, details: new Map() }, unite(contentsOfRun(assessment.base), news));
  else await stores.write(own, news);
}

/** A base that was measured is kept with the pull request, for its later pushes. */
function contentsOfRun(run: RunSnapshots | undefined): TrackContents {
  const details = new Map<string, Buffer>();
  const checkpoints = [...(run?.values() ?? [])].map(({ checkpoint, detail }) => {
    const encoded = detail && encodeDetail(detail);
    if (encoded) details.set(encoded.key, encoded.bytes);
    return { ...checkpoint, detail: encoded?.key };
  });
  return { history: { checkpoints, marks: [] }, details };
}

async function share(step: WorkflowStep, shared: SharedVerdict): Promise<void> {
  const folder = join(step.temp, 'shared');
  await writeFiles(folder, encodeSharedVerdict(shared));
  await step.artifacts?.upload(verdictName(step.inputs.name), folder).catch((error: unknown) => {
    warning(logLine(`The verdict could not be uploaded for a workflow_run workflow: ${messageOf(error)}.`));
  });
}
