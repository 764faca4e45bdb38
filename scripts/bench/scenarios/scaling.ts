import { join } from 'node:path';
import { writeJunit, writeLcov } from '../big-reports.js';
import { inspect } from '../contenders.js';
import type { Scenario } from '../measure.js';

function tenfold(title: string, write: (file: string, scale: number) => object): Scenario {
  return {
    title,
    rounds: 3,
    prepare(folder) {
      const [small, large] = [join(folder, 'small'), join(folder, 'large')];
      return [
        inspect(small, write(small, 1)),
        { ...inspect(large, write(large, 10)), label: 'inspect, ten times the input', maxRatio: 12 },
      ];
    },
  };
}

export const junitScaling = tenfold('100,000 and a million tests', (file, scale) =>
  writeJunit(file, { tests: 100_000 * scale }),
);

export const lcovScaling = tenfold('3.6 and 36 million lines', (file, scale) =>
  writeLcov(file, 10_000 * scale),
);
