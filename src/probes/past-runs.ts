// Runs one test's file at one revision after another, in the same scratch copy.
import { Refusal } from '../base/refusal.js';
import { sightingOf, type Sighting } from '../engine/blame.js';
import type { TestResult } from '../engine/results.js';
import { pathsAt } from '../git/files.js';
import type { Plan } from '../measuring/plan.js';
import type { Copy } from '../measuring/scratch/copy.js';
import type { Measured } from '../measuring/step-run.js';
import { measureRevision } from './past-revision.js';

export interface PastRunOptions {
  timeoutMs: number;
  onSighting(revision: string, sighting: Sighting): void;
}

export class PastRuns {
  count = 0;
  notices: string[] = [];

  constructor(
    private readonly copy: Copy,
    private readonly plan: Plan,
    private readonly options: PastRunOptions,
  ) {}

  /** Every test, or only those beside `test` where its file is known. */
  async testsAt(revision: string, test?: TestResult): Promise<TestResult[]> {
    const only = await pathsAt(this.copy.original, revision, test?.file ? [test.file] : []);
    const { tests, notices } = await this.run(revision, only);
    if (tests?.length) return tests;
    throw new Refusal(['The tests gave no results in a scratch copy of the project.', ...notices].join('\n'));
  }

  /** `paths` are those that the test's file has had. A revision with none of them needs no run. */
  async sightingAt(revision: string, test: TestResult, paths: string[]): Promise<Sighting> {
    const only = await pathsAt(this.copy.original, revision, paths);
    const isAbsent = paths.length > 0 && only.length === 0;
    const sighting = isAbsent ? 'absent' : sightingOf(test, (await this.run(revision, only)).tests, paths);
    this.options.onSighting(revision, sighting);
    return sighting;
  }

  private async run(revision: string, only: string[]): Promise<Measured> {
    this.count++;
    const options = {
      timeoutMs: this.options.timeoutMs,
      coverage: false,
      only: only.length > 0 ? only : undefined,
    };
    const measured = await measureRevision(this.copy, revision, this.plan, options);
    this.notices = [...new Set([...this.notices, ...this.copy.notices])];
    return measured;
  }
}
