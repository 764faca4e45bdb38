// Runs one scenario, and prints its figures.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { program, type Contender, type Scenario } from './measure.js';

interface Sample {
  ms: number;
  peakMiB: number;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** CPU is the user and system time of the process, its threads and its children. bash tells it, as Node cannot. */
async function sample(contender: Contender, folder: string, time: Scenario['time']): Promise<Sample> {
  const { label, args, input, before, verify, exitCode = 0 } = contender;
  const { cwd = folder, env = process.env } = (await before?.()) || {};
  const node = [process.execPath, '--require', program('peak-memory.cjs'), ...args];
  const child = spawn('bash', ['-c', 'time "$@"', 'bash', ...node], {
    cwd,
    // Loading extra certificates would slow the floor, and flatter every ratio.
    env: { ...env, NODE_EXTRA_CA_CERTS: undefined, TIMEFORMAT: 'time %3U %3S %3R', LC_NUMERIC: 'C' },
  });
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const figures = /peak (\d+)\ntime (\S+) (\S+) (\S+)\n$/.exec(stderr);
  if (code !== exitCode || !figures) throw new Error(`${label} failed: ${stderr}${stdout.slice(-2000)}`);
  verify?.(stdout);
  const [peakKiB, user, system, wall] = figures.slice(1).map(Number);
  return { ms: (time === 'wall' ? wall : user + system) * 1000, peakMiB: peakKiB / 1024 };
}

function row({ label, maxRatio, maxMiB }: Contender, samples: Sample[], reference: Sample[]): string {
  const ratio = median(samples.map(({ ms }, round) => ms / reference[round].ms));
  const peak = median(samples.map(({ peakMiB }) => peakMiB));
  const targets = [maxRatio && `${maxRatio}x`, maxMiB && `${maxMiB} MiB`].filter(Boolean).join(', ');
  const met = ratio <= (maxRatio ?? Infinity) && peak <= (maxMiB ?? Infinity);
  const time = median(samples.map(({ ms }) => ms));
  const figures = [`${time.toFixed(0)} ms`, `${ratio.toFixed(2)}x`, `${peak.toFixed(0)} MiB`];
  const verdict = targets && `   at most ${targets}: ${met ? 'met' : 'MISSED'}`;
  return `  ${label.padEnd(32)}${figures.map((figure) => figure.padStart(10)).join('')}${verdict}`;
}

export async function runScenario(scenario: Scenario, rounds = scenario.rounds ?? 7): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'quality-ratchet-bench-'));
  try {
    console.log(`\n${scenario.title}${scenario.time === 'wall' ? ' (wall time)' : ''}`);
    const contenders = await scenario.prepare(folder);
    const samples = contenders.map((): Sample[] => []);
    // Contenders take turns, so that a busy moment weighs on both sides of a ratio.
    for (let round = 0; round < rounds; round++) {
      for (const [index, each] of contenders.entries())
        samples[index].push(await sample(each, folder, scenario.time));
    }
    contenders.forEach((contender, index) => console.log(row(contender, samples[index], samples[0])));
  } finally {
    scenario.finish?.();
    rmSync(folder, { recursive: true, force: true });
  }
}
