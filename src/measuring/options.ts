import type { Session } from '../ecosystems/runner.js';
import type { Supervision } from '../processes/launch.js';
import { ownVariables } from '../processes/variables.js';
import type { StepRun } from './plan-run.js';
import type { Site } from './site.js';

/** How one measurement differs from the next, under the same plan. Paths are from the repository's root. */
export interface MeasureOptions {
  /** Where the commands' output is shown. */
  output?: NodeJS.WritableStream | null;
  /** A file that all of their output is appended to. */
  log?: string;
  /** For each command. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** In bytes, for each command. `Infinity` only measures. */
  memoryLimit?: number;
  /** Test files to run in place of all; for Go, also packages' folders. A plain command runs whole. */
  only?: string[];
  /** Changed files: runs the tests that they can affect, and skips a step whose runner cannot tell. */
  affectedBy?: string[];
  /** Stops at the first test that fails. */
  failFast?: boolean;
  /** One of many short runs. A package.json script runs in the shell, which spares the package manager's start. */
  repeated?: boolean;
  /** Has Vitest run its tests in a thread, which starts sooner than a process but cannot do all that one can. */
  inThread?: boolean;
  /** By step. With this, sessions stay open and their runners loaded, and the caller closes them. */
  sessions?: Map<string, Session | null>;
  /** `false` measures none, which is quicker. */
  coverage?: boolean;
  /** A step that cannot start has failed, and is no refusal: the work may have broken package.json. */
  lenient?: boolean;

  /** For a plan that only reads: folders to look in, in place of the project's. */
  readFrom?: string[];
  /** The build's output is there already. */
  isBuilt?: boolean;
  /** Called before the build. What it returns is called after. */
  aroundBuild?: () => () => void;
  /** Called as each step ends. */
  onStep?: (run: StepRun) => void;
}

/** How a command is run in the site's folder. */
export function supervisionOf(site: Site, options: MeasureOptions): Supervision {
  const { output = null, log, timeoutMs, memoryLimit, signal, failFast } = options;
  const { env, sandbox } = site.scratch ?? {};
  const limits = { timeoutMs, memoryLimit, signal, sandbox };
  return {
    cwd: site.dir,
    env: { ...ownVariables(), ...env },
    output,
    log,
    ...limits,
    endsLeftovers: failFast,
  };
}
