import { spawnSync } from 'node:child_process';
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

export interface Sample {
  cpuMs: number;
  peakMiB: number;
}

/** User and system time of the whole process, with its threads and children. bash measures it, as Node cannot. */
export function measure({ label, args, input, before, verify }: Contender, cwd: string): Sample {
  before?.();
  const node = [process.execPath, '--require', program('peak-memory.cjs'), ...args];
  const { status, stdout, stderr, error } = spawnSync('bash', ['-c', 'time "$@"', 'bash', ...node], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    // Loading extra certificates would slow the floor, and flatter every ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TIMEFORMAT: 'cpu %3U %3S', LC_NUMERIC: 'C' },
  });
  const figures = /peak (\d+)\ncpu (\S+) (\S+)\n$/.exec(stderr);
  if (status !== 0 || !figures) throw new Error(`${label} failed: ${error?.message ?? stderr}`);
  verify?.(stdout);
  const [peakKiB, user, system] = figures.slice(1).map(Number);
  return { cpuMs: (user + system) * 1000, peakMiB: peakKiB / 1024 };
}
