// Findings as people and agents are told them: one entry a cause. The JSON keeps every finding.
import { groupBy } from '../../base/group.js';
import { coverage } from '../measures/coverage.js';
import type { Measure } from '../measures/measure.js';
import { GATED_MEASURES } from '../measures/table.js';
import type { RuleId } from '../model/settings.js';
import { gravestFirst } from './findings.js';
import type { Evidence, Finding, Verdict } from './verdict.js';

/** The finding that says most, with what others add to it. Its level is the gravest of theirs. */
export interface Cause extends Finding {
  /** Every rule that it speaks for. */
  rules: RuleId[];
  /** What follows from it, such as the fall of a figure. May hold users' text. */
  effect?: string;
}

/** The rules that tell of something that was not checked. */
export const UNCHECKED_RULES: readonly string[] = [
  'not-checked',
  'detail-missing',
  'unit-changed',
] satisfies RuleId[];

/** The rules that tell of a figure's fall. */
export const FALL_RULES: readonly string[] = ['drop', 'trend', 'drift'] satisfies RuleId[];

/** The gravest first, and inherited ones last. `patch` lends a fall in coverage the lines that would mend it. */
export function causesOf(findings: Finding[], patch: Verdict['patch'] = null): Cause[] {
  const byProject = groupBy(gravestFirst(findings), ({ project }) => project);
  return gravestFirst([...byProject.values()].flatMap((inProject) => causesIn(inProject, patch))) as Cause[];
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
  if (!FALL_RULES.includes(rule)) return undefined;
  return GATED_MEASURES.find(({ id, gate }) => key?.endsWith(id) ?? (gate && message.startsWith(gate.noun)));
}

function causesIn(findings: Finding[], patch: Verdict['patch']): Cause[] {
  const namesLines = findings.some(({ rule }) => rule === 'patch-coverage');
  return [...groupBy(findings, (finding) => leaderOf(finding, findings))].map(([leader, all]) => {
    const [gravest = leader] = all;
    const fall = all.find(fallenMeasure);
    const lacksLines = fall && needsAttention(fall) && fallenMeasure(fall) === coverage && !namesLines;
    const lines = lacksLines ? uncoveredLines(patch, leader.project) : [];
    const checks = all.filter((finding) => finding !== leader && finding.rule === 'check-broken');
    const effects = [
      ...checks.flatMap(({ evidence }) =>
        evidence.map(({ label }) => `The check ${label} went from pass to fail.`),
      ),
      ...(fall && fall !== leader ? [fall.message] : []),
    ];
    return {
      ...leader,
      level: gravest.level,
      accepted: gravest.level !== 'error' && all.some(({ accepted }) => accepted),
      rules: [...new Set([leader, ...all].map(({ rule }) => rule))],
      effect: effects.join(' ') || undefined,
      evidence: [...leader.evidence, ...lines],
      evidence_count: leader.evidence_count + lines.length,
    };
  });
}

/** The finding that this one is told with: the one that explains it, or else the gravest fall of the same figure. */
function leaderOf(finding: Finding, findings: Finding[]): Finding {
  const measure = fallenMeasure(finding);
  const alone = (measure && findings.find((other) => fallenMeasure(other) === measure)) ?? finding;
  const explainers = measure?.rules ?? explainersOfCheck(finding);
  const explains = (other: Finding): boolean =>
    explainers.includes(other.rule) &&
    other.evidence_count > 0 &&
    needsAttention(other) === needsAttention(alone);
  return (explainers.length > 0 ? findings.find(explains) : undefined) ?? alone;
}

/** The rules that say why a check now fails: one that printed new lint findings, or is named for running the tests. */
function explainersOfCheck({ key, evidence }: Finding): RuleId[] {
  if (key === 'check-broken:lint') return ['lint-added'];
  const runsTests = evidence.every(({ label }) => /(^|[ :])(py)?tests?($|[ :])/.test(label));
  return key === 'check-broken' && runsTests ? ['test-broken', 'new-test-failing'] : [];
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
