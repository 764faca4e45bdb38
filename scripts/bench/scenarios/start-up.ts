import { join } from 'node:path';
import { writeJunit } from '../big-reports.js';
import { floor, inspect, peer } from '../contenders.js';
import type { Scenario } from '../measure.js';

export const startUp: Scenario = {
  title: '100 tests',
  rounds: 31,
  prepare(folder) {
    const file = join(folder, 'junit.xml');
    const answer = writeJunit(file, { tests: 100 });
    return [floor(file), { ...inspect(file, answer), maxRatio: 2 }, peer('junit2json', file)];
  },
};
