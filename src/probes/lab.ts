// Runs tests in the scratch copy, and keeps the controls against which every experiment is read.
import { respacedChanges } from '../analysis/respacing.js';
import { Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import { hasBuild } from '../engine/model/plan.js';
import { testId, type Outcome, type TestResult } from '../engine/model/results.js';
import type { RuleId } from '../engine/model/settings.js';
import { failuresIn } from '../engine/tests/failures.js';
import type { MeasureOptions } from '../measuring/options.js';
import type { PlanRun } from '../measuring/plan-run.js';
import type { Copy, Overlay } from '../measuring/scratch/copy.js';
import { cureForCopy } from '../measuring/scratch/explain.js';
import { memoryLimitAfter } from '../measuring/scratch/revision.js';
import type { Bench } from './bench.js';
import { watchReads } from './build-inputs.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';
import { pathsOf } from './test-side.js';

/** Test files, or folders of Go packages. */
export type Selection = string[] | 'all';

/** The tests on the new code with nothing done to it. */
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

/** Code that takes this much longer than the control hangs. */
const HANG = { times: 3, plusMs: 5000 };

export interface Probe<About extends Subject = Subject> {
  rule: RuleId;
  /** Runs nothing. With no subject, the probe does not run. */
  subjects(job: ProbeJob): Promise<About[]>;
  /** Yields evidence as it goes, so that running out of time loses none. */
  run(lab: Lab, subjects: About[]): AsyncIterable<ProbeEvidence>;
  /** What to note of a subject that could not be settled. */
  unsettled?(subject: About, cause: string): ProbeEvidence;
  /** What can be told with no experiment, on a machine that has no sandbox. */
  withoutSandbox?(subject: About, job: ProbeJob): ProbeEvidence | undefined;
}

export class Lab {
  readonly copy: Copy;
  readonly controls: Control[] = [];
  /** Source files whose damage a test noticed, which proves that the copy's are the ones in use. */
  readonly provenFiles = new Set<string>();
  /** The ids of tests whose failure says nothing of what the code does. */
  readonly unreliable: Set<string>;
  /** The test command or a test file crashes on any edit of the source, as when it checks that a bundle is fresh. */
  failsOnAnyEdit = false;
  /** Runners may stay loaded and use threads, until a control fares differently that way. */
  private takesShortcuts = true;
  /** Some test file works only after another has run, or cannot be asked for by name. */
  private needsAllTests = false;
  /** The changed paths that the build does not read, once a control has shown that today's output will do. */
  private notBuilt = new Set<string>();
  private unread: string[] = [];
  /** The paths in which the copy's revision differs from the work's. */
  private differing: string[] | undefined = [];
  private respaced?: Overlay;
  private readonly outside: Map<string, Outcome>;

  constructor(
    readonly bench: Bench,
    readonly job: ProbeJob & { tree: string; deadline: number },
    /** Those whose probes are to run. */
    readonly rules: RuleId[],
  ) {
    const tests = job.current.tests ?? [];
    this.copy = bench.copy;
    this.outside = new Map(tests.map((test) => [testId(test), test.outcome]));
    this.unreliable = new Set(tests.filter(({ retries }) => retries).map(testId));
  }

  run(
    selection: Selection,
    overlay: Overlay = {},
    options: MeasureOptions = {},
    bench = this.bench,
  ): Promise<PlanRun> {
    const memoryLimit = Math.max(...this.controls.map((control) => control.memoryLimit));
    return bench.run(overlay, {
      only: selection === 'all' || this.needsAllTests ? undefined : selection,
      memoryLimit: memoryLimit > 0 ? memoryLimit : Infinity,
      isBuilt:
        this.notBuilt.size > 0 &&
        this.differing !== undefined &&
        [...this.differing, ...Object.keys(overlay)].every((path) => this.notBuilt.has(path)),
      ...(!this.takesShortcuts && { sessions: undefined }),
      ...options,
    });
  }

  /** `paths`: those in which it differs from the work. `isSetUpAlike`: a loaded runner has read none of them for good. */
  async moveTo(
    revision: string,
    {
      paths,
      isWork = true,
      isSetUpAlike = false,
    }: { paths?: string[]; isWork?: boolean; isSetUpAlike?: boolean },
  ): Promise<void> {
    this.differing = revision === this.job.tree ? [] : paths;
    if (!isSetUpAlike) await this.bench.close();
    await this.copy.moveTo(revision, { isWork });
  }

  /** One file at a time cannot collide with another, whatever the project does to keep its files apart. */
  fitsInThread(selection: Selection): boolean {
    return this.takesShortcuts && !this.needsAllTests && selection !== 'all' && selection.length === 1;
  }

  /** For a run of `selection`, by its own control or else by the slowest. */
  timeoutFor(selection: Selection): number {
    const suites = new Set(this.job.current.tests?.map(({ suite }) => suite));
    const files = selection === 'all' ? suites.size : selection.length;
    const ms = this.knownControl(selection)?.ms ?? Math.max(...this.controls.map((each) => each.ms)) * files;
    // The first control built the project, which a later one may not have had to.
    const build = this.notBuilt.size > 0 ? (this.controls[0]?.ms ?? 0) : 0;
    return (ms + build) * HANG.times + HANG.plusMs;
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
    if (this.controls.length === 1 && control.passed) await this.trySparingBuilds(control);
    return control;
  }

  private async trySparingBuilds({ selection, inThread }: Control): Promise<void> {
    if (this.unread.length === 0) return;
    const measured = await this.run(selection, {}, { inThread, isBuilt: true });
    if (measured.tests && this.faresAsOutside(measured, selection)) this.notBuilt = new Set(this.unread);
  }

  private watchBuild(): () => void {
    const paths = this.job.diff.files.flatMap(pathsOf);
    const read = watchReads(this.copy.root, paths);
    return () => {
      const inputs = read();
      this.unread = paths.filter((path) => !inputs.has(path));
    };
  }

  private async runControl(selection: Selection): Promise<Control> {
    this.job.onProgress?.(
      `Trying ${selection === 'all' ? 'all tests' : someOf(selection)} on undamaged code in a scratch copy`,
    );
    let { measured, inThread, ms } = await this.runUnharmed(selection);
    if ((inThread || this.bench.isLoaded) && !this.faresAsOutside(measured, selection)) {
      await this.bench.close();
      this.takesShortcuts = false;
      ({ measured, inThread, ms } = await this.runUnharmed(selection));
    }
    const { tests, runs } = measured;
    const failures = failuresIn(tests);
    const differing = (tests ?? []).filter((test) => {
      const outside = this.outside.get(testId(test));
      return test.outcome === 'failed'
        ? outside !== 'failed' && !this.unreliable.has(testId(test))
        : test.outcome === 'skipped' && outside === 'passed';
    });
    const control: Control = {
      selection,
      isPlain: runs.every(({ can }) => can?.select === 'none'),
      isWhole: selection === 'all' || ranEverything(measured, this.job.current.tests),
      inThread,
      passed: runs.every(({ outcome }) => outcome !== 'fail'),
      crashedSteps: stepsWithoutReport(measured),
      ms,
      memoryLimit: memoryLimitAfter(measured),
      failures,
      failingOnlyHere: [...differing, ...this.notRun(measured, selection)],
    };
    const failsAsOutside = failures.size > 0 && control.failingOnlyHere.length === 0;
    if (!control.passed && !failsAsOutside && !tests?.some(({ outcome }) => outcome === 'passed'))
      control.refusal = this.whyUnfaithful(
        { ...control, failingOnlyHere: differing },
        measured.notices[0],
        runs.map(({ tail }) => tail).join('\n'),
      );
    return control;
  }

  /** The changed code is spaced differently. A test that fails only then reads its text, and does not run it. */
  private async runUnharmed(
    selection: Selection,
  ): Promise<{ measured: PlanRun; inThread: boolean; ms: number }> {
    const inThread = this.fitsInThread(selection);
    const aroundBuild =
      hasBuild(this.job.plan) && this.controls.length === 0 ? () => this.watchBuild() : undefined;
    const run = async (overlay: Overlay): Promise<{ measured: PlanRun; inThread: boolean; ms: number }> => {
      const started = Date.now();
      const measured = await this.run(selection, overlay, { inThread, memoryLimit: Infinity, aroundBuild });
      const wasInThread = inThread && measured.runs.some(({ can }) => can?.useThread);
      return { measured, inThread: wasInThread, ms: Date.now() - started };
    };
    const overlay = this.failsOnAnyEdit ? {} : (this.respaced ??= await respacedChanges(this.job.diff));
    const respaced = await run(overlay);
    if (Object.keys(overlay).length === 0 || this.faresAsOutside(respaced.measured, selection))
      return respaced;
    const exact = await run({});
    const failing = failuresIn(exact.measured.tests);
    const readers = [...failuresIn(respaced.measured.tests)].filter(([id]) => !failing.has(id));
    for (const [id, { wholeSuite }] of readers) if (!wholeSuite) this.unreliable.add(id);
    this.failsOnAnyEdit =
      readers.some(([, { wholeSuite }]) => wholeSuite) ||
      stepsWithoutReport(respaced.measured).length > stepsWithoutReport(exact.measured).length;
    return exact;
  }

  /** A control of more files will not do: a test may pass among them, and fail alone whatever the damage. */
  knownControl(selection: Selection): Control | undefined {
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

  faresAsOutside(measured: PlanRun, selection: Selection): boolean {
    return (
      stepsWithoutReport(measured).length === 0 &&
      this.notRun(measured, selection).length === 0 &&
      (measured.tests ?? []).every(
        (test) =>
          test.outcome === 'passed' ||
          test.outcome === this.outside.get(testId(test)) ||
          this.unreliable.has(testId(test)),
      )
    );
  }

  /** One test for each file that was asked for by name, and of which nothing ran. */
  private notRun({ tests }: PlanRun, selection: Selection): TestResult[] {
    const ran = new Set(tests?.flatMap(({ file, suite }) => [file, suite]));
    return (selection === 'all' ? [] : selection).flatMap((path) => {
      const test = this.job.current.tests?.find(({ file, outcome }) => file === path && outcome === 'passed');
      return test && !ran.has(path)
        ? { ...test, outcome: 'skipped' as const, message: 'it did not run' }
        : [];
    });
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
}

export function joined(selections: Selection[]): Selection {
  return selections.includes('all') ? 'all' : [...new Set(selections.flat())];
}

export function stepsWithoutReport({ runs }: PlanRun): string[] {
  return runs.flatMap(({ step, outcome, results }) =>
    outcome === 'fail' && !results.tests?.length ? step.name : [],
  );
}

/** As a plain command does, whatever it is asked for. */
function ranEverything({ tests, runs }: PlanRun, all: TestResult[] | null): boolean {
  return runs.every(({ outcome }) => outcome !== 'skip') && (tests?.length ?? 0) >= (all?.length ?? 0);
}
