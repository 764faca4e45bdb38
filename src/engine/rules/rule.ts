import type { LintComparison } from '../lint/comparison.js';
import type { Change } from '../model/change.js';
import type { Checkpoint } from '../model/checkpoint.js';
import type { Snapshot } from '../model/detail.js';
import type { ProbeResults } from '../model/probe-results.js';
import { testId, type TestResult } from '../model/results.js';
import type { Level, RuleId, Settings } from '../model/settings.js';
import type { Unchecked } from '../model/unchecked.js';
import type { Comparison } from '../tests/comparison.js';
import type { Evidence } from '../verdict/verdict.js';

/** All that a rule may look at. */
export interface Facts {
  current: Snapshot;
  baseline: Snapshot | null;
  /** From the series' start to this run, which is last. */
  checkpoints: Checkpoint[];
  /** The pull request's base, or the conversation's first checkpoint. */
  origin: Checkpoint | undefined;
  /** False when commits that are not this work's lie between the baseline and this run. */
  baselineIsExact: boolean;
  shards: { expected: number; found: number } | undefined;
  /** `null` unless both runs have per-test results. */
  comparison: Comparison | null;
  lint: LintComparison | null;
  change: Change | null;
  /** `null` when no probe was asked for. */
  probes: ProbeResults | null;
  /** Ids of the tests known to be flaky. */
  flaky: ReadonlySet<string>;
  /** The best values of named metrics from before `checkpoints`. */
  best: Record<string, number>;
  /** The id of the checkpoint that a person accepted as the series' start. */
  accepted: string | undefined;
  /** A scheduled or manual run, in which what an earlier commit broke is an error. */
  audit: boolean;
  historyUnavailable: boolean;
  /** Why no rule could run as it should. */
  unjudged: string | undefined;
  settings: Settings;
}

export interface Observation {
  /** Set where circumstances make it milder than the rule's own level. */
  level?: Level;
  inherited?: boolean;
  /** What it is about, where its evidence does not say: a figure's id, or one of a rule's causes. */
  subject?: string;
  message: string;
  advice: string;
  tests?: string[];
  evidence?: Evidence[];
}

export interface Rule {
  id: RuleId;
  level: Level;
  observe: (facts: Facts) => Observation[];
  /** What kept it, or the `rule` named, from judging. */
  unchecked?: (facts: Facts) => (Omit<Unchecked, 'rule'> & { rule?: RuleId })[];
}

export function evidenceOf(test: TestResult, message = test.message): Evidence {
  const { file, line, expected, actual, source } = test;
  return { label: testId(test), message, file, line, expected, actual, source };
}

/** One observation about some tests, or none if there are none. */
export function aboutTests(
  evidence: Evidence[],
  describe: (count: number) => Omit<Observation, 'tests' | 'evidence'>,
): Observation[] {
  if (evidence.length === 0) return [];
  return [{ ...describe(evidence.length), tests: evidence.map(({ label }) => label), evidence }];
}
