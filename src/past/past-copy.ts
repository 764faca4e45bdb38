// Measures one past commit after another, in the same scratch copy.
import { earlierPlan, type Gate } from '../assess/gate.js';
import { Refusal } from '../base/refusal.js';
import type { Plan } from '../engine/model/plan.js';
import type { TestResult } from '../engine/model/results.js';
import { projectFiles } from '../git/files.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { withCopy, type Copy } from '../measuring/scratch/copy.js';
import { copyFaultIn } from '../measuring/scratch/explain.js';
import { measureRevision, memoryLimitAfter, whyNotBuilt } from '../measuring/scratch/revision.js';
import { whyNotUsingCopy } from '../measuring/scratch/uses-copy.js';
import type { Site } from '../measuring/site.js';

export interface PastJob {
  site: Site;
  gate: Gate;
  /** Today's. Each commit is measured with the packages that it has. */
  plan: Plan;
  /** Takes what is not wanted out of a commit's plan. */
  narrow: (plan: Plan) => Plan;
  options: MeasureOptions;
}

export function withPastCopy<Result>(
  job: PastJob,
  work: (past: PastCopy) => Promise<Result>,
): Promise<Result> {
  const { site, gate, plan, options } = job;
  return withCopy(site, { ...options, plan, planIn: earlierPlan(gate, plan), use: 'experiments' }, (copy) =>
    work(new PastCopy(copy, job)),
  );
}

export class PastCopy {
  /** The first commit that builds is the control for the rest. */
  private memoryLimit = Infinity;

  constructor(
    readonly copy: Copy,
    private readonly job: PastJob,
  ) {}

  /** Refuses tests that use today's code whichever commit they run at. */
  async measure(revision: string, more: MeasureOptions = {}): Promise<PlanRun> {
    const { copy, memoryLimit } = this;
    const options = { ...this.job.options, ...more, memoryLimit };
    const measured = await measureRevision(copy, revision, options, this.job.narrow);
    if (memoryLimit < Infinity || !measured.tests || whyNotBuilt(measured)) return measured;
    this.memoryLimit = memoryLimitAfter(measured);
    const why = await whyNotUsingCopy(copy, await projectFiles(copy.root), measured.tests, options);
    if (why) throw new Refusal(why);
    return measured;
  }

  /** Why failures at the commit just measured may be the copy's and not the commit's, with the cure. */
  faultIn(failures: TestResult[], output = ''): string | undefined {
    const messages = [...failures.map(({ message = '' }) => message), ...(output ? [output] : [])];
    return messages.map((message) => copyFaultIn(message, this.copy)).find(Boolean);
  }
}
