// Measures one past commit after another, in the same scratch copy.
import { Refusal } from '../base/refusal.js';
import type { TestResult } from '../engine/model/results.js';
import { projectFiles } from '../git/files.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { Plan } from '../measuring/plan.js';
import { withCopy, type Copy } from '../measuring/scratch/copy.js';
import { copyFaultIn } from '../measuring/scratch/explain.js';
import { measureRevision, memoryLimitAfter, whyNotBuilt } from '../measuring/scratch/revision.js';
import { whyNotUsingCopy } from '../measuring/scratch/uses-copy.js';
import type { Site } from '../measuring/site.js';
import type { Measured } from '../measuring/step-run.js';

export function withPastCopy<Result>(
  site: Site,
  plan: Plan,
  options: MeasureOptions,
  work: (past: PastCopy) => Promise<Result>,
): Promise<Result> {
  return withCopy(site, { ...options, plan, use: 'experiments' }, (copy) =>
    work(new PastCopy(copy, options)),
  );
}

export class PastCopy {
  /** The first commit that builds is the control for the rest. */
  private memoryLimit = Infinity;

  constructor(
    readonly copy: Copy,
    private readonly options: MeasureOptions,
  ) {}

  /** Refuses tests that use today's code whichever commit they run at. */
  async measure(revision: string, more: MeasureOptions = {}): Promise<Measured> {
    const { copy, memoryLimit } = this;
    const options = { ...this.options, ...more, memoryLimit };
    const measured = await measureRevision(copy, revision, copy.job.plan, options);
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
