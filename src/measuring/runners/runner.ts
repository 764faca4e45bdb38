import type { Launch } from '../launch.js';

export type RunnerId = 'pytest' | 'vitest' | 'jest' | 'node' | 'go';

export interface PlanOptions {
  /** An empty folder outside the project, for this run's reports. */
  folder: string;
  /** `false` leaves coverage as the project has it, so that the exit code is that of its own test script. */
  measureCoverage: boolean;
  signal?: AbortSignal;
}

/** How to run the tests once. */
export interface Plan extends Launch {
  /** Where the reports will be, if the run gets that far. */
  reports: { tests: string; coverage?: string }[];
  notices: string[];
}

export interface Runner {
  id: RunnerId;
  /** The command as a person knows it, without the flags that are added. */
  command: string;
  /** It runs through the `test` script of package.json. */
  viaTestScript: boolean;
  plan(options: PlanOptions): Promise<Plan>;
}
