import type { Repository } from '../git/repository.js';
import type { StateFile } from './state.js';

/** One call of the guard. */
export interface GuardCall {
  /** Where it was called: the task's command and `--on-keep` run here. */
  cwd: string;
  /** As it was at the call. */
  repository: Repository;
  state: StateFile;
  /** For each check. */
  timeoutMs: number;
  /** Where the stdout of the task's command and of `--on-keep` goes. */
  stdout: NodeJS.WriteStream;
  /** Shows a line of progress. */
  say(line: string): void;
  /** Shows a line that must not be missed, and keeps it for the report. */
  warn(line: string): void;
}
