// Results that were read apart, as of several steps or packages, added up.
import type { Count, Coverage, Results } from '../engine/results.js';
import { mergeCoverage } from '../reports/merge/coverage.js';

export function noResults(...notices: string[]): Results {
  return { tests: null, coverage: null, sources: [], notices };
}

export function joinResults(all: Results[]): Results {
  return {
    tests: all.some(({ tests }) => tests) ? all.flatMap(({ tests }) => tests ?? []) : null,
    coverage: joinCoverage(all.flatMap(({ coverage }) => coverage ?? [])),
    lint: all.some(({ lint }) => lint) ? all.flatMap(({ lint }) => lint ?? []) : undefined,
    sources: all.flatMap(({ sources }) => sources),
    notices: [...new Set(all.flatMap(({ notices }) => notices))],
    stoppedEarly: all.some(({ stoppedEarly }) => stoppedEarly) || undefined,
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
  };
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
    return mergeCoverage(
      [{ format: 'joined', report: { kind: 'coverage', unit: 'lines', files }, missing: [] }],
      [],
    );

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
