import type { MeasureOptions } from '../measuring/options.js';
import type { Budget } from '../probes/probe.js';

/** A front's leave to run the project's code while judging, and how that is to be done. */
export interface Running {
  options?: MeasureOptions;
  /** Shows a line of progress. */
  say?: (line: string) => void;
  /** Wraps each stage that runs the project's code, as to withhold secrets. */
  around?: <Result>(stage: () => Promise<Result>, where: 'working tree' | 'copy') => Promise<Result>;
  /** `false` where a second run would take too long. */
  mayRetry?: boolean;
  /** The time that the probes may take. Without it, they do not run. */
  budget?: () => Budget;
}

export function runStage<Result>(
  { around }: Running,
  where: 'working tree' | 'copy',
  stage: () => Promise<Result>,
): Promise<Result> {
  return around ? around(stage, where) : stage();
}
