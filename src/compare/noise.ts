// Tells what differs from run to run, such as times and random ids, from what the work changed.
import { STREAMS } from '../engine/model/compare-report.js';
import { diffOfTexts } from '../git/text-diff.js';
import type { Outcome } from './sides.js';

export function areAlike(first: Outcome, second: Outcome): boolean {
  return first.exitCode === second.exitCode && STREAMS.every((stream) => first[stream] === second[stream]);
}

/** `other`, made like `first` wherever `first` differs from `again`, which is a second run of the same code. */
export async function withoutNoise(other: Outcome, first: Outcome, again: Outcome): Promise<Outcome> {
  const steady = { ...other, exitCode: first.exitCode === again.exitCode ? other.exitCode : first.exitCode };
  for (const stream of STREAMS)
    steady[stream] = await steadyText(other[stream], first[stream], again[stream]);
  return steady;
}

async function steadyText(other: string, first: string, again: string): Promise<string> {
  if (first === again) return other;
  const [firstLines, otherLines] = [linesOf(first), linesOf(other)];
  // Lines that come in any order move to other places in each run.
  if ([again, other].every((text) => sorted(text) === sorted(first))) return first;

  const noise = await blocksBetween(first, again);
  const noisyLines = new Set(noise.flatMap(({ from, count }) => range(from, count)));
  const steady: string[][] = [];
  let done = 0;
  for (const { from, count, to, newCount } of await blocksBetween(first, other)) {
    const [before, after] = [firstLines.slice(from, from + count), otherLines.slice(to, to + newCount)];
    steady.push(otherLines.slice(done, to));
    done = to + newCount;
    if (count === newCount) {
      steady.push(after.map((line, at) => (noisyLines.has(from + at) ? (before[at] ?? line) : line)));
      continue;
    }
    // More or fewer lines are noise only where their number varies at the base too.
    const varies = noise.some(
      (block) =>
        block.count !== block.newCount && block.from <= from + count && from <= block.from + block.count,
    );
    steady.push(varies && range(from, count).every((line) => noisyLines.has(line)) ? before : after);
  }
  return [...steady.flat(), ...otherLines.slice(done)].join('');
}

/** `count` lines at the index `from` became `newCount` lines at the index `to`. */
interface Block {
  from: number;
  count: number;
  to: number;
  newCount: number;
}

async function blocksBetween(before: string, after: string): Promise<Block[]> {
  return (await diffOfTexts(before, after, 0)).flatMap((line) => {
    const [header, from, count = '1', to, newCount = '1'] =
      /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(line) ?? [];
    if (!header) return [];
    // Git counts from 1, and gives an empty range the number of the line before it.
    return {
      from: Number(from) - (count === '0' ? 0 : 1),
      count: Number(count),
      to: Number(to) - (newCount === '0' ? 0 : 1),
      newCount: Number(newCount),
    };
  });
}

/** Each with its line end. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function sorted(text: string): string {
  return linesOf(text).sort().join('');
}

function range(from: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => from + at);
}
