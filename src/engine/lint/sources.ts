// Which of the baseline's lint reports each of this run's succeeds, and what a crashed one hands on.
import type { CheckOutcome } from '../model/checkpoint.js';
import { mayStemFromSetUp, type LintEdits } from './edits.js';
import { matchFindings } from './matching.js';
import { placesOf } from './places.js';
import type { LintFinding, LintReport } from './report.js';

const EMPTY_REPORT = 'it is empty, which this tool leaves only when it crashes';
const ONLY_OTHER_ERRORS = 'it names none of its earlier findings, even in files that did not change';

export interface Sources {
  predecessors: Map<LintReport, LintReport>;
  /** The baseline's reports that this run lacks. */
  missing: LintReport[];
}

/** By name, then by tool: a report's path may hold a date or a run's number. */
export function pairSources(befores: LintReport[], afters: LintReport[]): Sources {
  const predecessors = new Map<LintReport, LintReport>();
  const open = new Set(befores);
  const tests: ((before: LintReport, after: LintReport) => boolean)[] = [
    (before, after) => before.source === after.source && before.check === after.check,
    (before, after) => before.tool !== undefined && before.tool === after.tool,
    (before, after) => !before.check && !after.check && !(before.tool && after.tool),
  ];
  for (const succeeds of tests) {
    for (const after of afters.filter((report) => !predecessors.has(report))) {
      const before = [...open].find((report) => succeeds(report, after));
      if (before && open.delete(before)) predecessors.set(after, before);
    }
  }
  return { predecessors, missing: [...open] };
}

export function knownFindings({ findings, carried = [] }: LintReport): LintFinding[] {
  return [...findings, ...carried];
}

/** Whether `before` lists all that was wrong, so that whatever else `after` finds is new. */
export function isReference(before: LintReport, after: LintReport): boolean {
  if (before.failure) return before.carried !== undefined;
  return !(before.empty && after.neverEmpty);
}

/** Whether another tool or version speaks now. In `eslint && tsc`, the second does once the first is content. */
export function isOtherTool(before: LintReport, after: LintReport): boolean {
  const differs = (key: 'tool' | 'version'): boolean =>
    before[key] !== undefined && after[key] !== undefined && before[key] !== after[key];
  return differs('version') || (differs('tool') && before.findings.length > 0 && after.findings.length > 0);
}

export interface LintRun {
  lint?: LintReport[];
  checks?: Record<string, CheckOutcome>;
}

/**
 * A run's reports as they are kept. Where a tool crashed or did not run, the baseline's findings go on with the
 * report, so that the next run is still judged against the last whole one.
 */
export function withCarriedFindings(run: LintRun, baseline: LintReport[], edits?: LintEdits): LintReport[] {
  const { lint = [], checks } = run;
  const { predecessors, missing } = pairSources(baseline, lint);
  const present = lint.map((report) => {
    const before = predecessors.get(report);
    if (!before) return report;
    const failure =
      report.empty && before.neverEmpty
        ? EMPTY_REPORT
        : (report.failure ??
          (edits && stoppedOnOtherErrors(before, report, edits) ? ONLY_OTHER_ERRORS : undefined));
    return failure ? carry(before, { ...report, failure }, edits) : report;
  });
  const silent = missing.flatMap((before) => {
    const { source, check } = before;
    const outcome = checks ? checks[source] : 'skip';
    if (!check || !outcome) return [];
    if (outcome === 'pass') return { source, check, findings: [] };
    const failure = outcome === 'fail' ? 'it failed, and its output names no finding' : NOT_RUN;
    return carry(before, { source, check, findings: [], failure }, edits);
  });
  return [...present, ...silent];
}

export const NOT_RUN = 'it did not run';

const COMPILED = /\.(go|mod|work|[ch](pp|c|h)?|java|kt|cs|rs|swift)$/;

/**
 * `go vet` and compilers print what stops them just as they print findings, with no rule. The sign is that such errors
 * take the place of all the earlier findings, some of which nobody touched.
 */
function stoppedOnOtherErrors(
  before: LintReport,
  { tool = 'vet', findings }: LintReport,
  edits: LintEdits,
): boolean {
  const isBare = ({ rule, level, file }: LintFinding): boolean =>
    rule === '' && level === 'error' && COMPILED.test(file);
  if (tool !== 'vet' || findings.length === 0 || !findings.every(isBare)) return false;
  const earlier = before.failure ? (before.carried ?? []) : before.findings;
  const { gone } = matchFindings(placesOf(earlier, 'before', edits), placesOf(findings, 'after', edits));
  const touched = new Set(edits.files.map((file) => file.before));
  const stemsFromSetUp = mayStemFromSetUp(edits, before.tool);
  return (
    gone.length === earlier.length && earlier.some(({ file }) => !touched.has(file) && !stemsFromSetUp(file))
  );
}

function carry(before: LintReport, report: LintReport, edits: LintEdits | undefined): LintReport {
  const { tool = before.tool, neverEmpty = before.neverEmpty } = report;
  if (before.failure && !before.carried) return { ...report, neverEmpty };
  const { gone } = matchFindings(
    placesOf(knownFindings(before), 'before', edits),
    placesOf(report.findings, 'after', edits),
  );
  const carried = gone.map(({ finding, file, line, unknown }) => ({
    ...finding,
    file,
    line: unknown ? finding.line : line,
  }));
  return { ...report, tool, neverEmpty, unabridged: before.unabridged, carried };
}
