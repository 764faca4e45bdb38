import { grouped } from '../../base/wording.js';
import { sumOf, type Measure } from './measure.js';

export const lintTotal: Measure = {
  id: 'lint_total',
  label: 'Lint findings',
  better: 'lower',
  unit: '',
  rules: ['lint-added', 'lint-worse'],
  valueOf: ({ lint }) => lint?.total ?? null,
  pool(parts) {
    const total = sumOf(parts, ({ lint }) => lint?.total);
    return total === undefined ? {} : { lint: { total } };
  },
  show: (count) => grouped(Math.round(count)),
};
