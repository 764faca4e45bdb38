import { percent } from '../../base/wording.js';
import { percentOf, totalOf } from '../model/results.js';
import { sumOf, type Measure } from './measure.js';

export const passRate: Measure = {
  id: 'test_pass_rate',
  label: 'Pass rate',
  better: 'higher',
  unit: '%',
  alwaysListed: true,
  gate: { noun: 'The pass rate', advice: 'Get the failing and skipped tests to pass.' },
  rules: ['test-broken', 'test-skipped', 'still-broken', 'new-test-failing'],
  valueOf: (point) => point.test_pass_rate,
  pool(parts) {
    const covered = sumOf(parts, ({ tests }) => tests?.passed);
    const total = sumOf(parts, ({ tests }) => tests && totalOf(tests)) ?? 0;
    return { test_pass_rate: covered === undefined ? null : (percentOf({ covered, total }) ?? 0) };
  },
  show: percent,
  showChange: (size) => size.toFixed(1),
};
