import { exceeds } from '../figures.js';
import { percentOf } from '../results.js';
import { counted, grouped, percent } from '../wording.js';
import type { Rule } from './rule.js';

export const patchCoverage: Rule = {
  id: 'patch-coverage',
  level: 'error',
  observe({ settings, change, current, baseline }) {
    const minimum = settings.minPatchCoverage;
    if (minimum === undefined || current.checkpoint.partial) return [];
    if (!change?.patch) {
      if (!baseline || baseline.checkpoint === current.checkpoint) return [];
      return [
        {
          level: 'warning',
          message: `The minimum of ${minimum}% for changed lines could not be checked.`,
          advice: 'It needs the diff from git, and a coverage report with line data, such as LCOV.',
        },
      ];
    }

    const { patch } = change;
    const figure = percentOf(patch);
    if (figure === null || !exceeds(minimum, figure)) return [];
    return [
      {
        message: `Tests cover ${grouped(patch.covered)} of ${counted(patch.total, 'changed line')} (${percent(figure)}); the minimum is ${minimum}%.`,
        advice: 'Add tests that reach these lines.',
        evidence: patch.uncovered.flatMap(({ file, ranges }) =>
          ranges.map(([line, end_line]) => ({ label: file, message: 'not covered', file, line, end_line })),
        ),
      },
    ];
  },
};
