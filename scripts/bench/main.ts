// Measures the bundled CLI against its targets. Usage: npm run bench [-- [--rounds N] SCENARIO...]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Contender, measure, type Sample, type Scenario } from './measure.js';
import { hook } from './scenarios/hook.js';
import { junit } from './scenarios/junit.js';
import { lcov } from './scenarios/lcov.js';
import { output } from './scenarios/output.js';
import { record } from './scenarios/record.js';
import { junitScaling, lcovScaling } from './scenarios/scaling.js';
import { startUp } from './scenarios/start-up.js';

const SCENARIOS: Record<string, Scenario> = {
  junit,
  lcov,
  'start-up': startUp,
  'junit-scaling': junitScaling,
  'lcov-scaling': lcovScaling,
  output,
  record,
  hook,
};

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function row({ label, maxRatio, maxMiB }: Contender, samples: Sample[], reference: Sample[]): string {
  const ratio = median(samples.map(({ cpuMs }, round) => cpuMs / reference[round].cpuMs));
  const peak = median(samples.map(({ peakMiB }) => peakMiB));
  const targets = [maxRatio && `${maxRatio}x`, maxMiB && `${maxMiB} MiB`].filter(Boolean).join(', ');
  const met = ratio <= (maxRatio ?? Infinity) && peak <= (maxMiB ?? Infinity);
  const cpu = median(samples.map(({ cpuMs }) => cpuMs));
  const figures = [`${cpu.toFixed(0)} ms`, `${ratio.toFixed(2)}x`, `${peak.toFixed(0)} MiB`];
  const verdict = targets && `   at most ${targets}: ${met ? 'met' : 'MISSED'}`;
  return `  ${label.padEnd(32)}${figures.map((figure) => figure.padStart(10)).join('')}${verdict}`;
}

function run(scenario: Scenario, rounds: number): void {
  const folder = mkdtempSync(join(tmpdir(), 'quality-ratchet-bench-'));
  try {
    console.log(`\n${scenario.title}`);
    const contenders = scenario.prepare(folder);
    // Contenders take turns, so that a busy moment weighs on both sides of a ratio.
    const turns = Array.from({ length: rounds }, () => contenders.map((each) => measure(each, folder)));
    const samples = contenders.map((_, index) => turns.map((turn) => turn[index]));
    contenders.forEach((contender, index) => console.log(row(contender, samples[index], samples[0])));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in SCENARIOS));
if (unknown)
  throw new Error(`No scenario is called ${unknown}. There are: ${Object.keys(SCENARIOS).join(', ')}.`);

console.log(
  `Node ${process.version} on ${cpus().length} x ${cpus()[0].model}. Medians of CPU, its ratio, and peak memory.`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(SCENARIOS))
  run(SCENARIOS[name], Number(values.rounds ?? SCENARIOS[name].rounds ?? 7));
