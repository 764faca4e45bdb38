import { counted } from '../../base/wording.js';
import type { Checkpoint } from '../model/checkpoint.js';
import { totalOf } from '../model/results.js';
import type { Facts, Observation, Rule } from './rule.js';
import { panickedSuites } from './test-files.js';

export const reportMissing: Rule = {
  id: 'report-missing',
  level: 'error',
  observe(facts) {
    const { baseline, current, shards } = facts;
    if (shards && shards.found < shards.expected) {
      return [
        {
          message: `Only ${shards.found} of ${counted(shards.expected, 'shard')} reported, so the totals were not compared.`,
          advice: 'Run the missing shards again, and check that each uploads its report when tests fail.',
        },
      ];
    }
    if (!baseline) return [];

    const [before, after] = [baseline.checkpoint, current.checkpoint];
    const observations: Observation[] = [];
    // A subset may be empty, and a run of checks alone has no report. Otherwise no report means a crash.
    const hasResults = after.partial ? (after.tests ?? after.checks) !== undefined : hasTests(after);
    if (hasTests(before) && !hasResults) {
      observations.push({
        message: `The baseline had test results, and this run has ${after.tests ? 'a report with no tests' : 'none'}.`,
        advice: 'Check that the tests ran and wrote their report.',
      });
    }
    if (before.coverage !== null && after.coverage === null && !after.partial) {
      observations.push(missingCoverage(facts));
    }
    return [...observations, ...missingLint(facts)];
  },
};

function missingLint({ baseline, current, lint }: Facts): Observation[] {
  const { partial, checks } = current.checkpoint;
  // Without the baseline's detail, its total may have come from checks that this run was not meant to run.
  const lostAll =
    !lint &&
    baseline?.checkpoint.lint &&
    !current.checkpoint.lint &&
    current.detail &&
    !current.detail.lint &&
    (checks || !baseline.checkpoint.checks);
  if (partial || !(lostAll || lint?.missing.length)) return [];
  return [
    {
      subject: 'lint',
      message: 'The baseline had a lint report that this run lacks.',
      advice: 'Check that the linter ran and wrote its report, and that `lint` names it.',
      evidence: lint?.missing.map(({ source }) => ({ label: source })),
    },
  ];
}

function missingCoverage(facts: Facts): Observation {
  const unloadable = facts.comparison?.lostSuites.some(
    ({ entry }) => entry.outcome === 'failed' && !entry.crash,
  );
  if (unloadable || panickedSuites(facts).size > 0) {
    return {
      message: `Tests ${unloadable ? 'failed to load' : 'panicked'}, and this run has no coverage.`,
      advice: 'Fix that first. If coverage is still missing, check that it is written when tests fail.',
    };
  }
  return {
    message: 'The baseline had coverage, and this run has none.',
    advice: 'Check that coverage is on, and that it is also written when tests fail.',
  };
}

function hasTests({ tests, test_pass_rate: passRate }: Checkpoint): boolean {
  return tests ? totalOf(tests) > 0 : passRate !== null;
}
