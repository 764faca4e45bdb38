// Runs one side's tests on the other side's code. "Old" is the side that the job's diff starts from.
import { basename, join } from 'node:path';
import { once } from '../base/once.js';
import { readText } from '../base/read-text.js';
import type { OldTestFile } from '../ecosystems/ecosystem.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { isResultOf } from '../engine/tests/declared-tests.js';
import { failuresIn } from '../engine/tests/failures.js';
import { liesIn } from '../engine/tests/places.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import type { Overlay } from '../measuring/scratch/copy.js';
import type { Lab } from './lab.js';
import type { ProbeJob } from './probe.js';
import { droppedTests, reportedAs, type TestEdits } from './test-edits.js';

/** A compiler names only so many errors at a time, and what is taken out can leave an import unused. */
const MOST_REPAIRS = 5;

/** Runs the old tests, taking out what a compiler rejects. `leftOut` are the tests that went that way. */
export async function runWhatCompiles(
  lab: Lab,
  { files, selection }: TestEdits,
  overlay: Overlay,
  options?: MeasureOptions,
): Promise<{ measured: PlanRun; leftOut: TestResult[] }> {
  const texts = new Map<string, string[]>();
  const leftOut: TestResult[] = [];
  for (let repairs = 0; ; repairs++) {
    const mended = Object.fromEntries(Array.from(texts, ([path, lines]) => [path, lines.join('\n')]));
    const measured = await lab.run(selection, { ...overlay, ...mended }, options);
    const made = [...failuresIn(measured.tests).values()].flatMap((failure) => {
      if (!failure.wholeSuite) return [];
      const output = [failure.message, ...measured.runs.map(({ tail }) => tail)].join('\n');
      const linesOf = (name: string): OldTestFile | undefined => {
        const path = files.find(
          ({ before }) => basename(before) === name && liesIn([before])(failure),
        )?.before;
        if (!path) return undefined;
        return {
          path,
          lines: once(texts, path, () => (readText(join(lab.copy.root, path)) ?? '').split('\n')),
        };
      };
      return ECOSYSTEMS.flatMap((ecosystem) => ecosystem.takeOutRejected?.(failure, output, linesOf) ?? []);
    });
    leftOut.push(...made.flatMap((repair) => repair.leftOut));
    if (!made.some(({ isMended }) => isMended) || repairs === MOST_REPAIRS) return { measured, leftOut };
  }
}

/** One old test can leak state into hundreds of others, so only those count that the work itself changed. */
export function editedCheck(job: ProbeJob, { files, doctests }: TestEdits): (test: TestResult) => boolean {
  const dropped = new Set(droppedTests(job).map(testId));
  const checks = files.map(({ before, sharedCodeChanged, tests }) => {
    const declared = tests
      .filter(({ edited }) => edited || sharedCodeChanged)
      .map(({ names }) => isResultOf(names));
    const reported = reportedAs(before, job);
    const holds = liesIn([before, reported]);
    return (test: TestResult): boolean =>
      holds(test) &&
      (test.wholeSuite === true ||
        (sharedCodeChanged && test.file === reported) ||
        declared.some((fits) => fits(test)));
  });
  return (test) =>
    dropped.has(testId(test)) ||
    Object.hasOwn(doctests, test.file ?? '') ||
    checks.some((check) => check(test));
}

/** A test that fails only because its subtest does is left to the subtest. */
export function withoutParents(tests: TestResult[]): TestResult[] {
  const parentsOf = (test: TestResult): string[] =>
    ECOSYSTEMS.flatMap((ecosystem) => ecosystem.parentsOf?.(test) ?? []).map((name) =>
      testId({ ...test, name }),
    );
  const parents = new Set(tests.flatMap(parentsOf));
  return tests.filter((test) => !parents.has(testId(test)));
}
