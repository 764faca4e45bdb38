import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import crossSpawn from 'cross-spawn';
import which from 'which';
import { Interruption, Refusal } from '../base/refusal.js';
import { cleanUpIfKilled } from './janitor.js';
import { endProcessGroup, endProcessTree } from './process-tree.js';
import { mergedVariables, variableIn } from './variables.js';
import { watchLimits, type ProcessLimits, type Usage } from './watch-limits.js';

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

export interface Supervision extends ProcessLimits {
  cwd: string;
  /** Its whole environment. */
  env: NodeJS.ProcessEnv;
  /** A file that its output is appended to. */
  log?: string;
  /** Where its output is shown. */
  output: NodeJS.WritableStream | null;
  signal?: AbortSignal;
  /** Filled with all that it prints, up to a limit that no report of a linter reaches. */
  printed?: Record<'stdout' | 'stderr', string>;
  /** Also ends what it leaves running when it exits. */
  endsLeftovers?: boolean;
  /** Gives the words that start a command inside a sandbox. */
  sandbox?: () => string[];

  onStart?: (pid: number) => void;
}

export interface Ending extends Usage {
  /** `null` when a signal ended it. */
  exitCode: number | null;

  /** The last lines of its output, without colours. */
  tail: string;
}

const CMD_FOUND_NONE = 9009;

/** A signal ended it, or the shell found no such command. */
export function couldNotRun(exitCode: number | null): boolean {
  return exitCode === null || [126, 127, CMD_FOUND_NONE].includes(exitCode);
}

/** cmd.exe has this code for a missing program, but exits with 1, as failing tests do. Only its words tell them apart. */
function exitCodeMeant(exitCode: number | null, tail: string): number | null {
  const isMissing = /^'.+' is not recognized as an internal or external command,/m.test(tail);
  return process.platform === 'win32' && exitCode === 1 && isMissing ? CMD_FOUND_NONE : exitCode;
}

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const TAIL_CHARACTERS = 16_000;
const PRINTED_CHARACTERS = 200_000_000;
const TAIL_LINES = 40;

/** How long output may go on after the exit. A server that the tests left running holds the pipes for ever. */
const DRAIN_MS = 1000;

/** Runs a command to its end, with no input. A timeout, an abort or Ctrl-C ends its whole process tree. */
export async function launch(command: Launch, supervision: Supervision): Promise<Ending> {
  const { log, output, printed, signal } = supervision;
  signal?.throwIfAborted();
  const child = start(command, supervision);
  const release = child.pid === undefined ? undefined : cleanUpIfKilled({ pid: child.pid });

  if (child.pid !== undefined) supervision.onStart?.(child.pid);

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

  const watch = child.pid === undefined ? undefined : watchLimits(child.pid, supervision);
  const end = (): void => {
    if (child.pid !== undefined) endProcessTree(child.pid);
  };

  // In a group of its own, the child does not hear the terminal's Ctrl-C.
  const heard: NodeJS.Signals[] = [];
  const interrupt = (name: NodeJS.Signals): void => {
    heard.push(name);
    end();
  };
  child.once('exit', () => {
    watch?.stop();
    if (supervision.endsLeftovers && child.pid !== undefined) endProcessGroup(child.pid);
  });
  signal?.addEventListener('abort', end);
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);

  try {
    const exitCode = await exitOf(child, command.program);
    if (heard[0]) throw new Interruption(`Stopped by ${heard[0]}.`);
    signal?.throwIfAborted();
    return { exitCode: exitCodeMeant(exitCode, tail), ...watch?.seen, tail: lastLines(tail) };
  } finally {
    release?.();
    watch?.stop();
    signal?.removeEventListener('abort', end);
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
  }
}

export function lastLines(output: string): string {
  return stripVTControlCharacters(output).trimEnd().split(/\r?\n/).slice(-TAIL_LINES).join('\n');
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

/** cross-spawn finds `.cmd` shims on Windows. It gets no line for the shell, whose exit code 1 it would report as ENOENT. */
export function spawnCommand({ program, args }: Launch, options: SpawnOptions): ChildProcess {
  return args ? crossSpawn(program, args, options) : spawn(program, { ...options, shell: true });
}

function start(
  { program, args, ...command }: Launch,
  { cwd, sandbox, ...supervision }: Supervision,
): ChildProcess {
  const PATH = [...(command.path ?? []), variableIn(supervision.env, 'PATH')].join(delimiter);
  const env = mergedVariables(supervision.env, command.env, command.path && { PATH });
  const options: SpawnOptions = {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  };
  if (!sandbox) return spawnCommand({ program, args }, options);
  // The sandbox would start, and a program that is missing would look like one that failed.
  if (
    args &&
    !which.sync(program.includes('/') ? resolve(cwd, program) : program, { path: env.PATH, nothrow: true })
  )
    throw notStarted(program, 'it was not found');
  const [first = '', ...rest] = [...sandbox(), ...(args ? [program, ...args] : ['/bin/sh', '-c', program])];
  // Perl would complain of a locale that is not installed, in every command's output.
  return spawn(first, rest, { ...options, env: { ...env, PERL_BADLANG: '0' } });
}

function notStarted(program: string, why: string): Refusal {
  return new Refusal(`Could not start ${program} (${why}). Install it, or put it on PATH.`);
}

/** The end of a sentence: the line of a failed command's output that most likely says why. */
export function quotedError(tail: string, known?: string): string {
  const lines = tail
    .split('\n')
    .filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!).*(log|run found)/.test(line));
  const said = lines.filter((line) => !/^npm (error|ERR!)/.test(line));
  const line =
    known ??
    said.findLast((text) => /Error\b.*:|\berror( TS\d+)?:|not found|is not recognized as/.test(text)) ??
    said.at(-1) ??
    lines[0];
  return line ? `: ${line.trim().slice(0, 300)}` : '.';
}

function exitOf(child: ChildProcess, program: string): Promise<number | null> {
  return new Promise((done, reject) => {
    child.once('error', (error) => reject(notStarted(program, error.message)));
    child.once('exit', () => {
      setTimeout(() => {
        child.stdout?.destroy();
        child.stderr?.destroy();
      }, DRAIN_MS).unref();
    });
    child.once('close', done);
  });
}
