// What lies between a baseline and a run: the diff, analysed.
import type { ChangeContext } from '../analysis/describe.js';
import { once } from '../base/once.js';
import { messageOf, Refusal } from '../base/refusal.js';
import type { Change } from '../engine/model/change.js';
import type { Checkpoint } from '../engine/model/checkpoint.js';
import type { Diff } from '../engine/model/diff.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { RuleId, Settings } from '../engine/model/settings.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import { readDiff } from '../git/diff.js';
import type { Against, Work } from './against.js';
import { repositoryPath } from './project-site.js';

/** A project outside git never has a diff, so that is a finding only for a rule that it made an error. */
export class NoRepository extends Refusal {}

export interface Examination {
  change: Change | null;
  unchecked: Unchecked[];
  notices?: string[];
}

/** Gives the diff from where a baseline's work began, and reads each once. `undefined` where there is none to read. */
export type DiffReader = (baseline: Checkpoint | undefined) => Promise<Diff> | undefined;

export function diffReader(
  root: string,
  against: Pick<Against, 'revisionOf'>,
  end: string | undefined,
): DiffReader {
  const diffs = new Map<string, Promise<Diff>>();
  return (baseline) =>
    against.revisionOf(baseline)?.then((start) => once(diffs, start, () => readDiff(root, start, end)));
}

interface Examined
  extends
    Pick<Work, 'site' | 'allowAcceptAndReset'>,
    Pick<ChangeContext, 'within' | 'filesBefore' | 'observations'> {
  results: Pick<Measurement, 'coverage' | 'lint'>;
  settings: Settings;
}

export async function examineChange(
  diff: Promise<Diff> | undefined,
  examined: Examined,
): Promise<Examination> {
  if (!diff) return { change: null, unchecked: [] };
  const { site, results, settings } = examined;
  const gaps = (cause: string): Unchecked[] => {
    const rules: RuleId[] = ['gate-weakened', 'answer-hard-coded'];
    if (results.coverage) rules.push('coverage-lost');
    if (settings.minPatchCoverage !== undefined) rules.push('patch-coverage');
    if (examined.observations) rules.push('expectation-changed', 'change-unchecked');
    return rules.map((rule) => ({ rule, cause }));
  };
  let read: Diff;
  try {
    read = await diff;
  } catch (error) {
    const unchecked = gaps(`There is no diff: ${messageOf(error)}`);
    if (!(error instanceof NoRepository)) return { change: null, unchecked };
    return {
      change: null,
      unchecked: unchecked.filter(({ rule }) => settings.rules[rule] === 'error'),
      notices: ['Outside git there is no diff, so the rules that read one do not apply.'],
    };
  }
  try {
    const { describeChange } = await import('../analysis/describe.js');
    const change = await describeChange(read, {
      ...examined,
      configPath: repositoryPath(site, site.configPath),
      historyPath: repositoryPath(site, site.historyPath),
      coverage: results.coverage,
      ratchetsLint: results.lint !== undefined,
    });
    return { change, unchecked: [] };
  } catch (error) {
    // The tests' verdict still stands, so a fault of ours does not end the run.
    return {
      change: null,
      unchecked: gaps(
        `A fault in quality-ratchet kept it from reading the diff. Please report it: ${String(error)}`,
      ),
    };
  }
}
