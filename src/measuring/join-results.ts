// Results that were read apart, as of several steps or packages, added up.
import type { Count, Coverage, FileCoverage, Results, TestResult } from '../engine/results.js';
import { mergeCoverage } from '../reports/merge/coverage.js';

export function noResults(...notices: string[]): Results {
  return { tests: null, coverage: null, sources: [], notices };
}

export function joinResults(all: Results[]): Results {
  return {
    tests: all.some(({ tests }) => tests)
      ? ([] as TestResult[]).concat(...all.map(({ tests }) => tests ?? []))
      : null,
    coverage: joinCoverage(all.flatMap(({ coverage }) => coverage ?? [])),
    lint: all.some(({ lint }) => lint) ? all.flatMap(({ lint }) => lint ?? []) : undefined,
    sources: all.flatMap(({ sources }) => sources),
    notices: [...new Set(all.flatMap(({ notices }) => notices))],
    stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly) || undefined,
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
  };
}

/** In lines. A line is covered if any entry for its file covers it. */
export function coverageOfFiles(files: FileCoverage[]): Coverage {
  return mergeCoverage(
    [{ format: 'joined', report: { kind: 'coverage', unit: 'lines', files }, missing: [] }],
    [],
  );
}

/** Counts add up. Where two parts measured the same file, or in different units, only lines can be united. */
function joinCoverage(parts: Coverage[]): Coverage | null {
  const [first] = parts;
  if (!first || parts.length === 1) return first ?? null;
  const files = parts.flatMap((part) => part.files);
  const { unit } = first.headline;
  if (
    new Set(files.map(({ path }) => path)).size < files.length ||
    parts.some(({ headline }) => headline.unit !== unit)
  )
    return coverageOfFiles(files);

  const sum = (countOf: (part: Coverage) => Count | null): Count | null =>
    parts
      .map(countOf)
      .reduce((a, b) => (a && b ? { covered: a.covered + b.covered, total: a.total + b.total } : (a ?? b)));
  return {
    headline: { ...first.headline, ...sum(({ headline }) => headline) },
    lines: sum(({ lines }) => lines),
    branches: sum(({ branches }) => branches),
    statements: sum(({ statements }) => statements),
    files,
  };
}
