import { percent, points } from '../../base/wording.js';
import { percentOf } from '../model/results.js';
import { sumOf, type Measure } from './measure.js';

export const coverage: Measure = {
  id: 'coverage',
  label: 'Coverage',
  better: 'higher',
  unit: '%',
  alwaysListed: true,
  gate: { noun: 'Coverage', advice: 'Add tests for the code that is not covered.' },
  rules: ['patch-coverage', 'coverage-lost', 'drift', 'unit-changed'],
  valueOf: (point) => point.coverage,
  scaleOf: (point) => point.coverageCounts?.unit ?? point.coverage_unit ?? undefined,
  // With no more uncovered than before, any fall comes from deleting covered code.
  isAsGood: ({ coverageCounts: was }, { coverageCounts: is }) =>
    was !== undefined && is !== undefined && is.total - is.covered <= was.total - was.covered,
  pool(parts) {
    const counts = parts.flatMap((part) => part.coverageCounts ?? []);
    const [unit, ...otherUnits] = new Set(counts.map((count) => count.unit));
    const covered = sumOf(counts, (count) => count.covered) ?? 0;
    const total = sumOf(counts, (count) => count.total) ?? 0;
    return {
      coverage: percentOf({ covered, total }),
      coverageCounts: unit && otherUnits.length === 0 ? { covered, total, unit } : undefined,
    };
  },
  show: percent,
  showChange: (size) => size.toFixed(1),
  praise: (size) => `coverage up ${points(size)}`,
};
