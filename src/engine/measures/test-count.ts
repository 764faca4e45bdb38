import { counted, grouped } from '../../base/wording.js';
import { totalOf, type Outcome } from '../model/results.js';
import { sumOf, type Measure } from './measure.js';

export const testCount: Measure = {
  id: 'test_count',
  label: 'Tests',
  better: 'higher',
  unit: '',
  alwaysListed: true,
  rules: ['tests-removed', 'new-test-failing'],
  valueOf: ({ tests }) => (tests ? totalOf(tests) : null),
  pool(parts) {
    if (!parts.some(({ tests }) => tests)) return {};
    const sum = (outcome: Outcome): number => sumOf(parts, ({ tests }) => tests?.[outcome]) ?? 0;
    return { tests: { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') } };
  },
  show: (count) => grouped(Math.round(count)),
  praise: (size) => counted(size, 'more test'),
};
