// Where a verdict goes: outputs, the log, annotations, the job summary and the pull request.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { error as annotateError, info, notice, setOutput, summary, warning } from '@actions/core';
import { messageOf } from '../base/refusal.js';
import type { Verdict } from '../engine/verdict/verdict.js';
import { annotationsOf } from '../render/annotations.js';
import type { CommentLinks } from '../render/comment.js';
import { logLine } from '../render/plain.js';
import { Forbidden } from './github/api.js';
import { keepComment, type Post } from './github/comment.js';
import type { WorkflowStep } from './step.js';

const ANNOTATE = { error: annotateError, warning, note: notice };

export function linksOf({ remote }: WorkflowStep, runId: number, reportId?: number): CommentLinks {
  const runUrl = `${remote.url}/actions/runs/${runId}`;
  return {
    repositoryUrl: remote.url,
    runUrl,
    artifactUrl: reportId ? `${runUrl}/artifacts/${reportId}` : undefined,
  };
}

export function setFigures(
  figures: Pick<Verdict['peak'], 'coverage' | 'test_pass_rate'> | null,
  checkpoints: number,
): void {
  const rounded = (value?: number | null): number | '' =>
    typeof value === 'number' ? Number(value.toFixed(2)) : '';
  setOutput('coverage', rounded(figures?.coverage));
  setOutput('pass-rate', rounded(figures?.test_pass_rate));
  setOutput('checkpoints', checkpoints);
}

function setStatus(status: Verdict['status']): void {
  setOutput('status', status);
  setOutput('degraded', status === 'degraded');
}

export async function setVerdict(step: WorkflowStep, verdict: Verdict, checkpoints: number): Promise<void> {
  const file = join(step.temp, 'verdict.json');
  await writeFile(file, `${JSON.stringify(verdict, null, 2)}\n`);
  setOutput('verdict-file', file);
  setStatus(verdict.status);
  setFigures(verdict.current, checkpoints);
}

export function annotate(verdict: Verdict): void {
  for (const { level, message, ...place } of annotationsOf(verdict)) ANNOTATE[level](message, place);
}

export async function writeSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown, true).write();
}

/** Returns why there is no comment, if there is none. */
export async function postComment(step: WorkflowStep, post: Post): Promise<string | undefined> {
  try {
    const url = await keepComment(step.api, post);
    setOutput('comment-url', url);
    info(logLine(`Comment: ${url}`));
    return undefined;
  } catch (error) {
    if (!(error instanceof Forbidden)) return `The comment could not be posted: ${messageOf(error)}.`;
    return step.event.kind === 'pull' && step.event.head.fork
      ? "A fork's token may not comment. A workflow_run workflow with the command comment can post this."
      : 'This token may not comment. Give the job the permission "pull-requests: write".';
  }
}
