// Findings as people and agents are told them: one entry a cause. The JSON keeps every finding.
import { groupBy } from './group.js';
import { coverage } from './measures/coverage.js';
import type { Measure } from './measures/measure.js';
import { GATED_MEASURES } from './measures/table.js';
import { LEVELS, type RuleId } from './settings.js';
import type { Evidence, Finding, Verdict } from './verdict.js';

/** The finding that says most, with what others add to it. Its level is the gravest of theirs. */
export interface Cause extends Finding {
  /** Every rule that it speaks for. */
  rules: RuleId[];
  /** The fall of a figure that follows from it. */
  effect?: string;
}

const FALLS: readonly string[] = ['drop', 'trend', 'drift'] satisfies RuleId[];

/** The gravest first, and inherited ones last. `patch` lends a fall in coverage the lines that would mend it. */
export function causesOf(findings: Finding[], patch: Verdict['patch'] = null): Cause[] {
  const byProject = groupBy(findings.toSorted(byGravity), ({ project }) => project);
  return [...byProject.values()].flatMap((inProject) => causesIn(inProject, patch)).sort(byGravity);
}

/** An error or a warning that is this work's own. */
export function needsAttention({ level, inherited }: Finding): boolean {
  return level !== 'note' && !inherited;
}

/** The figure whose fall a finding tells of. The first release gave no key, but began with the figure's name. */
export function fallenMeasure({
  rule,
  key,
  message,
}: {
  rule: string;
  key?: string;
  message: string;
}): Measure | undefined {
  if (!FALLS.includes(rule)) return undefined;
  return GATED_MEASURES.find(({ id, gate }) => key?.endsWith(id) ?? (gate && message.startsWith(gate.noun)));
}

function byGravity(a: Finding, b: Finding): number {
  return Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);
}

function causesIn(findings: Finding[], patch: Verdict['patch']): Cause[] {
  // A fall is told with the finding that explains it, or else with the gravest fall of that figure.
  const leaderOf = (finding: Finding): Finding => {
    const measure = fallenMeasure(finding);
    if (!measure) return finding;
    const fall = findings.find((other) => fallenMeasure(other) === measure) ?? finding;
    const explains = (other: Finding): boolean =>
      measure.rules.includes(other.rule) &&
      other.evidence_count > 0 &&
      needsAttention(other) === needsAttention(fall);
    return findings.find(explains) ?? fall;
  };
  return [...groupBy(findings, leaderOf)].map(([leader, all]) => {
    const [gravest = leader] = all;
    const fall = all.find(fallenMeasure);
    const lacksLines =
      fall && fallenMeasure(fall) === coverage && !findings.some(({ rule }) => rule === 'patch-coverage');
    const lines = lacksLines && needsAttention(fall) ? uncoveredLines(patch, leader.project) : [];
    return {
      ...leader,
      level: gravest.level,
      accepted: gravest.level === 'error' ? undefined : all.some(({ accepted }) => accepted),
      rules: [...new Set([leader, ...all].map(({ rule }) => rule))],
      effect: fall === leader ? undefined : fall?.message,
      evidence: [...leader.evidence, ...lines],
      evidence_count: leader.evidence_count + lines.length,
    };
  });
}

/** The longest stretches first. */
function uncoveredLines(patch: Verdict['patch'], project = '.'): Evidence[] {
  return (patch?.uncovered ?? [])
    .filter(({ file }) => project === '.' || file.startsWith(`${project}/`))
    .flatMap(({ file, ranges }) =>
      ranges.map(([line, end_line]) => ({ label: file, message: 'not covered', file, line, end_line })),
    )
    .sort((a, b) => b.end_line - b.line - (a.end_line - a.line));
}
