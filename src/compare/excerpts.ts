// As much of the outputs as a person or an agent will read.
import { STREAMS, type SideReport, type StreamDiff } from '../engine/model/compare-report.js';
import { diffOfTexts } from '../git/text-diff.js';
import { linesOf } from './noise.js';
import type { Outcome } from './sides.js';

const MOST_LINES = 80;
const MOST_IN_A_ROW = 30;
const TAIL_LINES = 20;
const WIDTH = 240;

export function sideReport({ exitCode, stdout, stderr, tail }: Outcome): SideReport {
  const last = tail.split('\n').slice(-TAIL_LINES);
  return {
    exit_code: exitCode,
    lines: linesOf(stdout).length + linesOf(stderr).length,
    tail: last.map((line) => clipped(line)).join('\n'),
  };
}

export async function diffsBetween(base: Outcome, work: Outcome): Promise<StreamDiff[]> {
  const diffs: StreamDiff[] = [];
  for (const stream of STREAMS) {
    const all = await diffOfTexts(base[stream], work[stream], 2);
    if (all.length > 0) diffs.push({ stream, ...excerptOf(all) });
  }
  return diffs;
}

/** A long row of removed lines is cut, so that the added ones after it are seen too. */
function excerptOf(all: string[]): Omit<StreamDiff, 'stream'> {
  const rows: string[][] = [];
  for (const line of all) {
    const row = rows.at(-1);
    if (row?.[0]?.[0] === line[0] && row) row.push(line);
    else rows.push([line]);
  }
  const lines: string[] = [];
  let shown = 0;
  for (const [index, row] of rows.entries()) {
    const sign = row[0]?.charAt(0) ?? '';
    const near = sign === '-' ? rows.slice(index + 1, index + 3) : rows.slice(Math.max(0, index - 2), index);
    const partners = '+-'.includes(sign)
      ? near.find(([first]) => first?.[0] === (sign === '-' ? '+' : '-'))
      : [];
    const kept = row.slice(0, Math.min(MOST_IN_A_ROW, MOST_LINES - shown));
    lines.push(...kept.map((line, at) => sign + clipped(line.slice(1), partners?.[at]?.slice(1))));
    shown += kept.length;
    if (shown >= MOST_LINES) break;
    if (kept.length < row.length) lines.push('…');
  }
  return { lines, omitted_lines: all.length - shown };
}

/** A long line is shown around the place where it first differs from `partner`. */
function clipped(line: string, partner = ''): string {
  if (line.length <= WIDTH) return line;
  let common = 0;
  while (common < line.length && line[common] === partner[common]) common++;
  const start = common < WIDTH - 40 ? 0 : common - 60;
  return `${start > 0 ? '…' : ''}${line.slice(start, start + WIDTH)}${start + WIDTH < line.length ? '…' : ''}`;
}
