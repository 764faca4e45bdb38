import { join } from 'node:path';
import { writeLcov } from '../big-reports.js';
import { floor, inspect, peer } from '../contenders.js';
import type { Scenario } from '../measure.js';

export const lcov: Scenario = {
  title: '3.6 million lines in 50 MB of LCOV',
  prepare(folder) {
    const file = join(folder, 'lcov.info');
    const answer = writeLcov(file, 10_000);
    return [floor(file), { ...inspect(file, answer), maxRatio: 4.5, maxMiB: 160 }, peer('lcov-parse', file)];
  },
};
