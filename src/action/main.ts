import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { debug, error as annotateError } from '@actions/core';
import { messageOf, Refusal } from '../engine/refusal.js';
import { logLine } from '../render/plain.js';
import { commentCommand } from './commands/comment.js';
import { judgeCommand } from './commands/judge.js';
import { acceptCommand, resetCommand } from './commands/mark.js';
import { statsCommand } from './commands/stats.js';
import type { Inputs } from './inputs.js';
import { openStep, type WorkflowStep } from './step.js';
import { CACHE_FOLDER } from './stores/cache-store.js';

const COMMANDS: Record<Inputs['command'], (step: WorkflowStep) => Promise<void>> = {
  record: judgeCommand,
  check: judgeCommand,
  stats: statsCommand,
  accept: acceptCommand,
  reset: resetCommand,
  comment: commentCommand,
};

/** Returns the step's exit code. */
export async function main(): Promise<0 | 1> {
  let step: WorkflowStep | undefined;
  try {
    step = await openStep();
    await COMMANDS[step.inputs.command](step);
    return 0;
  } catch (error) {
    annotateError(logLine(messageOf(error)));
    if (error instanceof Error && !(error instanceof Refusal)) debug(logLine(error.stack ?? ''));
    return 1;
  } finally {
    if (step) await rm(join(step.workspace, CACHE_FOLDER), { recursive: true, force: true, maxRetries: 3 });
  }
}
