import { sumOf, type Measure } from './measure.js';

/** It depends on the machine, so it is charted and never judged. */
export const testTime: Measure = {
  id: 'test_time',
  label: 'Test time',
  better: null,
  unit: 's',
  rules: ['test-slower'],
  valueOf: ({ duration }) => (duration === undefined ? null : duration / 1000),
  pool: (parts) => ({ duration: sumOf(parts, ({ duration }) => duration) }),
  show(seconds) {
    if (seconds < 0.9995) return `${Math.round(seconds * 1000)} ms`;
    return seconds < 120 ? `${seconds.toFixed(1)} s` : `${(seconds / 60).toFixed(1)} min`;
  },
};
