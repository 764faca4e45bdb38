// A report with no failure in it can still come from a run that tested nothing, or that failed.
import type { Snapshot } from '../model/detail.js';
import type { Unchecked } from '../model/unchecked.js';
import type { Facts } from './rule.js';

export function doubtsAboutSuite(facts: Facts): Unchecked[] {
  const cause = noTestRan(facts) ?? unexplainedExit(facts);
  return cause === undefined ? [] : [{ rule: 'test-broken', cause }];
}

/** Breakage that is inherited raises no error, so a suite that never starts would hold for ever in silence. */
function noTestRan({ current, baseline }: Facts): string | undefined {
  const tests = current.detail?.tests;
  // If tests ran at the baseline, another rule says what became of them. A subset may be empty.
  if (!tests || ranTests(current) || (baseline && ranTests(baseline))) return undefined;
  const unloadable = tests.find(({ outcome }) => outcome === 'failed');
  if (!unloadable) {
    const why = tests.length === 0 ? 'The report holds none.' : 'Every one is skipped.';
    return current.checkpoint.partial ? undefined : `No test ran. ${why}`;
  }
  const error = unloadable.message?.split('\n').at(-1);
  return `No test ran. ${unloadable.suite} did not load${error ? `: ${error}` : '.'}`;
}

function ranTests({ checkpoint, detail }: Snapshot): boolean {
  if (!detail) return Boolean(checkpoint.tests?.passed);
  return detail.tests?.some(({ outcome, wholeSuite }) => outcome !== 'skipped' && !wholeSuite) ?? false;
}

function unexplainedExit({ current, baseline, checkpoints, origin }: Facts): string | undefined {
  const { exitCode: code, tests } = current.checkpoint;
  if (!code || !tests || tests.failed > 0) return undefined;
  const didTheSame = (point = baseline?.checkpoint): boolean =>
    Boolean(point?.exitCode) && point?.tests?.failed === 0;
  const everSucceeded = checkpoints.some(({ exitCode: earlier }) => earlier === 0);
  if (origin ? didTheSame(origin) : didTheSame() && !everSucceeded) return undefined;
  return `The test command ended with exit code ${code}, though its report shows no failure. Run it by hand to see why.`;
}
