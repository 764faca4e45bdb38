import type { Verdict } from '../engine/verdict/verdict.js';

/** The flags that every command takes. */
export interface CommonFlags {
  json?: boolean;
  historyFile?: string;
  config?: string;
  name?: string;
}

/** 0: fine. 1: degraded, reverted or different. 2: could not do the job. */
export type ExitCode = 0 | 1 | 2;

export function exitCodeOf({ status }: Verdict): ExitCode {
  return status === 'degraded' ? 1 : status === 'unjudged' ? 2 : 0;
}

/** Where words for a person go: with `--json`, stdout holds the one object and nothing else. */
export function humanStream(flags: CommonFlags): NodeJS.WriteStream {
  return flags.json ? process.stderr : process.stdout;
}

/** A pipe has no `isTTY`. Given `undefined`, picocolors would guess, and colour all output on Windows and in CI. */
export function showsColours(stream: NodeJS.WriteStream): boolean {
  return 'isTTY' in stream && stream.hasColors();
}

/** Prints a command's result, as JSON or as the text that `render` makes for a terminal or a pipe. */
export function printResult(flags: CommonFlags, result: object, render: (terminal: boolean) => string): void {
  const terminal = showsColours(process.stdout);
  process.stdout.write(`${flags.json ? JSON.stringify(result, null, 2) : render(terminal)}\n`);
}
