// Runs one test's file at one revision after another.
import { Refusal } from '../base/refusal.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { sightingOf, type Sighting } from '../engine/tests/blame.js';
import { failuresIn } from '../engine/tests/failures.js';
import { pathsAt } from '../git/files.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { whyNotBuilt } from '../measuring/scratch/revision.js';
import type { PastCopy } from './past-copy.js';

export interface PastRunOptions {
  timeoutMs: number;
  onSighting(revision: string, sighting: Sighting): void;
}

export class PastRuns {
  count = 0;
  readonly notices = new Set<string>();

  constructor(
    private readonly past: PastCopy,
    private readonly options: PastRunOptions,
  ) {}

  /** The test that `choose` picks of all, or only of those beside `known` where its file is known. */
  async testAt(
    revision: string,
    choose: (tests: TestResult[]) => TestResult,
    known?: TestResult,
  ): Promise<TestResult> {
    const only = await pathsAt(this.past.copy.original.root, revision, known?.file ? [known.file] : []);
    const measured = await this.run(revision, only);
    const { tests, notices } = measured;
    const refuse = (...lines: (string | undefined)[]): never => {
      throw new Refusal(lines.filter(Boolean).join('\n'));
    };
    if (!tests?.length)
      return refuse(
        'The tests gave no results in a scratch copy of the project.',
        ...notices,
        this.past.faultIn([], notices.join('\n')),
      );
    const notLoaded = this.past.faultIn([], whyNotBuilt(measured) ?? '');
    const test = notLoaded
      ? refuse('The tests do not load in a scratch copy of the project.', notLoaded)
      : choose(tests);
    const fault = test.outcome === 'failed' && this.past.faultIn([test]);
    return fault ? refuse(`${testId(test)} may fail only because it ran in a scratch copy.`, fault) : test;
  }

  /** `paths` are those that the test's file has had. A revision with none of them needs no run. */
  async sightingAt(revision: string, test: TestResult, paths: string[]): Promise<Sighting> {
    const only = await pathsAt(this.past.copy.original.root, revision, paths);
    let sighting: Sighting = 'absent';
    if (paths.length === 0 || only.length > 0) {
      const { tests } = await this.run(revision, only);
      sighting = sightingOf(test, tests, paths);
      const own = [...failuresIn(tests).values()].filter(
        ({ name, wholeSuite }) => name === test.name || wholeSuite,
      );
      const fault = sighting !== 'passed' && this.past.faultIn(own);
      if (fault) this.notices.add(fault);
      if (fault) sighting = 'unknown';
    }
    this.options.onSighting(revision, sighting);
    return sighting;
  }

  private run(revision: string, only: string[]): Promise<PlanRun> {
    this.count++;
    return this.past.measure(revision, { coverage: false, only: only.length > 0 ? only : undefined });
  }
}
