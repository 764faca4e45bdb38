// A scratch copy, with the runners that stay loaded in it.
import type { Session } from '../ecosystems/runner.js';
import { onlyTests } from '../engine/model/plan.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { withCopy, type Copy, type Overlay } from '../measuring/scratch/copy.js';
import type { ProbeJob } from './probe.js';

export class Bench {
  readonly sessions = new Map<string, Session | null>();

  constructor(
    readonly copy: Copy,
    private readonly job: ProbeJob,
  ) {}

  get isLoaded(): boolean {
    return [...this.sessions.values()].some((session) => session?.isLoaded?.());
  }

  /** Each run starts from a copy that holds nothing of the run before. */
  async run(overlay: Overlay, options: MeasureOptions): Promise<PlanRun> {
    const { plan, signal, log } = this.job;
    await this.copy.lay(overlay);
    const quick = { coverage: false, repeated: true, sessions: this.sessions };
    return measure(this.copy, onlyTests(plan), { signal, log, ...quick, ...options });
  }

  /** Ends the runners that were kept loaded. The next run starts them afresh. */
  async close(): Promise<void> {
    for (const session of this.sessions.values()) await session?.close?.();
    this.sessions.clear();
  }
}

/** Lends `work` a bench that holds the work's files. */
export function withBench(
  job: ProbeJob & { tree: string },
  work: (bench: Bench) => Promise<void>,
): Promise<void> {
  return withCopy(job.site, { plan: job.plan, use: 'experiments', signal: job.signal }, async (copy) => {
    await copy.moveTo(job.tree, { isWork: true });
    const bench = new Bench(copy, job);
    await work(bench).finally(() => bench.close());
  });
}
