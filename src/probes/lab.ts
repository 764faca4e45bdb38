// Runs tests in the scratch copy, and tells whether they notice what was done to it.
import { Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import type { Session } from '../ecosystems/runner.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { onlyTests } from '../engine/model/plan.js';
import { testId, type Outcome, type TestResult } from '../engine/model/results.js';
import type { RuleId } from '../engine/model/settings.js';
import { failuresIn, filesOf } from '../engine/tests/failures.js';
import { measure } from '../measuring/measure.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import type { Copy, Overlay } from '../measuring/scratch/copy.js';
import { cureForCopy } from '../measuring/scratch/explain.js';
import { memoryLimitAfter } from '../measuring/scratch/revision.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';

/** Test files, or folders of Go packages. */
export type Selection = string[] | 'all';

export interface Reaction {
  kind: 'noticed' | 'unnoticed' | 'does-not-compile';
  /** The tests that noticed, where they are known. */
  by?: TestResult[];
}

/** The tests on the new code with nothing done to it. Every experiment is read against one. */
export interface Control {
  selection: Selection;
  /** It ran every test that the project has. */
  isWhole: boolean;
  /** Its runner cannot choose files, so it stands for any selection. */
  isPlain: boolean;
  /** Its experiments must run the same way. */
  inThread: boolean;
  passed: boolean;
  /** The names of the steps that failed and wrote no report. */
  crashedSteps: string[];
  ms: number;
  memoryLimit: number;
  /** By id. */
  failures: Map<string, TestResult>;
  /** Those that pass in the project, and fail or are skipped only because they run in the copy. */
  failingOnlyHere: TestResult[];
  /** Why no experiment can be read against it. */
  refusal?: string;
}

/** Damaged code that takes this much longer than the control hangs. */
const HANG = { times: 3, plusMs: 5000 };

/** Maven's words are here too, as `run` can name any tool. */
const COMPILE_ERRORS = [
  ...ECOSYSTEMS.flatMap(({ compileError }) => compileError ?? []),
  /\bCOMPILATION ERROR\b/,
];

export interface Probe<About extends Subject = Subject> {
  rule: RuleId;
  /** Runs nothing. With no subject, the probe does not run. */
  subjects(job: ProbeJob): Promise<About[]>;
  /** Yields evidence as it goes, so that running out of time loses none. */
  run(lab: Lab, subjects: About[]): AsyncIterable<ProbeEvidence>;
  /** What can be told with no experiment, on a machine that has no sandbox. */
  withoutSandbox?(subject: About, job: ProbeJob): ProbeEvidence | undefined;
}

export class Lab {
  /** Source files whose damage a test noticed, which proves that the copy's are the ones in use. */
  readonly provenFiles = new Set<string>();
  private keepsLoaded = true;
  /** Some test file works only after another has run. */
  private needsAllTests = false;
  private readonly controls: Control[] = [];
  private readonly sessions = new Map<string, Session | null>();
  private readonly failedAtBaseline: Set<string>;
  private readonly outside: Map<string, Outcome>;

  constructor(
    readonly copy: Copy,
    readonly job: ProbeJob & { tree: string },
    /** Those whose probes are to run. */
    readonly rules: RuleId[],
  ) {
    this.failedAtBaseline = new Set(failuresIn(job.baselineTests).keys());
    this.outside = new Map(job.current.tests?.map((test) => [testId(test), test.outcome]));
  }

  /** Each run starts from a copy that holds nothing of the run before. */
  async run(selection: Selection, overlay: Overlay = {}, options: MeasureOptions = {}): Promise<PlanRun> {
    const { plan, signal, log } = this.job;
    const only = selection === 'all' || this.needsAllTests ? undefined : selection;
    const memoryLimit = Math.max(...this.controls.map((control) => control.memoryLimit));
    const quick = {
      only,
      coverage: false,
      repeated: true,
      sessions: this.keepsLoaded ? this.sessions : undefined,
      memoryLimit: memoryLimit > 0 ? memoryLimit : Infinity,
    };
    await this.copy.lay(overlay);
    return measure(this.copy, onlyTests(plan), { signal, log, ...quick, ...options });
  }

  /** `isSetUpAlike`: the revision differs in no file that a loaded runner reads only once. */
  async moveTo(revision: string, { isWork = true, isSetUpAlike = false }): Promise<void> {
    if (!isSetUpAlike) await this.close();
    await this.copy.moveTo(revision, { isWork });
  }

  /** Ends the runners that were kept loaded. The next run starts them afresh. */
  async close(): Promise<void> {
    for (const session of this.sessions.values()) await session?.close?.();
    this.sessions.clear();
  }

  /** That of `selection`, run if there is none yet. Refuses a copy in which the tests do not work. */
  async control(selection: Selection): Promise<Control> {
    const known = this.knownControl(selection);
    if (known) return known;
    let control = await this.runControl(this.needsAllTests ? 'all' : selection);
    if (control.failingOnlyHere.length > 0 && !control.isWhole) {
      const whole = this.knownControl('all') ?? (await this.runControl('all'));
      this.needsAllTests = whole.failingOnlyHere.length === 0;
      if (this.needsAllTests) control = whole;
    }
    if (control.refusal) throw new Refusal(control.refusal);
    this.controls.push(control);
    return control;
  }

  private async runControl(selection: Selection): Promise<Control> {
    this.job.onProgress?.(
      `Control run in a scratch copy (${selection === 'all' ? 'all tests' : someOf(selection)})`,
    );
    // One file at a time cannot collide with another, whatever the project does to keep its files apart.
    let inThread = selection !== 'all' && selection.length === 1;
    let started = Date.now();
    let measured = await this.run(selection, {}, { inThread, memoryLimit: Infinity });
    const isLoaded = [...this.sessions.values()].some((session) => session?.isLoaded?.());
    if ((inThread || isLoaded) && !this.faresAsOutside(measured)) {
      await this.close();
      [inThread, this.keepsLoaded, started] = [false, false, Date.now()];
      measured = await this.run(selection, {}, { memoryLimit: Infinity });
    }
    const { tests, runs } = measured;
    const failures = failuresIn(tests);
    const control: Control = {
      selection,
      isPlain: runs.every(({ can }) => can?.select === 'none'),
      isWhole: selection === 'all' || ranEverything(measured, this.job.current.tests),
      inThread,
      passed: runs.every(({ outcome }) => outcome !== 'fail'),
      crashedSteps: stepsWithoutReport(measured),
      ms: Date.now() - started,
      memoryLimit: memoryLimitAfter(measured),
      failures,
      failingOnlyHere: (tests ?? []).filter((test) => {
        const outside = this.outside.get(testId(test));
        return test.outcome === 'failed'
          ? outside !== 'failed'
          : test.outcome === 'skipped' && outside === 'passed';
      }),
    };
    const failsAsOutside = failures.size > 0 && control.failingOnlyHere.length === 0;
    if (!control.passed && !failsAsOutside && !tests?.some(({ outcome }) => outcome === 'passed'))
      control.refusal = this.whyUnfaithful(
        control,
        measured.notices[0],
        runs.map(({ tail }) => tail).join('\n'),
      );
    return control;
  }

  /** A control of more files will not do: a test may pass among them, and fail alone whatever the damage. */
  private knownControl(selection: Selection): Control | undefined {
    const isWhole = selection === 'all' || this.needsAllTests;
    return this.controls.find(
      (control) =>
        control.isPlain || (isWhole ? control.isWhole : String(control.selection) === String(selection)),
    );
  }

  /** Why a test that would have noticed damage may not have. */
  get doubt(): string | undefined {
    const control = this.controls.find(({ failingOnlyHere }) => failingOnlyHere.length > 0);
    return control && this.whyUnfaithful(control);
  }

  private faresAsOutside(measured: PlanRun): boolean {
    return (
      stepsWithoutReport(measured).length === 0 &&
      (measured.tests ?? []).every(
        (test) => test.outcome === 'passed' || test.outcome === this.outside.get(testId(test)),
      )
    );
  }

  whyUnfaithful(
    { failingOnlyHere: [first] }: Control,
    notice = 'The test command failed.',
    output = '',
  ): string {
    const example = first
      ? `${testId(first)}: ${first.message?.split('\n')[0] ?? `it is ${first.outcome}`}`
      : notice;
    const cure = cureForCopy(first?.message ?? output, this.copy);
    return `Tests fail in a scratch copy that do not fail in the project. ${cure} ${example}`;
  }

  /** For damage that will most likely go unnoticed. Tests that pass need no control, so only those that fail get one. */
  async search(damage: Overlay, selection: Selection): Promise<Reaction> {
    const { tests } = this.job.current;
    if (this.controls.length === 0 || this.knownControl(selection) || !tests || failuresIn(tests).size > 0)
      return this.reactionTo(damage, selection);
    const files = selection === 'all' ? new Set(tests.map(({ suite }) => suite)).size : selection.length;
    const measured = await this.run(selection, damage, {
      failFast: true,
      // A fresh process is quicker than changing the pool of one that is loaded, and back.
      ...(this.controls.some(({ inThread }) => inThread) && { sessions: undefined }),
      timeoutMs: Math.max(...this.controls.map(({ ms }) => ms)) * files * HANG.times + HANG.plusMs,
    });
    if (measured.tests && !measured.exitCode && this.faresAsOutside(measured)) return { kind: 'unnoticed' };
    const failing = filesOf([...failuresIn(measured.tests).values()]);
    const reaction = failing?.length ? await this.reactionTo(damage, failing) : undefined;
    return reaction && reaction.kind !== 'unnoticed' ? reaction : this.reactionTo(damage, selection);
  }

  async reactionTo(damage: Overlay, selection: Selection): Promise<Reaction> {
    const control = await this.control(selection);
    // A test that fails anyway would end the run before another could notice.
    const measured = await this.run(selection, damage, {
      memoryLimit: control.memoryLimit,
      inThread: control.inThread,
      failFast: control.passed,
      timeoutMs: control.ms * HANG.times + HANG.plusMs,
    });
    if (measured.runs.some(({ exceeded }) => exceeded)) return { kind: 'noticed' };
    if (measured.runs.some(({ isBuildFailure }) => isBuildFailure)) return { kind: 'does-not-compile' };
    const news = [...failuresIn(measured.tests)].flatMap(([id, test]) => {
      const before = control.failures.get(id);
      // A test that this work makes fail depends on the damaged code if it now fails in another way.
      const isNews = !before || (before.message !== test.message && !this.failedAtBaseline.has(id));
      return isNews ? test : [];
    });
    const by = news.filter(({ wholeSuite }) => !wholeSuite);
    if (by.length > 0) return { kind: 'noticed', by };
    const failedRuns = measured.runs.filter(({ outcome }) => outcome === 'fail');
    // Beside a report the exit code says nothing: damage also lowers coverage, which a threshold may fail.
    const crashed = stepsWithoutReport(measured).some((name) => !control.crashedSteps.includes(name));
    if (news.length === 0 && !crashed) return { kind: 'unnoticed' };
    const said = [...news.map(({ message }) => message), ...failedRuns.map(({ tail }) => tail)];
    return {
      kind: COMPILE_ERRORS.some((error) => error.test(said.join('\n'))) ? 'does-not-compile' : 'noticed',
    };
  }
}

export function joined(selections: Selection[]): Selection {
  return selections.includes('all') ? 'all' : [...new Set(selections.flat())];
}

function stepsWithoutReport({ runs }: PlanRun): string[] {
  return runs.flatMap(({ step, outcome, results }) =>
    outcome === 'fail' && !results.tests?.length ? step.name : [],
  );
}

/** As a plain command does, whatever it is asked for. */
function ranEverything({ tests, runs }: PlanRun, all: TestResult[] | null): boolean {
  return runs.every(({ outcome }) => outcome !== 'skip') && (tests?.length ?? 0) >= (all?.length ?? 0);
}
