import { counted, grouped, percent } from '../../base/wording.js';
import { exceeds } from '../measures/figures.js';
import { percentOf } from '../model/results.js';
import type { Rule } from './rule.js';

const CAUSES = {
  path: 'changed, and matches no path in the coverage report. Have the report include it, even if no test loads it.',
  size: 'changed, and is over 1 MB, too large to read.',
};

export const patchCoverage: Rule = {
  id: 'patch-coverage',
  level: 'error',
  observe({ settings, change, current }) {
    const minimum = settings.minPatchCoverage;
    if (minimum === undefined || current.checkpoint.partial || !change?.patch) return [];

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
  unchecked({ settings, change, current, baseline }) {
    const minimum = settings.minPatchCoverage;
    if (minimum === undefined || current.checkpoint.partial || change?.codeUnchanged) return [];
    if (change?.patch)
      return (change.unmeasured ?? []).map(({ file, cause }) => ({
        file,
        cause: `${file} ${CAUSES[cause]}`,
      }));
    const cause = `The minimum of ${minimum}% for changed lines needs the diff from git, and a coverage report with line data, such as LCOV.`;
    const isKnown = current.detail?.unchecked?.some(({ rule }) => rule === 'patch-coverage');
    return baseline && baseline.checkpoint !== current.checkpoint && !isKnown ? [{ cause }] : [];
  },
};
