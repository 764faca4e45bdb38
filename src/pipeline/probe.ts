import type { Probe } from '../assess/examine-change.js';
import type { ProbeJob } from '../probes/job.js';

/** `base` is asked only once there is a diff. The probes' code loads only then, too. */
export function probeOf(
  job: Omit<ProbeJob, 'diff' | 'base' | 'current' | 'baselineTests'>,
  base: () => Promise<string> | string,
): Probe {
  return async ({ diff, baseline, results }) => {
    const { runProbes } = await import('../probes/run.js');
    return runProbes({
      ...job,
      diff,
      base: await base(),
      current: results,
      baselineTests: baseline.detail?.tests ?? null,
    });
  };
}
