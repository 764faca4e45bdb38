import { join } from 'node:path';

export const CLI = join(import.meta.dirname, '../../dist/cli/index.js');

export const program = (name: string): string => join(import.meta.dirname, 'programs', name);

/** Where a contender runs, if not in the scenario's folder and this environment. */
export interface Place {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** One run of Node. */
export interface Contender {
  label: string;
  args: string[];
  input?: string;
  /** Runs before each measurement, and is not timed. */
  before?: () => Place | void | Promise<Place | void>;
  /** The exit code that is right, if not 0. */
  exitCode?: number;
  /** Throws if the output is wrong: a fast wrong answer is no result. */
  verify?: (stdout: string) => void;
  /** The most time that it may take, as a multiple of the first contender's. */
  maxRatio?: number;
  maxMiB?: number;
}

export interface Scenario {
  title: string;
  /** Fewer than the usual number, for a slow one. */
  rounds?: number;
  /** What is compared. By default it is CPU time. */
  time?: 'cpu' | 'wall';
  /** Writes its files into an empty folder. The first contender is the one that the others are measured against. */
  prepare(folder: string): Contender[] | Promise<Contender[]>;
  /** Ends what `prepare` started. */
  finish?(): void;
}
