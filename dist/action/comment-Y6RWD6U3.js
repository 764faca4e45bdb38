import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  downloadSharedVerdict,
  renderComment
} from "./chunk-N7SQLHZR.js";
import "./chunk-LNBNYR3X.js";
import {
  linksOf,
  newestOf,
  openPullsAt,
  postComment,
  setVerdict,
  writeSummary
} from "./chunk-HTSFDL7Q.js";
import "./chunk-2AQQYQZR.js";
import {
  Forbidden,
  PAGE_SIZE,
  logLine,
  reportName,
  verdictName
} from "./chunk-IZ6ZQBNR.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-B76T56ZU.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-ESAQEWV2.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-SVLF3YMO.js";
import {
  notice
} from "./chunk-OFMECGMS.js";
import "./chunk-OVRNMJZG.js";

// src/action/commands/comment.ts
async function commentCommand(step) {
  const { finishedRun } = step;
  if (!finishedRun) throw new Refusal(`The command comment is for workflow_run, not for ${step.eventName}.`);
  const reason = await post(step, finishedRun);
  if (reason) notice(logLine(`Nothing to post: ${reason}.`));
}
async function post(step, { run, event, head }) {
  const { inputs } = step;
  if (event !== "pull_request") return `run ${run.id} was not for a pull request`;
  const upload = await readUpload(step, run.id);
  if (!upload) return `run ${run.id} uploaded no verdict named ${inputs.name}`;
  const pulls = await openPullsAt(step.api, head);
  const pull = pulls.find((number) => number === upload.pull_request) ?? (pulls.length === 1 ? pulls[0] : 0);
  if (!pull) return "the pull request is closed, or has newer commits";
  const verdict = { ...upload.verdict, name: inputs.name };
  const markdown = renderComment(verdict, { ...linksOf(step, run.id, upload.reportId), accept: "label" });
  await writeSummary(markdown);
  await setVerdict(step, verdict, upload.checkpoints);
  const missing = await postComment(step, { pull, name: inputs.name, run, markdown });
  if (missing) throw new Refusal(missing);
  return void 0;
}
async function readUpload(step, runId) {
  const { api, inputs } = step;
  try {
    const [verdict, report] = await Promise.all(
      [verdictName(inputs.name), reportName(inputs.name)].map(async (name) => {
        const { data } = await api.call(
          ({ rest }, repo) => rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: runId, name, per_page: PAGE_SIZE })
        );
        return newestOf(data.artifacts);
      })
    );
    if (!verdict) return null;
    return { ...await downloadSharedVerdict(step, verdict), reportId: report?.id };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cure = error instanceof Forbidden ? ' Give the job "actions: read".' : "";
    throw new Refusal(`The verdict of run ${runId} could not be read: ${messageOf(error)}.${cure}`);
  }
}
export {
  commentCommand
};
