// Tests the claim that the suite is green: the old tests on the new code, and the new tests on damaged code.
import { Refusal } from '../base/refusal.js';
import { someOf } from '../base/wording.js';
import { noProbeResults, type ProbeResults } from '../engine/model/probe-results.js';
import type { RuleId } from '../engine/model/settings.js';
import { snapshotTree } from '../git/snapshot.js';
import { onlyTests } from '../measuring/plan.js';
import { NoSandbox, withCopy } from '../measuring/scratch/copy.js';
import { NOT_IMPORTED } from '../measuring/scratch/uses-copy.js';
import { Interruption, LONGEST_TIMER_MS } from '../processes/launch.js';
import { Experiments } from './experiments.js';
import type { ProbeJob } from './job.js';
import { functionsToDamage, isNeverRun, tryMutants } from './mutants.js';
import { tryOldTests } from './old-tests.js';
import { usesAnyOfTheCopy } from './proof.js';
import { testEditsOf } from './test-edits.js';
import { changedSource, pathsOf } from './test-side.js';

/** Starts no process unless source changed. What it could not find out is in `unchecked`; only an interruption throws. */
export async function runProbes(job: ProbeJob): Promise<ProbeResults> {
  const isOn = (rule: RuleId): boolean => job.settings.rules[rule] !== 'off';
  const edits = isOn('expectation-changed') ? await testEditsOf(job) : null;
  const functions = new Set(isOn('change-unchecked') ? await functionsToDamage(job) : []);
  const results = noProbeResults();
  const open = new Set<RuleId>();
  if (edits) open.add('expectation-changed');
  if (functions.size > 0) open.add('change-unchecked');
  if (open.size === 0) return results;

  const budget = AbortSignal.timeout(Math.min(Math.ceil(job.budget * 1000), LONGEST_TIMER_MS));
  const signal = AbortSignal.any([budget, ...(job.signal ? [job.signal] : [])]);

  /** Turns what stops `work` into `unchecked` for those of `rules` that are still open. */
  const attempt = async (rules: RuleId[], work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      const isOverBudget = budget.aborted && error === budget.reason;
      if (!isOverBudget && (!(error instanceof Refusal) || error instanceof Interruption)) throw error;
      // Without experiments, coverage still tells of a function that no test runs.
      for (const changed of error instanceof NoSandbox ? functions : []) {
        if (!isNeverRun(changed, job)) continue;
        results.untestedFunctions.push({
          file: changed.file,
          name: changed.name,
          line: changed.line,
          neverRun: true,
        });
        functions.delete(changed);
      }
      if (functions.size === 0) open.delete('change-unchecked');
      for (const rule of rules.filter((id) => open.has(id))) {
        const left =
          rule === 'change-unchecked' ? someOf(Array.from(functions, ({ name }) => name)) : 'the old tests';
        const cause = isOverBudget
          ? `The budget of ${job.budget} s ran out before ${left} had been tried. Raise it: "verify": { "budget": SECONDS }.`
          : (error as Refusal).message;
        results.unchecked.push({ rule, cause });
      }
    }
    for (const rule of rules) open.delete(rule);
  };

  await attempt([...open], async () => {
    if (onlyTests(job.plan).steps.length === 0) throw new Refusal('There is no command that runs the tests.');
    const tree = job.tree ?? (await snapshotTree(job.site.root, { skipLarge: true }));
    await withCopy(job.site, { plan: job.plan, use: 'experiments', signal }, async (copy) => {
      await copy.moveTo(tree, { isWork: true });
      const experiments = new Experiments(copy, { ...job, tree, signal });
      if (edits) {
        await attempt(['expectation-changed'], async () => {
          await tryOldTests(experiments, edits, results).finally(() => copy.moveTo(tree, { isWork: true }));
          // The mutants bring their own proof, and so does an old test that fails.
          if (functions.size > 0 || results.oldTestsFailing.length + results.oldTestsNotLoading.length > 0)
            return;
          const changed = changedSource(job.diff).flatMap(pathsOf);
          if (!(await usesAnyOfTheCopy(experiments, changed, edits.selection)))
            throw new Refusal(NOT_IMPORTED);
        });
      }
      if (functions.size > 0) await tryMutants(experiments, functions, results);
    });
  });
  return results;
}
