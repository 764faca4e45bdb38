// What lies between a baseline and a run: the diff, analysed, and the experiments on it.
import { messageOf, Refusal } from '../base/refusal.js';
import type { Change } from '../engine/model/change.js';
import type { Snapshot } from '../engine/model/detail.js';
import type { Diff } from '../engine/model/diff.js';
import type { Measurement } from '../engine/model/measurement.js';
import type { ProbeResults } from '../engine/model/probe-results.js';
import type { RuleId, Settings } from '../engine/model/settings.js';
import type { Unchecked } from '../engine/model/unchecked.js';
import type { AssessSources } from './assess.js';

export interface ProbeSubject {
  diff: Diff;
  baseline: Snapshot;
  results: Measurement;
}

export type Probe = (subject: ProbeSubject) => Promise<ProbeResults>;

export interface Examination {
  change: Change | null;
  probes?: ProbeResults;
  unchecked: Unchecked[];
  notices?: string[];
}

/** A project outside git never has a diff, so that is a finding only for a rule that it made an error. */
export class NoRepository extends Refusal {}

export async function examineChange(
  { results, baseline }: { results: Measurement; baseline: Snapshot | null },
  settings: Settings,
  sources: AssessSources,
): Promise<Examination> {
  const { readDiff, probe } = sources;
  if (!readDiff) return { change: null, unchecked: [] };
  let diff: Diff;
  let change: Change;
  try {
    diff = await readDiff();
    const { describeChange } = await import('../analysis/describe.js');
    change = await describeChange(diff, {
      ...sources,
      coverage: results.coverage,
      ratchetsLint: results.lint !== undefined,
    });
  } catch (error) {
    const rules: RuleId[] = ['gate-weakened', 'answer-hard-coded'];
    if (results.coverage) rules.push('coverage-lost');
    if (settings.minPatchCoverage !== undefined) rules.push('patch-coverage');
    if (probe) rules.push('expectation-changed', 'change-unchecked');
    const cause = `There is no diff: ${messageOf(error)}`;
    const gaps = rules.map((rule) => ({ rule, cause }));
    if (!(error instanceof NoRepository)) return { change: null, unchecked: gaps };
    const required = gaps.filter(({ rule }) => settings.rules[rule] === 'error');
    return {
      change: null,
      unchecked: required,
      notices: ['Outside git there is no diff, so the rules that read one do not apply.'],
    };
  }
  return { change, probes: baseline ? await probe?.({ diff, baseline, results }) : undefined, unchecked: [] };
}
