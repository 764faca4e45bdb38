import { join } from 'node:path';
import { writeJunit } from '../big-reports.js';
import { floor, inspect } from '../contenders.js';
import type { Scenario } from '../measure.js';

export const output: Scenario = {
  title: '1 GB of JUnit XML that is mostly system-out',
  rounds: 1,
  prepare(folder) {
    const [spread, single] = [join(folder, 'spread.xml'), join(folder, 'single.xml')];
    const spreadAnswer = writeJunit(spread, { tests: 100_000, outputBytes: 10_000 });
    const singleAnswer = writeJunit(single, { tests: 5, outputBytes: 250e6 });
    return [
      floor(spread),
      { ...inspect(spread, spreadAnswer), label: 'inspect, 10 kB a test', maxMiB: 200 },
      { ...inspect(single, singleAnswer), label: 'inspect, 250 MB a test', maxMiB: 200 },
    ];
  },
};
