// What happened to each lint finding between the baseline and this run.
import { groupBy } from '../../base/group.js';
import type { Change } from '../model/change.js';
import type { Snapshot } from '../model/detail.js';
import { mayBeCappedIn } from './caps.js';
import { mayStemFromSetUp } from './edits.js';
import { matchFindings } from './matching.js';
import { measuredNumber } from './measured-number.js';
import { placesOf, type FindingPlace } from './places.js';
import { findingsOf, lintTotal, type LintFinding, type LintReport } from './report.js';
import { isOtherTool, isReference, knownFindings, pairSources } from './sources.js';

export interface LintComparison {
  /** Findings with no predecessor. `untouched` where the change left their line alone. */
  added: { finding: LintFinding; untouched: boolean }[];
  /** Findings with no predecessor that a new report, rule or version of a tool brought. */
  inherited: LintFinding[];
  worse: { finding: LintFinding; was: number }[];
  /** Not those that were suppressed or turned off, and none where a report is missing or not whole. */
  fixed: LintFinding[];
  /** The baseline's report files that this run lacks. */
  missing: LintReport[];
}

/** `null` unless one of the runs has lint, and all of it is at hand. */
export function compareLint(
  current: Snapshot,
  baseline: Snapshot | null,
  change: Change | null,
): LintComparison | null {
  if (!baseline || !current.detail || (baseline.checkpoint.lint && !baseline.detail)) return null;
  const afters = current.detail.lint ?? [];
  const befores = baseline.detail?.lint ?? [];
  if (befores.length + afters.length === 0) return null;

  const { predecessors, missing } = pairSources(befores, afters);
  const edits = change?.lint;
  const { reworded, gone, added } = matchFindings(
    placesOf(([] as LintFinding[]).concat(...befores.map(knownFindings)), 'before', edits),
    placesOf(findingsOf(afters), 'after', edits),
  );
  const comparison: LintComparison = {
    added: [],
    inherited: [],
    worse: reworded.flatMap(([before, { finding }]) => {
      const [was, is] = [measuredNumber(before.finding.message), measuredNumber(finding.message)];
      return was !== undefined && is !== undefined && is > was ? { finding, was } : [];
    }),
    fixed: [],
    missing: missing.filter(({ check }) => !check),
  };

  const isSuppressed = suppressedIn(change);
  for (const after of afters) {
    const before = predecessors.get(after);
    const passedBefore = after.check && baseline.checkpoint.checks?.[after.source] === 'pass';
    const hasReference = before ? isReference(before, after) : passedBefore;
    const upgraded = before && (isOtherTool(before, after) || showsMore(before, after));
    const [wasCapped, isCapped] = [before && mayBeCappedIn(before), mayBeCappedIn(after)];
    const stemsFromSetUp = edits && mayStemFromSetUp(edits, after.tool ?? before?.tool);
    const isToolsDoing = ({ file, hunk }: FindingPlace): boolean =>
      !hunk && Boolean(upgraded || stemsFromSetUp?.(file));

    for (const place of among(added, after.findings)) {
      const { finding, hunk, unknown } = place;
      if (!hasReference || isToolsDoing(place) || (!hunk && wasCapped?.(finding)))
        comparison.inherited.push(finding);
      else comparison.added.push({ finding, untouched: !hunk && !unknown });
    }
    if (!before || after.failure || current.checkpoint.partial) continue;
    for (const place of among(gone, knownFindings(before)))
      if (!isToolsDoing(place) && !isSuppressed(place) && (place.hunk ?? !isCapped(place.finding)))
        comparison.fixed.push(place.finding);
  }
  return comparison;
}

/** Whether `after` lists old findings that `before` hid. */
function showsMore(before: LintReport, after: LintReport): boolean {
  return after.unabridged === true && !before.unabridged && before.tool === after.tool;
}

function among(places: FindingPlace[], findings: LintFinding[]): FindingPlace[] {
  if (places.length === 0) return [];
  const own = new Set(findings);
  return places.filter(({ finding }) => own.has(finding));
}

/** A check of whether a finding went with a new suppression in its hunk, or in its file while its line stayed. */
function suppressedIn(change: Change | null): (place: FindingPlace) => boolean {
  const byFile = groupBy(change?.suppressions ?? [], ({ file }) => file);
  return ({ file, hunk }) =>
    byFile
      .get(file)
      ?.some(
        ({ line }) => !hunk || (line >= hunk.added.start && line < hunk.added.start + hunk.added.count),
      ) ?? false;
}

export interface LintFigures {
  total: number;
  added: number;
  fixed: number;
}

/** The verdict's `current.lint`. `null` when there is no report, or a tool crashed before it found anything. */
export function lintFiguresOf({
  current,
  lint,
}: {
  current: Snapshot;
  lint: LintComparison | null;
}): LintFigures | null {
  const reports = current.detail?.lint;
  const total = current.checkpoint.lint?.total ?? lintTotal(reports) ?? (findingsOf(reports).length || null);
  return total === null ? null : { total, added: lint?.added.length ?? 0, fixed: lint?.fixed.length ?? 0 };
}
