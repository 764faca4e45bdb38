// Whether the tests notice each of many damages. Each is first tried quickly, on several cores where that pays.
// A failure there may be a flake, or two runs that want one port. So it counts only once it has come again in a run
// that has the machine to itself, and one such run confirms many.
import { availableParallelism } from 'node:os';
import { apartFirst, withMutants, type Mutant } from '../analysis/mutants.js';
import { groupBy } from '../base/group.js';
import { testId, type TestResult } from '../engine/model/results.js';
import { failAlike, filesOf } from '../engine/tests/failures.js';
import type { PlanRun } from '../measuring/plan-run.js';
import { withBench, type Bench } from './bench.js';
import { joined, type Lab, type Selection } from './lab.js';
import {
  canScout,
  reactionTo,
  reactOnce,
  readReaction,
  reliableFailures,
  wentUnnoticed,
  type Reaction,
} from './reactions.js';

export interface Trial {
  mutant: Mutant;
  selection: Selection;
}

interface AnnouncedTrial extends Trial {
  /** Said as it starts. */
  progress: string;
}

const MOST_BENCHES = 4;

/** Another copy takes time to make and room on the disk, so it needs this much work waiting for it. */
const WORTH_A_BENCH_MS = 10_000;

/** What is not confirmed when the budget ends is lost, so the quick tries pause after this share of the time left. */
const SHARE_OF_TIME = 1 / 3;

export async function* reactionsTo<Own extends AnnouncedTrial>(
  lab: Lab,
  trials: Own[],
): AsyncIterable<[Own, Reaction]> {
  const carefully = ({ mutant, selection }: Trial): Promise<Reaction> =>
    reactionTo(lab, withMutants(lab.job.diff, [mutant]), selection);
  const waiting = [...trials];

  for (const trial of canScout(lab) ? [] : waiting.splice(0)) {
    lab.job.onProgress?.(trial.progress);
    yield [trial, await carefully(trial)];
  }
  while (waiting.length > 0) {
    const { tried, wasAlone } = await scout(lab, waiting);
    const failing = new Map<Own, TestResult[]>();
    for (const [trial, measured] of tried) {
      const failures = reliableFailures(lab, measured).filter(({ wholeSuite }) => !wholeSuite);
      const control = wasAlone ? lab.knownControl(trial.selection) : undefined;
      if (wentUnnoticed(lab, measured, trial.selection)) yield [trial, { kind: 'unnoticed' }];
      else if (control && failures.length === 0) yield [trial, readReaction(lab, measured, control)];
      else failing.set(trial, failures);
    }
    for await (const [trial, by] of confirmed(lab, failing)) {
      failing.delete(trial);
      yield [trial, { kind: 'noticed', by }];
    }
    for (const trial of failing.keys()) yield [trial, await carefully(trial)];
  }
}

/** Takes trials from the front of `waiting`, and runs each once. */
async function scout<Own extends AnnouncedTrial>(
  lab: Lab,
  waiting: Own[],
): Promise<{ tried: Map<Own, PlanRun>; wasAlone: boolean }> {
  const { job } = lab;
  const pause = Date.now() + (job.deadline - Date.now()) * SHARE_OF_TIME;
  const tried = new Map<Own, PlanRun>();
  const helpers: Promise<void>[] = [];
  const work = async (bench: Bench): Promise<void> => {
    for (let trial = waiting.shift(); trial; trial = Date.now() < pause ? waiting.shift() : undefined) {
      const { mutant, selection, progress } = trial;
      const started = Date.now();
      job.onProgress?.(progress);
      const options = {
        failFast: lab.unreliable.size === 0,
        inThread: lab.knownControl(selection)?.inThread ?? lab.fitsInThread(selection),
        timeoutMs: lab.timeoutFor(selection),
      };
      tried.set(trial, await lab.run(selection, withMutants(job.diff, [mutant]), options, bench));
      const ahead = Math.min((Date.now() - started) * waiting.length, pause - Date.now());
      const benches = Math.min(benchesFor(lab, selection), 1 + ahead / WORTH_A_BENCH_MS);
      while (bench === lab.bench && helpers.length + 2 <= benches) {
        job.onProgress?.('Making another scratch copy, to use another core');
        helpers.push(withBench(job, work));
        helpers.at(-1)?.catch(() => undefined);
      }
    }
  };
  await work(lab.bench).finally(() => Promise.allSettled(helpers));
  await Promise.all(helpers);
  return { tried, wasAlone: helpers.length === 0 };
}

/** Runs that can reach a database or a shared folder must take turns. A run of all tests uses the cores itself. */
function benchesFor(lab: Lab, selection: Selection): number {
  const { sandbox, hasNetwork, job } = lab.copy;
  const isApart = sandbox.kind === 'confining' && !hasNetwork && !job.plan.sandbox?.write?.length;
  const isShort = selection !== 'all' && !lab.controls.some(({ isPlain }) => isPlain);
  return isApart && isShort ? Math.min(MOST_BENCHES, availableParallelism()) : 1;
}

/** With all their damages in place at once, the tests that fail again just as they did. */
async function* confirmed<Own extends Trial>(
  lab: Lab,
  failing: Map<Own, TestResult[]>,
): AsyncIterable<[Own, TestResult[]]> {
  const claims = [...failing].flatMap(([trial, failures]) => {
    const files = lab.knownControl(trial.selection) ? undefined : filesOf(failures);
    return failures.length > 0 ? { trial, failures, selection: files ?? trial.selection } : [];
  });
  // A runner that is loaded in a thread would have to start anew to run several files.
  const isByFile = lab.bench.isLoaded && lab.controls.some(({ inThread }) => inThread);
  for (const group of groupBy(claims, ({ selection }) => isByFile && String(selection)).values()) {
    const [apart] = apartFirst(group, ({ trial }) => [trial.mutant]);
    const damage = withMutants(
      lab.job.diff,
      apart.map(({ trial }) => trial.mutant),
    );
    const { by = [] } = await reactOnce(lab, damage, joined(apart.map(({ selection }) => selection)), {
      toTheEnd: apart.length > 1,
    });
    const again = new Map(by.map((test) => [testId(test), test]));
    for (const { trial, failures } of apart) {
      const same = failures.filter((test) =>
        apart.length > 1 ? failAlike(test, again.get(testId(test))) : again.has(testId(test)),
      );
      if (same.length > 0) yield [trial, same];
    }
  }
}
