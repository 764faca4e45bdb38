// Whether the tests notice one damage.
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failuresIn, filesOf } from '../engine/tests/failures.js';
import type { PlanRun } from '../measuring/plan-run.js';
import type { Overlay } from '../measuring/scratch/copy.js';
import { stepsWithoutReport, type Control, type Lab, type Selection } from './lab.js';

export interface Reaction {
  /** `mends`: a test that the work broke passes again. */
  kind: 'noticed' | 'unnoticed' | 'does-not-compile' | 'mends';
  /** The tests that noticed, where they are known. */
  by?: TestResult[];
  /** Where no test is named, as after a crash or a hang: the files that failed, or else those that ran. */
  places?: string[];
}

/** Maven's words are here too, as `run` can name any tool. */
const COMPILE_ERRORS = [
  ...ECOSYSTEMS.flatMap(({ compileError }) => compileError ?? []),
  /\bCOMPILATION ERROR\b/,
];

/** Such an error fails the run, though the report may blame no test. */
const UNHANDLED_ERRORS = ECOSYSTEMS.flatMap(({ unhandledError }) => unhandledError ?? []);

/** A test has noticed only if it fails twice. One that does not is a flake, and is ignored from then on. */
export async function reactionTo(lab: Lab, damage: Overlay, selection: Selection): Promise<Reaction> {
  const first = await reactOnce(lab, damage, selection);
  if (!first.by) return first;
  const again = new Set((await reactOnce(lab, damage, selection, { toTheEnd: true })).by?.map(testId));
  const by = first.by.filter((test) => again.has(testId(test)));
  if (by.length > 0) return { kind: 'noticed', by };
  for (const test of first.by) lab.unreliable.add(testId(test));
  return reactionTo(lab, damage, selection);
}

/** `toTheEnd`: every test gets its turn, even if another fails first. */
export async function reactOnce(
  lab: Lab,
  damage: Overlay,
  selection: Selection,
  { toTheEnd = false } = {},
): Promise<Reaction> {
  const control = await lab.control(selection);
  const { memoryLimit, inThread, passed } = control;
  // A test that fails anyway would end the run before another could notice.
  const failFast = passed && lab.unreliable.size === 0 && !toTheEnd;
  const timeoutMs = lab.timeoutFor(selection);
  const measured = await lab.run(selection, damage, { memoryLimit, inThread, failFast, timeoutMs });
  return readReaction(lab, measured, control);
}

export function readReaction(lab: Lab, measured: PlanRun, control: Control): Reaction {
  const ran =
    control.selection === 'all' || control.isPlain ? [testId({ suite: '', name: '' })] : control.selection;
  if (measured.runs.some(({ exceeded }) => exceeded)) return { kind: 'noticed', places: ran };
  if (measured.runs.some(({ isBuildFailure }) => isBuildFailure)) return { kind: 'does-not-compile' };
  const failedAtBaseline = failuresIn(control.passed ? null : lab.job.baselineTests);
  const news = [...failuresIn(measured.tests)].flatMap(([id, test]) => {
    const before = control.failures.get(id);
    // A test that this work makes fail depends on the damaged code if it now fails in another way.
    const isNews = !before || (before.message !== test.message && !failedAtBaseline.has(id));
    return isNews && !lab.unreliable.has(id) ? test : [];
  });
  const by = news.filter(({ wholeSuite }) => !wholeSuite);
  if (by.length > 0) return { kind: 'noticed', by };
  const failedRuns = measured.runs.filter(({ outcome }) => outcome === 'fail');
  // Beside a report the exit code says nothing: damage also lowers coverage, which a threshold may fail.
  const crashed = stepsWithoutReport(measured).some((name) => !control.crashedSteps.includes(name));
  const said = [...news.map(({ message }) => message), ...failedRuns.map(({ tail }) => tail)].join('\n');
  const isUnhandled = control.passed && UNHANDLED_ERRORS.some((error) => error.test(said));
  const isMended = (test: TestResult): boolean =>
    test.outcome === 'passed' &&
    control.failures.has(testId(test)) &&
    !failedAtBaseline.has(testId(test)) &&
    !lab.unreliable.has(testId(test));
  if (news.length === 0 && !crashed && !isUnhandled)
    return { kind: measured.tests?.some(isMended) ? 'mends' : 'unnoticed' };
  if ((!isUnhandled && lab.failsOnAnyEdit) || COMPILE_ERRORS.some((error) => error.test(said)))
    return { kind: 'does-not-compile' };
  return { kind: 'noticed', places: news.length > 0 ? news.map(testId) : ran };
}

/** The tests that failed, less those whose failure says nothing. */
export function reliableFailures(lab: Lab, { tests }: PlanRun): TestResult[] {
  return [...failuresIn(tests)].flatMap(([id, test]) => (lab.unreliable.has(id) ? [] : test));
}

/** Whether a run with no control of its own can tell anything. It needs another's limits, and a green suite. */
export function canScout({ controls, job: { current } }: Lab): boolean {
  return controls.length > 0 && current.tests !== null && failuresIn(current.tests).size === 0;
}

/** Tests that pass on damaged code need no control. */
export function wentUnnoticed(lab: Lab, measured: PlanRun, selection: Selection): boolean {
  const hasFailed = measured.runs.some(({ outcome }) => outcome === 'fail');
  const isWhole = measured.tests !== null && (!hasFailed || failuresIn(measured.tests).size > 0);
  return isWhole && lab.faresAsOutside(measured, selection);
}

/** For damage that will most likely go unnoticed, so only the tests that fail get a control. `once`: they need not fail twice. */
export async function search(
  lab: Lab,
  damage: Overlay,
  selection: Selection,
  once = false,
): Promise<Reaction> {
  if (!canScout(lab)) return reactionTo(lab, damage, selection);
  const control = lab.knownControl(selection);
  const measured = await lab.run(selection, damage, {
    failFast: lab.unreliable.size === 0,
    inThread: control?.inThread,
    timeoutMs: lab.timeoutFor(selection),
    // A fresh process is quicker than changing the pool of one that is loaded, and back.
    ...(!control && lab.controls.some(({ inThread }) => inThread) && { sessions: undefined }),
  });
  if (wentUnnoticed(lab, measured, selection)) return { kind: 'unnoticed' };
  const read = control && readReaction(lab, measured, control);
  if (read && (!read.by || once)) return read;
  const failures = reliableFailures(lab, measured);
  const failing = filesOf(failures) ?? selection;
  const reaction = failures.length > 0 ? await reactOnce(lab, damage, failing) : undefined;
  const ids = new Set(failures.map(testId));
  const isConfirmed = reaction?.by?.some((test) => ids.has(testId(test))) ?? reaction?.kind !== 'unnoticed';
  return reaction && isConfirmed ? reaction : reactionTo(lab, damage, selection);
}
