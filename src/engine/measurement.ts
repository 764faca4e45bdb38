import type { CheckOutcome } from './checkpoint.js';
import type { Results } from './results.js';

/** All that measuring a project once gave. */
export interface Measurement extends Results {
  checks?: Record<string, CheckOutcome>;
  metrics?: Record<string, number>;
  /** The test command's, where it was run. */
  exitCode?: number;
  /** In a monorepo, each project's share by its folder. `.` has what belongs to none. */
  projects?: Record<string, Measurement>;
}
