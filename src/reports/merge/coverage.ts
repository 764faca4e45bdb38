import {
  LINE_HIT,
  type Count,
  type Coverage,
  type CoverageUnit,
  type FileCoverage,
} from '../../engine/model/results.js';
import type { CoverageReport, CoveredFile, Tally } from '../report.js';

export interface CoverageSource {
  format: string;
  report: CoverageReport;
  /** Its paths that match no file. */
  missing: string[];
}

interface ReportedFile {
  file: CoveredFile;
  source: CoverageSource;
}

function countHits(hits: Uint8Array): Count {
  const count = { covered: 0, total: 0 };
  for (const state of hits) {
    if (state > 0) count.total++;
    if (state === LINE_HIT) count.covered++;
  }
  return count;
}

function countMarks(marks: Iterable<number>): Count {
  const distinct = new Set(marks);
  const count = { covered: 0, total: 0 };
  for (const mark of distinct) {
    if (mark & 1) count.covered++;
    if (mark & 1 || !distinct.has(mark + 1)) count.total++;
  }
  return count;
}

/** A report may state more or less than it lists. What the others add to its list is added to its statement. */
function extended(stated: Count, listed: Count, united: Count): Count {
  const total = stated.total + united.total - listed.total;
  return { covered: Math.min(stated.covered + united.covered - listed.covered, total), total };
}

/** Counts that cannot be united give a lower bound: the best of them. */
function best(first: Count, others: Count[]): Count {
  const { covered, total } = others.reduce(
    (a, b) => (b.total === a.total && b.covered > a.covered ? b : a),
    first,
  );
  return { covered, total };
}

function uniteLines(path: string, first: CoveredFile, files: CoveredFile[]): FileCoverage {
  if (files.length === 1) return { path, lines: first.lines, hits: first.hits };
  const counts = files.map(({ lines }) => lines);
  const detailed = files.find(({ hits }) => hits);
  if (!detailed?.hits) return { path, lines: best(first.lines, counts) };

  const united = new Uint8Array(files.reduce((length, { hits }) => Math.max(length, hits?.length ?? 0), 0));
  for (const { hits } of files)
    hits?.forEach((state, line) => {
      if (state > (united[line] ?? 0)) united[line] = state;
    });
  return {
    path,
    lines: best(extended(detailed.lines, countHits(detailed.hits), countHits(united)), counts),
    hits: united,
  };
}

/** Formats tell branches apart in different ways, so only those of one format unite. */
function uniteTallies(entries: ReportedFile[], part: 'branches' | 'statements'): Count | undefined {
  const only = entries.length === 1 ? entries[0]?.file[part] : undefined;
  if (only) return { covered: only.covered, total: only.total };
  const byFormat = new Map<string, Tally[]>();
  for (const { file, source } of entries) {
    const tally = file[part];
    if (tally?.total) byFormat.set(source.format, [...(byFormat.get(source.format) ?? []), tally]);
  }
  const [first, ...others] = [...byFormat.values()].map((tallies) => {
    const fullest = tallies.reduce((a, b) => (b.total > a.total ? b : a));
    if (!fullest.marks) return best(fullest, tallies);
    return extended(
      fullest,
      countMarks(fullest.marks),
      countMarks(tallies.flatMap(({ marks = [] }) => marks)),
    );
  });
  return first && best(first, others);
}

/** With no source on disk, one format's `src/a.c` is still another's `/build/src/a.c`. Maps the longer to the shorter. */
function aliases(sources: CoverageSource[]): Map<string, string> {
  const formats = new Map<string, Set<string>>();
  if (new Set(sources.map(({ format }) => format)).size > 1)
    for (const { format, missing } of sources)
      for (const path of missing) formats.set(path, (formats.get(path) ?? new Set<string>()).add(format));

  const longer = new Map<string, string[]>();
  for (const [path, own] of formats) {
    const names = path.split('/');
    const tail = names.map((_, cut) => names.slice(cut + 1).join('/')).find((each) => formats.has(each));
    if (tail && ![...own].some((format) => formats.get(tail)?.has(format)))
      longer.set(tail, [...(longer.get(tail) ?? []), path]);
  }
  return new Map(
    [...longer].flatMap(([tail, [path, ...rivals]]) => (path && rivals.length === 0 ? [[path, tail]] : [])),
  );
}

function entriesByPath(sources: CoverageSource[]): Map<string, [ReportedFile, ...ReportedFile[]]> {
  const alias = aliases(sources);
  const byPath = new Map<string, [ReportedFile, ...ReportedFile[]]>();
  for (const source of sources) {
    for (const file of source.report.files) {
      const path = alias.get(file.path) ?? file.path;
      const entries = byPath.get(path);
      if (entries) entries.push({ file, source });
      else byPath.set(path, [{ file, source }]);
    }
  }
  return byPath;
}

function sumOf(files: FileCoverage[], ...parts: ('lines' | 'branches' | 'statements')[]): Count {
  const sum = { covered: 0, total: 0 };
  for (const part of parts) {
    for (const file of files) {
      sum.covered += file[part]?.covered ?? 0;
      sum.total += file[part]?.total ?? 0;
    }
  }
  return sum;
}

/** The figures of some files, with the headline in `unit`. */
export function coverageOf(files: FileCoverage[], unit: CoverageUnit): Coverage {
  const [branches, statements] = [sumOf(files, 'branches'), sumOf(files, 'statements')];
  return {
    headline: {
      ...(unit === 'lines+branches' ? sumOf(files, 'lines', 'branches') : sumOf(files, unit)),
      unit,
    },
    lines: unit === 'statements' ? null : sumOf(files, 'lines'),
    branches: branches.total > 0 ? branches : null,
    statements: statements.total > 0 ? statements : null,
    files,
  };
}

/** `sources` come richest format first. A line hit in any of them is covered. */
export function mergeCoverage(sources: CoverageSource[], notices: string[]): Coverage {
  const files: FileCoverage[] = [];
  const units = new Set<CoverageUnit>();
  let inexact = 0;

  const byPath = entriesByPath(sources);
  const totalsOnly = byPath.get('') ?? [];
  byPath.delete('');
  for (const [path, entries] of byPath) {
    const own = entries.map(({ file }) => file);
    const file = uniteLines(path, entries[0].file, own);
    file.branches = uniteTallies(entries, 'branches');
    file.statements = uniteTallies(entries, 'statements');
    files.push(file);
    if (file.lines.total > 0) units.add(entries[0].source.report.unit);
    if (!file.hits && own.some((each) => each.lines.covered !== file.lines.covered)) inexact++;
  }
  const totals: FileCoverage[] = [];
  for (const { file, source } of totalsOnly) {
    const lines = sumOf([...files, ...totals], 'lines');
    // The same totals again are the same run.
    if (file.lines.total === lines.total && file.lines.covered === lines.covered) continue;
    totals.push(file);
    units.add(source.report.unit);
  }
  if (inexact > 0)
    notices.push(
      `Summaries disagree on ${inexact} source file(s) and list no lines, so coverage may be understated. Give LCOV from each shard.`,
    );

  // Tools with different headlines have only lines in common.
  const [unit = sources[0]?.report.unit ?? 'lines'] = units.size > 1 ? (['lines'] as const) : units;
  return {
    ...coverageOf([...files, ...totals], unit),
    files: files.sort((a, b) => (a.path < b.path ? -1 : 1)),
  };
}
