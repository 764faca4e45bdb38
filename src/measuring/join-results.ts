// Results that were read apart, as of several steps or packages, added up.
import type { Coverage, Results, TestResult } from '../engine/model/results.js';
import { mergeCoverage, type CoverageSource } from '../reports/merge/coverage.js';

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

function joinCoverage(parts: Coverage[]): Coverage | null {
  if (parts.length <= 1) return parts[0] ?? null;
  const sources = parts.map(({ headline, lines, branches, statements, files }): CoverageSource => {
    // A summary lists no files, and stands as one without a path.
    const totals = {
      path: '',
      lines: lines ?? headline,
      branches: branches ?? undefined,
      statements: statements ?? undefined,
    };
    const report = {
      kind: 'coverage',
      unit: headline.unit,
      files: files.length > 0 ? files : [totals],
    } as const;
    return { format: 'joined', report, missing: [] };
  });
  return mergeCoverage(sources, []);
}
