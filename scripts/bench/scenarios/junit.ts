import { join } from 'node:path';
import { writeJunit } from '../big-reports.js';
import { floor, inspect, peer } from '../contenders.js';
import type { Scenario } from '../measure.js';

export const junit: Scenario = {
  title: '100,000 tests in 20 MB of JUnit XML',
  prepare(folder) {
    const file = join(folder, 'junit.xml');
    const answer = writeJunit(file, { tests: 100_000 });
    return [floor(file), { ...inspect(file, answer), maxRatio: 7.5, maxMiB: 160 }, peer('junit2json', file)];
  },
};
