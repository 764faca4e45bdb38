import type { ChildProcess } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import spawn from 'cross-spawn';
import { Refusal } from '../base/refusal.js';
import { cleanUpIfKilled } from './janitor.js';
import { endProcessGroup, endProcessTree } from './process-tree.js';

export interface Launch {
  /** A program; with no `args`, a line for the shell. */
  program: string;
  args?: string[];
  /** Added to the environment. */
  env?: Record<string, string>;
  /** Folders put before those on PATH. */
  path?: string[];
  /** For a program whose stdout is its report: keeps each piece, and returns what to show for it. */
  digestStdout?: (text: string) => string;
}

export interface Supervision {
  cwd: string;
  /** Its whole environment. */
  env: NodeJS.ProcessEnv;
  /** A file that its output is appended to. */
  log?: string;
  /** Where its output is shown. */
  output: NodeJS.WritableStream | null;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Filled with all that it prints, up to a limit that no report of a linter reaches. */
  printed?: Record<'stdout' | 'stderr', string>;
  /** Also ends what it leaves running when it exits. */
  endsLeftovers?: boolean;
}

export interface Ending {
  /** `null` when a signal ended it. */
  exitCode: number | null;
  timedOut: boolean;
  /** The last lines of its output, without colours. */
  tail: string;
}

export class Interruption extends Refusal {}

/** A signal ended it, or the shell found no such command. */
export function couldNotRun(exitCode: number | null): boolean {
  return exitCode === null || [126, 127, 9009].includes(exitCode);
}

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const TAIL_CHARACTERS = 16_000;
const PRINTED_CHARACTERS = 200_000_000;
const TAIL_LINES = 40;
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long output may go on after the exit. A server that the tests left running holds the pipes for ever. */
const DRAIN_MS = 1000;

/** Runs a command to its end, with no input. A timeout, an abort or Ctrl-C ends its whole process tree. */
export async function launch(command: Launch, supervision: Supervision): Promise<Ending> {
  const { cwd, env, log, output, printed, timeoutMs, signal } = supervision;
  signal?.throwIfAborted();
  const child = spawn(command.program, command.args ?? [], {
    cwd,
    env: { ...env, ...command.env, ...(command.path && pathWith(command.path, env)) },
    shell: !command.args,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const release = child.pid === undefined ? undefined : cleanUpIfKilled({ pid: child.pid });

  let tail = '';
  const follow = (name: 'stdout' | 'stderr', digest = (text: string) => text): void => {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      if (printed && printed[name].length < PRINTED_CHARACTERS) printed[name] += text;
      const shown = digest(text);
      tail = (tail + shown).slice(-TAIL_CHARACTERS);
      output?.write(shown);
      if (log) appendFileSync(log, shown);
    });
  };
  follow('stdout', command.digestStdout);
  follow('stderr');

  let timedOut = false;
  const end = (): void => {
    if (child.pid !== undefined) endProcessTree(child.pid);
  };
  const timeOut = (): void => {
    timedOut = true;
    end();
  };
  // In a group of its own, the child does not hear the terminal's Ctrl-C.
  const heard: NodeJS.Signals[] = [];
  const interrupt = (name: NodeJS.Signals): void => {
    heard.push(name);
    end();
  };
  const timer = timeoutMs ? setTimeout(timeOut, Math.min(timeoutMs, LONGEST_TIMER_MS)) : undefined;
  child.once('exit', () => {
    clearTimeout(timer);
    if (supervision.endsLeftovers && child.pid !== undefined) endProcessGroup(child.pid);
  });
  signal?.addEventListener('abort', end);
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);

  try {
    const exitCode = await exitOf(child, command.program);
    if (heard[0]) throw new Interruption(`Stopped by ${heard[0]}.`);
    signal?.throwIfAborted();
    const lines = stripVTControlCharacters(tail).trimEnd().split(/\r?\n/);
    return { exitCode, timedOut, tail: lines.slice(-TAIL_LINES).join('\n') };
  } finally {
    release?.();
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
  }
}

/** Runs a command unseen, for what it answers. `null` if it is not installed. */
export function ask(command: Launch, supervision: Supervision): Promise<Ending | null> {
  return launch(command, { ...supervision, output: null, log: undefined, printed: undefined }).catch(
    (error: unknown) => {
      if (error instanceof Refusal && !(error instanceof Interruption)) return null;
      throw error;
    },
  );
}

function pathWith(folders: string[], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // Windows spells it Path.
  const key = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  return { [key]: [...folders, env[key]].join(delimiter) };
}

function exitOf(child: ChildProcess, program: string): Promise<number | null> {
  return new Promise((resolve, reject) => {
    child.once('error', (error) => {
      reject(new Refusal(`Could not start ${program} (${error.message}). Install it, or put it on PATH.`));
    });
    child.once('exit', () => {
      setTimeout(() => {
        child.stdout?.destroy();
        child.stderr?.destroy();
      }, DRAIN_MS).unref();
    });
    child.once('close', resolve);
  });
}
