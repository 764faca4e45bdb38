// A baseline that the history lacks is measured in a scratch copy, where the inputs allow running the tests.
import { info } from '@actions/core';
import { messageOf } from '../base/refusal.js';
import { nameOf, type Checkpoint } from '../engine/model/checkpoint.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { TestResult } from '../engine/model/results.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import type { BaselineChoice } from '../engine/series/baseline.js';
import { failuresIn } from '../engine/tests/failures.js';
import { REST, seriesNameOf } from '../engine/verdict/projects.js';
import type { Checkout } from './checkout.js';
import { slugOf } from './names.js';
import { planOf, type StepProject } from './project.js';
import type { WorkflowStep } from './step.js';
import { NO_CONTENTS, type TrackContents } from './stores/contents.js';
import { runUntrusted } from './untrusted.js';

export interface MeasuredBase extends TrackContents {
  /** Why it, or some of its projects, could not be measured. */
  unchecked?: Unchecked[];
  unproven?: Map<string, string>;
}

/** What an earlier push of the pull request measured at `commit`, if anything. */
export function keptBase({ history, details }: TrackContents, commit: string): MeasuredBase | undefined {
  const checkpoints = history.checkpoints.filter((point) => point.id === idOf(commit, nameOf(point)));
  const kept = [...details].filter(([key]) => checkpoints.some(({ detail }) => detail === key));
  // A base that was measured only in part is tried again.
  const isWhole = kept.length > 0 && !checkpoints.some(({ errors }) => errors?.length);
  return isWhole ? { history: { checkpoints, marks: [] }, details: new Map(kept) } : undefined;
}

export async function measureBase(
  step: WorkflowStep,
  project: StepProject,
  checkout: Checkout,
  { commit, tests }: { commit: string; tests: TestResult[] },
): Promise<MeasuredBase> {
  const short = commit.slice(0, 7);
  const failure = (cause: string): MeasuredBase => ({
    ...NO_CONTENTS,
    unchecked: [{ rule: 'test-broken', cause }],
    unproven: new Map([...failuresIn(tests).keys()].map((id) => [id, cause])),
  });
  try {
    await checkout.fetch(commit);
  } catch (error) {
    return failure(`The base ${short} could not be fetched, to be measured: ${messageOf(error)}`);
  }
  info(`The history has no results for ${short}. Measuring it in a scratch copy.`);
  const { measureCommit } = await import('../pipeline/verify-commit.js');
  const { name, site } = project;
  const plan = await planOf(step, project);
  const options = { output: process.stdout };
  const measured = await runUntrusted(step, () =>
    measureCommit({
      site: { ...site, name },
      plan,
      commit,
      options,
      work: { tests, revision: checkout.commit },
    }),
  );
  if ('cause' in measured) return failure(measured.cause);

  const { checkpoint, projects } = measured;
  // The notices are kept on the checkpoint, so that later pushes give them too.
  const findings = [
    `The history had no results for the base ${short}, so it was measured in a scratch copy.`,
  ];
  const whole = {
    ...checkpoint,
    id: idOf(commit, name),
    findings,
    errors: measured.unchecked.length > 0 ? ['not-checked'] : [],
  };
  const parts = Object.entries(projects ?? {}).map(([folder, part]) => {
    const series = seriesNameOf(folder, checkpoint.name);
    return { ...part.checkpoint, id: idOf(commit, series), name: series };
  });
  const pooled = projects && {
    projects: Object.keys(projects).filter((folder) => folder !== REST),
    detail: undefined,
  };
  const encoded = (projects ? Object.values(projects) : [measured]).map((snapshot) => snapshot.encoded);
  return {
    history: { checkpoints: [{ ...whole, ...pooled }, ...parts], marks: [] },
    details: new Map(encoded.map(({ key, bytes }) => [key, bytes])),
    unchecked: measured.unchecked,
    unproven: measured.unproven,
  };
}

export function withMeasured<Choice extends BaselineChoice>(choice: Choice, measured?: Checkpoint): Choice {
  if (!measured) return choice;
  const { series, baseline: stored } = choice;
  if (stored && stored.commit === measured.commit) {
    // It only gains its detail, and none that is worse than its counts, which would excuse what fails there.
    const agrees = (measured.tests?.passed ?? 0) >= (stored.tests?.passed ?? 0);
    return agrees ? { ...choice, baseline: { ...stored, detail: measured.detail } } : choice;
  }
  // Checks and metrics that the workflow passes in cannot be measured here, so their last results stand.
  const baseline = {
    ...measured,
    checks: { ...stored?.checks, ...measured.checks },
    metrics: { ...stored?.metrics, ...measured.metrics },
  };
  return {
    ...choice,
    series: { ...series, checkpoints: [...series.checkpoints, baseline] },
    baseline,
    baselineDistance: 0,
  };
}

/** With what a measured base cannot tell of this run: lint reports that the workflow's other steps wrote. */
export function gapsOf({ history, unchecked = [] }: MeasuredBase, { lint }: Measurement): Unchecked[] {
  const { checkpoints } = history;
  if (!lint || checkpoints.length === 0 || checkpoints.some((point) => point.lint)) return unchecked;
  const cause =
    'The base was measured in a scratch copy, where nothing wrote a lint report. ' +
    'Name the linter under "checks" in the configuration, or run this again once the base is recorded.';
  return [...unchecked, { rule: 'lint-added', cause }];
}

function idOf(commit: string, name: string): string {
  return `base-${commit}-${slugOf(name)}`;
}
