import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { debug, error as annotateError } from '@actions/core';
import { messageOf, Refusal } from '../base/refusal.js';
import { logLine } from '../render/plain.js';
import type { Inputs } from './inputs.js';
import { openStep, type WorkflowStep } from './step.js';
import { CACHE_FOLDER } from './stores/cache-store.js';

type Command = (step: WorkflowStep) => Promise<void>;

// A step loads only the command that it runs.
const COMMANDS: Record<Inputs['command'], () => Promise<Command>> = {
  record: async () => (await import('./commands/judge.js')).judgeCommand,
  check: async () => (await import('./commands/judge.js')).judgeCommand,
  stats: async () => (await import('./commands/stats.js')).statsCommand,
  accept: async () => (await import('./commands/mark.js')).acceptCommand,
  reset: async () => (await import('./commands/mark.js')).resetCommand,
  backfill: async () => (await import('./commands/backfill.js')).backfillCommand,
  comment: async () => (await import('./commands/comment.js')).commentCommand,
};

/** Returns the step's exit code. */
export async function main(): Promise<0 | 1> {
  let step: WorkflowStep | undefined;
  try {
    step = await openStep();
    const command = await COMMANDS[step.inputs.command]();
    await command(step);
    return 0;
  } catch (error) {
    annotateError(logLine(messageOf(error)));
    if (error instanceof Error && !(error instanceof Refusal)) debug(logLine(error.stack ?? ''));
    return 1;
  } finally {
    if (step) await rm(join(step.workspace, CACHE_FOLDER), { recursive: true, force: true, maxRetries: 3 });
  }
}
