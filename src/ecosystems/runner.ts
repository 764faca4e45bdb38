import type { TestResult } from '../engine/model/results.js';
import type { Launch, Supervision } from '../processes/launch.js';

export type RunnerId = 'pytest' | 'vitest' | 'jest' | 'node' | 'go' | 'cargo';

/** What one run of the tests is to be. Paths are absolute. */
export interface RunRequest {
  /** The repository's root. */
  root: string;
  /** An empty folder outside the project, for this run's reports. */
  folder: string;
  /** In a scratch copy, a folder for caches that outlasts a run. */
  caches?: string;
  /** How the run will be started, for what must be asked first. */
  supervision: Supervision;
  /** `as-it-is` leaves coverage as the project has it, so that the exit code is that of its own test script. */
  coverage: 'on' | 'off' | 'as-it-is';
  /** Test files to run in place of all. */
  only?: string[];
  /** Changed files, whose tests are to run in place of all. */
  affectedBy?: string[];
  failFast?: boolean;
  /** One of many short runs, so it should start quickly. */
  repeated?: boolean;
  inThread?: boolean;
  /** Leaves out the linters that a test script also calls. */
  testsOnly?: boolean;
  /** It is one project of a monorepo, so the other members of its workspace are not its to test. */
  isProject?: boolean;
}

/** How to run the tests once. */
export interface Invocation extends Launch {
  /** Where the reports will be, if the run gets that far. */
  reports: { tests: string; coverage?: string }[];
  notices: string[];
  /** A second command, which runs whether or not the first passes. */
  next?: Launch;
  /** For a runner that prints what it does not report: all the tests, or why there are none. */
  complete?: (reported: TestResult[] | null) => { tests: TestResult[] | null; cause?: string };
}

export interface Runner {
  id: RunnerId;
  /** The command as a person knows it, without the flags that are added. */
  command: string;
  /** It runs through the `test` script of package.json. */
  viaTestScript: boolean;
  /** `null` when the request leaves it no test to run. */
  invocation(request: RunRequest): Promise<Invocation | null>;
}
