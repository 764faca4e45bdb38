// GitHub disables a public repository's scheduled workflow after 60 idle days, and its other triggers with it.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { notice } from '@actions/core';
import { logLine } from '../render/plain.js';
import type { WorkflowStep } from './step.js';

/** Said on pushes only: a pull request's author cannot mend it. */
export async function noticeSharedSchedule({ eventName, isPrivate, root }: WorkflowStep): Promise<void> {
  const file = /\.github\/workflows\/[^/@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0];
  if (!file || isPrivate || eventName !== 'push') return;
  const workflow = await readFile(join(root, file), 'utf8').catch(() => '');
  if (!/^\s+schedule:\s+(#.*\s+)*- cron:/m.test(workflow)) return;
  const message =
    `${file} has a schedule. After 60 days with no activity GitHub disables the whole workflow, for pushes ` +
    'and pull requests too. Move the schedule to a workflow of its own.';
  notice(logLine(message), { file });
}
